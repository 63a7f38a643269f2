package judge.engine.spec.generate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * What kind of input to generate. A size that it does not mention is the greatest, and a value is
 * random.
 *
 * @param size from 1 to 100, which reaches the bounds
 * @param smallValues whether the size holds values down too, and not only counts and lengths
 * @param picks by the name of a part
 * @param wishes these come before the picks and the size
 */
public record Plan(int size, boolean smallValues, Map<String, Pick> picks, Map<Slot, Wish> wishes) {
  public static final int FULL_SIZE = 100;

  /** The smallest input that shows whether a spec can be met. */
  public static final Plan SMALLEST = new Plan(1, /* smallValues= */ true, Map.of());

  public Plan(int size, boolean smallValues, Map<String, Pick> picks) {
    this(size, smallValues, picks, Map.of());
  }

  public Plan with(Part part, Pick pick) {
    Plan rest = without(part.name());
    Map<String, Pick> more = new HashMap<>(rest.picks);
    more.put(part.name(), pick);
    return new Plan(size, smallValues, more, rest.wishes);
  }

  public Plan with(Slot slot, Wish wish) {
    Map<Slot, Wish> more = new HashMap<>(wishes);
    more.put(slot, wish);
    return new Plan(size, smallValues, picks, more);
  }

  /** The plan with nothing said of a part. */
  public Plan without(String part) {
    Map<String, Pick> otherPicks = new HashMap<>(picks);
    Map<Slot, Wish> otherWishes = new HashMap<>(wishes);
    otherPicks.remove(part);
    otherWishes.keySet().removeIf(slot -> slot.part().equals(part));
    return new Plan(size, smallValues, otherPicks, otherWishes);
  }

  public Plan atSize(int other) {
    return new Plan(other, smallValues, picks, wishes);
  }

  /** A graph takes the shape that is like the pattern, if one is. */
  public Plan with(Part part, ValuePattern pattern) {
    return part.kind() == Part.Kind.GRAPH
        ? GraphShape.like(pattern).map(shape -> with(part, shape)).orElse(this)
        : with(part, Pick.of(pattern));
  }

  /** Many values stay a little apart, so that a solution cannot answer them all at once. */
  private Plan atItsBound(Part part) {
    return with(part, part.many() ? ValuePattern.LARGE : ValuePattern.GREATEST);
  }

  /** The largest input of a size, with random lists and as few tests as can spend the bounds. */
  public static Plan largest(List<Part> parts, int size) {
    // Where an input has no list, it is its numbers that grow.
    Plan plan =
        new Plan(
            size, parts.stream().noneMatch(part -> part.isSize() && !part.countsTests()), Map.of());
    for (Part part : parts) {
      if (part.kind() == Part.Kind.SHARED_SIZE) {
        plan = plan.with(part, part.countsTests() ? ValuePattern.FEWEST : ValuePattern.ROOT);
      } else if (part.kind() == Part.Kind.PARAMETER) {
        plan = plan.atItsBound(part);
      }
    }
    return plan;
  }

  /**
   * The largest input, the same with every number at its bound, and those in which one size takes
   * all of a budget that it shares, or leaves all to the others.
   */
  public static List<Plan> ends(List<Part> parts) {
    Plan largest = largest(parts, FULL_SIZE);
    Stream<Plan> others =
        parts.stream()
            .filter(part -> part.kind() == Part.Kind.SHARED_SIZE)
            .flatMap(
                part ->
                    Stream.of(
                        largest.with(part, ValuePattern.GREATEST),
                        largest.with(part, ValuePattern.FEWEST)));
    Plan high = largest;
    for (Part part : parts) {
      high = part.kind() == Part.Kind.NUMBER ? high.atItsBound(part) : high;
    }
    return Stream.concat(Stream.of(largest, high), others).distinct().toList();
  }

  /** A plan in which each part is decided on its own. Half of the parts are left random. */
  public static Plan random(List<Part> parts, int size, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Plan plan = new Plan(size, size < 8 || random.nextInt(4) > 0, Map.of());
    for (Part part : parts) {
      if (part.kind() == Part.Kind.SIZE) {
        plan =
            size == FULL_SIZE || random.nextBoolean() ? plan : plan.with(part, ValuePattern.RANDOM);
      } else if (part.kind() == Part.Kind.PARAMETER && size == FULL_SIZE) {
        plan = plan.atItsBound(part);
      } else if (part.isSize() || random.nextBoolean()) {
        List<Pick> picks = part.picks();
        plan = plan.with(part, picks.get(random.nextInt(picks.size())));
      }
    }
    return plan;
  }
}
