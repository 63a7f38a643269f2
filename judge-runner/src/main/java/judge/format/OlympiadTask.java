package judge.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Languages;
import judge.model.problem.BuildOptions;
import judge.model.problem.BuildOverrides;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.JurySolution;
import judge.model.problem.LimitTable;
import judge.model.problem.Problem;
import judge.model.problem.SourceRules;
import judge.model.problem.Subtask;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.files.YamlNode;
import judge.support.text.Units;

/** Collects what the formats of olympiads have in common, and makes the problem of it. */
public final class OlympiadTask {
  /** What CMS calls a white diff, in which spacing is never a presentation error. */
  public static final CaseRules RULES =
      CaseRules.of(
          /* raw= */ false,
          Comparison.of(Comparison.Mode.WORDS, null).withSpacingVerdict(Verdict.WA));

  private static final long MAX_TEXT = 4 * Units.MIB;

  public final Remarks remarks = new Remarks();
  public final Map<String, Case> cases = new LinkedHashMap<>();
  public final List<Subtask> subtasks = new ArrayList<>();
  public final List<JurySolution> solutions = new ArrayList<>();
  public final List<Path> graders = new ArrayList<>();
  private final ProblemFormat.Source source;

  public OlympiadTask(ProblemFormat.Source source) {
    this.source = source;
  }

  /**
   * Gives each line of a file to a reader, whose {@link IllegalArgumentException} gains the file
   * and the line.
   */
  public static void readLines(Path file, Consumer<String> reader) {
    List<String> lines = TextFiles.read(file, MAX_TEXT).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        reader.accept(lines.get(i).strip());
      } catch (IllegalArgumentException e) {
        throw new BadInputException(file, i + 1, String.valueOf(e.getMessage()));
      }
    }
  }

  /** A file that the task names, which must be there. */
  public Path file(String written) {
    Path file = FolderEntries.inside(source.folder(), written);
    if (!Files.exists(file)) {
      throw new IllegalArgumentException("there is no file " + FileNames.shown(file));
    }
    return file;
  }

  /**
   * The source of the first of these programs that is there, named without its extension. A stale
   * binary may lie beside it.
   */
  public Optional<Path> program(String... names) {
    return Stream.of(names)
        .map(name -> FolderEntries.inside(source.folder(), name))
        .flatMap(
            named ->
                source
                    .table()
                    .preferred(
                        programs(named.resolveSibling("")).stream()
                            .filter(
                                file ->
                                    file.equals(named)
                                        || FileNames.stem(file).equals(FileNames.base(named))))
                    .stream())
        .findFirst();
  }

  /** As {@link #program}, for one whose absence would pass unnoticed: a near miss is refused. */
  public Optional<Path> tool(String... names) {
    Optional<Path> found = program(names);
    for (String name : found.isEmpty() ? List.of(names) : List.<String>of()) {
      Path named = FolderEntries.inside(source.folder(), name);
      KnownWords stems = new KnownWords(List.of(FileNames.stem(named)));
      for (Path file : programs(named.resolveSibling(""))) {
        stems.check(FileNames.stem(file), cause -> new BadInputException(file, cause));
      }
    }
    return found;
  }

  /** The sources and scripts in a folder, in any language. */
  public List<Path> programs(Path folder) {
    return FolderEntries.list(folder).stream()
        .filter(file -> Files.isRegularFile(file) && source.table().mayBeProgram(file))
        .filter(
            file -> !FileNames.extension(file).isEmpty() || TextFiles.start(file, 2).equals("#!"))
        .toList();
  }

  /** Adds the graders of this name in a folder, and the headers beside them. */
  public void addGraders(Path folder, String name) {
    List<Path> found =
        programs(folder).stream().filter(file -> FileNames.stem(file).equals(name)).toList();
    graders.addAll(found);
    FolderEntries.list(folder).stream()
        .filter(file -> !found.isEmpty() && Languages.isHeader(file))
        .forEach(graders::add);
  }

  /** Lists a solution, or says why it cannot be judged. */
  public void add(JurySolution listed) {
    Optional<Language> language = source.table().byExtension(listed.source());
    String name = FileNames.base(listed.source());
    if (language.isEmpty()) {
      remarks.skipSolution(name, "it is in no language that the judge knows");
    } else if (graders.isEmpty() || graders.stream().anyMatch(language.get()::hasExtensionOf)) {
      solutions.add(listed);
    } else {
      remarks.skipSolution(name, "the task has no grader in its language");
    }
  }

  public static int processes(YamlNode settings) {
    return Math.max(
        1, Math.min(99, settings.get("num_processes").parse(Units::parsePoints, 1.0).intValue()));
  }

  public static LimitTable limits(YamlNode seconds, YamlNode megabytes) {
    return GeneratingLimits.of(
        seconds.parse(text -> Units.parseTime(text + "s")),
        megabytes.parse(text -> Units.parseSize(text + "MiB")));
  }

  public Problem problem(Path settings, String title, LimitTable limits, Tools tools) {
    Path folder = source.folder();
    subtasks.removeIf(subtask -> subtask.cases().isEmpty() && subtask.points() == 0);
    subtasks.stream()
        .filter(subtask -> subtask.cases().isEmpty())
        .forEach(
            subtask ->
                remarks.leaveOut(
                    subtask.name(), settings, "the subtask " + subtask.name() + " has no tests"));
    if (tools.solution() == null
        && tools.interactor() == null
        && cases.values().stream().anyMatch(one -> one.answer() == null)) {
      throw new BadInputException(
          settings, "has tests with no stored output, and no model solution to make those");
    }
    // Tools are older than today's standards, and solutions and graders test for EVAL.
    BuildOptions own =
        BuildOptions.DEFAULT.withOverrides("cpp", BuildOverrides.NONE.withStandard("gnu++17"));
    BuildOverrides evaluated = BuildOverrides.NONE.withMacros(List.of("EVAL"));
    SourceRules sources =
        SourceRules.NONE
            .withOwn(
                new SourceRules.OwnPrograms(
                    List.of(folder),
                    Map.of(),
                    Map.of(),
                    own,
                    solutions.stream()
                        .collect(
                            Collectors.toMap(
                                listed -> listed.source().toAbsolutePath().normalize(),
                                listed -> BuildOptions.DEFAULT.with(BuildOptions.Mode.ALONE)))))
            .withSolutions(
                SourceRules.Solutions.ANY
                    .withGraders(List.copyOf(graders))
                    .withJudge(Map.of("c", evaluated, "cpp", evaluated)));
    return remarks
        .addTo(Problem.builder(source.location(), folder))
        .title(title)
        .settingsFile(settings)
        .root(new CaseGroup("", List.copyOf(cases.values()), Grading.PLAIN))
        .caseRules(RULES)
        .limits(limits)
        .tools(tools)
        .solutions(List.copyOf(solutions))
        .sources(sources)
        .judging(JudgingRules.PLAIN.with(JudgingRules.Rule.OPTIONAL_VALIDATORS))
        .build()
        .scoredBy(List.copyOf(subtasks));
  }
}
