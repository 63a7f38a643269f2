package judge.engine.spec.read;

import java.util.List;
import java.util.stream.Stream;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.constraint.RuleIndex;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Scope;

/** Finds whether the names that are not printed can have values that fit what has been read. */
final class HiddenValues {
  private static final int MAX_STEPS = 5000;

  private final Layout layout;
  private final List<Rule> rules;
  private int steps;

  HiddenValues(RuleIndex index) {
    layout = index.layout();
    boolean any = layout.names().stream().anyMatch(name -> name.role == Name.Role.HIDDEN);
    rules =
        index.all().stream()
            .filter(
                rule ->
                    any
                        && rule.checked()
                        && rule.names().stream().anyMatch(name -> name.role == Name.Role.HIDDEN))
            .toList();
  }

  boolean bearOn(Rule rule) {
    return !rules.isEmpty() && rules.contains(rule);
  }

  /**
   * Whether they can meet the rules that are in force just before a place in the layout's order.
   * Ranges that this narrows stay so.
   */
  boolean exist(int place, Ranges ranges) {
    Rule[] inForce =
        rules.stream()
            .filter(
                rule ->
                    rule.names().stream()
                        .allMatch(
                            name ->
                                layout.order(name) < place && place <= end(layout.scopeOf(name))))
            .toArray(Rule[]::new);
    steps = 0;
    return ranges.propagate(inForce) == null && search(inForce, ranges);
  }

  private int end(Scope scope) {
    return layout.order(scope.position) + layout.namesIn(scope).size();
  }

  private boolean search(Rule[] inForce, Ranges known) {
    Name open =
        Stream.of(inForce)
            .flatMap(rule -> rule.names().stream())
            .filter(name -> name.role == Name.Role.HIDDEN && !known.knows(name))
            .findFirst()
            .orElse(null);
    if (open == null || ++steps > MAX_STEPS) {
      return true;
    }
    long middle = Math.max(known.low(open), (known.low(open) >> 1) + (known.high(open) >> 1));
    for (boolean lower : List.of(true, false)) {
      Ranges half = known.copy();
      half.set(open, lower ? known.low(open) : middle + 1, lower ? middle : known.high(open));
      if (half.propagate(inForce) == null && search(inForce, half)) {
        return true;
      }
    }
    return false;
  }
}
