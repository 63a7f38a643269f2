package judge.engine.spec.shrink;

import static judge.engine.spec.shrink.Format.Reader.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.spec.shrink.Format.Reader;

/** The shapes that contest inputs come in, each with a bug that needs little of the input. */
final class Formats {
  private static final int BILLION = 1_000_000_000;

  private Formats() {}

  static Stream<Format> all() {
    return Stream.of(lists(), instances(), graphs(), gridsAndStrings()).flatMap(List::stream);
  }

  private static List<Format> lists() {
    return List.of(
        new Format(
            "one value in a list",
            r -> "120\n" + list(r, 120, 700, 900),
            in -> has(in.numbers(in.count(), 1, 1000), 777),
            "1\n777\n"),
        new Format(
            "a threshold",
            r -> "90\n" + list(r, 90, 1, BILLION),
            in -> IntStream.of(in.numbers(in.count(), 1, BILLION)).anyMatch(x -> x > 654_321),
            "1\n654322\n"),
        new Format(
            "negative numbers",
            r -> "70\n" + list(r, 70, -999, 999),
            in -> IntStream.of(in.numbers(in.count(), -999, 999)).anyMatch(x -> x < -40),
            "1\n-41\n"),
        new Format(
            "a repeated value",
            r -> "80\n" + list(r, 80, 1, 999),
            in -> {
              int[] a = in.numbers(in.count(), 1, 999);
              return IntStream.of(a).distinct().count() < a.length;
            },
            "2\n1 1\n"),
        new Format(
            "a count on the list's line",
            r -> "60 " + list(r, 60, 70, 99),
            in -> {
              int[] a = in.numbers(-1, 1, 99);
              require(a.length > 1 && a[0] == a.length - 1);
              return IntStream.of(a).skip(1).anyMatch(x -> x == 77);
            },
            "1 77\n"),
        new Format(
            "two lists of one length",
            r -> "50 7\n" + list(r, 50, 1, 30) + list(r, 50, 1, 30),
            in -> {
              int[] nk = in.numbers(2, 1, 99);
              require(nk[1] <= nk[0]);
              int[] a = in.numbers(nk[0], 1, 30);
              int[] b = in.numbers(nk[0], 1, 30);
              return IntStream.range(0, a.length).anyMatch(i -> a[i] + b[i] == 60);
            },
            "1 1\n30\n30\n"));
  }

  private static List<Format> instances() {
    return List.of(
        new Format(
            "T lists",
            r -> "25\n" + times(25, i -> (i + 3) + "\n" + list(r, i + 3, 1, 300)),
            in -> any(in.count(), () -> has(in.numbers(in.count(), 1, 300), 77)),
            "1\n1\n77\n"),
        new Format(
            "a terminator",
            r -> times(20, i -> (i + 2) + "\n" + times(i + 2, j -> list(r, 1, 1, 200))) + "0\n",
            Formats::terminated,
            "1\n77\n0\n"));
  }

  private static List<Format> graphs() {
    return List.of(
        new Format("a graph", r -> graph(r, 30, 90), Formats::triangle, "3 3\n(\\d \\d\n){3}"),
        new Format(
            "T graphs",
            r -> "8\n" + times(8, i -> graph(r, 12 + i, 14 + i)),
            in -> any(in.count(), () -> triangle(in)),
            "1\n3 3\n(\\d \\d\n){3}"),
        new Format(
            "weighted edges from 0",
            r ->
                "40 70\n"
                    + times(
                        70, i -> r.nextInt(40) + " " + r.nextInt(40) + " " + list(r, 1, 1, 999)),
            in -> {
              int[] nm = in.numbers(2, 1, 99);
              return any(
                  nm[1],
                  () -> {
                    int[] e = in.numbers(3, 0, 999);
                    require(e[0] < nm[0] && e[1] < nm[0]);
                    return e[0] != e[1] && e[2] > 900;
                  });
            },
            "2 1\n(0 1|1 0) 901\n"),
        new Format("a tree", Formats::tree, Formats::branches, "4\n(\\d \\d\n){3}"),
        new Format(
            "T lists of parents",
            r ->
                "9\n1\n\n"
                    + times(
                        8,
                        t ->
                            "30\n"
                                + String.join(
                                    " ",
                                    IntStream.range(1, 30)
                                        .mapToObj(i -> "" + (1 + r.nextInt(i)))
                                        .toList())
                                + "\n"),
            in -> any(in.count(), () -> deep(in)),
            "1\n4\n1 2 3\n"),
        new Format(
            "a permutation",
            r ->
                "60\n"
                    + String.join(" ", shuffled(r, 60).stream().map(String::valueOf).toList())
                    + "\n",
            Formats::falls,
            "3\n3 2 1\n"),
        new Format(
            "range queries",
            r ->
                "40 30\n"
                    + list(r, 40, 50, 99)
                    + times(30, i -> (1 + r.nextInt(20)) + " " + list(r, 1, 20, 40)),
            Formats::queries,
            "1 1\n77\n1 1\n"));
  }

  private static List<Format> gridsAndStrings() {
    return List.of(
        new Format(
            "small grids up to a terminator",
            r -> "3 3\n" + times(3, i -> word(r, 3, "..#")) + "\n1 2\n.#\n\n0 0\n",
            in -> {
              boolean found = false;
              for (int[] rc = in.numbers(2, 0, 9); rc[0] > 0; rc = in.numbers(2, 0, 9)) {
                int columns = rc[1];
                found |= any(rc[0], () -> in.word(columns, ".#").contains("##"));
                require(in.line().isEmpty());
              }
              return found;
            },
            "1 2\n##\n\n0 0\n"),
        new Format(
            "a grid of letters",
            r -> "20 20\n" + times(20, i -> word(r, 20, "....#")),
            in -> {
              int[] rc = in.numbers(2, 1, 99);
              return any(rc[0], () -> in.word(rc[1], ".#").contains("##"));
            },
            "1 2\n##\n"),
        new Format(
            "a grid of digits",
            r -> "15\n" + times(15, i -> word(r, 15, "01")),
            in -> {
              int n = in.count();
              return any(n, () -> in.word(n, "01").contains("11"));
            },
            "2\n(00\n11|11\n00)\n"),
        new Format(
            "a matrix",
            r -> "12 17\n" + times(12, i -> list(r, 17, 1, 200)),
            in -> {
              int[] rc = in.numbers(2, 1, 99);
              return any(rc[0], () -> has(in.numbers(rc[1], 1, 200), 77));
            },
            "1 1\n77\n"),
        new Format(
            "a string with its length",
            r -> "200\n" + word(r, 200, "abcxyz"),
            in -> in.word(in.count(), "a-z").matches(".*x.y.*"),
            "3\nxay\n"),
        new Format(
            "a string alone", r -> word(r, 200, "abcxyz"), in -> in.line().contains("zz"), "zz\n"),
        new Format(
            "lists in a list",
            r -> "30\n" + times(30, i -> (i % 9 + 1) + " " + list(r, i % 9 + 1, 20, 99)),
            in ->
                any(
                    in.count(),
                    () -> {
                      int[] a = in.numbers(-1, 1, 99);
                      require(a.length > 1 && a[0] == a.length - 1);
                      return has(a, 77);
                    }),
            "1\n1 77\n"));
  }

  static boolean terminated(Reader in) {
    boolean found = false;
    for (int n = in.numbers(1, 0, 99)[0]; n > 0; n = in.numbers(1, 0, 99)[0]) {
      found |= any(n, () -> in.numbers(1, 1, 200)[0] == 77);
    }
    return found;
  }

  static String graph(Random random, int vertices, int edges) {
    Set<String> lines = new LinkedHashSet<>();
    while (lines.size() < edges) {
      int from = 1 + random.nextInt(vertices - 1);
      lines.add(from + " " + list(random, 1, from + 1, vertices));
    }
    return vertices + " " + edges + "\n" + String.join("", lines);
  }

  /** The graph must be simple. */
  static boolean triangle(Reader in) {
    int[] size = in.numbers(2, 1, 99);
    BitSet[] next = Stream.generate(BitSet::new).limit(size[0] + 1).toArray(BitSet[]::new);
    return any(
        size[1],
        () -> {
          int[] edge = in.numbers(2, 1, size[0]);
          require(edge[0] != edge[1] && !next[edge[0]].get(edge[1]));
          next[edge[0]].set(edge[1]);
          next[edge[1]].set(edge[0]);
          return next[edge[0]].intersects(next[edge[1]]);
        });
  }

  private static String tree(Random random) {
    List<Integer> names = shuffled(random, 80);
    return "80\n"
        + times(79, i -> names.get(i + 1) + " " + names.get(random.nextInt(i + 1)) + "\n");
  }

  static boolean branches(Reader in) {
    return branches(in, in.count());
  }

  static boolean branches(Reader in, int n) {
    int[] part = IntStream.rangeClosed(0, n).toArray();
    int[] degree = new int[n + 1];
    return any(
        n - 1,
        () -> {
          int[] edge = in.numbers(2, 1, n);
          int from = part[edge[0]];
          int to = part[edge[1]];
          require(from != to);
          Arrays.setAll(part, i -> part[i] == from ? to : part[i]);
          return Math.max(++degree[edge[0]], ++degree[edge[1]]) > 2;
        });
  }

  static boolean deep(Reader in) {
    int n = in.count();
    int[] parents = in.numbers(n - 1, 1, n);
    int[] depth = new int[n + 1];
    for (int child = 2; child <= n; child++) {
      require(parents[child - 2] < child);
      depth[child] = depth[parents[child - 2]] + 1;
    }
    return has(depth, 3);
  }

  static boolean falls(Reader in) {
    int n = in.count();
    int[] p = in.numbers(n, 1, n);
    require(IntStream.of(p).distinct().count() == n);
    return IntStream.range(2, n).anyMatch(i -> p[i - 2] > p[i - 1] && p[i - 1] > p[i]);
  }

  static boolean queries(Reader in) {
    int[] size = in.numbers(2, 1, 99);
    int[] values = in.numbers(size[0], 1, 99);
    return any(
        size[1],
        () -> {
          int[] range = in.numbers(2, 1, size[0]);
          require(range[0] <= range[1]);
          return has(Arrays.copyOfRange(values, range[0] - 1, range[1]), 77);
        });
  }

  /** Reads all of so many items, and says whether any showed the bug. */
  static boolean any(int items, BooleanSupplier item) {
    boolean found = false;
    for (int i = 0; i < items; i++) {
      found |= item.getAsBoolean();
    }
    return found;
  }

  static boolean has(int[] numbers, int wanted) {
    return IntStream.of(numbers).anyMatch(number -> number == wanted);
  }

  static String times(int count, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
  }

  static String list(Random random, int count, int low, int high) {
    return times(count, i -> random.nextInt(low, high + 1) + (i + 1 < count ? " " : "\n"));
  }

  static String word(Random random, int length, String letters) {
    return times(length, i -> "" + letters.charAt(random.nextInt(letters.length()))) + "\n";
  }

  static List<Integer> shuffled(Random random, int count) {
    List<Integer> values = new ArrayList<>(IntStream.rangeClosed(1, count).boxed().toList());
    Collections.shuffle(values, random);
    return values;
  }
}
