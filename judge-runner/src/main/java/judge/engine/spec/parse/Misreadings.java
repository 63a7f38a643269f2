package judge.engine.spec.parse;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.SpecBuilder;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Origin;
import judge.support.files.BadInputException;
import judge.support.text.SafeText;

/**
 * Refuses what would be read with a meaning that its writer did not have.
 *
 * @param stored whether the spec is that of a recipe without the word 'reach', whose answer may be
 *     stored
 */
record Misreadings(boolean stored) {
  private static final Pattern POWER_OF_TEN = Pattern.compile("10([2-9]|1[0-8]|[1-9]00+)");
  private static final Pattern POWER_OF_TWO = Pattern.compile("2([1-5]\\d|6[0-4])");
  private static final Set<String> ROUND_BOUNDS = Set.of("250", "255", "256");

  /** Stops a stored recipe at a spelling that made another input when the recipe was written. */
  void changed(SpecWords.Word word, String meaning, String toKeep) {
    if (stored) {
      throw refusal(word, "'" + word.shown() + "' is now read as " + meaning, toKeep);
    }
  }

  /**
   * Refuses a spelling that a stored recipe may have, whose mend then must not change its input.
   */
  BadInputException refusal(SpecWords.Word word, String cause, String toKeep) {
    return word.error(
        !stored
            ? cause
            : cause
                + ". A recipe's answer is for the input that it made before: to keep that, copy this spec to the case's own 'spec', and there "
                + toKeep
                + ". Or add 'reach' to the recipe and renew its answer, as you must if that input was illegal");
  }

  /** A stored recipe keeps such a constraint, since its input may depend on it. */
  void constrainsNothing(Origin origin, String why) {
    if (!stored) {
      throw origin.error("'" + origin.text() + "' constrains nothing" + why);
    }
  }

  /**
   * Looks in a statement for what copying from a page does to numbers, and for what only a
   * statement can say.
   */
  void checkPasted(SpecWords statement, SpecBuilder spec) {
    Layout layout = spec.layout();
    boolean hasDecimals =
        layout.printed().stream().anyMatch(name -> layout.type(name).places() > 0);
    boolean hasPowers =
        layout.scopes().stream().anyMatch(scope -> scope.count.uses(Operator.POWER));
    boolean pasted =
        statement.written().chars().anyMatch(letter -> "≤≥≦≧⩽⩾≠·⋅×∗−–".indexOf(letter) >= 0);
    for (SpecWords words = statement.rewound(); !words.atEnd(); words.next()) {
      SpecWords.Word word = words.peek(0);
      String text = word.text();
      boolean whole =
          !words.peek(-1).isNumber()
              && !words.peek(-1).is("^")
              && !words.peek(1).isNumber()
              && !words.peek(1).is("^")
              && !(words.peek(1).is(",") && words.peek(2).written().matches("\\d{3}"))
              && !(words.peek(-1).is(",")
                  && words.peek(-2).isNumber()
                  && word.written().equals(text));
      Matcher ten = POWER_OF_TEN.matcher(text);
      Matcher two = POWER_OF_TWO.matcher(text);
      if (pasted && whole && ten.matches()) {
        throw lostPower(statement, word, "10^" + ten.group(1));
      } else if (pasted
          && whole
          && two.matches()
          && (!ROUND_BOUNDS.contains(text) || words.peek(-1).is("<"))) {
        throw lostPower(statement, word, "2^" + two.group(1));
      } else if (pasted && word.is("2", "10") && words.peek(1).written().matches("[A-Za-z]")) {
        String power = text + "^" + words.peek(1).text();
        if (hasPowers || word.is("10") || words.peek(-1).is("<")) {
          throw lostPower(statement, word.as(text + words.peek(1).text(), ""), power);
        }
        spec.reading(
            "2"
                + words.peek(1).text()
                + " is read as a product; if copying lost a superscript, write "
                + power);
      } else if (word.is("sum") && words.peek(1).is("_")) {
        throw word.error("leave out the limits, as in sum a");
      } else if (text.equals("10")
          && words.peek(1).written().matches("[−–]")
          && words.peek(2).isNumber()) {
        throw lostPower(statement, word, "10^-" + words.peek(2).text());
      } else if (text.matches("\\d\\.10") && words.peek(1).is("^")) {
        throw word.error(
            "write "
                + text.replace(".", "*")
                + "^… for a product, or "
                + text.substring(0, 3)
                + "^… for a decimal");
      } else if (text.matches("[1-9]\\d{0,2}\\.000") && !hasDecimals) {
        throw word.error(
            "write " + text.replace(".", "") + " for thousands, or " + text.replace(".000", ""));
      } else if (word.is("\\dots") || (word.is(".") && words.peek(1).is("."))) {
        throw word.error(
            "say it of the whole list, as in 1 <= a_i <= n, 'a is increasing' or 'sum a'");
      } else if (word.is("(", "for")
          && word != statement.all().get(0)
          && (words.peek(1).is("i") && words.peek(3).is("j") || words.peek(3).is("i"))
          && SpecWords.COMPARISONS.contains(words.peek(2).text())
          && !words.peek(-1).is("count", "or", "and")) {
        throw word.error(
            "leave out the range of i, since a constraint holds at every position and a_i != a_j for all pairs; to spare some positions, write 'i = 1 or …'");
      }
    }
  }

  private BadInputException lostPower(SpecWords statement, SpecWords.Word number, String power) {
    String plain =
        statement.all().stream()
            .map(
                word ->
                    word.written().chars().allMatch(letter -> letter <= '~')
                        ? word.written()
                        : word.isNumber() || word.isName() ? word.text() : " " + word.text() + " ")
            .collect(Collectors.joining())
            .replaceAll("\\s+", " ")
            .replace(" * ", "*");
    return refusal(
        number,
        "copying loses superscripts, so %s may be %s. Write %s, or keep the number with plain signs: %s"
            .formatted(number.text(), power, power, SafeText.line(plain.strip())),
        "use plain signs");
  }

  /** The difference between two expressions, if it is the same whatever their names are. */
  static OptionalLong difference(Expr left, Expr right) {
    Expr both = left.minus(right);
    if (both.parts()
        .anyMatch(
            part ->
                part instanceof Expr.Binary one
                    && !List.of(Operator.PLUS, Operator.MINUS, Operator.TIMES)
                        .contains(one.operator()))) {
      return left.equals(right) ? OptionalLong.of(0) : OptionalLong.empty();
    }
    // Polynomials that agree at some random points are the same.
    SplittableRandom random = new SplittableRandom(1);
    Set<Long> seen = new HashSet<>();
    for (int point = 0; point < 6; point++) {
      Map<Expr, Expr> values = new HashMap<>();
      Expr.Binary tried =
          (Expr.Binary)
              both.map(
                  part ->
                      part instanceof Name || part instanceof Expr.Element
                          ? values.computeIfAbsent(part, any -> Expr.of(random.nextInt(2, 1000)))
                          : part);
      seen.add(Ranges.valueOf(tried));
    }
    long only = seen.iterator().next();
    return seen.size() == 1 && Math.abs(only) < Integer.MAX_VALUE
        ? OptionalLong.of(only)
        : OptionalLong.empty();
  }
}
