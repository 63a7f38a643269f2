package judge.engine.spec.constraint;

import java.util.stream.IntStream;

/** Union-find on the numbers from 0. A set is named by its least member. */
public final class DisjointSets {
  private final int[] parent;

  public DisjointSets(int size) {
    parent = IntStream.range(0, size).toArray();
  }

  public int find(int member) {
    int at = member;
    while (parent[at] != at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }

  /** Returns false if the two were in one set already. */
  public boolean join(int first, int second) {
    int a = find(first);
    int b = find(second);
    parent[Math.max(a, b)] = Math.min(a, b);
    return a != b;
  }
}
