package judge.format.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import judge.model.problem.CaseGroup;
import judge.model.problem.JudgingRules;
import judge.model.problem.JudgingRules.Objective;
import judge.model.problem.JudgingRules.Rule;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.SkippedCheck;
import judge.model.problem.SourceRules;
import judge.model.problem.Tools;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.YamlNode;
import org.jspecify.annotations.Nullable;

/** Loads a package's folder into a problem. */
final class IcpcPackage {
  private static final String NOT_PROGRAMS =
      "(?i).*\\.(h|hpp|md|txt|ya?ml|class|o|pyc)|readme|makefile|__pycache__|.*~";

  private final Path folder;
  private final Metadata metadata;
  private final List<SkippedCheck> skipped = new ArrayList<>();

  IcpcPackage(Path folder) {
    this.folder = folder;
    this.metadata = new Metadata(folder);
  }

  /** The location is what the user named: this folder, or the zip that it came from. */
  Problem problem(Path location) {
    List<Tools.Helper> judges = outputValidators();
    List<Path> graders = programs(folder.resolve("graders"));
    if (graders.size() > 1) {
      throw new BadInputException(
          folder.resolve("graders"),
          "holds " + graders.size() + " programs; a package has one grader at most");
    } else if (Files.exists(folder.resolve("static_validator"))) {
      throw new BadInputException(
          folder.resolve("static_validator"), "a static validator is not supported");
    }
    TestData data =
        new TestData(folder.resolve("data"), metadata, !judges.isEmpty(), !graders.isEmpty());
    CaseGroup root = data.read();
    noteWhatIsNotChecked();
    List<Tools.Helper> validators = inputValidators();
    List<JurySolution> solutions =
        new Submissions(
                folder.resolve("submissions"),
                data.legacyGrading(),
                metadata.is("scoring"),
                skipped)
            .read();
    boolean interactive = metadata.is("interactive");
    Tools tools =
        new Tools(
            reference(solutions),
            interactive ? List.of() : judges,
            interactive ? judges.get(0) : null,
            validators,
            null,
            graders.isEmpty() ? null : graders.get(0));
    long largestAnswer =
        root.cases().stream()
            .mapToLong(one -> one.answer() == null ? 0 : one.answer().toFile().length())
            .max()
            .orElse(0);
    String name = location.equals(folder) ? FileNames.base(folder) : FileNames.stem(location);
    return Problem.builder(location, folder)
        .title(metadata.title(name))
        .root(root)
        .caseRules(data.secretRules())
        .limits(metadata.limits(largestAnswer))
        .timeLimitRule(
            metadata.timeLimit() == null ? Optional.of(metadata.timeRule()) : Optional.empty())
        .tools(tools)
        .solutions(solutions)
        .judging(judgingRules(data.legacyGrading()))
        .sources(sourceRules())
        .caseStore(new IcpcCaseStore(data.legacyGrading()))
        .skipped(skipped)
        .build();
  }

  private JudgingRules judgingRules(boolean legacyGrading) {
    Set<Rule> rules =
        EnumSet.of(
            Rule.JUDGE_ERROR_WINS,
            Rule.RUN_DUPLICATES_ONCE,
            Rule.COARSE_EXPECTATIONS,
            Rule.OPTIONAL_VALIDATORS);
    if (legacyGrading) {
      rules.add(Rule.REJECTED_SCORES_ZERO);
    }
    Objective scored = metadata.minimise() ? Objective.MINIMISE : Objective.MAXIMISE;
    return new JudgingRules(
        metadata.is("scoring") ? scored : Objective.PASS_FAIL, metadata.passes(), rules);
  }

  private SourceRules sourceRules() {
    Map<String, Path> includes = new HashMap<>();
    entries(folder.resolve("include")).stream()
        .filter(Files::isDirectory)
        .forEach(language -> includes.put(FileNames.base(language), language));
    return new SourceRules(
        List.of(folder),
        includes,
        metadata.codeLimit(),
        metadata.languages(),
        metadata.constants(),
        /* contestRuntimes= */ true);
  }

  /** An accepted solution, in the language likeliest to be installed and quick. */
  private static @Nullable Path reference(List<JurySolution> solutions) {
    List<String> liked = List.of("py", "java", "c", "cc", "cpp");
    return solutions.stream()
        .filter(listed -> listed.expected().equals("accepted"))
        .map(JurySolution::source)
        .max(Comparator.comparing(source -> liked.indexOf(FileNames.extension(source))))
        .orElse(null);
  }

  private List<Tools.Helper> outputValidators() {
    List<Path> found = new ArrayList<>(programs(folder.resolve("output_validators")));
    Path single = folder.resolve("output_validator");
    if (!entries(single).isEmpty()) {
      found =
          entries(single).size() == 1 && Files.isDirectory(entries(single).get(0))
              ? entries(single)
              : List.of(single);
    }
    Optional<String> special =
        Stream.of("special_compare", "special_run")
            .filter(key -> metadata.domjudge(key).isPresent())
            .findFirst();
    boolean declared = Stream.of("custom", "interactive", "multi-pass").anyMatch(metadata::is);
    if (special.isPresent() && !declared) {
      throw new BadInputException(
          folder.resolve("domjudge-problem.ini"),
          special.get()
              + " names a program on a DOMjudge server, which is not supported; set validation in problem.yaml");
    } else if (declared && found.isEmpty()) {
      YamlNode key = metadata.yaml.get(metadata.is("custom") ? "validation" : "type");
      throw key.error(
          key.key()
              + " calls for a custom output validator, but "
              + (metadata.legacy ? "output_validators/" : "output_validator/")
              + " holds none");
    } else if (metadata.is("interactive") && found.size() > 1) {
      throw new BadInputException(
          folder.resolve("output_validators"),
          "holds " + found.size() + " programs; an interactive problem has one");
    } else if (metadata.legacy && !declared && !found.isEmpty()) {
      skipped.add(
          new SkippedCheck(
              "output validator",
              "problem.yaml does not say 'validation: custom', so the default one is used"));
      return List.of();
    }
    return found.stream().map(source -> new Tools.Helper(source, Tools.Protocol.ICPC)).toList();
  }

  private List<Tools.Helper> inputValidators() {
    List<Path> found = new ArrayList<>(programs(folder.resolve("input_validators")));
    found.addAll(programs(folder.resolve("input_format_validators")));
    if (found.isEmpty()) {
      skipped.add(new SkippedCheck("inputs", "the package has no input validator"));
    }
    List<Tools.Helper> validators = new ArrayList<>();
    for (Path source : found) {
      List<Path> files = Files.isDirectory(source) ? entries(source) : List.of(source);
      if (!files.isEmpty()
          && files.stream()
              .allMatch(
                  file ->
                      FileNames.hasExtension(file, "ctd")
                          || FileNames.hasExtension(file, "viva"))) {
        skipped.add(
            new SkippedCheck(
                "validator " + FileNames.base(source), "checktestdata and VIVA files are not run"));
      } else {
        validators.add(new Tools.Helper(source, Tools.Protocol.ICPC));
      }
    }
    return validators;
  }

  private void noteWhatIsNotChecked() {
    if (entries(folder.resolve("problem_statement")).isEmpty()
        && entries(folder.resolve("statement")).isEmpty()) {
      skipped.add(new SkippedCheck("statement", "the package has none"));
    }
    for (String part :
        List.of(
            "data/invalid_input",
            "data/invalid_output",
            "data/valid_output",
            "answer_validators")) {
      if (!entries(folder.resolve(part)).isEmpty()) {
        skipped.add(
            new SkippedCheck(
                part, "these tests of the package's own validators and answers are not run"));
      }
    }
  }

  /** What is in a folder, but for the names that the format says to pass over. */
  static List<Path> entries(Path folder) {
    return Folders.list(folder).stream()
        .filter(entry -> !FileNames.base(entry).matches("(?s)[.-].*"))
        .toList();
  }

  /** The files and folders in a folder that are programs, and not headers or notes beside them. */
  static List<Path> programs(Path folder) {
    return entries(folder).stream()
        .filter(
            entry ->
                !FileNames.base(entry).matches(NOT_PROGRAMS)
                    && !(Files.isDirectory(entry) && entries(entry).isEmpty()))
        .toList();
  }
}
