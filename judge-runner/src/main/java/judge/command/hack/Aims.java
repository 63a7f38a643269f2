package judge.command.hack;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import judge.command.stress.SearchSetup;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.SolutionJudge;
import judge.engine.judging.ToolFailureException;
import judge.model.problem.JurySolution;
import judge.model.problem.Subtask;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.report.terminal.Terminal.Style;
import judge.support.concurrency.Interruption;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * Judges a listed solution on the cases, to learn where they do not catch it.
 *
 * @param setup with that solution and the whole problem
 * @param only the name of the one subtask to look at; null for all
 * @param unsettled hears of what stands in the way
 */
record Aims(
    SearchSetup setup, JurySolution listed, @Nullable String only, Consumer<String> unsettled) {

  /** Empty if it cannot be judged. */
  Optional<SolutionResult> judge() {
    Optional<String> obstacle = setup.session().whyCannotRun(setup.problem(), setup.solution());
    if (obstacle.isPresent()) {
      unsettled.accept(label() + " cannot be run here: " + obstacle.get());
      return Optional.empty();
    }
    setup.terminal().progress("judging " + label());
    SolutionResult result =
        SolutionJudge.judge(
            setup.session(),
            setup.problem(),
            setup.solution(),
            JudgingMode.DEFAULT.with(JudgingMode.Reach.FIRST_FAILURE),
            SolutionJudge.Listener.NONE);
    Interruption.check();
    if (result.outcome().kind() == Outcome.Kind.FAULT) {
      throw new ToolFailureException(
          label() + ": " + result.summary(),
          result.decidingCase().map(CaseResult::explanation).orElse(result.check().explanation()));
    } else if (result.verdict() == Verdict.CE && !listed.verdicts().contains(Verdict.CE)) {
      unsettled.accept(label() + " does not compile");
    }
    return Optional.of(result).filter(any -> result.verdict() != Verdict.CE);
  }

  private String label() {
    return SafeText.line(setup.solution().label());
  }

  /** The greatest score that it is listed with, if it has one. */
  private OptionalDouble listedScore() {
    return listed.demands().stream()
        .filter(demand -> demand.cases() == null && !demand.scores().isEmpty())
        .mapToDouble(demand -> demand.scores().get(1))
        .min();
  }

  /**
   * A score says nothing of where the points are lost, so each subtask that it passes is a place to
   * look.
   */
  List<Aim> of(SolutionResult result) {
    List<Subtask> places =
        setup.problem().subtasks().stream()
            .filter(
                subtask ->
                    only == null
                        ? listedScore().isPresent() || listed.subtasks().containsKey(subtask.name())
                        : subtask.name().equals(only))
            .toList();
    return places.isEmpty()
        ? aim(null, result).stream().toList()
        : places.stream().flatMap(subtask -> aim(subtask, result).stream()).toList();
  }

  /** Hears that no input was found for any of the aims. */
  void noneBroke(SolutionResult result) {
    Double score = result.score();
    if (only == null
        && score != null
        && score > listedScore().orElse(score) + Outcome.SCORE_SLACK) {
      unsettled.accept(
          label()
              + " scores "
              + Units.score(score, null)
              + ", which is more than it should, and no input was found that takes points from it");
    }
  }

  private Optional<Aim> aim(@Nullable Subtask subtask, SolutionResult result) {
    Set<String> inSubtask = subtask == null ? null : listed.subtasks().get(subtask.name());
    Set<String> allowed =
        inSubtask != null
            ? inSubtask
            : listed.verdicts().stream().map(Verdict::name).collect(Collectors.toSet());
    boolean losesPoints = subtask == null && listed.score() == JurySolution.Score.BELOW_BEST;
    boolean scored = inSubtask == null && listedScore().isPresent();
    boolean shouldFail = losesPoints || !allowed.contains(Verdict.AC.name());
    Aim aim =
        new Aim(
            subtask == null ? setup : setup.within(subtask),
            subtask,
            tested ->
                !shouldFail
                    || losesPoints
                    || allowed.contains(tested.result().check().word())
                    || allowed.contains(tested.verdict().coarse().name()),
            shouldFail);
    Optional<CaseResult> failed =
        result.cases().stream()
            .filter(
                one ->
                    one.outcome().fallsShort()
                        && (subtask == null || subtask.cases().contains(one.name())))
            .findFirst();
    if (failed.isPresent()) {
      String where =
          failed.get().check().word() + " on the case " + SafeText.line(failed.get().name());
      setup.terminal().line(Style.FAINT.of(aim.name() + " already gets " + where));
      if (allowed.equals(Set.of(Verdict.AC.name())) && !losesPoints) {
        unsettled.accept(
            aim.name() + " should pass, but gets " + where + "; 'judge verify' says more");
      }
      return Optional.empty();
    } else if (!shouldFail && !scored && allowed.size() > 1) {
      setup
          .terminal()
          .line(Style.FAINT.of(aim.name() + " may pass or fail, so it is not attacked"));
      return Optional.empty();
    }
    return Optional.of(aim);
  }
}
