package judge.engine.spec.mutate;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import judge.engine.spec.InputSpec;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.generate.GraphShape;
import judge.engine.spec.generate.Part;
import judge.engine.spec.generate.Pick;
import judge.engine.spec.generate.Plan;
import judge.engine.spec.generate.Slot;
import judge.engine.spec.generate.ValuePattern;
import judge.engine.spec.generate.Wish;

/**
 * The plans of full size that a setter would try, the likeliest to hurt first, and then mixtures of
 * them.
 */
public final class Attacks {
  private static final int FIRST_MIXTURE = 12;
  private static final double[] MIDDLES = {0.5, 0.7, 0.3, 0.6, 0.85, 0.15};

  private final InputSpec spec;
  private final List<Part> values;
  private final List<Plan> plans;

  public Attacks(InputSpec spec) {
    this.spec = spec;
    values = spec.parts().stream().filter(part -> !part.isSize()).toList();
    List<Plan> ends = ends();
    Plan largest = ends.get(0);
    Set<Plan> all = new LinkedHashSet<>(ends);
    all.addAll(longPaths(largest));
    all.add(alike(largest, spec.parts(), ValuePattern.LEAST));
    for (ValuePattern pattern : List.of(ValuePattern.GREATEST, ValuePattern.LEAST)) {
      ends.forEach(end -> all.add(alike(end, values, pattern)));
    }
    all.add(alike(largest, values, ValuePattern.PRIMES));
    all.add(longRanges(largest));
    for (int nth = 0; nth < 2 * ValuePattern.values().length; nth++) {
      for (Part part : spec.parts()) {
        for (Pick pick : part.picks().stream().skip(nth).limit(1).toList()) {
          all.add(largest.with(part, pick));
          if (part.kind() == Part.Kind.NUMBER || part.kind() == Part.Kind.PARAMETER) {
            all.add(alike(largest, values, pick.pattern()));
          }
        }
      }
      for (Slot slot : spec.slots()) {
        if (nth < MIDDLES.length && slot.kind() == Slot.Kind.NUMBER && !slot.many()) {
          double power = MIDDLES[nth];
          all.add(
              largest.with(
                  slot, (index, low, high) -> low + (long) Math.pow((double) high - low, power)));
        }
      }
    }
    ends.forEach(end -> all.add(alike(end, values, ValuePattern.DISTINCT)));
    plans = List.copyOf(all);
  }

  /** The ends of the sizes, and the whole of a budget that they share given to each in turn. */
  private List<Plan> ends() {
    List<Plan> usual = Plan.ends(spec.parts());
    List<Plan> ends = new ArrayList<>(usual.subList(0, 1));
    List<Slot> sizes = spec.slots().stream().filter(slot -> slot.kind() == Slot.Kind.SIZE).toList();
    for (Slot greatest :
        spec.parts().stream().anyMatch(part -> part.kind() == Part.Kind.SHARED_SIZE)
            ? sizes
            : List.<Slot>of()) {
      Plan plan = ends.get(0);
      for (Slot size : sizes) {
        plan = plan.with(size, Wish.always(size.equals(greatest) ? Arithmetic.ANY : 1));
      }
      // The last names are the innermost, whose one huge value is the likeliest to hurt.
      ends.add(1, plan);
    }
    ends.addAll(usual.subList(1, usual.size()));
    return ends;
  }

  /** A graph that is one path with no short cut, and the greatest weights on it. */
  private List<Plan> longPaths(Plan largest) {
    List<Plan> paths = new ArrayList<>();
    for (Part graph : values.stream().filter(part -> part.kind() == Part.Kind.GRAPH).toList()) {
      Plan plan =
          alike(largest, values.stream().filter(Part::many).toList(), ValuePattern.GREATEST)
              .with(graph, GraphShape.PATH);
      Slot end =
          spec.slots().stream()
              .filter(slot -> slot.part().equals(graph.name()))
              .findFirst()
              .orElseThrow();
      for (Slot size : spec.slots()) {
        plan =
            size.name() == end.loop().count
                ? plan.with(size, Wish.always(end.high() - end.low()))
                : plan;
      }
      paths.add(plan);
    }
    return paths;
  }

  /** The first of each two columns low, and the second high. */
  private Plan longRanges(Plan largest) {
    Plan plan = largest;
    for (int i = 0; i < values.size(); i++) {
      plan =
          plan.with(
              values.get(i),
              (values.size() - i) % 2 == 0 ? ValuePattern.SMALL : ValuePattern.LARGE);
    }
    return plan;
  }

  private static Plan alike(Plan plan, List<Part> parts, ValuePattern pattern) {
    return parts.stream().reduce(plan, (sofar, part) -> sofar.with(part, pattern), (a, b) -> a);
  }

  /** After the first few, every third is a mixture, in which the parts vary independently. */
  public Plan plan(long index, long seed) {
    long later = Math.max(0, index - FIRST_MIXTURE);
    long listed = index - (later + 1) / 3;
    if (listed < plans.size() && later % 3 != 2) {
      return plans.get((int) listed);
    }
    SplittableRandom random = new SplittableRandom(seed);
    if (random.nextBoolean()) {
      return new Mutator(spec, seed).skewed(Plan.FULL_SIZE, /* smallValues= */ false);
    }
    Plan plan = plans.get(0);
    for (Part part : spec.parts()) {
      List<Pick> picks = part.picks();
      if (!part.isSize() || random.nextInt(4) == 0) {
        plan =
            plan.with(
                part,
                picks.get(
                    Math.min(random.nextInt(picks.size()), random.nextInt(2 * picks.size()))));
      }
    }
    return plan;
  }
}
