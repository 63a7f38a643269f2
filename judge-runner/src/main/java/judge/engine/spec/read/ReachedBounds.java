package judge.engine.spec.read;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.constraint.RuleIndex;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.ValueType;

/** Notes how near some inputs come to each bound that a spec states. */
public final class ReachedBounds implements InputWalk.Listener {
  private final Layout layout;

  /** By how much the nearest value stayed within each bound. */
  private final Map<Rule, long[]> gaps = new IdentityHashMap<>();

  private final RuleIndex bounds;

  /**
   * @param implied the rules with all that follows from them, which says what can be reached
   */
  public ReachedBounds(RuleIndex stated, RuleIndex implied) {
    layout = stated.layout();
    List<Rule> orders =
        stated.all().stream()
            .filter(
                rule ->
                    rule.checked()
                        && rule.operator().orders()
                        && rule.stored().isEmpty()
                        && !rule.names().isEmpty()
                        && rule.names().stream()
                            .noneMatch(
                                name ->
                                    name.role == Name.Role.HIDDEN || name.role == Name.Role.LETTER))
            .toList();
    List<Rule> all = new ArrayList<>();
    for (Name name : layout.names()) {
      // A name has one bound at each end, however many rules speak of it: a subtask's replaces the
      // problem's.
      Rule[] own =
          orders.stream().filter(rule -> rule.names().equals(List.of(name))).toArray(Rule[]::new);
      Ranges range = new Ranges(layout.size());
      range.propagate(own);
      if (range.low(name) > -Arithmetic.ANY) {
        all.add(Rule.of(Operator.AT_MOST.of(Expr.of(implied.low(name)), name), own[0].origin()));
      }
      if (range.high(name) < Arithmetic.ANY) {
        all.add(Rule.of(Operator.AT_MOST.of(name, Expr.of(implied.high(name))), own[0].origin()));
      }
    }
    orders.stream().filter(rule -> rule.names().size() > 1).forEach(all::add);
    bounds = new RuleIndex(layout, all);
    all.forEach(rule -> gaps.put(rule, new long[] {Arithmetic.ANY}));
  }

  private static long step(Rule rule) {
    return rule.operator() == Operator.BELOW ? 1 : 0;
  }

  @Override
  public void took(Name name, String string, Ranges ranges) {
    for (Rule rule : bounds.checks(name)) {
      long[] gap = requireNonNull(gaps.get(rule));
      if (gap[0] > 0 && ranges.knows(rule.left()) && ranges.knows(rule.right())) {
        gap[0] =
            Math.min(
                gap[0],
                Arithmetic.add(ranges.low(rule.right()), -ranges.low(rule.left())) - step(rule));
      }
    }
  }

  public boolean hasBounds() {
    return !gaps.isEmpty();
  }

  /** The bounds that no input was at. */
  public List<Rule> missed() {
    return bounds.all().stream().filter(rule -> requireNonNull(gaps.get(rule))[0] > 0).toList();
  }

  /** One that has seen the same inputs so far. */
  public ReachedBounds copy() {
    return new ReachedBounds(this);
  }

  private ReachedBounds(ReachedBounds other) {
    layout = other.layout;
    bounds = other.bounds;
    other.gaps.forEach((rule, gap) -> gaps.put(rule, gap.clone()));
  }

  /** As in "n = 1000 (the greatest is 2)". */
  public String inWords(Rule rule) {
    long gap = requireNonNull(gaps.get(rule))[0];
    boolean upper = rule.right().names().isEmpty();
    // A sum or a count has no name but the words that it was written in.
    String of =
        rule.names().stream().anyMatch(name -> name.role == Name.Role.FIGURE)
            ? " of '" + rule.origin().text() + "'"
            : "";
    if (!upper && !rule.left().names().isEmpty()) {
      return text(rule.left().plus(step(rule))) + " = " + text(rule.right()) + of;
    }
    Expr side = upper ? rule.left() : rule.right();
    long bound =
        Ranges.valueOf(upper ? rule.right() : rule.left()) + (upper ? -step(rule) : step(rule));
    ValueType type = side instanceof Name name ? layout.type(name) : ValueType.INTEGER;
    return text(side)
        + " = "
        + type.show(bound)
        + of
        + " ("
        + (gap == Arithmetic.ANY
            ? "no case has one"
            : upper
                ? "the greatest is " + type.show(bound - gap)
                : "the least is " + type.show(bound + gap))
        + ")";
  }

  private String text(Expr expr) {
    if (expr instanceof Expr.Binary both) {
      return both.operator().symbol.length() == 1
          ? operand(both.left()) + " " + both.operator().symbol + " " + operand(both.right())
          : both.operator().symbol + "(" + text(both.left()) + ", " + text(both.right()) + ")";
    }
    return expr instanceof Name name ? layout.label(name) : Long.toString(Ranges.valueOf(expr));
  }

  private String operand(Expr expr) {
    return expr instanceof Expr.Binary both && both.operator().symbol.length() == 1
        ? "(" + text(expr) + ")"
        : text(expr);
  }
}
