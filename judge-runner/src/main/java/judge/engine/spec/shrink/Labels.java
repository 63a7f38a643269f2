package judge.engine.spec.shrink;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.engine.spec.constraint.DisjointSets;
import judge.engine.spec.read.Reading;
import judge.model.spec.Name;
import org.jspecify.annotations.Nullable;

/**
 * Things that a sub-test numbers up to n and then names by number: vertices, positions, a
 * permutation's values. Taking some out lowers n and renumbers the rest, so that all stay within
 * it.
 */
final class Labels {
  private static final int MAX_LABEL = 2_000_000;
  private static final int SLACK = 16;

  private final Cuts cuts;
  private final Reading.Token range;
  private final int size;
  private final int base;
  private final Set<Name> names;
  private final List<Reading.Token> mentions;
  private final List<Reading.Series> series;

  private Labels(
      Cuts cuts,
      Reading.Token range,
      Map<Name, List<Reading.Token>> byName,
      List<Reading.Series> series) {
    this.cuts = cuts;
    this.range = range;
    size = (int) range.value();
    base = within(byName, 0).size() > within(byName, 1).size() ? 0 : 1;
    mentions = within(byName, base);
    names = mentions.stream().map(Reading.Token::name).collect(Collectors.toSet());
    this.series =
        series.stream()
            .filter(
                one ->
                    !one.firstTokens().isEmpty() && one != cuts.reading.tests() && one.size() > 0)
            .toList();
  }

  /** The values of the names that never leave the range. Counts are never labels. */
  private List<Reading.Token> within(Map<Name, List<Reading.Token>> byName, int first) {
    return byName.values().stream()
        .filter(
            all ->
                all.stream()
                    .allMatch(
                        token ->
                            token.integer()
                                && token.value() >= first
                                && token.value() < first + size
                                && !token.equals(range)
                                && !cuts.counted.containsKey(token)))
        .flatMap(List::stream)
        .toList();
  }

  /**
   * The ranges of an input. A number that counts lines is one only if it comes first in its
   * sub-test.
   */
  static List<Labels> of(Cuts cuts) {
    List<Labels> found = new ArrayList<>();
    Map<Integer, List<Reading.Series>> series =
        cuts.reading.series().stream().collect(Collectors.groupingBy(Reading.Series::test));
    cuts.reading.tokens().stream()
        .collect(Collectors.groupingBy(Reading.Token::test, TreeMap::new, Collectors.toList()))
        .forEach(
            (test, tokens) -> {
              Map<Name, List<Reading.Token>> byName =
                  tokens.stream()
                      .collect(
                          Collectors.groupingBy(
                              Reading.Token::name, LinkedHashMap::new, Collectors.toList()));
              List<Reading.Series> own = series.getOrDefault(test, List.of());
              for (Reading.Token token : tokens) {
                boolean countsLines =
                    cuts.counted.getOrDefault(token, List.of()).stream()
                        .anyMatch(
                            one ->
                                one.kind() == Reading.Series.Kind.LINES
                                    && one.size() == token.value());
                if (token.integer()
                    && token.value() >= 2
                    && token.value() <= MAX_LABEL
                    && requireNonNull(byName.get(token.name())).size() == 1
                    && (!countsLines || token.equals(tokens.get(0)))
                    && own.stream()
                        .noneMatch(
                            one ->
                                one.bounds().get(0) <= token.start()
                                    && token.start() < one.bounds().get(one.size()))) {
                  found.add(new Labels(cuts, token, byName, own));
                }
              }
            });
    found.removeIf(labels -> labels.mentions.isEmpty());
    return found;
  }

  int size() {
    return size;
  }

  /** Moves that take out a run of labels, with every line or value that names one. */
  List<Move> drops(int run) {
    if (isSparse()) {
      BitSet unused = new BitSet();
      unused.set(0, size);
      mentions.forEach(token -> unused.clear(index(token)));
      return run > 1
          ? List.of()
          : List.of(
              new Move("compact", () -> without(unused, label -> label, any -> new BitSet())));
    }
    return Move.overRuns(
        "drop " + range.name(),
        size,
        run,
        gone ->
            without(
                gone,
                label -> label,
                one -> {
                  BitSet items = new BitSet();
                  IntStream.range(0, one.size())
                      .filter(item -> labelsOf(one, item).anyMatch(gone::get))
                      .forEach(items::set);
                  return items;
                }));
  }

  /** Moves that take out a run of labels, and put the one before them wherever they are named. */
  List<Move> folds(int run) {
    return isSparse()
        ? List.of()
        : Move.overRuns(
            "fold " + range.name(),
            size,
            run,
            gone -> without(gone, label -> label, any -> new BitSet()));
  }

  /** Moves that take out a run of edges by joining their ends, which keeps a tree a tree. */
  List<Move> contractions(int run) {
    return series.stream()
        .filter(
            edges ->
                !isSparse()
                    && IntStream.range(0, edges.size())
                        .allMatch(edge -> labelsOf(edges, edge).count() >= 2))
        .flatMap(
            edges ->
                Move.overRuns(
                    "contract " + range.name(),
                    edges.size(),
                    run,
                    chosen -> contract(edges, chosen))
                    .stream())
        .toList();
  }

  /** Whether most labels appear nowhere, as when the number is a mere bound on values. */
  private boolean isSparse() {
    return size > SLACK + mentions.size() && !cuts.counted.containsKey(range);
  }

  private IntStream labelsOf(Reading.Series one, int item) {
    return cuts
        .reading
        .tokens()
        .subList(one.firstTokens().get(item), one.firstTokens().get(item + 1))
        .stream()
        .filter(token -> names.contains(token.name()))
        .mapToInt(this::index);
  }

  private @Nullable String contract(Reading.Series edges, BitSet chosen) {
    DisjointSets merged = new DisjointSets(size);
    IntFunction<List<Integer>> ends =
        edge -> labelsOf(edges, edge).limit(2).map(merged::find).sorted().boxed().toList();
    BitSet gone = new BitSet();
    for (int edge : chosen.stream().toArray()) {
      List<Integer> joined = ends.apply(edge);
      gone.set(joined.get(1), merged.join(joined.get(0), joined.get(1)));
    }
    // Many problems allow neither loops nor parallel edges.
    BitSet needless = new BitSet();
    Set<List<Integer>> seen = new HashSet<>();
    for (int edge = 0; edge < edges.size(); edge++) {
      List<Integer> pair = ends.apply(edge);
      needless.set(edge, pair.get(0).equals(pair.get(1)) || !seen.add(pair));
    }
    return without(gone, merged::find, one -> one == edges ? needless : new BitSet());
  }

  /**
   * Null if nothing would be left, or if a series would no longer have the size that its count
   * gives.
   */
  private @Nullable String without(
      BitSet gone, IntUnaryOperator heir, Function<Reading.Series, BitSet> lostItems) {
    int[] renumbered = new int[size];
    for (int label = 0, kept = 0; label < size; label++) {
      kept += gone.get(label) ? 0 : 1;
      renumbered[label] = Math.max(0, kept - 1) + base;
    }
    Edit edit = new Edit(cuts.text);
    mentions.forEach(
        token ->
            edit.replace(
                token.start(),
                token.end(),
                Integer.toString(renumbered[heir.applyAsInt(index(token))])));
    List<Reading.Series> settled = new ArrayList<>();
    Map<Reading.Token, BitSet> lost = new LinkedHashMap<>();
    for (Reading.Series one : series) {
      BitSet items = lostItems.apply(one);
      Reading.Token count = one.counts().keySet().stream().findFirst().orElse(null);
      if (items.isEmpty()) {
        continue;
      } else if (count == null
          || (count.equals(range) && items.cardinality() == gone.cardinality())) {
        cuts.drop(edit, one, items);
        settled.add(one);
      } else if (count.equals(range) || count.value() != one.size()) {
        return null;
      } else {
        lost.computeIfAbsent(count, any -> new BitSet()).or(items);
      }
    }
    lost.forEach((count, items) -> cuts.lower(edit, count, items, List.of()));
    cuts.lower(edit, range, gone, settled);
    return gone.cardinality() == size ? null : edit.result();
  }

  private int index(Reading.Token label) {
    return (int) label.value() - base;
  }
}
