package judge.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.files.BadInput;
import judge.files.Folders;
import judge.files.Names;
import judge.files.Node;
import judge.problem.Group;
import judge.problem.Listed;
import judge.problem.PackageRules;
import judge.problem.Problem;
import judge.problem.Tools;
import org.jspecify.annotations.Nullable;

/** Loads a package's folder into a problem. */
public final class IcpcPackage {
  private static final String NOT_PROGRAMS =
      "(?i).*\\.(h|hpp|md|txt|ya?ml|class|o|pyc)|readme|makefile|__pycache__|.*~";

  private final Path folder;
  private final Metadata metadata;
  private final List<String> skipped = new ArrayList<>();

  private IcpcPackage(Path folder) {
    this.folder = folder;
    this.metadata = new Metadata(folder);
  }

  /** Whether the folder is laid out as a package. DOMjudge's older ones have no problem.yaml. */
  public static boolean isOne(Path folder) {
    return Files.isRegularFile(folder.resolve("problem.yaml"))
        || (Files.isDirectory(folder.resolve("data/secret"))
            && (Files.isDirectory(folder.resolve("submissions"))
                || Files.exists(folder.resolve("domjudge-problem.ini"))));
  }

  /** The location is what the user named: this folder, or the zip that it came from. */
  public static Problem load(Path location, Path folder) {
    return new IcpcPackage(folder).problem(location);
  }

  private Problem problem(Path location) {
    List<Tools.Helper> judges = outputValidators();
    List<Path> graders = programs(folder.resolve("graders"));
    if (graders.size() > 1) {
      throw new BadInput(
          folder.resolve("graders"),
          "holds " + graders.size() + " programs; a package has one grader at most");
    } else if (Files.exists(folder.resolve("static_validator"))) {
      throw new BadInput(folder.resolve("static_validator"), "a static validator is not supported");
    }
    TestData data =
        new TestData(folder.resolve("data"), metadata, !judges.isEmpty(), !graders.isEmpty());
    Group root = data.read();
    noteWhatIsNotChecked();
    List<Tools.Helper> validators = inputValidators();
    List<Listed> solutions =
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
    PackageRules rules =
        new PackageRules(
            data.legacyGrading(),
            metadata.is("scoring"),
            metadata.minimise(),
            metadata.passes(),
            metadata.timeLimit() == null ? metadata.timeRule() : null,
            new PackageRules.Sources(
                folder.resolve("include"),
                metadata.codeLimit(),
                metadata.languages(),
                metadata.constants()),
            List.copyOf(skipped));
    String name = location.equals(folder) ? Names.base(folder) : Names.stem(location);
    return new Problem(
        name,
        metadata.title(name),
        location,
        folder,
        null,
        root,
        data.secretRules(),
        metadata.limits(largestAnswer),
        tools,
        solutions,
        Map.of(),
        rules);
  }

  /** An accepted solution, in the language likeliest to be installed and quick. */
  private static @Nullable Path reference(List<Listed> solutions) {
    List<String> liked = List.of("py", "java", "c", "cc", "cpp");
    return solutions.stream()
        .filter(listed -> listed.expected().equals("accepted"))
        .map(Listed::source)
        .max(Comparator.comparing(source -> liked.indexOf(Names.extension(source))))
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
      throw new BadInput(
          folder.resolve("domjudge-problem.ini"),
          special.get()
              + " names a program on a DOMjudge server, which is not supported; set validation in problem.yaml");
    } else if (declared && found.isEmpty()) {
      Node key = metadata.yaml.get(metadata.is("custom") ? "validation" : "type");
      throw key.error(
          key.key()
              + " calls for a custom output validator, but "
              + (metadata.legacy ? "output_validators/" : "output_validator/")
              + " holds none");
    } else if (metadata.is("interactive") && found.size() > 1) {
      throw new BadInput(
          folder.resolve("output_validators"),
          "holds " + found.size() + " programs; an interactive problem has one");
    } else if (metadata.legacy && !declared && !found.isEmpty()) {
      skipped.add(
          "output validator: problem.yaml does not say 'validation: custom', so the default one is used");
      return List.of();
    }
    return found.stream().map(source -> new Tools.Helper(source, Tools.Protocol.ICPC)).toList();
  }

  private List<Tools.Helper> inputValidators() {
    List<Path> found = new ArrayList<>(programs(folder.resolve("input_validators")));
    found.addAll(programs(folder.resolve("input_format_validators")));
    if (found.isEmpty()) {
      skipped.add("inputs: the package has no input validator");
    }
    List<Tools.Helper> validators = new ArrayList<>();
    for (Path source : found) {
      List<Path> files = Files.isDirectory(source) ? entries(source) : List.of(source);
      if (!files.isEmpty()
          && files.stream()
              .allMatch(
                  file -> Names.hasExtension(file, "ctd") || Names.hasExtension(file, "viva"))) {
        skipped.add(
            "validator " + Names.base(source) + ": checktestdata and VIVA files are not run");
      } else {
        validators.add(new Tools.Helper(source, Tools.Protocol.ICPC));
      }
    }
    return validators;
  }

  private void noteWhatIsNotChecked() {
    if (entries(folder.resolve("problem_statement")).isEmpty()
        && entries(folder.resolve("statement")).isEmpty()) {
      skipped.add("statement: the package has none");
    }
    for (String part :
        List.of(
            "data/invalid_input",
            "data/invalid_output",
            "data/valid_output",
            "answer_validators")) {
      if (!entries(folder.resolve(part)).isEmpty()) {
        skipped.add(part + ": these tests of the package's own validators and answers are not run");
      }
    }
  }

  /** What is in a folder, but for the names that the format says to pass over. */
  static List<Path> entries(Path folder) {
    return Folders.list(folder).stream()
        .filter(entry -> !Names.base(entry).matches("(?s)[.-].*"))
        .toList();
  }

  /** The files and folders in a folder that are programs, and not headers or notes beside them. */
  static List<Path> programs(Path folder) {
    return entries(folder).stream()
        .filter(
            entry ->
                !Names.base(entry).matches(NOT_PROGRAMS)
                    && !(Files.isDirectory(entry) && entries(entry).isEmpty()))
        .toList();
  }
}
