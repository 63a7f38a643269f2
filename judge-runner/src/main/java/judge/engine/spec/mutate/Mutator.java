package judge.engine.spec.mutate;

import static java.util.Objects.requireNonNull;
import static judge.engine.spec.constraint.Arithmetic.ANY;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import judge.engine.spec.InputSpec;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.LongSet;
import judge.engine.spec.generate.Part;
import judge.engine.spec.generate.Plan;
import judge.engine.spec.generate.Slot;
import judge.engine.spec.generate.Wish;
import judge.engine.spec.read.Reading;
import judge.model.spec.Scope;

/**
 * Draws plans, and changes those of earlier inputs. It changes the generator's choices and never
 * the text, so whatever comes of them meets the spec.
 */
public final class Mutator {
  private static final int MAX_EDITS = 4;
  // Up to this size, the plan's own sizes are kept.
  private static final int TINY = 2;
  private static final int MAX_SMALL_TESTS = 40;

  private final InputSpec spec;
  private final SplittableRandom random;
  private final RandomWishes wishes;

  public Mutator(InputSpec spec, long seed) {
    this.spec = spec;
    random = new SplittableRandom(LongSet.pair(seed, 1));
    wishes = new RandomWishes(random);
  }

  private <T> T oneOf(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  /**
   * A plan with few, skewed values. It often has many sub-tests, since each is one more try.
   *
   * @param smallValues whether the size holds values down too
   */
  public Plan skewed(int size, boolean smallValues) {
    Plan plan =
        new Plan(size, smallValues, Plan.random(spec.parts(), size, random.nextLong()).picks());
    long length =
        spec.slots().stream()
            .filter(slot -> slot.kind() == Slot.Kind.SIZE && !countsTests(slot))
            .mapToLong(slot -> Math.min(slot.high(), reach(slot, size)))
            .max()
            .orElse(size);
    boolean crowded = random.nextInt(5) < (smallValues ? 3 : 1);
    // Values that are drawn alike, as a list and the number to look for in it are, often meet.
    Wish shared = null;

    for (Slot slot : spec.slots()) {
      if (countsTests(slot) && random.nextBoolean()) {
        plan = plan.with(slot, wishes.upTo(MAX_SMALL_TESTS));
      } else if (slot.kind() == Slot.Kind.SIZE) {
        plan =
            size > TINY && size < Plan.FULL_SIZE && random.nextInt(5) > 0
                ? plan.with(slot, wishes.upperHalf(reach(slot, size)))
                : plan;
      } else if (!slot.grouped()
          && (crowded ? slot.many() || random.nextBoolean() : random.nextInt(4) > 0)) {
        Wish wish =
            shared != null && slot.kind() == Slot.Kind.NUMBER && random.nextInt(3) == 0
                ? shifted(shared)
                : crowded ? wishes.crowded(slot, length) : wishes.forValues(slot, length);
        shared = slot.kind() == Slot.Kind.NUMBER ? wish : shared;
        plan =
            plan.with(
                slot,
                smallValues && slot.kind() == Slot.Kind.NUMBER
                    ? within(Math.max(length * length, reach(slot, size)), wish)
                    : wish);
      }
    }
    return plan;
  }

  private static long reach(Slot slot, int size) {
    return Math.max(
        slot.kind() == Slot.Kind.SIZE ? size * 3 / 4 + 2 : size + 3,
        (long) Math.pow((double) slot.high() - slot.low(), size / (double) Plan.FULL_SIZE));
  }

  private static Wish within(long reach, Wish wish) {
    return (index, low, high) ->
        wish.value(
            index, Arithmetic.lowWithin(reach, low, high), Arithmetic.highWithin(reach, low, high));
  }

  private Wish shifted(Wish wish) {
    int by = random.nextInt(1 << 20);
    return (index, low, high) -> wish.value(index + by, low, high);
  }

  private boolean countsTests(Slot slot) {
    return spec.layout().tests().filter(tests -> tests.count == slot.name()).isPresent();
  }

  /**
   * Now and then, the plan of the same input with one list or string made from another. Two that
   * are drawn apart seldom have the same values, without which many problems have only a trivial
   * answer.
   */
  public Optional<Plan> withListsAlike(byte[] input, int size) {
    List<Slot> lists =
        spec.slots().stream()
            .filter(slot -> slot.many() && slot.kind() != Slot.Kind.SIZE && !slot.grouped())
            .toList();
    if (lists.size() < 2 || random.nextInt(3) > 0) {
      return Optional.empty();
    }
    ValueEdits edits = new ValueEdits(values(input), random);
    return Optional.of(edits)
        .filter(any -> edits.copyAnother(oneOf(lists)))
        .map(done -> done.result().wishedIn(new Plan(size, /* smallValues= */ true, Map.of())));
  }

  /** The plan of an input that differs from this one in a few places. */
  public Plan edited(InputValues original, int size) {
    ValueEdits edits = new ValueEdits(original, random);
    for (int count = 1 + random.nextInt(MAX_EDITS); count > 0; count--) {
      edits.editOnce();
    }
    return edits.result().wishedIn(new Plan(size, /* smallValues= */ true, Map.of()));
  }

  /**
   * One change that may make an input cost more: to a size, a number, a list or the part that is
   * repeated.
   */
  public Plan varied(Plan plan, byte[] input) {
    List<Slot> single =
        spec.slots().stream()
            .filter(
                slot ->
                    slot.kind() == Slot.Kind.SIZE
                        || (slot.kind() == Slot.Kind.NUMBER && !slot.many()))
            .toList();
    List<Slot> lists =
        spec.slots().stream().filter(slot -> slot.kind() != Slot.Kind.SIZE && slot.many()).toList();
    int choice = random.nextInt(10);
    if (choice < 2 && spec.hasTests()) {
      return filledWithTests(plan, input).orElse(plan);
    } else if (choice < 4 && !single.isEmpty()) {
      // A size is seldom better anywhere but at its bound.
      Slot slot = oneOf(single);
      return swept(plan, slot.kind() == Slot.Kind.SIZE ? oneOf(single) : slot, values(input));
    } else if (choice < 6 && !spec.parts().isEmpty()) {
      Part part = oneOf(spec.parts());
      return plan.with(part, oneOf(part.picks()));
    } else if (choice < 9 && !lists.isEmpty()) {
      Slot slot = oneOf(lists);
      InputValues values = values(input);
      long[] own = values.bySlot().getOrDefault(slot, new long[1]);
      return choice == 8 || slot.grouped()
          ? repeated(plan, slot.loop(), values)
          : plan.with(slot, wishes.forValues(slot, own.length));
    }
    return edited(values(input), plan.size());
  }

  private InputValues values(byte[] input) {
    return InputValues.of(spec, input).orElseGet(() -> new InputValues(Map.of()));
  }

  /** A number that is near what it was, or of any magnitude. */
  private Plan swept(Plan plan, Slot slot, InputValues values) {
    long old = values.bySlot().getOrDefault(slot, new long[1])[0];
    long value =
        old == 0 || random.nextInt(3) == 0
            ? wishes.anyMagnitude().value(0, slot.low(), slot.high())
            : (long) (old * Math.pow(random.nextBoolean() ? 1.3 : 4, random.nextDouble(-1, 1)));
    return plan.with(slot, Wish.always(value));
  }

  /**
   * One row, or a stretch of rows, over and over. Halving again and again ends at the costliest.
   */
  private Plan repeated(Plan plan, Scope loop, InputValues values) {
    double share = random.nextBoolean() ? 0.5 : 1.0 / wishes.logUniform(1 << 20);
    double start = random.nextDouble() * (1 - share);
    Map<Slot, long[]> stretches = new LinkedHashMap<>();
    values
        .bySlot()
        .forEach(
            (slot, own) -> {
              int from = (int) (start * own.length);
              if (slot.loop() == loop && !slot.grouped() && slot.many()) {
                stretches.put(
                    slot,
                    Arrays.copyOfRange(
                        own, from, Math.max(from + 1, (int) ((start + share) * own.length))));
              }
            });
    return stretches.isEmpty()
        ? edited(values, plan.size())
        : new InputValues(stretches).wishedIn(plan);
  }

  /** As many tests as there may be, which repeat one of these or a half of them. */
  private Optional<Plan> filledWithTests(Plan plan, byte[] input) {
    Reading reading = spec.read(input, Reading.Depth.TESTS).orElseThrow();
    int tests = requireNonNull(reading.tests()).size();
    int count = random.nextBoolean() ? (tests + 1) / 2 : Math.min(1, tests);
    int from = count * random.nextInt(tests / Math.max(1, count) + (tests == 0 ? 1 : 0));
    return reading
        .withTests(from, from + count)
        .map(some -> values(some).wishedIn(plan.atSize(Plan.FULL_SIZE)))
        .map(
            kept ->
                spec.slots().stream()
                    .filter(this::countsTests)
                    .findFirst()
                    .map(slot -> kept.with(slot, Wish.always(ANY)))
                    .orElse(kept));
  }
}
