package judge.command.stress.shrink;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import judge.command.stress.shrink.Observations.Kind;

/** The numbers of one {@link Field}, or numbers that describe it, such as its words' lengths. */
record NumberColumn(String id, String alignment, long[] values) {
  // Keeps sums, and differences of sums, within a long.
  private static final long MAX_SUM = Long.MAX_VALUE / 4;

  boolean isScalar() {
    return alignment.isEmpty();
  }

  /** Notes what holds within each column of an instance, and between any two. */
  static void observe(List<NumberColumn> columns, Observations seen) {
    List<NumberColumn> scalars = columns.stream().filter(NumberColumn::isScalar).toList();
    columns.stream()
        .filter(column -> !column.isScalar())
        .forEach(column -> column.observeItems(scalars, seen));
    for (List<NumberColumn> aligned :
        columns.stream().collect(Collectors.groupingBy(NumberColumn::alignment)).values()) {
      for (int i = 0; i < aligned.size(); i++) {
        for (int j = i + 1; j < aligned.size(); j++) {
          aligned.get(i).observePair(aligned.get(j), scalars, seen);
        }
      }
    }
  }

  private void observeItems(List<NumberColumn> scalars, Observations seen) {
    seen.noteThat(
        "ascending",
        id,
        IntStream.range(1, values.length).allMatch(i -> values[i - 1] <= values[i]));
    seen.noteThat(
        "descending",
        id,
        IntStream.range(1, values.length).allMatch(i -> values[i - 1] >= values[i]));
    seen.noteThat(
        "neighbours differ",
        id,
        IntStream.range(1, values.length).allMatch(i -> values[i - 1] != values[i]));
    seen.noteThat("distinct", id, LongStream.of(values).distinct().count() == values.length);
    // These two often mark a root or a gap.
    for (long marker : new long[] {-1, 0}) {
      seen.note(
          Kind.OCCURRENCES,
          "" + marker,
          id,
          LongStream.of(values).filter(value -> value == marker).count());
    }
    long[] places = LongStream.rangeClosed(1, values.length).toArray();
    seen.noteGap(Kind.BOUND, id, "place", largestGap(values, places));
    long[] sorted = LongStream.of(values).sorted().toArray();
    seen.noteThat(
        "permutation",
        id,
        (sorted[0] == 0 || sorted[0] == 1)
            && IntStream.range(0, sorted.length).allMatch(i -> sorted[i] == sorted[0] + i));
    for (int first = 0; first <= 2; first++) {
      // A list of parents has an edge from each place, and its places start at 0, 1 or 2.
      seen.noteThat(
          "forest from " + first,
          id,
          new Edges(LongStream.range(first, first + values.length).toArray(), values).isForest());
    }
    long sum =
        LongStream.of(values).reduce(0, (a, b) -> Math.max(-MAX_SUM, Math.min(MAX_SUM, a + b)));
    seen.noteThat("sums to 0", id, sum == 0);
    for (NumberColumn scalar : scalars) {
      long bound = scalar.values[0];
      seen.noteGap(Kind.ORDER, id, scalar.id, Observations.gap(max(), bound));
      seen.noteGap(
          Kind.BOUND,
          scalar.id,
          id,
          Observations.gap(bound, LongStream.of(values).min().orElseThrow()));
      seen.noteThat("sums to " + scalar.id, id, sum == bound);
      seen.noteThat(
          "holds " + scalar.id, id, LongStream.of(values).anyMatch(value -> value == bound));
      seen.noteGap(Kind.BOUND, scalar.id, id + " sum", Observations.gap(bound, sum));
    }
  }

  private void observePair(NumberColumn other, List<NumberColumn> scalars, Observations seen) {
    String pair = id + " and " + other.id;
    seen.noteGap(Kind.ORDER, id, other.id, largestGap(values, other.values));
    seen.noteGap(Kind.ORDER, other.id, id, largestGap(other.values, values));
    int size = Math.min(values.length, other.values.length);
    long largestSum =
        IntStream.range(0, size).mapToLong(i -> values[i] + other.values[i]).max().orElse(0);
    for (NumberColumn scalar : scalars) {
      // As with a start and a length, which must fit within n together.
      seen.noteGap(Kind.BOUND, pair, scalar.id, Observations.gap(largestSum, scalar.values[0]));
    }
    if (isScalar()) {
      seen.noteDifference(id, other.id, values[0] != other.values[0]);
      return;
    }
    Edges edges = new Edges(values, other.values);
    seen.noteThat(
        "no loops", pair, IntStream.range(0, size).allMatch(i -> values[i] != other.values[i]));
    seen.noteThat("no repeats", pair, edges.areDistinct(/* directed= */ true));
    seen.noteThat("no parallel edges", pair, edges.areDistinct(/* directed= */ false));
    seen.noteThat("forest", pair, edges.isForest());
    seen.noteThat("no directed cycle", pair, edges.isAcyclic());
    seen.noteThat(
        "same items",
        pair,
        Arrays.equals(
            LongStream.of(values).sorted().toArray(),
            LongStream.of(other.values).sorted().toArray()));
    seen.noteThat(
        "disjoint intervals",
        pair,
        IntStream.range(1, size).allMatch(i -> other.values[i - 1] < values[i]));
    int joins = edges.joins();
    scalars.forEach(
        scalar -> seen.noteThat("connects " + scalar.id, pair, joins == scalar.values[0] - 1));
  }

  private long max() {
    return LongStream.of(values).max().orElseThrow();
  }

  private static int largestGap(long[] first, long[] second) {
    return IntStream.range(0, Math.min(first.length, second.length))
        .map(i -> Observations.gap(first[i], second[i]))
        .max()
        .orElseThrow();
  }
}
