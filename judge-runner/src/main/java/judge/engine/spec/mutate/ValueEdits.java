package judge.engine.spec.mutate;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.generate.ListMaker;
import judge.engine.spec.generate.Slot;

/** Small changes to the values of an input. The generator mends what they break, or gives up. */
final class ValueEdits {
  private final SplittableRandom random;
  private final Map<Slot, long[]> values = new LinkedHashMap<>();
  private final List<Slot> slots;

  ValueEdits(InputValues original, SplittableRandom random) {
    this.random = random;
    original.bySlot().forEach((slot, own) -> values.put(slot, own.clone()));
    slots = List.copyOf(values.keySet());
  }

  InputValues result() {
    return new InputValues(values);
  }

  void editOnce() {
    if (slots.isEmpty()) {
      return;
    }
    Slot slot = slots.get(random.nextInt(slots.size()));
    long[] own = values.get(slot);
    if (own == null) {
      return;
    }
    int one = place(own.length);
    int other = place(own.length);
    int from = Math.min(one, other);
    int to = Math.max(one, other) + 1;
    if (slot.kind() == Slot.Kind.SIZE) {
      resize(own, one);
      return;
    }
    switch (own.length == 1 ? -1 : random.nextInt(slot.grouped() ? 4 : 9)) {
      case 0, 1 -> inRow(slot, list -> ListMaker.swap(list, one, other));
      case 2 ->
          inRow(
              slot,
              list ->
                  IntStream.range(0, (to - from) / 2)
                      .forEach(i -> ListMaker.swap(list, from + i, to - 1 - i)));
      case 3 -> ListMaker.shuffle(own, 1, random);
      case 4 -> copyAnother(slot);
      case 5 -> {
        int target = random.nextInt(own.length - (to - from) + 1);
        inRow(slot, list -> System.arraycopy(list, from, list, target, to - from));
      }
      default -> own[one] = tellingValue(slot, own[one]);
    }
  }

  /**
   * Gives a list the values of another of its kind and length, mostly in a new order. Returns
   * whether there is one.
   */
  boolean copyAnother(Slot slot) {
    long[] own = values.getOrDefault(slot, new long[0]);
    List<long[]> alike =
        values.keySet().stream()
            .filter(
                other ->
                    other.kind() == slot.kind()
                        && !other.equals(slot)
                        && (other.loop() != slot.loop() || slot.kind() == Slot.Kind.LETTER))
            .map(values::get)
            .filter(list -> list.length == own.length)
            .toList();
    if (alike.isEmpty()) {
      return false;
    }
    System.arraycopy(alike.get(random.nextInt(alike.size())), 0, own, 0, own.length);
    if (random.nextInt(4) > 0) {
      ListMaker.shuffle(own, 1, random);
    } else {
      ListMaker.swap(own, place(own.length), place(own.length));
    }
    return true;
  }

  /** The ends of a list matter more often than its middle. */
  private int place(int length) {
    return random.nextInt(8) > 0 ? random.nextInt(length) : random.nextBoolean() ? 0 : length - 1;
  }

  /** Changes a list, and half of the time the other columns of its rows with it. */
  private void inRow(Slot slot, Consumer<long[]> change) {
    int length = requireNonNull(values.get(slot)).length;
    boolean whole = random.nextBoolean();
    values.forEach(
        (other, list) -> {
          if (other.equals(slot)
              || (whole && other.loop() == slot.loop() && list.length == length)) {
            change.accept(list);
          }
        });
  }

  /** A longer list starts over, which a list with a property cannot do, so that is made anew. */
  private void resize(long[] sizes, int at) {
    sizes[at] =
        random.nextInt(4) == 0
            ? Arithmetic.multiply(sizes[at], 2)
            : Arithmetic.add(sizes[at], random.nextInt(-1, 3));
    values.keySet().removeIf(Slot::grouped);
  }

  /**
   * A value that a solution may compare this one with: a neighbour, a bound, another value or a
   * sum.
   */
  private long tellingValue(Slot slot, long old) {
    if (slot.kind() != Slot.Kind.NUMBER) {
      return random.nextLong(slot.high() + 1);
    }
    List<long[]> numbers =
        values.keySet().stream()
            .filter(other -> other.kind() == Slot.Kind.NUMBER || other.kind() == Slot.Kind.SIZE)
            .map(values::get)
            .toList();
    long[] list = numbers.get(random.nextInt(numbers.size()));
    int at = random.nextInt(list.length);
    long near =
        switch (random.nextInt(8)) {
          case 0, 1 -> old;
          case 2 -> random.nextBoolean() ? slot.low() : slot.high();
          case 3 -> random.nextBoolean() ? old / 2 : Arithmetic.multiply(old, random.nextInt(2, 4));
          case 4 ->
              LongStream.of(list)
                  .limit(random.nextBoolean() ? list.length : at + 1)
                  .reduce(0, Arithmetic::add);
          default -> list[at];
        };
    return near != old && random.nextBoolean()
        ? near
        : Arithmetic.add(near, random.nextBoolean() ? 1 : -1);
  }
}
