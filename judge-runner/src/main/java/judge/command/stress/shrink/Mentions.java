package judge.command.stress.shrink;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import judge.command.stress.shrink.Layout.Step;
import judge.command.stress.shrink.Layout.Variable;
import judge.command.stress.shrink.Text.Line;
import judge.command.stress.shrink.Text.Token;
import org.jspecify.annotations.Nullable;

/**
 * The labels in one step of an instance: numbers that lie in a range all through their column or
 * list, as an edge's ends and a permutation's values do.
 *
 * @param count what counts the items; null for a line that stands alone
 * @param items the labels of each row, or of each element of a list
 */
record Mentions(@Nullable Variable count, Series series, List<List<Token>> items) {
  /** The steps that hold labels from {@code low} to {@code high}. Counts are never labels. */
  static List<Mentions> in(Instance instance, long low, long high, Set<Token> counts) {
    Predicate<Token> label =
        token -> token.value() >= low && token.value() <= high && !counts.contains(token);
    List<Mentions> found = new ArrayList<>();
    for (int i = 0; i < instance.steps().size(); i++) {
      Step step = instance.steps().get(i);
      List<Line> lines = instance.sections().get(i);
      if (step.width() == null) {
        found.add(new Mentions(step.rows(), new Series.Rows(lines), columns(lines, label)));
      } else if (step.rows() == null
          && !step.letters()
          && lines.get(0).tokens().stream().allMatch(label)) {
        List<Token> list = lines.get(0).tokens();
        found.add(
            new Mentions(
                step.width(), new Series.Tokens(list, 1), list.stream().map(List::of).toList()));
      }
    }
    found.removeIf(mentions -> mentions.total() == 0);
    return found;
  }

  private static List<List<Token>> columns(List<Line> lines, Predicate<Token> label) {
    BitSet other = new BitSet();
    for (Line line : lines) {
      IntStream.range(0, line.width())
          .filter(column -> !label.test(line.tokens().get(column)))
          .forEach(other::set);
    }
    return lines.stream()
        .map(
            line ->
                IntStream.range(0, line.width())
                    .filter(column -> !other.get(column))
                    .mapToObj(line.tokens()::get)
                    .toList())
        .toList();
  }

  int total() {
    return items.stream().mapToInt(List::size).sum();
  }

  boolean areEdges() {
    return count != null && items.stream().allMatch(labels -> labels.size() >= 2);
  }
}
