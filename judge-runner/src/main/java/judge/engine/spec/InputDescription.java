package judge.engine.spec;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/** Says in a line what a generated input is like, as in "n = 200000, the values of a all equal". */
final class InputDescription {
  private final Set<String> phrases = new LinkedHashSet<>();

  /**
   * @param letters how its letters were picked, if it is a string
   */
  void add(Variable name, LongSummaryStatistics seen, Plan.Pick pick, Plan.@Nullable Pick letters) {
    if (seen.getCount() == 0) {
      return;
    }
    boolean constant = seen.getMin() == seen.getMax();
    if (name.options.isEmpty() && (name.sizing || constant)) {
      phrases.add(
          (seen.getCount() > 1 && constant ? "each " : "")
              + name.label()
              + (constant ? " = " : " up to ")
              + name.show(seen.getMax()));
    } else if (name.options.isEmpty()) {
      ValuePattern pattern = pick.pattern();
      boolean reordered =
          !name.properties.isEmpty()
              && pattern.compareTo(ValuePattern.GREATEST) <= 0
              && pattern != ValuePattern.RANDOM;
      phrases.add(
          name.properties.stream()
              .filter(Property::isGraph)
              .findFirst()
              .map(
                  graph ->
                      "the edges "
                          + Plan.keyOf(graph)
                          + " "
                          + (pattern.shapesGraphs() ? pattern.ofGraph : "random"))
              .orElse(
                  "the values of "
                      + name.name
                      + " "
                      + (reordered
                          ? (pattern == ValuePattern.LEAST ? "ascending" : "descending")
                          : pattern.ofValues)));
    }
    if (letters != null || !name.options.isEmpty()) {
      add(
          name.name,
          letters == null ? pick : letters,
          name.options.isEmpty() ? List.of(StringMaker.alphabet(name).split("")) : name.options);
    }
  }

  void add(Item.Choice choice, Plan.Pick pick) {
    add(
        "the " + choice.name(),
        pick,
        choice.options().stream()
            .map(
                option ->
                    option.items.get(0) instanceof Item.Literal first
                        ? first.text() + " …"
                        : "of kind " + (choice.options().indexOf(option) + 1))
            .toList());
  }

  private void add(String name, Plan.Pick pick, List<String> options) {
    phrases.add(
        name
            + " "
            + (pick.option() < 0
                ? pick.pattern().ofValues
                : (pick.pattern() == ValuePattern.EQUAL ? "all '" : "mostly '")
                    + options.get(Math.min(options.size() - 1, pick.option()))
                    + "'"));
  }

  String text() {
    return SafeText.line(String.join(", ", phrases));
  }
}
