package judge.command.stress.shrink;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Two columns of numbers, read as the edges of a graph. */
final class Edges {
  private final int[] from;
  private final int[] to;
  private final int vertices;

  Edges(long[] first, long[] second) {
    int count = Math.min(first.length, second.length);
    Map<Long, Integer> numbers = new HashMap<>();
    LongToIntFunction vertex = label -> numbers.computeIfAbsent(label, any -> numbers.size());
    from = LongStream.of(first).limit(count).mapToInt(vertex).toArray();
    to = LongStream.of(second).limit(count).mapToInt(vertex).toArray();
    vertices = numbers.size();
  }

  boolean areDistinct(boolean directed) {
    return IntStream.range(0, from.length)
            .mapToLong(
                i ->
                    directed || from[i] < to[i]
                        ? (long) from[i] * vertices + to[i]
                        : (long) to[i] * vertices + from[i])
            .distinct()
            .count()
        == from.length;
  }

  boolean isForest() {
    return joins() == from.length;
  }

  /** The number of edges in a spanning forest. */
  int joins() {
    DisjointSets components = new DisjointSets(vertices);
    return (int)
        IntStream.range(0, from.length).filter(i -> components.join(from[i], to[i])).count();
  }

  /** Whether the vertices have an order in which every edge leads forward. */
  boolean isAcyclic() {
    int[] entering = new int[vertices];
    Map<Integer, List<Integer>> next = new HashMap<>();
    for (int i = 0; i < from.length; i++) {
      entering[to[i]]++;
      next.computeIfAbsent(from[i], any -> new ArrayList<>()).add(to[i]);
    }
    List<Integer> ordered =
        new ArrayList<>(
            IntStream.range(0, vertices).filter(v -> entering[v] == 0).boxed().toList());
    for (int i = 0; i < ordered.size(); i++) {
      for (int vertex : next.getOrDefault(ordered.get(i), List.of())) {
        if (--entering[vertex] == 0) {
          ordered.add(vertex);
        }
      }
    }
    return ordered.size() == vertices;
  }
}
