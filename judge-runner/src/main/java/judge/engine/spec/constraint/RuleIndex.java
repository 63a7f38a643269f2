package judge.engine.spec.constraint;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;

/**
 * The rules of a spec by where they apply, and the ranges that they leave before any value is
 * known.
 */
public final class RuleIndex {
  private final Layout layout;
  private final List<Rule> rules;

  // All by id.
  private final Rule[][] checks;
  private final Rule[][] within;
  private final Rule[][] linking;
  private final int[][] ids;

  private final Ranges settled;

  /**
   * @throws BadInputException naming a rule that cannot be met
   */
  public RuleIndex(Layout layout, List<Rule> rules) {
    this.layout = layout;
    this.rules = List.copyOf(rules);
    checks = new Rule[layout.size()][0];
    within = new Rule[layout.size()][0];
    linking = new Rule[layout.size()][0];
    ids = new int[layout.size()][0];
    rules.forEach(this::index);
    settled = new Ranges(layout.size());
    Map<Scope, Ranges> inside = new HashMap<>();
    for (Scope scope : layout.scopes()) {
      ids[scope.position.id] = layout.namesIn(scope).stream().mapToInt(name -> name.id).toArray();
      Ranges own = inside.getOrDefault(layout.parent(scope), settled).copy();
      own.set(scope.position, 1, Math.max(1, own.high(scope.count)));
      Ranges entered = own.copy();
      Rule broken = own.propagate(within(scope));
      if (broken != null && scope.kind == Scope.Kind.OPTION) {
        // A count may rule a line of a choice out, which leaves the others.
        own.take(entered);
        broken =
            own.propagate(
                Stream.of(within(scope))
                    .filter(
                        rule ->
                            rule.names().stream().noneMatch(name -> name.role == Name.Role.FIGURE))
                    .toArray(Rule[]::new));
      }
      if (broken != null) {
        throw broken
            .origin()
            .error(
                "no input can meet '"
                    + broken.origin().text()
                    + "' together with the rest of the spec");
      }
      inside.put(scope, own);
      settled.take(own, ids(scope));
    }
  }

  private void index(Rule rule) {
    List<Name> names = rule.names();
    List<Name> stored = rule.stored();
    layout.last(names).ifPresent(last -> append(checks, last, rule));
    Name innermost =
        layout
            .last(names.stream().map(name -> layout.scopeOf(name).position).toList())
            .orElse(layout.file().position);
    Set<Scope> seen = new HashSet<>();
    for (Name home : Stream.concat(Stream.of(innermost), stored.stream()).toList()) {
      // A rule of an inner block binds the values outside it only once that block is sure to be
      // passed.
      Expr passes = Expr.ONE;
      for (Scope scope = layout.scopeOf(home); seen.add(scope); scope = layout.parent(scope)) {
        Rule gated = rule.withPasses(passes);
        append(within, scope.position, gated);
        List<Name> inner = layout.namesIn(scope);
        if (names.stream().filter(inner::contains).count() > (stored.isEmpty() ? 1 : 0)) {
          append(linking, scope.position, gated);
        }
        if (scope.kind == Scope.Kind.OPTION) {
          break;
        }
        passes = passes == Expr.ONE ? scope.count : Operator.MIN.of(passes, scope.count);
      }
    }
  }

  private static void append(Rule[][] table, Name name, Rule rule) {
    table[name.id] = Arrays.copyOf(table[name.id], table[name.id].length + 1);
    table[name.id][table[name.id].length - 1] = rule;
  }

  public Layout layout() {
    return layout;
  }

  public List<Rule> all() {
    return rules;
  }

  /** The rules that can be checked once the name has its value. */
  public Rule[] checks(Name name) {
    return checks[name.id];
  }

  /** The rules that bear on generating what is in a block. */
  public Rule[] within(Scope scope) {
    return within[scope.position.id];
  }

  /** Those of them that can give another range in each repetition. */
  public Rule[] linking(Scope scope) {
    return linking[scope.position.id];
  }

  /** The ids of all names in a block. */
  public int[] ids(Scope scope) {
    return ids[scope.position.id];
  }

  /** The least value of an expression in any input that has its names. */
  public long low(Expr expr) {
    return settled.copy().low(expr);
  }

  public long high(Expr expr) {
    return settled.copy().high(expr);
  }

  /** The range of each name in any input that has it. */
  public Ranges settled() {
    Ranges ranges = new Ranges(layout.size());
    ranges.take(settled);
    return ranges;
  }
}
