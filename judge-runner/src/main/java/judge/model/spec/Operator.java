package judge.model.spec;

/** What joins two expressions. A condition gives 1 if it holds, and 0 if not. */
public enum Operator {
  PLUS("+"),
  MINUS("-"),
  TIMES("*"),
  /** It rounds down. */
  DIVIDE("/"),
  REMAINDER("%"),
  POWER("^"),
  MIN("min"),
  MAX("max"),
  GCD("gcd"),
  AT_MOST("<="),
  BELOW("<"),
  EQUAL("="),
  UNEQUAL("!="),
  AND("and"),
  OR("or"),
  /** It is said of the left side alone. */
  PRIME("is prime");

  public final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  public Expr.Binary of(Expr left, Expr right) {
    return new Expr.Binary(this, left, right);
  }

  /** Whether it puts its left side below its right. */
  public boolean orders() {
    return this == AT_MOST || this == BELOW;
  }

  public boolean compares() {
    return orders() || this == EQUAL || this == UNEQUAL;
  }
}
