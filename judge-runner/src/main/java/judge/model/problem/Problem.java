package judge.model.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
 */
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
    List<SkippedCheck> skipped) {

  /** Starts a problem with no cases, no tools and the default limits and rules. */
  public static ProblemBuilder builder(Path location, Path folder) {
    return new ProblemBuilder(location, folder);
  }

  public ProblemBuilder toBuilder() {
    return new ProblemBuilder(this);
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

  public Problem withRoot(CaseGroup other) {
    return toBuilder().root(other).build();
  }

  public Problem withTools(Tools other) {
    return toBuilder().tools(other).build();
  }

  /** The same problem with other limits for solutions. A time limit given here is never derived. */
  public Problem withLimits(Limits.Changes changes) {
    return toBuilder()
        .limits(limits.with(changes))
        .timeLimitRule(changes.time() == null ? timeLimitRule : Optional.empty())
        .build();
  }

  /** The same problem with every case compared in this way, and no checker. */
  public Problem withComparison(Comparison comparison) {
    return toBuilder()
        .root(root.map(one -> one.withRules(one.rules().with(comparison))))
        .caseRules(caseRules.with(comparison))
        .tools(tools.withoutCheckers())
        .build();
  }
}
