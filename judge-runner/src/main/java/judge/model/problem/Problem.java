package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import judge.model.spec.Spec;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is known of a problem. It says what to do, never which format it was read from.
 *
 * @param location what the user named: the folder, or the zip that it was unpacked from
 * @param settingsFile the file that holds its settings, for messages; null if it has none
 * @param caseRules the rules for a case that is new, such as a generated one
 * @param submit its id at each real judge
 * @param timeLimitRule how to derive the time limit; empty once there is one
 * @param skipped what {@code verify} cannot check
 * @param flaws what its reader found wrong, for {@code verify} to report
 * @param as the real judge as which solutions are built and run; null for none
 * @param formatWarnings what was odd in its files, though not wrong enough to refuse them
 * @param confinement null unless it is a package or a zip, whose programs are somebody else's
 * @param spec what its inputs look like, if it says
 * @param leftOut what looks like its tests but cannot be judged, so that no solution is accepted
 */
@RecordBuilder
public record Problem(
    String name,
    String title,
    Path location,
    Path folder,
    @Nullable Path settingsFile,
    CaseGroup root,
    CaseRules caseRules,
    LimitTable limits,
    Optional<TimeLimitRule> timeLimitRule,
    Tools tools,
    List<JurySolution> solutions,
    Map<String, String> submit,
    JudgingRules judging,
    SourceRules sources,
    CaseStore caseStore,
    List<SkippedCheck> skipped,
    List<Flaw> flaws,
    @Nullable String as,
    NamedFiles namedFiles,
    TimeMargins timeMargins,
    List<ToolTest> toolTests,
    List<String> formatWarnings,
    CaseMaker caseMaker,
    @Nullable Confinement confinement,
    List<LeftOut> leftOut,
    @Nullable Spec spec,
    List<Subtask> subtasks,
    @Nullable Path statement)
    implements ProblemBuilder.With {

  /** Starts a problem with no cases, no tools and the default limits and rules. */
  public static ProblemBuilder builder(Path location, Path folder) {
    String name = location.equals(folder) ? FileNames.base(folder) : FileNames.stem(location);
    return ProblemBuilder.builder()
        .name(name)
        .title(name)
        .location(location)
        .folder(folder)
        .root(new CaseGroup("", List.of(), Grading.PLAIN))
        .caseRules(CaseRules.of(/* raw= */ false, Comparison.of(Comparison.Mode.LINES, null)))
        .limits(new LimitTable(Limits.DEFAULT, Map.of(), Limits.FOR_TOOLS))
        .timeLimitRule(Optional.empty())
        .tools(Tools.NONE)
        .solutions(List.of())
        .submit(Map.of())
        .judging(JudgingRules.PLAIN)
        .sources(SourceRules.NONE)
        .caseStore(CaseStore.READ_ONLY)
        .skipped(List.of())
        .flaws(List.of())
        .namedFiles(NamedFiles.NONE)
        .timeMargins(TimeMargins.DEFAULT)
        .toolTests(List.of())
        .formatWarnings(List.of())
        .caseMaker(CaseMaker.NONE)
        .leftOut(List.of())
        .subtasks(List.of());
  }

  /** Whether the program came with a package or a zip, and was not put in by an option. */
  public boolean brings(Path source) {
    return confinement != null
        && confinement.programs().contains(source.toAbsolutePath().normalize());
  }

  /** Whether it was unpacked from a zip, so that its files are gone after the command. */
  public boolean isZipped() {
    return !Files.isDirectory(location);
  }

  public List<Case> cases() {
    return root.cases();
  }

  public boolean scoring() {
    return judging.objective() != JudgingRules.Objective.PASS_FAIL;
  }

  /** Whether a solution talks to the judge, so that no run on the input alone gives an answer. */
  public boolean interactiveOrMultiPass() {
    return tools.interactor() != null || judging.passes() > 1;
  }

  /** The listed solutions, after the problem's own, which must be accepted. */
  public List<JurySolution> allSolutions() {
    List<JurySolution> all = new ArrayList<>(solutions);
    Path own = tools.solution();
    if (own != null && all.stream().noneMatch(listed -> listed.source().equals(own))) {
      all.add(0, JurySolution.of(own, Verdict.AC));
    }
    return all;
  }

  /** Whether a case can be run but not judged, for want of an answer. */
  public boolean lacksAnswer(Case testCase) {
    return testCase.answer() == null && testCase.recipe() == null && !interactiveOrMultiPass();
  }

  /** What every command should warn of, wherever the setting came from. */
  public List<String> warnings() {
    Stream<String> tolerances =
        Stream.concat(Stream.of(caseRules), cases().stream().map(Case::rules))
            .filter(any -> tools.checkers().isEmpty())
            .flatMap(rules -> rules.comparison().whyTooWide().stream());
    return Stream.concat(formatWarnings.stream(), tolerances).distinct().toList();
  }

  /** Every file, or folder of sources, that the problem names. */
  public List<Path> files() {
    Set<Path> files = new LinkedHashSet<>(tools.judges());
    Stream.of(settingsFile, tools.solution(), tools.reference(), tools.generator())
        .filter(Objects::nonNull)
        .forEach(files::add);
    tools.validators().forEach(validator -> files.add(validator.source()));
    solutions.forEach(listed -> files.add(listed.source()));
    files.addAll(sources.solutions().graders());
    files.addAll(tools.dataFiles());
    Stream.ofNullable(statement).forEach(files::add);
    subtasks.forEach(
        subtask -> subtask.validators().forEach(validator -> files.add(validator.source())));
    tools.caseGenerators().forEach(call -> files.add(call.source()));
    cases().forEach(testCase -> files.addAll(testCase.files()));
    cases().stream()
        .flatMap(one -> Stream.ofNullable(one.recipe()))
        .forEach(
            recipe ->
                Stream.of(recipe.header(), recipe.footer(), recipe.answerer())
                    .filter(Objects::nonNull)
                    .forEach(files::add));
    for (ToolTest test : toolTests) {
      if (test instanceof ToolTest.OfChecker ofChecker) {
        files.addAll(ofChecker.testCase().files());
        files.add(ofChecker.output());
      } else {
        files.add(((ToolTest.OfValidators) test).input());
      }
    }
    return List.copyOf(files);
  }

  public Problem withRule(JudgingRules.Rule rule) {
    return withJudging(judging.with(rule));
  }

  /** The same problem with each case's own comparison changed. Its checkers stay. */
  public Problem mapComparisons(UnaryOperator<Comparison> change) {
    UnaryOperator<CaseRules> changed =
        rules -> rules.withComparison(change.apply(rules.comparison()));
    return withRoot(root.map(one -> one.withRules(changed.apply(one.rules()))))
        .withCaseRules(changed.apply(caseRules));
  }

  /** The same problem with other limits for solutions. A time limit given here is never derived. */
  public Problem withLimits(Limits.Changes changes) {
    return withLimits(limits.with(changes))
        .withTimeLimitRule(changes.time() == null ? timeLimitRule : Optional.empty());
  }

  /** The same problem with every case compared in this way, and no checker. */
  public Problem withComparison(Comparison comparison) {
    return mapComparisons(any -> comparison).withTools(tools.withoutCheckers());
  }

  /**
   * Whether it is a jury's, whose own solution can be trusted, and not one that is still being
   * solved.
   */
  public boolean hasFinishedSolution() {
    return tools.solution() != null
        && (!solutions.isEmpty() || !tools.validators().isEmpty() || confinement != null);
  }

  /**
   * Whether its outputs are only shown, as for a problem that accepts any right answer and has no
   * checker.
   */
  public boolean comparesNothing() {
    return caseRules.comparison().mode() == Comparison.Mode.NONE
        && tools.checkers().isEmpty()
        && !interactiveOrMultiPass();
  }

  /** At most so many of the cases whose inputs are stored and within a size, the smallest first. */
  public List<Case> smallestCases(int most, long maxBytes) {
    return cases().stream()
        .filter(one -> !one.hasGenerator() && one.input().toFile().length() <= maxBytes)
        .sorted(Comparator.comparingLong(one -> one.input().toFile().length()))
        .limit(most)
        .toList();
  }

  /** The same problem, scored by subtasks. A case's own score is then its share, from 0 to 1. */
  public Problem scoredBy(List<Subtask> all) {
    return all.isEmpty()
        ? this
        : withSubtasks(all)
            .withJudging(
                judging
                    .withObjective(JudgingRules.Objective.MAXIMISE)
                    .with(JudgingRules.Rule.CHECKER_POINTS_ARE_SHARES));
  }

  /** The group whose score is a solution's: the sum of the subtasks, or else the root. */
  public CaseGroup scoredGroup() {
    if (subtasks.isEmpty()) {
      return root;
    }
    List<Case> cases = cases();
    return new CaseGroup(
        "",
        subtasks.stream().<TestItem>map(subtask -> subtask.group(cases)).toList(),
        Grading.PLAIN.withPoints(scoreRange()),
        root.filtered());
  }

  public Grading.Points scoreRange() {
    return subtasks.isEmpty()
        ? root.grading().points()
        : new Grading.Points(1, 0, 0, subtasks.stream().mapToDouble(Subtask::points).sum());
  }

  /** What a perfect solution scores on these cases; null if that is not known. */
  public @Nullable Double fullScore() {
    double highest = scoreRange().highest();
    return judging.objective() == JudgingRules.Objective.MAXIMISE
            && Double.isFinite(highest)
            && !root.filtered()
        ? Double.valueOf(highest)
        : null;
  }

  /** The same problem on other cases, which belong to no group or subtask. */
  public Problem withOnlyCases(List<? extends TestItem> cases) {
    return withRoot(new CaseGroup("", List.copyOf(cases), Grading.PLAIN))
        .withSubtasks(List.of())
        .withLeftOut(List.of());
  }

  /** The problem as far as a subtask goes: its cases, and only the inputs that it allows too. */
  public Problem within(Subtask subtask) {
    Spec both = constrainedBy(subtask).spec;
    return withRoot(subtask.group(cases()))
        .withSpec(both == null ? spec : both)
        .withTools(
            tools.withValidators(
                Stream.concat(tools.validators().stream(), subtask.validators().stream())
                    .toList()));
  }

  /**
   * The same problem with a subtask's constraints and validators in place of its own checks of an
   * input.
   */
  public Problem constrainedBy(Subtask subtask) {
    Spec own = subtask.constraints();
    return withSpec(own == null ? null : new Spec(own.origin(), own.text(), spec))
        .withTools(tools.withValidators(subtask.validators()));
  }
}
