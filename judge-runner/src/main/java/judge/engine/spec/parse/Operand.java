package judge.engine.spec.parse;

import judge.engine.spec.constraint.Arithmetic;
import judge.model.spec.Expr;
import judge.model.spec.Operator;

/**
 * An expression as the parser has read it.
 *
 * @param places it stands for its value over 10 to this power, so that every comparison of decimals
 *     is exact
 * @param text what a quoted word holds, or the name of a string
 */
record Operand(Expr expr, int places, Sort sort, String text) {
  /** What it can be compared with. */
  enum Sort {
    NUMBER,
    /** A division that nothing has rounded. */
    FRACTION,
    LETTER,
    /** A whole string. Its expression is its length. */
    STRING,
    QUOTED
  }

  static Operand of(Expr expr, int places) {
    return new Operand(expr, places, Sort.NUMBER, "");
  }

  boolean isNumber() {
    return sort == Sort.NUMBER || sort == Sort.FRACTION;
  }

  Expr at(int more) {
    return expr.times(Expr.of(Arithmetic.power(10, more - places)));
  }

  Operand roundedUp() {
    return of(
        sort == Sort.FRACTION && expr instanceof Expr.Binary both
            ? Operator.DIVIDE.of(both.left().plus(both.right()).plus(-1), both.right())
            : expr,
        places);
  }
}
