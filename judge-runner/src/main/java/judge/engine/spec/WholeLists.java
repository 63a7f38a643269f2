package judge.engine.spec;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Makes the values that must be chosen together: those of a distinct or sorted list, and a graph's
 * edges.
 */
final class WholeLists {
  private WholeLists() {}

  /**
   * For a list, its values; for pairs, the two of each in turn. None if they are better chosen one
   * by one.
   */
  static long[] of(
      Property property,
      int size,
      long low,
      long high,
      ValuePicker picker,
      SplittableRandom random) {
    long span = Ranges.add(Ranges.add(high, -low), 1);
    if (span < 1 || (!property.pooled && property.names.size() > 2)) {
      return new long[0];
    } else if (property.pooled) {
      return list(property, size, low, high, picker, random);
    }
    return property.isGraph()
            || (property.order != 0 && size <= Ranges.multiply(span, span - 1) / 2)
        ? edges(property, size, low, span, picker.pick.pattern(), random)
        : new long[0];
  }

  static long[] list(
      Property property,
      int size,
      long low,
      long high,
      ValuePicker picker,
      SplittableRandom random) {
    long[] values = new long[size];
    boolean full = property.has(Property.Kind.DISTINCT) && Ranges.add(high, -low) < size;
    Arrays.setAll(values, i -> full ? low + i : picker.next(low, high, i, size));
    Arrays.sort(values);
    if (property.has(Property.Kind.DISTINCT) && !full) {
      for (int i = 1; i < size; i++) {
        values[i] = Math.max(values[i], Ranges.add(values[i - 1], 1));
      }
      for (int i = size - 1; i >= 0; i--) {
        values[i] = Math.min(values[i], i == size - 1 ? high : values[i + 1] - 1);
      }
    }
    ValuePattern order =
        property.has(Property.Kind.SORTED) ? ValuePattern.ASCENDING : picker.pick.pattern();
    return switch (order) {
      case ASCENDING, LEAST -> values;
      case DESCENDING, GREATEST ->
          IntStream.range(0, size).mapToLong(i -> values[size - 1 - i]).toArray();
      case ALTERNATING ->
          IntStream.range(0, size)
              .mapToLong(i -> values[i % 2 == 0 ? i / 2 : size - 1 - i / 2])
              .toArray();
      // As a permutation, this is one cycle.
      case EQUAL -> IntStream.range(0, size).mapToLong(i -> values[(i + 1) % size]).toArray();
      default -> shuffle(values, 1, random);
    };
  }

  private static long[] shuffle(long[] values, int width, SplittableRandom random) {
    for (int i = values.length / width - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      for (int column = 0; column < width; column++) {
        long kept = values[i * width + column];
        values[i * width + column] = values[other * width + column];
        values[other * width + column] = kept;
      }
    }
    return values;
  }

  private static long[] edges(
      Property graph,
      int size,
      long low,
      long vertices,
      ValuePattern shape,
      SplittableRandom random) {
    long[] ends = new long[2 * size];
    boolean simple =
        graph.has(Property.Kind.SIMPLE)
            || (graph.has(Property.Kind.DISTINCT)
                && size <= Ranges.multiply(vertices, vertices - 1) / 2);
    boolean loopless = simple || graph.has(Property.Kind.ACYCLIC);
    if (loopless
        && size
            > (simple
                ? Ranges.multiply(vertices, vertices - 1) / 2
                : Ranges.multiply(size, vertices - 1))) {
      return new long[0];
    }
    long inTree =
        graph.has(Property.Kind.CONNECTED) || shape != ValuePattern.RANDOM ? vertices - 1 : 0;
    LongSet seen = new LongSet();
    for (int edge = 0; edge < size; ) {
      long to = edge < inTree ? edge + 1L : random.nextLong(vertices);
      long from = edge < inTree ? parent(shape, to, vertices, random) : random.nextLong(vertices);
      if (!(loopless && from == to)
          && (!simple || seen.add(LongSet.pair(Math.min(from, to), Math.max(from, to))))) {
        ends[2 * edge] = Math.min(from, to);
        ends[2 * edge++ + 1] = Math.max(from, to);
      }
    }
    // A path or a star hurts most from the first vertex, where solutions start.
    boolean mixed = shape != ValuePattern.GREATEST && shape != ValuePattern.LEAST;
    long[] labels =
        mixed && graph.order == 0 && vertices <= Guides.MAX_VALUES
            ? shuffle(LongStream.range(0, vertices).toArray(), 1, random)
            : null;
    for (int i = 0; i < ends.length; i += 2) {
      boolean turned =
          graph.order < 0
              || (graph.order == 0
                  && !graph.has(Property.Kind.ACYCLIC)
                  && (mixed || i / 2 >= inTree)
                  && random.nextBoolean());
      long from = ends[turned ? i + 1 : i];
      long to = ends[turned ? i : i + 1];
      ends[i] = low + (labels == null ? from : labels[(int) from]);
      ends[i + 1] = low + (labels == null ? to : labels[(int) to]);
    }
    return mixed ? shuffle(ends, 2, random) : ends;
  }

  private static long parent(
      ValuePattern shape, long child, long vertices, SplittableRandom random) {
    return switch (shape) {
      case LEAST -> 0;
      case GREATEST -> child - 1;
      case ROOT -> (child - 1) / 2;
      case SMALL -> random.nextLong(Math.min(child, 3));
      case LARGE -> child - 1 - random.nextLong(Math.min(child, 3));
      case EQUAL -> Math.min(child - 1, vertices / 2);
      case MOSTLY_EQUAL -> (child - 1) / 2 * 2;
      default -> random.nextLong(child);
    };
  }
}
