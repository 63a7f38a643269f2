package judge.command.stress.shrink;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import judge.command.stress.shrink.Layout.Variable;
import judge.command.stress.shrink.Text.Token;
import org.jspecify.annotations.Nullable;

/**
 * Things that an instance numbers up to n and then names by number: vertices, positions, a
 * permutation's values. Taking some out lowers n and renumbers the rest, so all stay within it.
 */
final class Labels {
  private static final int MAX_LABEL = 2_000_000;
  private static final int SLACK = 16;

  private final Text text;
  private final Instance instance;
  private final Variable range;
  private final int size;
  private final int base;
  private final List<Mentions> mentions;

  private Labels(Text text, Instance instance, Variable range, Set<Token> counts) {
    this.text = text;
    this.instance = instance;
    this.range = range;
    size = (int) instance.value(range);
    List<Mentions> fromOne = Mentions.in(instance, 1, size, counts);
    List<Mentions> fromZero = Mentions.in(instance, 0, size - 1, counts);
    base = total(fromZero) > total(fromOne) ? 0 : 1;
    mentions = base == 0 ? fromZero : fromOne;
  }

  private static int total(List<Mentions> all) {
    return all.stream().mapToInt(Mentions::total).sum();
  }

  /** The ranges of an instance. A number that counts rows is one only if it comes first. */
  static List<Labels> of(Text text, Instance instance) {
    List<Labels> found = new ArrayList<>();
    List<Variable> variables = instance.variables(instance.steps().size());
    for (Variable variable : variables) {
      boolean countsRows = instance.steps().stream().anyMatch(s -> variable.equals(s.rows()));
      long size = instance.value(variable);
      if (size >= 2 && size <= MAX_LABEL && (!countsRows || variable.equals(variables.get(0)))) {
        Set<Token> counts = new HashSet<>(Set.of(instance.token(variable)));
        instance.dimensions().forEach(dimension -> counts.add(dimension.count()));
        found.add(new Labels(text, instance, variable, counts));
      }
    }
    found.removeIf(labels -> labels.mentions.isEmpty());
    return found;
  }

  /** Moves that take out a run of labels, with every row or element that names one. */
  List<Move> drops(int run) {
    if (isSparse()) {
      return run > 1 ? List.of() : List.of(new Move("compact", this::compacted));
    }
    return Move.overRuns(
        "drop " + range.name(),
        size,
        run,
        gone -> without(gone, label -> label, section -> naming(section, gone)));
  }

  /** Moves that take out a run of labels, and put the one before them wherever they are named. */
  List<Move> folds(int run) {
    return isSparse()
        ? List.of()
        : Move.overRuns(
            "fold " + range.name(),
            size,
            run,
            gone -> without(gone, label -> label, section -> new BitSet()));
  }

  /** Moves that take out a run of edges by joining their ends, which keeps a tree a tree. */
  List<Move> contractions(int run) {
    List<Move> moves = new ArrayList<>();
    for (Mentions edges : mentions) {
      if (edges.areEdges() && !isSparse()) {
        moves.addAll(
            Move.overRuns(
                "contract " + range.name() + " " + edges.count(),
                edges.items().size(),
                run,
                chosen -> contract(edges, chosen)));
      }
    }
    return moves;
  }

  /** Whether most labels appear nowhere, as when the number is a mere bound on values. */
  private boolean isSparse() {
    return size > SLACK + total(mentions) && instance.dimension(range).series().isEmpty();
  }

  private @Nullable String compacted() {
    BitSet unused = new BitSet();
    unused.set(0, size);
    mentions.stream()
        .flatMap(section -> section.items().stream())
        .flatMap(List::stream)
        .forEach(token -> unused.clear(index(token)));
    return without(unused, label -> label, section -> new BitSet());
  }

  private @Nullable String contract(Mentions edges, BitSet chosen) {
    DisjointSets merged = new DisjointSets(size);
    IntUnaryOperator root = merged::find;
    IntFunction<List<Integer>> ends =
        edge ->
            edges.items().get(edge).stream()
                .limit(2)
                .map(end -> root.applyAsInt(index(end)))
                .sorted()
                .toList();
    BitSet gone = new BitSet();
    for (int edge : chosen.stream().toArray()) {
      List<Integer> joined = ends.apply(edge);
      merged.join(joined.get(0), joined.get(1));
      gone.set(joined.get(1), !joined.get(0).equals(joined.get(1)));
    }
    // Many problems allow neither loops nor parallel edges.
    BitSet needless = new BitSet();
    Set<List<Integer>> seen = new HashSet<>();
    for (int edge = 0; edge < edges.items().size(); edge++) {
      List<Integer> pair = ends.apply(edge);
      needless.set(edge, pair.get(0).equals(pair.get(1)) || !seen.add(pair));
    }
    return without(gone, root, section -> section == edges ? needless : new BitSet());
  }

  private BitSet naming(Mentions section, BitSet labels) {
    BitSet items = new BitSet();
    for (int i = 0; i < section.items().size(); i++) {
      items.set(i, section.items().get(i).stream().anyMatch(token -> labels.get(index(token))));
    }
    return items;
  }

  /** Null if nothing would be left, or a list of n items would not have n any more. */
  private @Nullable String without(
      BitSet gone, IntUnaryOperator heir, Function<Mentions, BitSet> lostItems) {
    int[] renumbered = new int[size];
    for (int label = 0, kept = 0; label < size; label++) {
      kept += gone.get(label) ? 0 : 1;
      renumbered[label] = Math.max(0, kept - 1) + base;
    }
    Edit edit = new Edit(text);
    List<Series> settled = new ArrayList<>();
    Map<Variable, BitSet> lost = new LinkedHashMap<>();
    for (Mentions section : mentions) {
      for (List<Token> labels : section.items()) {
        labels.forEach(token -> edit.set(token, renumbered[heir.applyAsInt(index(token))]));
      }
      BitSet items = lostItems.apply(section);
      Variable count = section.count();
      if (count == null || items.isEmpty()) {
        continue;
      } else if (count.name().equals(range.name()) && items.cardinality() == gone.cardinality()) {
        section.series().drop(edit, items);
        settled.add(section.series());
      } else if (count.name().equals(range.name()) || count.less() > 0) {
        return null;
      } else {
        lost.computeIfAbsent(count, any -> new BitSet()).or(items);
      }
    }
    lost.forEach((count, items) -> instance.dimension(count).drop(edit, items, List.of()));
    instance.dimension(range).drop(edit, gone, settled);
    return gone.cardinality() == size ? null : edit.result();
  }

  int size() {
    return size;
  }

  private int index(Token label) {
    return (int) label.value() - base;
  }
}
