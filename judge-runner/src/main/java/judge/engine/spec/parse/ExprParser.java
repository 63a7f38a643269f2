package judge.engine.spec.parse;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Ranges;
import judge.model.spec.Expr;
import judge.model.spec.Operator;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;

/** Reads arithmetic. What a name means is left to a subclass. */
abstract class ExprParser {
  private static final int MAX_TERMS = 60;
  private static final int MAX_PLACES = 18;
  private static final Map<String, Operator> FUNCTIONS =
      Map.of("min", Operator.MIN, "max", Operator.MAX, "gcd", Operator.GCD);
  private static final Map<String, String> BRACKETS =
      Map.of("(", ")", "{", "}", "⌊", "⌋", "⌈", "⌉", "|", "|");

  final SpecWords words;
  private int terms;
  private int calls;

  ExprParser(SpecWords words) {
    this.words = words;
  }

  /** Reads the name that comes next. */
  abstract Operand name();

  /** Reads what only a constraint may have, if that comes next. */
  @Nullable Operand special() {
    return null;
  }

  final Operand sum() {
    Operand value = product(/* dividing= */ true);
    while (words.sees("+") || words.sees("-")) {
      value =
          combine(
              words.next().is("+") ? Operator.PLUS : Operator.MINUS,
              value,
              product(/* dividing= */ true));
    }
    return value;
  }

  final Operand product(boolean dividing) {
    Operand value = factor();
    while (true) {
      if (words.skip("*")
          || words.sees("(")
          || (words.peek(0).isName()
              && !words.peek(0).is("and", "or")
              && words.peek(-1).isNumber())) {
        value = combine(Operator.TIMES, value, factor());
      } else if (dividing && (words.sees("/") || words.sees("%"))) {
        value =
            combine(words.next().is("/") ? Operator.DIVIDE : Operator.REMAINDER, value, factor());
      } else {
        return value;
      }
    }
  }

  /** Keeps a statement from nesting without end. */
  final void countTerm() {
    if (++terms > MAX_TERMS) {
      throw words.peek(0).error("a statement may have at most " + MAX_TERMS + " terms");
    }
  }

  private Operand factor() {
    countTerm();
    if (words.skip("-")) {
      return negated(factor());
    }
    Operand base = atom();
    return words.skip("^") ? combine(Operator.POWER, base, factor()) : base;
  }

  private Operand negated(Operand value) {
    return combine(Operator.MINUS, Operand.of(Expr.ZERO, 0), value);
  }

  private Operand atom() {
    Operand special = special();
    SpecWords.Word word = words.peek(0);
    boolean call = words.peek(1).is("(");
    if (special != null) {
      return special;
    } else if (word.isNumber()) {
      return number();
    } else if (BRACKETS.containsKey(word.text()) || (call && word.is("abs", "floor", "ceil"))) {
      words.next();
      boolean named = words.peek(-1).isName() && words.skip("(");
      Operand inner = closed(sum(), named ? ")" : requireNonNull(BRACKETS.get(word.text())));
      return switch (word.text()) {
        case "|", "abs" ->
            inner.sort() == Operand.Sort.STRING
                ? Operand.of(inner.expr(), 0)
                : combine(Operator.MAX, inner, negated(inner));
        case "⌊", "floor" -> Operand.of(whole(inner).expr(), 0);
        case "⌈", "ceil" -> roundedUp(whole(inner));
        default -> inner;
      };
    } else if (words.skip("\\frac")) {
      return combine(Operator.DIVIDE, factor(), factor());
    } else if (call && FUNCTIONS.containsKey(word.text())) {
      return call();
    } else if (!word.isName() && !words.sees("i")) {
      throw words.unexpected("a number or a name");
    }
    return name();
  }

  private Operand whole(Operand value) {
    if (!value.isNumber() || value.places() > 0) {
      throw words.peek(-1).error("only a division of whole numbers can be rounded");
    }
    return value;
  }

  private Operand roundedUp(Operand value) {
    if (value.sort() != Operand.Sort.FRACTION) {
      throw words.peek(-1).error("only one division can be rounded up, as in ceil((n + 1)/2)");
    }
    return value.roundedUp();
  }

  final <T> T closed(T inner, String sign) {
    words.expect(sign);
    return inner;
  }

  private Operand call() {
    Operator function = requireNonNull(FUNCTIONS.get(words.next().text()));
    words.next();
    calls++;
    Operand value = sum();
    if (!words.skip(",")) {
      throw words.unexpected(
          "a second number" + (function == Operator.GCD ? ", as gcd takes no list" : ""));
    }
    do {
      value = combine(function, value, sum());
    } while (words.skip(","));
    calls--;
    return closed(value, ")");
  }

  /** Groups of three digits belong to the number before them, as in 200 000 and 200,000. */
  private Operand number() {
    StringBuilder digits = new StringBuilder(words.next().text());
    while (digits.toString().matches("\\d+")
        && (words.peek(0).text().matches("\\d{3}")
            || (calls == 0 && words.sees(",") && words.peek(1).written().matches("\\d{3}")))) {
      words.skip(",");
      digits.append(words.next().text());
    }
    if (!digits.toString().matches("[\\d.]{1,40}([eE][-+]?\\d\\d?)?")) {
      throw tooLarge();
    }
    return constant(new BigDecimal(digits.toString()));
  }

  private Operand constant(BigDecimal number) {
    int places = Math.max(0, number.stripTrailingZeros().scale());
    BigInteger whole = number.movePointRight(places).toBigIntegerExact();
    if (places > MAX_PLACES || whole.abs().compareTo(BigInteger.ONE.shiftLeft(Long.SIZE - 1)) > 0) {
      throw tooLarge();
    }
    // 2^63 is kept as the largest long, so that bounds such as 2^63 - 1 can be written.
    return Operand.of(
        Expr.of(
            whole.bitLength() < Long.SIZE
                ? Math.max(-Arithmetic.ANY, whole.longValue())
                : Arithmetic.ANY),
        places);
  }

  private BadInputException tooLarge() {
    return words
        .peek(-1)
        .error(
            "a number must be within 2^63 and have at most "
                + MAX_PLACES
                + " decimals; describe a longer one as a string, as in: n in [0-9]; |n| <= 100");
  }

  /** Returns the operand, which must be a number. */
  final Operand numeric(Operand value) {
    if (!value.isNumber()) {
      throw words
          .peek(-1)
          .error(
              value.sort() == Operand.Sort.STRING
                  ? "'" + value.text() + "' is a string; its length is |" + value.text() + "|"
                  : "a letter or a quoted word can be compared, but takes no arithmetic");
    }
    return value;
  }

  private Operand combine(Operator operator, Operand left, Operand right) {
    numeric(left);
    numeric(right);
    boolean times = operator == Operator.TIMES;
    if (left.expr() instanceof Expr.Constant a
        && right.expr() instanceof Expr.Constant b
        && (times || operator == Operator.POWER)) {
      BigDecimal base = BigDecimal.valueOf(a.value(), left.places());
      if (times) {
        return constant(base.multiply(BigDecimal.valueOf(b.value(), right.places())));
      } else if (right.places() > 0
          || Math.abs(b.value()) > Long.SIZE
          || (a.value() == 0 && b.value() < 0)) {
        throw tooLarge();
      }
      return constant(base.pow((int) b.value(), MathContext.DECIMAL128));
    }
    int places = times ? left.places() + right.places() : Math.max(left.places(), right.places());
    if (places > MAX_PLACES
        || (places > 0
            && List.of(Operator.DIVIDE, Operator.REMAINDER, Operator.POWER, Operator.GCD)
                .contains(operator))) {
      throw words
          .peek(-1)
          .error(
              "decimals can only be added, subtracted and multiplied, up to "
                  + MAX_PLACES
                  + " places");
    }
    Expr result =
        times ? left.expr().times(right.expr()) : operator.of(left.at(places), right.at(places));
    return result.names().isEmpty()
        ? Operand.of(Expr.of(Ranges.valueOf(result)), places)
        : new Operand(
            result,
            places,
            operator == Operator.DIVIDE ? Operand.Sort.FRACTION : Operand.Sort.NUMBER,
            "");
  }
}
