package judge.engine.spec.read;

import java.util.List;
import java.util.stream.Stream;
import judge.engine.spec.constraint.LongList;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.model.spec.Layout;
import judge.model.spec.Name;

/**
 * Keeps the cases of a rule that speak of a position still to come, as a_i <= a_n does, to check
 * them at the end.
 */
final class UndecidedRule {
  final Rule rule;
  private final List<Name> names;

  /** For each case, the least and the greatest value of each name. */
  private final LongList cases = new LongList();

  UndecidedRule(Rule rule, Layout layout) {
    this.rule = rule;
    // With their positions, for the message.
    names =
        rule.condition().parts(Name.class).stream()
            .flatMap(name -> Stream.of(name, layout.scopeOf(name).position))
            .distinct()
            .toList();
  }

  void note(Ranges ranges) {
    int last = cases.size() - 2 * names.size();
    if (ranges.isElsewhere(rule)) {
      return;
    }
    boolean known = cases.size() > 0;
    for (int i = 0; known && i < names.size(); i++) {
      known = cases.get(last + 2 * i) == ranges.low(names.get(i));
    }
    if (!known && ranges.low(rule.condition()) == 0) {
      for (Name name : names) {
        cases.add(ranges.low(name));
        cases.add(ranges.high(name));
      }
    }
  }

  /** Leaves the values of the first case that fails in the ranges. */
  boolean holds(Ranges ranges) {
    for (int at = 0; at < cases.size(); ) {
      for (Name name : names) {
        ranges.set(name, cases.get(at++), cases.get(at++));
      }
      if (!ranges.allows(rule)) {
        return false;
      }
    }
    return true;
  }

  void clear() {
    cases.truncate(0);
  }
}
