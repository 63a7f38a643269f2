package judge.report.html;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.report.Report;

/**
 * Chooses the failures that get a card. Each solution's deciding one always does; the others share
 * a fixed number, so that a solution that is wrong everywhere cannot bloat the page.
 */
final class Failures {
  private static final int MAX_CARDS = 60;
  private static final int MAX_FOR_ONE = 20;
  private static final int MAX_OPEN = 3;

  private final Report.Rerun rerun;
  private final int allowance;
  private final WholeFile.Budget quoted = new WholeFile.Budget();
  private int made;
  private int opened;

  /**
   * One problem's cards.
   *
   * @param errors a card for each of the first accepted cases that wrote to standard error
   * @param more how many failures have none
   * @param ids a card's id for its case's result, or for a solution's that no case explains
   */
  record Shown(List<Card> cards, List<Card> errors, long more, Map<Object, String> ids) {
    static final Shown NONE = new Shown(List.of(), List.of(), 0, Map.of());

    String link(Object result) {
      return ids.getOrDefault(result, "");
    }

    boolean any() {
      return !cards.isEmpty();
    }

    String title() {
      return cards.stream().anyMatch(card -> card.verdict().equals(Badge.of(Verdict.NJ)))
          ? "Cases that were not accepted"
          : "Failures";
    }

    boolean anyErrors() {
      return !errors.isEmpty();
    }

    boolean anyMore() {
      return more > 0;
    }
  }

  Failures(Report.Rerun rerun, int solutions) {
    this.rerun = rerun;
    allowance = Math.max(1, Math.min(MAX_FOR_ONE, MAX_CARDS / Math.max(1, solutions)));
  }

  /** Solutions that are not as they should be come first, with their first card open. */
  Shown show(List<SolutionResult> solutions) {
    List<Card> cards = new ArrayList<>();
    Map<Object, String> ids = new IdentityHashMap<>();
    List<Card> errors = new ArrayList<>();
    long more = 0;
    for (SolutionResult result :
        Stream.concat(
                solutions.stream().filter(one -> one.standing() != Outcome.Kind.FULL),
                solutions.stream().filter(one -> one.standing() == Outcome.Kind.FULL))
            .toList()) {
      boolean open = result.standing() != Outcome.Kind.FULL && opened < MAX_OPEN;
      int before = cards.size();
      if (!result.outcome().isInterrupted()
          && result.verdict() != Verdict.AC
          && !result.check().message().isEmpty()) {
        cards.add(
            Card.ofCheck(id(ids, result), result.solution().label(), result.check())
                .withOpen(open));
      }
      List<CaseResult> failed =
          result.cases().stream().filter(one -> one.outcome() != Outcome.Kind.FULL).toList();
      List<CaseResult> chosen = choose(result, failed);
      for (CaseResult one : chosen) {
        cards.add(
            Card.ofCase(
                    id(ids, one),
                    result.problem(),
                    result.solution().label(),
                    one,
                    /* outputKnown= */ true,
                    quoted)
                .withInput(
                    Listing.ofInput(
                        one.testCase(),
                        one.testCase().input().startsWith(result.problem().location()),
                        Diff.namedLine(one),
                        quoted))
                .withRerun(TextLines.block(rerun.of(result, one)))
                .withOpen(open && cards.size() == before));
      }
      result.cases().stream()
          .filter(one -> one.outcome() == Outcome.Kind.FULL && !one.errors().isBlank())
          .limit(allowance)
          .forEach(one -> errors.add(Card.ofErrors(id(ids, one), result, one)));
      more += failed.size() - chosen.size();
      opened += open && cards.size() > before ? 1 : 0;
    }
    return new Shown(cards, errors, more, ids);
  }

  /** The deciding failure, the first of each other verdict, then the earliest of the rest. */
  private List<CaseResult> choose(SolutionResult result, List<CaseResult> failed) {
    List<CaseResult> chosen = new ArrayList<>(result.decidingCase().stream().toList());
    for (CaseResult one : failed) {
      if (chosen.stream().noneMatch(other -> other.verdict() == one.verdict())) {
        chosen.add(one);
      }
    }
    for (CaseResult one : failed) {
      if (chosen.size() < allowance && !chosen.contains(one)) {
        chosen.add(one);
      }
    }
    return chosen;
  }

  private String id(Map<Object, String> ids, Object result) {
    String id = "failure-" + ++made;
    ids.put(result, id);
    return id;
  }
}
