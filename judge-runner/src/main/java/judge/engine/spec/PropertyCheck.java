package judge.engine.spec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds the values of one sub-test against one property, as they come. */
final class PropertyCheck {
  private final Property property;
  private final Ranges ranges;
  private final LongSet seen = new LongSet();
  private @Nullable Map<Long, List<Long>> successors;
  private @Nullable DisjointSets components;
  private long joins;
  private long count;
  private long previous = -Ranges.ANY;
  private long depth;

  PropertyCheck(Property property, Ranges ranges) {
    this.property = property;
    this.ranges = ranges;
  }

  boolean isEmpty() {
    return count == 0;
  }

  /**
   * Whether the entry that this variable completes may come next. Keys hold each name's value, or
   * its string's hash.
   */
  boolean allows(Variable variable, long[] keys) {
    long value = keys[variable.slot];
    if ((property.has(Property.Kind.DISTINCT) && seen.contains(key(variable, keys)))
        || (property.has(Property.Kind.SORTED) && value < previous)) {
      return false;
    } else if (!property.isGraph()) {
      return true;
    }
    long from = keys[property.names.get(0).slot];
    long to = keys[property.names.get(1).slot];
    return !(property.has(Property.Kind.SIMPLE) && (from == to || seen.contains(edge(from, to))))
        && !(property.has(Property.Kind.TREE)
            && components != null
            && components.find(vertex(from)) == components.find(vertex(to)));
  }

  void add(Variable variable, long[] keys) {
    count++;
    previous =
        property.has(Property.Kind.SORTED)
            ? keys[variable.slot]
            : Math.max(previous, keys[variable.slot]);
    if (property.has(Property.Kind.DISTINCT)) {
      seen.add(key(variable, keys));
    }
    if (!property.isGraph()) {
      return;
    }
    long from = keys[property.names.get(0).slot];
    long to = keys[property.names.get(1).slot];
    if (property.has(Property.Kind.SIMPLE)) {
      seen.add(edge(from, to));
    }
    if (property.has(Property.Kind.ACYCLIC)) {
      successors = successors == null ? new HashMap<>() : successors;
      successors.computeIfAbsent(from, any -> new ArrayList<>()).add(to);
    }
    // No input within the limit on size has the edges to connect more vertices than this.
    if (property.has(Property.Kind.CONNECTED) && vertices() <= InputSpec.MAX_INPUT_BYTES / 4) {
      components = components == null ? new DisjointSets((int) vertices()) : components;
      joins += components.join(vertex(from), vertex(to)) ? 1 : 0;
    }
  }

  /**
   * For a nested pair of words: whether a line may start with this word now, which is then counted.
   */
  boolean takes(String word) {
    long next =
        depth
            + (word.equals(property.words.get(0))
                ? 1
                : word.equals(property.words.get(1)) ? -1 : 0);
    depth = Math.max(0, next);
    return next >= 0;
  }

  /** What is wrong with all the values together, once the sub-test has ended. */
  Optional<String> whatIsWrong() {
    if (property.has(Property.Kind.CONNECTED)
        && (joins < vertices() - 1 || (property.has(Property.Kind.TREE) && count > joins))) {
      return Optional.of(
          count > joins && property.has(Property.Kind.TREE)
              ? "the edges have a loop"
              : "the graph is not connected");
    } else if (property.has(Property.Kind.PERMUTATION)
        && count > 0
        && previous != ranges.low(requireNonNull(property.lower)) + count - 1) {
      return Optional.of("a value is missing");
    }
    return hasCycle() ? Optional.of("the edges have a cycle") : Optional.empty();
  }

  private boolean hasCycle() {
    if (successors == null) {
      return false;
    }
    Map<Long, Integer> entering = new HashMap<>();
    successors.values().forEach(next -> next.forEach(to -> entering.merge(to, 1, Integer::sum)));
    Deque<Long> free =
        new ArrayDeque<>(
            successors.keySet().stream().filter(from -> !entering.containsKey(from)).toList());
    while (!free.isEmpty()) {
      for (long to : successors.getOrDefault(free.remove(), List.of())) {
        if (entering.compute(to, (any, left) -> requireNonNull(left) == 1 ? null : left - 1)
            == null) {
          free.add(to);
        }
      }
    }
    return !entering.isEmpty();
  }

  private long key(Variable variable, long[] keys) {
    long key = property.pooled ? keys[variable.slot] : 0;
    for (int i = 0; !property.pooled && i < property.names.size(); i++) {
      key = LongSet.pair(key, keys[property.names.get(i).slot]);
    }
    return key;
  }

  private static long edge(long from, long to) {
    return ~LongSet.pair(Math.min(from, to), Math.max(from, to));
  }

  private long vertices() {
    return Ranges.add(
        Ranges.add(
            ranges.high(requireNonNull(property.upper)),
            -ranges.low(requireNonNull(property.lower))),
        1);
  }

  private int vertex(long label) {
    return (int)
        Math.max(0, Math.min(vertices() - 1, label - ranges.low(requireNonNull(property.lower))));
  }
}
