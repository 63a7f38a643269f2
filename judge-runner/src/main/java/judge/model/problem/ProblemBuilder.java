package judge.model.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** Builds a {@link Problem}, so that a format states only what differs from the defaults. */
public final class ProblemBuilder {
  private final Path location;
  private final Path folder;
  private String name;
  private String title;
  private @Nullable Path settingsFile;
  private CaseGroup root = new CaseGroup("", List.of(), Grading.PLAIN);
  private CaseRules caseRules =
      CaseRules.of(/* raw= */ false, Comparison.of(Comparison.Mode.LINES, null));
  private LimitTable limits = new LimitTable(Limits.DEFAULT, Map.of(), Limits.FOR_TOOLS);
  private Optional<TimeLimitRule> timeLimitRule = Optional.empty();
  private Tools tools = Tools.NONE;
  private List<JurySolution> solutions = List.of();
  private Map<String, String> submit = Map.of();
  private JudgingRules judging = JudgingRules.PLAIN;
  private SourceRules sources = SourceRules.NONE;
  private CaseStore caseStore = CaseStore.READ_ONLY;
  private List<SkippedCheck> skipped = List.of();
  private @Nullable String as;
  private NamedFiles namedFiles = NamedFiles.NONE;
  private TimeMargins timeMargins = TimeMargins.DEFAULT;
  private List<ToolTest> toolTests = List.of();
  private List<String> formatWarnings = List.of();
  private CaseMaker caseMaker = CaseMaker.NONE;

  ProblemBuilder(Path location, Path folder) {
    this.location = location;
    this.folder = folder;
    name = location.equals(folder) ? FileNames.base(folder) : FileNames.stem(location);
    title = name;
  }

  ProblemBuilder(Problem problem) {
    this(problem.location(), problem.folder());
    name = problem.name();
    title = problem.title();
    settingsFile = problem.settingsFile();
    root = problem.root();
    caseRules = problem.caseRules();
    limits = problem.limits();
    timeLimitRule = problem.timeLimitRule();
    tools = problem.tools();
    solutions = problem.solutions();
    submit = problem.submit();
    judging = problem.judging();
    sources = problem.sources();
    caseStore = problem.caseStore();
    skipped = problem.skipped();
    as = problem.as();
    namedFiles = problem.namedFiles();
    timeMargins = problem.timeMargins();
    toolTests = problem.toolTests();
    formatWarnings = problem.formatWarnings();
    caseMaker = problem.caseMaker();
  }

  public ProblemBuilder name(String value) {
    name = value;
    return this;
  }

  public ProblemBuilder title(String value) {
    title = value;
    return this;
  }

  public ProblemBuilder settingsFile(@Nullable Path value) {
    settingsFile = value;
    return this;
  }

  public ProblemBuilder root(CaseGroup value) {
    root = value;
    return this;
  }

  public ProblemBuilder caseRules(CaseRules value) {
    caseRules = value;
    return this;
  }

  public ProblemBuilder limits(LimitTable value) {
    limits = value;
    return this;
  }

  public ProblemBuilder timeLimitRule(Optional<TimeLimitRule> value) {
    timeLimitRule = value;
    return this;
  }

  public ProblemBuilder tools(Tools value) {
    tools = value;
    return this;
  }

  public ProblemBuilder solutions(List<JurySolution> value) {
    solutions = List.copyOf(value);
    return this;
  }

  public ProblemBuilder submit(Map<String, String> value) {
    submit = Map.copyOf(value);
    return this;
  }

  public ProblemBuilder judging(JudgingRules value) {
    judging = value;
    return this;
  }

  public ProblemBuilder sources(SourceRules value) {
    sources = value;
    return this;
  }

  public ProblemBuilder caseStore(CaseStore value) {
    caseStore = value;
    return this;
  }

  public ProblemBuilder skipped(List<SkippedCheck> value) {
    skipped = List.copyOf(value);
    return this;
  }

  public ProblemBuilder as(@Nullable String value) {
    as = value;
    return this;
  }

  public ProblemBuilder namedFiles(NamedFiles value) {
    namedFiles = value;
    return this;
  }

  public ProblemBuilder timeMargins(TimeMargins value) {
    timeMargins = value;
    return this;
  }

  public ProblemBuilder toolTests(List<ToolTest> value) {
    toolTests = List.copyOf(value);
    return this;
  }

  public ProblemBuilder formatWarnings(List<String> value) {
    formatWarnings = List.copyOf(value);
    return this;
  }

  public ProblemBuilder caseMaker(CaseMaker value) {
    caseMaker = value;
    return this;
  }

  public Problem build() {
    return new Problem(
        name,
        title,
        location,
        folder,
        settingsFile,
        root,
        caseRules,
        limits,
        timeLimitRule,
        tools,
        solutions,
        submit,
        judging,
        sources,
        caseStore,
        skipped,
        as,
        namedFiles,
        timeMargins,
        toolTests,
        formatWarnings,
        caseMaker);
  }
}
