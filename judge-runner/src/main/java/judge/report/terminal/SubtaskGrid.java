package judge.report.terminal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.model.problem.Problem;
import judge.model.problem.Subtask;
import judge.model.problem.Verdict;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.report.terminal.Terminal.Style;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Shows what each solution got in each subtask. */
public final class SubtaskGrid {
  private SubtaskGrid() {}

  /** Shows nothing for a problem without subtasks. */
  public static void show(Terminal terminal, Problem problem, List<SolutionResult> results) {
    if (problem.subtasks().isEmpty() || results.isEmpty()) {
      return;
    }
    List<List<Terminal.Span>> rows = new ArrayList<>();
    rows.add(
        Stream.of(
                Stream.of(""),
                problem.subtasks().stream()
                    .map(
                        subtask ->
                            subtask.name() + " (" + Units.score(subtask.points(), null) + ")"),
                Stream.of("score"))
            .flatMap(titles -> titles)
            .map(title -> Style.FAINT.of(SafeText.line(title)))
            .toList());
    for (SolutionResult result : results) {
      List<Terminal.Span> row =
          new ArrayList<>(List.of(Style.PLAIN.of(SafeText.line(result.solution().label()))));
      problem.subtasks().forEach(subtask -> row.add(cell(result, subtask)));
      row.add(Style.PLAIN.of(result.score() == null ? "-" : Units.score(result.score(), null)));
      rows.add(row);
    }
    int[] widths =
        IntStream.range(0, rows.get(0).size())
            .map(
                column ->
                    rows.stream()
                        .mapToInt(row -> row.get(column).text().length())
                        .max()
                        .orElseThrow())
            .toArray();
    terminal.line("");
    for (List<Terminal.Span> row : rows) {
      terminal.line(
          IntStream.range(0, widths.length)
              .mapToObj(
                  column ->
                      row.get(column)
                          .style()
                          .of(
                              "  "
                                  + RunView.pad(
                                      row.get(column).text(),
                                      column == widths.length - 1 ? 0 : widths[column])))
              .toArray(Terminal.Span[]::new));
    }
    terminal.line("");
  }

  private static Terminal.Span cell(SolutionResult result, Subtask subtask) {
    return result.groups().stream()
        .filter(group -> group.name().equals(subtask.name()))
        .findFirst()
        .map(
            group ->
                Style.of(group.outcome(), group.verdict())
                    .of(
                        group.outcome() == Outcome.Kind.PARTIAL
                            ? Units.score(requireNonNull(group.score()), subtask.points())
                            : group.verdict().name()))
        .orElse(Style.FAINT.of(result.verdict() == Verdict.CE ? "CE" : "-"));
  }
}
