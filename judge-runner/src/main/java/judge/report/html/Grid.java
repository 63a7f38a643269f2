package judge.report.html;

import java.util.ArrayList;
import java.util.List;
import judge.model.problem.Case;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.result.CaseResult;
import judge.model.result.Outcome;
import judge.model.result.Usage;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/**
 * The grid of solutions by cases. Cases go down the page, since there may be thousands.
 *
 * @param compact whether a cell has room for only one figure at a time
 */
record Grid(List<SolutionColumn> entries, List<Row> rows, boolean compact) {
  static final int MAX_WIDE = 2;

  /** A browser lays out this many rows at once; the rest start hidden. */
  static final int PAGE = 100;

  // Every failure has its message, so all of them together are held to about this many characters.
  private static final int MAX_MESSAGE_CHARACTERS = 400_000;

  record Row(String name, List<Cell> cells, boolean failed, boolean later) {}

  /** A case that was not run has no verdict. */
  record Cell(
      @Nullable Badge verdict,
      String link,
      String message,
      String score,
      @Nullable Meter time,
      @Nullable Meter memory) {
    static final Cell NOT_RUN = new Cell(null, "", "", "", null, null);
  }

  static Grid of(Problem problem, List<SolutionColumn> entries, Failures.Shown failures) {
    long failed =
        entries.stream().flatMap(e -> e.result().cases().stream()).filter(Grid::failed).count();
    int width = (int) Math.max(40, Math.min(160, MAX_MESSAGE_CHARACTERS / Math.max(1, failed)));
    List<Row> rows = new ArrayList<>();
    for (Case testCase : problem.cases()) {
      List<Cell> cells = new ArrayList<>();
      boolean anyFailed = false;
      for (SolutionColumn entry : entries) {
        CaseResult result = entry.byCase().get(testCase.name());
        anyFailed |= result != null && failed(result);
        cells.add(
            result == null
                ? Cell.NOT_RUN
                : cell(result, entry.result().limits(), failures.link(result), width));
      }
      rows.add(new Row(TextLines.line(testCase.name()), cells, anyFailed, rows.size() >= PAGE));
    }
    return new Grid(entries, rows, entries.size() > MAX_WIDE);
  }

  private static Cell cell(CaseResult result, Limits limits, String link, int width) {
    Usage usage = result.usage();
    return new Cell(
        Badge.of(result),
        link,
        failed(result) ? SafeText.clip(SafeText.line(result.message()), width) : "",
        TextLines.score(result.score(), null),
        Meter.time(usage, limits),
        Meter.memory(usage == null ? null : usage.memory(), limits));
  }

  private static boolean failed(CaseResult result) {
    return result.outcome() != Outcome.Kind.FULL;
  }
}
