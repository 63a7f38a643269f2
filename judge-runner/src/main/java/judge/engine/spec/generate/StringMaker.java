package judge.engine.spec.generate;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import judge.engine.spec.constraint.LetterCount;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.model.spec.Block;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * Makes the strings of one name: their letters, matched brackets, and the letters whose number is
 * bounded.
 */
final class StringMaker {
  private final BoundedSpec spec;
  private final Name name;
  private final ValueType type;
  private final SplittableRandom random;
  private final List<LetterCount> counted;
  private final long[] missing;
  private final String alphabet;
  private String free = "";

  /** The block of its letters, if constraints are on them. */
  final @Nullable Block letters;

  StringMaker(BoundedSpec spec, Name name, SplittableRandom random) {
    this.spec = spec;
    this.name = name;
    this.random = random;
    type = spec.layout().type(name);
    counted =
        spec.tree.all(LetterCount.class).stream().filter(count -> count.source() == name).toList();
    missing = new long[counted.size()];
    alphabet = type.alphabet();
    letters = spec.layout().letters(name).orElse(null);
  }

  /**
   * Decides how often each counted letter is to occur in a sub-test that has at least so many
   * letters.
   */
  private void start(long total, Ranges ranges) {
    free = alphabet;
    counted.forEach(count -> free = free.replace(Character.toString(count.letter()), ""));
    long room = total;
    for (int i = 0; i < missing.length; i++) {
      Name count = counted.get(i).name();
      Rule[] all = spec.rules.within(spec.layout().scopeOf(count));
      long needed =
          counted.stream().skip(i + 1L).mapToLong(other -> ranges.low(other.name())).sum();
      long least = ranges.low(count);
      long most = Math.max(least, Math.min(ranges.high(count), room - needed));
      long wish =
          free.isEmpty() && i == missing.length - 1
              ? most
              : ValuePicker.between(
                  random, least, random.nextBoolean() ? most : least + (most - least) / 4);
      long chosen =
          spec.bounds.reaching
              ? new AllowedValues(count, new long[0], all, ranges, /* thorough= */ true)
                  .nearest(wish)
              : wish;
      room -= chosen;
      missing[i] = Math.max(0, chosen - fixedPlaces(counted.get(i).letter()));
      ranges.set(count, chosen, chosen);
      ranges.propagate(
          Stream.of(all)
              .filter(rule -> rule.names().contains(count))
              .map(rule -> rule.withPasses(Expr.ONE))
              .toArray(Rule[]::new));
    }
  }

  /** How many rules put a letter at one position, as row_{1,1} = "S" does. */
  private long fixedPlaces(char letter) {
    return spec.bounds.stated().stream()
        .filter(
            rule ->
                letters != null
                    && rule.operator() == Operator.EQUAL
                    && rule.stored().equals(letters.names())
                    && rule.condition().parts().anyMatch(Expr.of(letter)::equals))
        .count();
  }

  /**
   * @param counting whether to place the letters that are counted, or leave them to the picker
   * @param shortest the least length of the sub-test's further strings
   */
  String make(boolean counting, int length, long shortest, ValuePicker picker, Ranges ranges) {
    Layout layout = spec.layout();
    long strings = 1;
    long later = 0;
    List<Scope> chain = counted.isEmpty() ? List.of() : layout.loops(layout.scopeOf(name));
    for (int i = chain.size() - 1; i >= 0; i--) {
      later += strings * ranges.left(chain.get(i));
      strings *= ranges.low(chain.get(i).count);
    }
    if (!counting) {
      free = "";
      Arrays.fill(missing, 0);
    } else if (later == strings - 1 && !counted.isEmpty()) {
      start(length + later * shortest, ranges);
    }
    return spell(length, later * shortest, picker);
  }

  private String spell(int length, long later, ValuePicker picker) {
    char[] spelt = new char[length];
    String choices = free.isEmpty() ? alphabet : free;
    for (int i = 0, open = 0; i < length; i++) {
      if (type.brackets()) {
        spelt[i] =
            open == 0 || (open < length - i && picker.next(0, 1, i, length) == 0) ? '(' : ')';
        open += spelt[i] == '(' ? 1 : -1;
        continue;
      }
      char letter = alphabet.charAt((int) picker.next(0, alphabet.length() - 1L, i, length));
      spelt[i] =
          missing.length == 0 || choices.indexOf(letter) >= 0
              ? letter
              : choices.charAt(random.nextInt(choices.length()));
      long draw = missing.length == 0 ? 0 : random.nextLong(later + length - i);
      for (int j = 0; j < missing.length && draw >= 0; j++) {
        draw -= missing[j];
        if (draw < 0) {
          spelt[i] = counted.get(j).letter();
          missing[j]--;
        }
      }
      // A space at either end would not be read as part of the line.
      spelt[i] =
          spelt[i] == ' ' && (i == 0 || i == length - 1) ? alphabet.strip().charAt(0) : spelt[i];
    }
    return new String(spelt);
  }
}
