package judge.engine.spec;

import java.util.stream.Stream;

/** Whole-number arithmetic on the variables of a spec. */
sealed interface Expr permits Variable, Expr.Constant, Expr.Binary {
  Expr ONE = new Constant(1);

  Stream<Variable> variables();

  Expr replace(Variable old, Expr other);

  default Expr plus(long amount) {
    return amount == 0 ? this : new Binary('+', this, new Constant(amount));
  }

  default Expr minus(Expr other) {
    return new Binary('-', this, other);
  }

  default Expr times(Expr other) {
    return equals(ONE) ? other : other.equals(ONE) ? this : new Binary('*', this, other);
  }

  /** A number. */
  record Constant(long value) implements Expr {
    @Override
    public Stream<Variable> variables() {
      return Stream.empty();
    }

    @Override
    public Expr replace(Variable old, Expr other) {
      return this;
    }
  }

  /**
   * @param sign one of + - * / % ^, or m for the minimum and M for the maximum
   */
  record Binary(char sign, Expr left, Expr right) implements Expr {
    @Override
    public Stream<Variable> variables() {
      return Stream.concat(left.variables(), right.variables());
    }

    @Override
    public Expr replace(Variable old, Expr other) {
      return new Binary(sign, left.replace(old, other), right.replace(old, other));
    }
  }
}
