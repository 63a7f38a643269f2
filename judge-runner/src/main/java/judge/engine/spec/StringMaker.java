package judge.engine.spec;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.SplittableRandom;

/**
 * Makes the strings of one name: their letters, matched brackets, and the letters whose number is
 * bounded.
 */
final class StringMaker {
  private static final String LOWER_CASE = "abcdefghijklmnopqrstuvwxyz";

  private final Variable variable;
  private final SplittableRandom random;
  private final List<Variable> counted;
  private final long[] missing;
  private final String alphabet;
  private String free = "";

  StringMaker(Variable variable, SplittableRandom random) {
    this.variable = variable;
    this.random = random;
    counted =
        variable.gatherers.stream()
            .filter(gatherer -> gatherer.role == Variable.Role.COUNT)
            .toList();
    missing = new long[counted.size()];
    alphabet = alphabet(variable);
  }

  static String alphabet(Variable variable) {
    String letters = requireNonNull(variable.letters);
    return letters.isEmpty()
        ? LOWER_CASE + (variable.line ? " " : "")
        : variable.line ? letters : letters.replace(" ", "");
  }

  /**
   * Decides how often each counted letter is to occur in a sub-test that has at least so many
   * letters.
   */
  void start(long letters, Ranges ranges, List<Rule> rules) {
    free = alphabet;
    counted.forEach(count -> free = free.replace(requireNonNull(count.letters), ""));
    long room = letters;
    for (int i = 0; i < missing.length; i++) {
      Variable count = counted.get(i);
      long needed = counted.stream().skip(i + 1L).mapToLong(ranges::low).sum();
      long most = Math.max(ranges.low(count), Math.min(ranges.high(count), room - needed));
      missing[i] =
          free.isEmpty() && i == missing.length - 1
              ? most
              : ValuePicker.between(
                  random,
                  ranges.low(count),
                  random.nextBoolean() ? most : ranges.low(count) + (most - ranges.low(count)) / 4);
      room -= missing[i];
      ranges.set(count, missing[i], missing[i]);
      ranges.propagate(rules, rule -> rule.variables().contains(count));
    }
  }

  /**
   * @param later the least number of letters that the sub-test's further strings will have
   */
  String make(int length, long later, ValuePicker picker) {
    char[] letters = new char[length];
    String choices = free.isEmpty() ? alphabet : free;
    for (int i = 0, open = 0; i < length; i++) {
      if (variable.brackets) {
        letters[i] =
            open == 0 || (open < length - i && picker.next(0, 1, i, length) == 0) ? '(' : ')';
        open += letters[i] == '(' ? 1 : -1;
        continue;
      }
      char letter = alphabet.charAt((int) picker.next(0, alphabet.length() - 1L, i, length));
      letters[i] =
          missing.length == 0 || choices.indexOf(letter) >= 0
              ? letter
              : choices.charAt(random.nextInt(choices.length()));
      long draw = missing.length == 0 ? 0 : random.nextLong(later + length - i);
      for (int j = 0; j < missing.length && draw >= 0; j++) {
        draw -= missing[j];
        if (draw < 0) {
          letters[i] = requireNonNull(counted.get(j).letters).charAt(0);
          missing[j]--;
        }
      }
      // A space at either end would not be read as part of the line.
      letters[i] =
          letters[i] == ' ' && (i == 0 || i == length - 1)
              ? alphabet.strip().charAt(0)
              : letters[i];
    }
    return new String(letters);
  }
}
