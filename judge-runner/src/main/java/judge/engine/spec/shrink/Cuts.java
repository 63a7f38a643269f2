package judge.engine.spec.shrink;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import judge.engine.spec.InputSpec;
import judge.engine.spec.infer.InputText;
import judge.engine.spec.read.Reading;

/** The moves that take items out of an input, and lower the number that counts them. */
final class Cuts {
  private static final int MAX_COUNTS_IN_A_LINE = 6;

  final InputText text;
  final Reading reading;

  /** What each number counts. A series that none counts loses its items alone. */
  final Map<Reading.Token, List<Reading.Series>> counted = new LinkedHashMap<>();

  Cuts(InputText text, Reading reading) {
    this.text = text;
    this.reading = reading;
    reading.series().stream()
        .sorted(Comparator.comparingInt(series -> series.bounds().get(0)))
        .forEach(
            series ->
                series
                    .counts()
                    .keySet()
                    .forEach(
                        count ->
                            counted.computeIfAbsent(count, any -> new ArrayList<>()).add(series)));
  }

  static Cuts of(InputText text, InputSpec spec) {
    return new Cuts(
        text,
        spec.read(text.bytes(), Reading.Depth.ALL)
            .orElse(new Reading(text.content, List.of(), List.of(), null)));
  }

  int longest() {
    return reading.series().stream().mapToInt(series -> series.size() + 1).max().orElse(0);
  }

  /** The moves that each take out a run of so many sub-tests. */
  List<Move> tests(int run) {
    Reading.Series tests = reading.tests();
    return tests == null
        ? List.of()
        : tests.counts().isEmpty()
            ? alone(tests, run)
            : together(List.copyOf(tests.counts().keySet()), run);
  }

  /** The moves that each take out a run of so many lines, values or letters. */
  List<Move> items(int run) {
    List<Move> moves = new ArrayList<>();
    counted.keySet().forEach(count -> moves.addAll(together(List.of(count), run)));
    reading.series().stream()
        .filter(series -> series.counts().isEmpty())
        .forEach(series -> moves.addAll(alone(series, run)));
    return moves;
  }

  /** The moves that lower a sub-test's equal counts together, which keeps a square grid square. */
  List<Move> squares(int run) {
    return counted.keySet().stream()
        .collect(
            Collectors.groupingBy(
                count -> List.of(count.test(), count.value()),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .filter(equal -> equal.size() > 1)
        .flatMap(equal -> together(equal, run).stream())
        .toList();
  }

  private List<Move> alone(Reading.Series series, int run) {
    return Move.overRuns(
        series.kind().name(),
        series.size(),
        run,
        items -> {
          Edit edit = new Edit(text);
          drop(edit, series, items);
          return edit.result();
        });
  }

  private List<Move> together(List<Reading.Token> counts, int run) {
    return Move.overRuns(
        counts.get(0).name().text + counts.size(),
        (int) Math.min(counts.get(0).value(), 2L * longestOf(counts.get(0)) + 2),
        run,
        items -> {
          Edit edit = new Edit(text);
          counts.forEach(count -> lower(edit, count, items, List.of()));
          return edit.result();
        });
  }

  private int longestOf(Reading.Token count) {
    return counted.getOrDefault(count, List.of()).stream()
        .limit(MAX_COUNTS_IN_A_LINE)
        .mapToInt(Reading.Series::size)
        .max()
        .orElse(0);
  }

  /**
   * Takes the items out of everything that a number counts, but for some series that are seen to
   * already.
   */
  void lower(Edit edit, Reading.Token count, BitSet items, List<Reading.Series> spared) {
    long value = count.value() - items.cardinality();
    edit.replace(count.start(), count.end(), Long.toString(value));
    for (Reading.Series series : counted.getOrDefault(count, List.of())) {
      LongUnaryOperator sizeFor = requireNonNull(series.counts().get(count));
      int size = series.size();
      int lost = (int) Math.max(0, Math.min(size, size - sizeFor.applyAsLong(value)));
      // A series that is one short has no item for the first, so the next that stays loses its own.
      BitSet own =
          size == count.value()
              ? items
              : size == count.value() - 1 ? items.get(1, size + 1) : new BitSet();
      for (int
              at =
                  (int)
                      Math.max(0, Math.min(size - lost, sizeFor.applyAsLong(items.nextSetBit(0)))),
              missing = lost - own.cardinality();
          missing > 0;
          missing--) {
        at = own.nextClearBit(at);
        own.set(at);
      }
      if (spared.stream().noneMatch(other -> other == series)) {
        drop(edit, series, own);
      }
    }
  }

  void drop(Edit edit, Reading.Series series, BitSet items) {
    int lastKept = items.previousClearBit(series.size() - 1);
    for (int i = items.nextSetBit(0); i >= 0 && i < series.size(); i = items.nextSetBit(i + 1)) {
      int start = series.bounds().get(i);
      // A value takes the space after it, or at the end the one before, so that none is left over.
      boolean spaceBefore =
          series.kind() == Reading.Series.Kind.VALUES
              && i > lastKept
              && start > 0
              && text.content.charAt(start - 1) == ' ';
      edit.replace(spaceBefore ? start - 1 : start, series.bounds().get(i + 1), "");
    }
  }
}
