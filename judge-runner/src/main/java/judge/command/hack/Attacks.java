package judge.command.hack;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.spec.InputSpec;
import judge.engine.spec.generate.Part;
import judge.engine.spec.generate.Pick;
import judge.engine.spec.generate.Plan;
import judge.engine.spec.generate.ValuePattern;

/**
 * The plans that a setter would try, the likeliest to hurt first, and after those random mixtures
 * of them.
 */
final class Attacks {
  private static final int MAX_BUDGETS = 4;

  private final List<Part> parts;
  private final List<Plan> plans;

  Attacks(InputSpec spec) {
    parts = spec.parts();
    Plan largest = new Plan(Plan.FULL_SIZE, /* smallValues= */ false, Map.of());
    // Both ends of a shared budget, and its middle: one huge test, many tiny ones, 1 by 10^6, 1000
    // by 1000.
    Plan middle = Plan.largest(of(Part.Kind.SHARED_SIZE), Plan.FULL_SIZE);
    List<Plan> budgets = new ArrayList<>(List.of(middle));
    for (Part shared : of(Part.Kind.SHARED_SIZE)) {
      Stream.of(ValuePattern.GREATEST, ValuePattern.LEAST, ValuePattern.ROOT)
          .forEach(pattern -> budgets.add(middle.with(shared, pattern)));
    }
    List<Plan> ends = budgets.stream().distinct().toList();
    Set<Plan> all = new LinkedHashSet<>(ends);
    List<Part> values = parts.stream().filter(part -> !part.isSize()).toList();
    all.add(alike(largest, parts, ValuePattern.LEAST));
    for (ValuePattern pattern :
        List.of(ValuePattern.GREATEST, ValuePattern.LEAST, ValuePattern.PRIMES)) {
      ends.stream().limit(2).forEach(end -> all.add(alike(end, values, pattern)));
    }
    // Long ranges: the first of each two columns low, and the second high.
    all.add(
        IntStream.range(0, values.size())
            .boxed()
            .reduce(
                ends.get(0),
                (plan, i) ->
                    plan.with(
                        values.get(i),
                        (values.size() - i) % 2 == 0 ? ValuePattern.SMALL : ValuePattern.LARGE),
                (a, b) -> a));
    for (int nth = 0; nth < ValuePattern.values().length + 2 * MAX_BUDGETS; nth++) {
      for (Part part : parts.stream().filter(one -> one.kind() != Part.Kind.SHARED_SIZE).toList()) {
        for (Pick pick : part.picks().stream().skip(nth).limit(1).toList()) {
          all.add(ends.get(0).with(part, pick));
          all.addAll(
              (part.kind() == Part.Kind.NUMBER || part.kind() == Part.Kind.PARAMETER)
                      && values.size() > 1
                      && pick.option() < 0
                  ? List.of(alike(ends.get(0), values, pick.pattern()))
                  : List.of());
        }
      }
    }
    ends.stream()
        .limit(MAX_BUDGETS)
        .forEach(
            end ->
                Stream.of(ValuePattern.GREATEST, ValuePattern.DISTINCT, ValuePattern.LEAST)
                    .forEach(pattern -> all.add(alike(end, values, pattern))));
    plans = List.copyOf(all);
  }

  private List<Part> of(Part.Kind kind) {
    return parts.stream().filter(part -> part.kind() == kind).toList();
  }

  private static Plan alike(Plan plan, List<Part> parts, ValuePattern pattern) {
    return parts.stream().reduce(plan, (sofar, part) -> sofar.with(part, pattern), (a, b) -> a);
  }

  /**
   * The plan with this index, at a size. Every third is a mixture, in which the columns vary
   * independently.
   */
  Plan plan(long index, int size) {
    long listed = index < 2 * MAX_BUDGETS ? index : index - (index - 2 * MAX_BUDGETS + 1) / 3;
    if (listed < plans.size() && (index < 2 * MAX_BUDGETS || (index - 2 * MAX_BUDGETS) % 3 != 2)) {
      return new Plan(size, /* smallValues= */ false, plans.get((int) listed).picks());
    }
    SplittableRandom random = new SplittableRandom(index);
    Plan plan = new Plan(size, /* smallValues= */ false, plans.get(0).picks());
    for (Part part : parts) {
      List<Pick> picks = part.picks();
      boolean usual = part.isSize() && random.nextInt(4) > 0;
      plan =
          usual
              ? plan
              : plan.with(
                  part,
                  picks.get(
                      Math.min(random.nextInt(picks.size()), random.nextInt(2 * picks.size()))));
    }
    return plan;
  }
}
