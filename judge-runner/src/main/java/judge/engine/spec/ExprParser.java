package judge.engine.spec;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.function.Function;
import judge.support.files.BadInputException;

/**
 * Reads the arithmetic of a spec. Decimals are scaled to whole numbers, so that every comparison is
 * exact.
 */
final class ExprParser {
  /** An expression that stands for its value over 10 to the power of {@code places}. */
  record Scaled(Expr expr, int places) {
    Expr at(int more) {
      return expr.times(new Expr.Constant(Ranges.power(10, more - places)));
    }
  }

  private static final int MAX_TERMS = 60;
  private static final int MAX_PLACES = 18;
  private static final Scaled ZERO = new Scaled(new Expr.Constant(0), 0);

  private final SpecWords words;
  private final Function<SpecWords.Word, Variable> names;
  private int terms;
  private int calls;
  private boolean inCount;

  ExprParser(SpecWords words, Function<SpecWords.Word, Variable> names) {
    this.words = words;
    this.names = names;
  }

  Expr count() {
    inCount = true;
    Scaled count = sum();
    if (count.places > 0) {
      throw words.peek(-1).error("a count must be a whole number");
    }
    return count.expr;
  }

  Scaled sum() {
    Scaled value = product();
    while (words.sees("+") || words.sees("-")) {
      value = combine(words.next().text().charAt(0), value, product());
    }
    return value;
  }

  private Scaled product() {
    Scaled value = factor();
    while (true) {
      if (words.sees("*") || words.sees("/") || words.sees("%")) {
        value = combine(words.next().text().charAt(0), value, factor());
      } else if (words.sees("(") || (words.peek(0).isName() && words.peek(-1).isNumber())) {
        value = combine('*', value, factor());
      } else {
        return value;
      }
    }
  }

  private Scaled factor() {
    if (++terms > MAX_TERMS) {
      throw words.peek(0).error("a statement may have at most " + MAX_TERMS + " terms");
    } else if (words.skip("-")) {
      return combine('-', ZERO, factor());
    }
    Scaled base = atom();
    return words.skip("^") ? combine('^', base, factor()) : base;
  }

  private Scaled atom() {
    SpecWords.Word word = words.peek(0);
    if (word.isNumber()) {
      return number();
    } else if (words.sees("(") || words.sees("{")) {
      words.next();
      return closed(sum(), word.text().equals("(") ? ")" : "}");
    } else if (words.skip("\\frac")) {
      return combine('/', factor(), factor());
    } else if (words.skip("|")) {
      Scaled inner =
          words.peek(1).text().equals("|") && words.peek(0).isName()
              ? variable(names.apply(words.next()))
              : sum();
      return closed(
          inner.expr instanceof Variable variable && variable.isString()
              ? inner
              : combine('M', inner, combine('-', ZERO, inner)),
          "|");
    } else if (!inCount && (words.skip("sum") || words.skip("total"))) {
      Scaled term = product();
      return new Scaled(Gatherers.sum(term, word), term.places);
    } else if (List.of("min", "max", "count").contains(word.text())
        && words.peek(1).text().equals("(")) {
      return call();
    } else if (!word.isName() && !words.sees("i")) {
      throw words.unexpected("a number or a name");
    }
    Variable variable = names.apply(words.next());
    if (variable.isString()) {
      throw word.error(
          "'" + variable.name + "' is a string; its length is |" + variable.name + "|");
    } else if (!inCount && words.skip("[")) {
      words.expect("i");
      words.expect("]");
    }
    return variable(variable);
  }

  private static Scaled variable(Variable variable) {
    return new Scaled(variable, variable.places);
  }

  private Scaled closed(Scaled inner, String sign) {
    words.expect(sign);
    return inner;
  }

  private Scaled call() {
    SpecWords.Word name = words.next();
    words.next();
    if (name.text().equals("count")) {
      Variable string = words.peek(0).isName() && !inCount ? names.apply(words.next()) : null;
      SpecWords.Word letter = words.peek(1);
      if (string == null
          || !string.isString()
          || !string.options.isEmpty()
          || !words.skip(",")
          || !words.next().isQuoted()
          || !letter.inside().matches("[ -~]")) {
        throw name.error(
            "count takes a string and one quoted letter, as in: row in [.S]; count(row, \"S\") = 1");
      }
      return closed(variable(Gatherers.count(string, letter.inside(), name.place())), ")");
    }
    calls++;
    Scaled value = sum();
    words.expect(",");
    do {
      value = combine(name.text().equals("min") ? 'm' : 'M', value, sum());
    } while (words.skip(","));
    calls--;
    return closed(value, ")");
  }

  /** Groups of three digits belong to the number before them, as in 200 000 and 200,000. */
  private Scaled number() {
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

  private Scaled constant(BigDecimal number) {
    int places = Math.max(0, number.stripTrailingZeros().scale());
    BigInteger whole = number.movePointRight(places).toBigIntegerExact();
    if (places > MAX_PLACES || whole.abs().compareTo(BigInteger.ONE.shiftLeft(Long.SIZE - 1)) > 0) {
      throw tooLarge();
    }
    // 2^63 is kept as the largest long, so that bounds such as 2^63 - 1 can be written.
    return new Scaled(
        new Expr.Constant(
            whole.bitLength() < Long.SIZE ? Math.max(-Ranges.ANY, whole.longValue()) : Ranges.ANY),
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

  private Scaled combine(char sign, Scaled left, Scaled right) {
    if (left.expr instanceof Expr.Constant a
        && right.expr instanceof Expr.Constant b
        && "*^".indexOf(sign) >= 0) {
      BigDecimal base = BigDecimal.valueOf(a.value(), left.places);
      if (sign == '*') {
        return constant(base.multiply(BigDecimal.valueOf(b.value(), right.places)));
      } else if (right.places > 0
          || Math.abs(b.value()) > Long.SIZE
          || (a.value() == 0 && b.value() < 0)) {
        throw tooLarge();
      }
      return constant(base.pow((int) b.value(), MathContext.DECIMAL128));
    }
    int places = sign == '*' ? left.places + right.places : Math.max(left.places, right.places);
    if (places > MAX_PLACES || (places > 0 && "/%^".indexOf(sign) >= 0)) {
      throw words
          .peek(-1)
          .error(
              "decimals can only be added, subtracted and multiplied, up to "
                  + MAX_PLACES
                  + " places");
    }
    Expr result =
        sign == '*'
            ? left.expr.times(right.expr)
            : new Expr.Binary(sign, left.at(places), right.at(places));
    return new Scaled(
        result.variables().findAny().isEmpty()
            ? new Expr.Constant(new Ranges(0).low(result))
            : result,
        places);
  }
}
