package judge.format.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.format.KnownWords;
import judge.format.LoadOption;
import judge.format.ProblemFormat;
import judge.format.Remarks;
import judge.model.problem.BuildOptions;
import judge.model.problem.BuildOverrides;
import judge.model.problem.CaseGroup;
import judge.model.problem.CaseStore;
import judge.model.problem.JudgingRules;
import judge.model.problem.JudgingRules.Objective;
import judge.model.problem.JudgingRules.Rule;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.SourceRules;
import judge.model.problem.ToolTest;
import judge.model.problem.Tools;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** Loads a package's folder into a problem. */
final class IcpcPackage {
  private final ProblemFormat.Source source;
  private final Path folder;
  private final Remarks remarks = new Remarks();
  private final Metadata metadata;

  IcpcPackage(ProblemFormat.Source source) {
    this.source = source;
    folder = source.folder();
    metadata = new Metadata(folder, source.table(), remarks);
  }

  Problem problem() {
    ValidatorPrograms validators = new ValidatorPrograms(folder, metadata, remarks);
    Tools tools = tools(validators);
    GeneratedData generated = generatedData();
    Path data = generated == null ? folder.resolve("data") : generated.data;
    boolean customValidator = validators.declared() || !tools.checkers().isEmpty();
    CaseSettings settings = new CaseSettings(data, metadata, tools, customValidator, remarks);
    CaseGroup read = new TestData(data, metadata, settings, remarks).read();
    CaseGroup root = generated == null ? read : generated.withRecipes(read);
    if (PackageFiles.entries(folder.resolve("problem_statement")).isEmpty()
        && PackageFiles.entries(folder.resolve("statement")).isEmpty()) {
      remarks.skip("statement", "the package has none");
    }
    List<ToolTest> toolTests = new ValidatorTests(data, metadata, settings, remarks).read(root);
    List<JurySolution> solutions =
        new Submissions(metadata, settings.legacyGrading(), remarks).read();
    Stream.of(
            solutions.stream().map(JurySolution::source),
            tools.judges().stream(),
            tools.validators().stream().map(Tools.Helper::source))
        .flatMap(sources -> sources)
        .flatMap(
            program -> Stream.concat(Stream.of(program), PackageFiles.entries(program).stream()))
        .forEach(
            file ->
                PackageFiles.checkName(
                    file, FileNames.slashed(folder.relativize(file.resolveSibling(""))), remarks));
    long largestAnswer =
        root.cases().stream()
            .mapToLong(one -> one.answer() == null ? 0 : one.answer().toFile().length())
            .max()
            .orElse(0);
    Path location = source.location();
    String name = location.equals(folder) ? FileNames.base(folder) : FileNames.stem(location);
    PackageLimits limits =
        new PackageLimits(metadata, location.resolveSibling("problems.yaml"), name, remarks);
    return remarks
        .addTo(Problem.builder(location, folder))
        .title(metadata.title(name))
        .root(root)
        .caseRules(settings.secretRules())
        .limits(limits.table(largestAnswer))
        .timeLimitRule(limits.timeLimitRule())
        .timeMargins(limits.timeMargins())
        .tools(tools.withSolution(reference(solutions)))
        .solutions(solutions)
        .toolTests(toolTests)
        .judging(judgingRules(settings.legacyGrading(), limits.passes()))
        .sources(sourceRules(limits.codeSize(), solutions))
        .statement(
            Stream.of("problem_statement", "statement")
                .flatMap(part -> PackageFiles.entries(folder.resolve(part)).stream())
                .filter(
                    file ->
                        FileNames.base(file).matches("problem(\\.\\w\\w)?\\.(tex|md|pdf|html|txt)"))
                .min(
                    Comparator.comparing(
                            (Path file) -> !FileNames.stem(file).matches("problem(\\.en)?"))
                        .thenComparing(file -> !FileNames.hasExtension(file, "tex")))
                .orElse(null))
        .caseStore(
            generated == null ? new IcpcCaseStore(settings.legacyGrading()) : CaseStore.READ_ONLY)
        .build();
  }

  private Tools tools(ValidatorPrograms validators) {
    List<Tools.Helper> judges = validators.output(source.has(LoadOption.CHECKER_REPLACED));
    List<Path> graders = PackageFiles.programs(folder.resolve("graders"), source.table());
    if (graders.size() > 1) {
      throw new BadInputException(
          folder.resolve("graders"),
          "holds " + graders.size() + " programs; a package has one grader at most");
    } else if (Files.exists(folder.resolve("static_validator"))) {
      throw new BadInputException(
          folder.resolve("static_validator"), "a static validator is not supported");
    }
    Tools tools =
        Tools.NONE
            .withValidators(validators.input())
            .withGroupScorer(graders.isEmpty() ? null : graders.get(0));
    return metadata.is("interactive") && !judges.isEmpty()
        ? tools.withInteractor(judges.get(0))
        : tools.withCheckers(judges);
  }

  /**
   * Null if data/ has all that generators.yaml lists, or if that cannot be run and the user has
   * chosen cases.
   */
  private @Nullable GeneratedData generatedData() {
    Path file = folder.resolve("generators/generators.yaml");
    new KnownWords("generators.yaml", "").checkNames(folder.resolve("generators"));
    List<String> missing = List.of("secret");
    try {
      missing = GeneratorsYaml.missing(file, folder.resolve("data"));
      return missing.isEmpty()
          ? null
          : new GeneratedData(metadata, source.scratch().get().resolve("data"), remarks);
    } catch (BadInputException e) {
      if (!source.has(LoadOption.CASES_CHOSEN)) {
        throw new BadInputException(
            e.getMessage()
                + "; so cases may be missing. Make them with BAPCtools ('bt generate'), or choose among those that are there with --case");
      }
      missing.forEach(
          name -> remarks.leaveOut(name, file, "lists " + name + ", which is not in data/"));
      remarks.warn(e.getMessage() + "; so cases may be missing");
      return null;
    }
  }

  private JudgingRules judgingRules(boolean legacyGrading, int passes) {
    Set<Rule> rules =
        EnumSet.of(
            Rule.JUDGE_ERROR_WINS,
            Rule.RUN_DUPLICATES_ONCE,
            Rule.COARSE_EXPECTATIONS,
            Rule.OPTIONAL_VALIDATORS,
            Rule.ANSWERS_MAY_BE_NOTES,
            Rule.OWN_FILES_IN_WORKING_FOLDER,
            legacyGrading ? Rule.REJECTED_SCORES_ZERO : Rule.STRICT_SCORE_FILES);
    if (!metadata.legacy) {
      rules.add(Rule.OUTPUT_LIMIT_COUNTS_ALL);
    }
    if (!metadata.yaml.get("allow_file_writing").flag(metadata.legacy)) {
      rules.add(Rule.NO_FILE_WRITING);
    }
    if (metadata.is("score")) {
      rules.add(Rule.SCORE_REQUIRED);
    }
    if (metadata.is("interactive")) {
      rules.add(Rule.INTERACTIVE);
    }
    Objective scored = metadata.minimise() ? Objective.MINIMISE : Objective.MAXIMISE;
    return new JudgingRules(metadata.is("scoring") ? scored : Objective.PASS_FAIL, passes, rules);
  }

  private SourceRules sourceRules(long codeSize, List<JurySolution> solutions) {
    metadata.languageCodes().checkNames(folder.resolve("include"));
    Map<String, List<Path>> includes = new HashMap<>();
    PackageFiles.entries(folder.resolve("include")).stream()
        .filter(Files::isDirectory)
        .forEach(language -> includes.put(FileNames.base(language), List.of(language)));
    // The package's own programs are built as problemtools builds them.
    BuildOverrides noMacros = BuildOverrides.NONE.withMacros(List.of());
    BuildOptions options =
        BuildOptions.DEFAULT
            .withOverrides("cpp", noMacros.withStandard("gnu++23"))
            .withOverrides("c", noMacros);
    return SourceRules.NONE
        .withOwn(
            new SourceRules.OwnPrograms(
                List.of(folder),
                metadata.constants(),
                Map.of(),
                options,
                solutions.stream()
                    .collect(
                        Collectors.toMap(
                            listed -> listed.source().toAbsolutePath().normalize(),
                            listed -> options.with(BuildOptions.Mode.ALONE)))))
        .withSolutions(
            SourceRules.Solutions.ANY
                .withIncludes(includes)
                .withMaxBytes(codeSize)
                .withLanguages(metadata.languages())
                .withContestRuntimes(true));
  }

  private @Nullable Path reference(List<JurySolution> solutions) {
    return source
        .table()
        .preferred(solutions.stream().filter(JurySolution::boundsTime).map(JurySolution::source))
        .orElse(null);
  }
}
