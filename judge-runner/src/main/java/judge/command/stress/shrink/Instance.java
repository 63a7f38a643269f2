package judge.command.stress.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import judge.command.stress.shrink.Layout.Step;
import judge.command.stress.shrink.Layout.Variable;
import judge.command.stress.shrink.Text.Line;
import judge.command.stress.shrink.Text.Token;

/** One test within an input: the lines that each step of a layout took. */
record Instance(List<Step> steps, List<List<Line>> sections) {
  // A longer line is a list, not a row of counts.
  private static final int WIDEST_HEADER = 6;

  int lineCount() {
    return sections.stream().mapToInt(List::size).sum();
  }

  boolean opensLike(Instance other) {
    return steps.size() == 1 || header(0).width() == other.header(0).width();
  }

  private Line header(int step) {
    return sections.get(step).get(0);
  }

  Token token(Variable variable) {
    return header(variable.step()).tokens().get(variable.column());
  }

  /** Negative if the variable is no count here. */
  long value(Variable variable) {
    return variable.column() < header(variable.step()).width() && token(variable).isNumber()
        ? token(variable).value() - variable.less()
        : -1;
  }

  /** The numbers before a step that could count something. */
  List<Variable> variables(int before) {
    List<Variable> variables = new ArrayList<>();
    for (int step = 0; step < before; step++) {
      if (steps.get(step).equals(Step.LINE) && header(step).width() <= WIDEST_HEADER) {
        for (int column = 0; column < header(step).width(); column++) {
          variables.add(new Variable(step, column, 0));
        }
      }
    }
    variables.removeIf(variable -> value(variable) < 0);
    return variables;
  }

  boolean hasWidth(int step, Variable width, boolean letters) {
    long wanted = value(width);
    return wanted >= 0
        && sections.get(step).stream()
            .allMatch(
                line ->
                    letters
                        ? line.width() == 1 && line.first().length() == wanted
                        : line.width() == wanted);
  }

  /** All that a number counts, which may be nothing. */
  Dimension dimension(Variable variable) {
    List<Series> series = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      if (step.rows() != null && step.rows().name().equals(variable.name())) {
        series.add(new Series.Rows(sections.get(i)));
      }
      if (step.width() != null && step.width().name().equals(variable.name())) {
        for (Line line : sections.get(i)) {
          series.add(
              step.letters()
                  ? new Series.Characters(line.first())
                  : new Series.Tokens(line.tokens(), 1));
        }
      }
    }
    Token count = token(variable);
    return new Dimension(
        variable.name(), count, (int) Math.min(count.value(), Integer.MAX_VALUE), series);
  }

  /**
   * Moves that lower all of a header's equal numbers together, which keeps a square grid square.
   */
  List<Move> squareMoves(Text text, int run) {
    List<Move> moves = new ArrayList<>();
    Map<Integer, List<Dimension>> bySize =
        variables(steps.size()).stream()
            .map(this::dimension)
            .collect(Collectors.groupingBy(Dimension::size));
    bySize.forEach(
        (size, equal) -> {
          if (equal.size() > 1 && equal.stream().anyMatch(one -> !one.series().isEmpty())) {
            moves.addAll(
                Move.overRuns(
                    "square",
                    size,
                    run,
                    items -> {
                      Edit edit = new Edit(text);
                      equal.forEach(one -> one.drop(edit, items, List.of()));
                      return edit.result();
                    }));
          }
        });
    return moves;
  }

  List<Dimension> dimensions() {
    return variables(steps.size()).stream()
        .map(this::dimension)
        .filter(dimension -> !dimension.series().isEmpty())
        .toList();
  }
}
