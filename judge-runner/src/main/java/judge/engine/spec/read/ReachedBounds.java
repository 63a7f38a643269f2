package judge.engine.spec.read;

import judge.engine.spec.constraint.Arithmetic;
import java.util.Arrays;
import judge.model.spec.Expr;
import java.util.IdentityHashMap;
import judge.model.spec.Layout;
import java.util.List;
import java.util.Map;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.constraint.RuleIndex;
import judge.model.spec.ValueType;
import static java.util.Objects.requireNonNull;
/** Notes how near some inputs come to each bound that a spec states. */
public final class ReachedBounds implements InputWalk.Listener {
  private final Layout layout;
  private final RuleIndex stated;
  private final RuleIndex implied;
  /** By how much the nearest value stayed within each bound. */
  private final Map<Rule, long[]> gaps = new IdentityHashMap<>();

  /** @param implied the rules with all that follows from them, which says what can be reached */
  public ReachedBounds(RuleIndex stated, RuleIndex implied) {
    this.stated = stated;
    this.implied = implied;
    layout = stated.layout();
    stated.all().stream().filter(this::isBound).forEach(rule -> gaps.put(rule, new long[] {Arithmetic.ANY}));
  }

  /** The problem's own bound is none for a subtask that has a lower one. */
  private boolean isBound(Rule rule) {
    Name last = layout.last(rule.names()).orElse(null);
    if (last == null || !rule.checked() || !rule.operator().orders() || !rule.stored().isEmpty()
        || rule.names().stream().anyMatch(name -> name.role == Name.Role.HIDDEN || name.role == Name.Role.LETTER)) {
      return false;
    }
    Rule[] rules = implied.within(layout.scopeOf(last));
    Rule[] met = Arrays.copyOf(rules, rules.length + 1);
    met[rules.length] = Rule.of(Operator.EQUAL.of(rule.left().plus(step(rule)), rule.right()), rule.origin());
    return implied.settled().propagate(met) == null;
  }

  private static long step(Rule rule) {
    return rule.operator() == Operator.BELOW ? 1 : 0;
  }

  @Override
  public void took(Name name, String string, Ranges ranges) {
    for (Rule rule : stated.checks(name)) {
      long[] gap = gaps.get(rule);
      if (gap != null && gap[0] > 0 && ranges.knows(rule.left()) && ranges.knows(rule.right())) {
        gap[0] = Math.min(gap[0], Arithmetic.add(ranges.low(rule.right()), -ranges.low(rule.left())) - step(rule));
      }
    }
  }

  public boolean hasBounds() {
    return !gaps.isEmpty();
  }

  /** Each bound that no input was at, as in "n = 1000 (the greatest is 2)". */
  public List<String> missed() {
    return stated.all().stream()
        .filter(rule -> gaps.containsKey(rule) && requireNonNull(gaps.get(rule))[0] > 0)
        .map(rule -> inWords(rule, requireNonNull(gaps.get(rule))[0]))
        .distinct()
        .toList();
  }

  private String inWords(Rule rule, long gap) {
    boolean upper = rule.right().names().isEmpty();
    if (!upper && !rule.left().names().isEmpty()) {
      return text(rule.left().plus(step(rule))) + " = " + text(rule.right());
    }
    Expr side = upper ? rule.left() : rule.right();
    long bound = Ranges.valueOf(upper ? rule.right() : rule.left()) + (upper ? -step(rule) : step(rule));
    ValueType type = side instanceof Name name ? layout.type(name) : ValueType.INTEGER;
    return text(side) + " = " + type.show(bound) + " ("
        + (gap == Arithmetic.ANY ? "no case has one" : upper ? "the greatest is " + type.show(bound - gap) : "the least is " + type.show(bound + gap)) + ")";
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
    return expr instanceof Expr.Binary both && both.operator().symbol.length() == 1 ? "(" + text(expr) + ")" : text(expr);
  }
}
