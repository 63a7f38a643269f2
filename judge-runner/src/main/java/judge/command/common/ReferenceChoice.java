package judge.command.common;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.Reference;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.support.concurrency.Tasks;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Finds the solution whose outputs serve as answers, and makes sure that it deserves to. */
public final class ReferenceChoice {
  private static final int MAX_CASES = 30;
  // A brute force cannot be expected to cope with more.
  private static final long MAX_INPUT_BYTES = 4 * Units.KIB;

  private ReferenceChoice() {}

  /**
   * The one that was typed, else the problem's reference, else a lone brute force beside the
   * source.
   */
  public static Optional<Path> named(
      @Nullable Path typed, Problem problem, @Nullable Path source, Environment environment) {
    return Optional.ofNullable(typed == null ? problem.tools().reference() : typed)
        .or(() -> new SourceFiles(environment).loneHelper("brute|naive", problem, source));
  }

  /**
   * The error to stop with, if the problem's solution fails on one of its small stored cases. Being
   * too slow there is no fault.
   */
  public static Optional<RuntimeException> whyUntrusted(Session session, Problem problem) {
    Path source = requireNonNull(problem.tools().solution());
    Reference reference =
        new Reference(session, problem, source).within(problem.limits().general().time());
    List<Case> cases =
        problem.smallestCases(MAX_CASES, MAX_INPUT_BYTES).stream()
            .filter(one -> one.recipe() == null && !problem.lacksAnswer(one))
            .toList();
    List<Future<CaseResult>> results =
        cases.stream().map(one -> session.workers().submit(() -> reference.judge(one))).toList();
    try {
      return results.stream()
          .map(Tasks::await)
          .takeWhile(result -> result.verdict() != Verdict.TLE && result.verdict() != Verdict.MLE)
          .filter(result -> result.outcome().fallsShort())
          .findFirst()
          .map(
              result ->
                  result.verdict() == Verdict.RTE
                      ? new ToolFailureException(
                          reference.tool()
                              + " "
                              + result.message()
                              + " on the case "
                              + result.name(),
                          result.errors())
                      : new BadInputException(
                          reference.tool()
                              + " gets "
                              + result.check().word()
                              + " on the case "
                              + result.name()
                              + " ("
                              + result.message()
                              + "), so its answers cannot be trusted; give another with --reference"));
    } finally {
      results.forEach(result -> result.cancel(true));
    }
  }
}
