package judge.engine.spec;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.generate.Part;
import judge.engine.spec.generate.Plan;
import judge.engine.spec.generate.Slot;
import judge.engine.spec.generate.ValuePattern;
import judge.engine.spec.generate.Wish;
import judge.engine.spec.mutate.Mutator;
import judge.engine.spec.read.ReachedBounds;
import judge.model.spec.Expr;
import judge.model.spec.Name;

/**
 * Names the bounds that some inputs miss although another could reach them. Constraints can put a
 * bound out of reach in ways that ranges do not show, so each is first reached by a generated
 * input.
 */
public final class MissedBounds {
  private static final int SMALL_INPUTS = 24;
  private static final int MAX_LARGE_INPUTS = 6;

  private MissedBounds() {}

  public static List<String> of(InputSpec spec, ReachedBounds cases) {
    ReachedBounds possible = cases.copy();
    for (int seed = 0; seed < SMALL_INPUTS; seed++) {
      tryPlan(
          spec,
          new Mutator(spec, seed).skewed(1 + seed / 2, /* smallValues= */ seed % 2 == 0),
          seed,
          possible);
    }
    Plan small = new Plan(3, /* smallValues= */ true, Map.of());
    possible.missed().forEach(bound -> tryPlan(spec, towards(bound, small, spec), 1, possible));
    List<Plan> ends = Plan.ends(spec.parts());
    Stream.concat(
            possible.missed().stream().map(bound -> towards(bound, ends.get(0), spec)),
            ends.stream())
        .limit(MAX_LARGE_INPUTS)
        .forEach(plan -> tryPlan(spec, plan, 1, possible));
    return cases.missed().stream()
        .filter(bound -> !possible.missed().contains(bound))
        .map(cases::inWords)
        .distinct()
        .toList();
  }

  private static void tryPlan(InputSpec spec, Plan plan, long seed, ReachedBounds possible) {
    if (!possible.missed().isEmpty()) {
      spec.attempt(plan, seed).ifPresent(made -> spec.walk(made.input(), possible));
    }
  }

  /** What stands below the bound as great as it can be, and what stands above as small. */
  private static Plan towards(Rule bound, Plan plan, InputSpec spec) {
    Plan aimed = plan;
    for (Slot slot : spec.slots()) {
      int side = side(bound, slot.name(), spec);
      if (side != 0 && (slot.kind() == Slot.Kind.SIZE || slot.kind() == Slot.Kind.NUMBER)) {
        Part part =
            spec.parts().stream()
                .filter(one -> one.name().equals(slot.part()))
                .findFirst()
                .orElse(null);
        aimed =
            slot.grouped() && part != null
                ? aimed.with(part, side > 0 ? ValuePattern.GREATEST : ValuePattern.LEAST)
                : aimed.with(slot, Wish.always(side * Arithmetic.ANY));
      }
    }
    return aimed;
  }

  /**
   * 1 for a name on the lower side of a bound, and -1 on the upper. A sum stands for every name.
   */
  private static int side(Rule bound, Name name, InputSpec spec) {
    Predicate<Expr> has =
        side ->
            side.names().stream()
                .anyMatch(
                    one ->
                        one == name
                            || (one.role == Name.Role.FIGURE
                                && spec.layout()
                                    .namesIn(spec.layout().scopeOf(one))
                                    .contains(name)));
    return has.test(bound.left()) ? 1 : has.test(bound.right()) ? -1 : 0;
  }
}
