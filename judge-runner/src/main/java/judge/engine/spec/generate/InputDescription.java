package judge.engine.spec.generate;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import judge.engine.spec.constraint.Arithmetic;
import judge.model.spec.Item;
import judge.model.spec.Name;
import judge.model.spec.ValueType;
import judge.support.text.SafeText;

/** Says in a line what a generated input is like, as in "n = 200000, the values of a all equal". */
final class InputDescription {
  private final Set<String> phrases = new LinkedHashSet<>();

  InputDescription(BoundedSpec spec, Function<Name, NameSource> sources, Pickers pickers) {
    spec.layout().names().forEach(name -> add(spec, sources.apply(name)));
    spec.layout().choices().forEach(choice -> add(choice, pickers.of(choice).pick));
  }

  private void add(BoundedSpec spec, NameSource source) {
    LongSummaryStatistics seen = source.seen;
    if (seen.getCount() == 0 || source.name.role == Name.Role.LETTER) {
      return;
    }
    boolean constant = seen.getMin() == seen.getMax();
    ValueType type = source.type;
    ValuePattern pattern = source.planned.pick.pattern();
    if (type.options().isEmpty() && (source.size || constant)) {
      phrases.add(
          (seen.getCount() > 1 && constant ? "each " : "")
              + spec.layout().label(source.name)
              + (constant ? " = " : " up to ")
              + type.show(seen.getMax()));
    } else if (type.options().isEmpty()
        && !source.varied
        && !isPlain(source.planned.pick)
        && (spec.graphOf(source.name).isPresent() || hadRoomFor(pattern, source))) {
      boolean reordered =
          source.prepared.length > 0
              && (pattern == ValuePattern.LEAST || pattern == ValuePattern.GREATEST);
      phrases.add(
          spec.graphOf(source.name).isPresent()
              ? "the edges "
                  + spec.partName(source.name)
                  + " "
                  + GraphShape.like(pattern).orElse(GraphShape.RANDOM).words
              : "the values of "
                  + source.name.text
                  + " "
                  + (!reordered
                      ? pattern.words
                      : !source.unordered
                          ? "in order"
                          : pattern == ValuePattern.LEAST ? "ascending" : "descending"));
    }
    if ((type.isString() || !type.options().isEmpty()) && !source.varied) {
      add(
          source.name.text,
          Objects.requireNonNullElse(source.plannedLetters, source.planned).pick,
          type.options().isEmpty() ? List.of(type.alphabet().split("")) : type.options());
    }
  }

  private void add(Item.Choice choice, Pick pick) {
    add(
        "the " + choice.name(),
        pick,
        choice.options().stream()
            .map(
                option ->
                    option.items().get(0) instanceof Item.Literal first
                        ? first.text() + " …"
                        : "of kind " + (choice.options().indexOf(option) + 1))
            .toList());
  }

  /** In a narrow range or under a property, a pattern comes to nothing like its name. */
  private static boolean hadRoomFor(ValuePattern pattern, NameSource source) {
    LongSummaryStatistics seen = source.seen;
    return switch (pattern) {
      case EQUAL, MOSTLY_EQUAL, FEW -> source.prepared.length == 0;
      case DISTINCT -> Arithmetic.span(seen.getMin(), seen.getMax()) >= seen.getCount();
      case CPP_COLLISIONS, PYTHON_COLLISIONS -> seen.getMax() > 10_000 && seen.getCount() > 1000;
      case PRIMES, COMPOSITE, POWERS, LARGE -> seen.getMax() > 30;
      default -> true;
    };
  }

  /** Random values are what a reader assumes, and those of a wish have no short description. */
  private static boolean isPlain(Pick pick) {
    return pick.pattern() == ValuePattern.RANDOM;
  }

  private void add(String name, Pick pick, List<String> options) {
    if (isPlain(pick)) {
      return;
    }
    phrases.add(
        name
            + " "
            + (pick.option() < 0
                ? pick.pattern().words
                : (pick.pattern() == ValuePattern.EQUAL ? "all '" : "mostly '")
                    + options.get(Math.min(options.size() - 1, pick.option()))
                    + "'"));
  }

  String text() {
    return SafeText.line(String.join(", ", phrases));
  }
}
