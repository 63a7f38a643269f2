package judge.engine.spec;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Real input formats as specs, each with a validator that was written from its statement and shares
 * no code with the specs.
 */
final class Statements {
  private static final long BILLION = 1_000_000_000;

  record Statement(String name, String spec, Consumer<Lines> validator) {
    @Override
    public String toString() {
      return name;
    }
  }

  /** Reads lines with single spaces, and fails on anything else. */
  static final class Lines {
    final Deque<String> left;

    Lines(byte[] input) {
      left = new ArrayDeque<>(new String(input, US_ASCII).lines().toList());
    }

    long[] row(long count, long low, long high) {
      String line = left.remove();
      long[] values =
          line.isEmpty()
              ? new long[0]
              : Stream.of(line.split(" ", -1)).mapToLong(Long::parseLong).toArray();
      must(
          values.length == count
              && LongStream.of(values).allMatch(value -> low <= value && value <= high));
      return values;
    }

    long one(long low, long high) {
      return row(1, low, high)[0];
    }

    String word(String pattern) {
      must(left.element().matches(pattern));
      return left.remove();
    }

    long tests(long most, LongSupplier test) {
      return LongStream.range(0, one(1, most)).map(any -> test.getAsLong()).sum();
    }
  }

  private Statements() {}

  static void must(boolean holds) {
    if (!holds) {
      throw new AssertionError("the validator refuses it");
    }
  }

  private static boolean distinct(long[] values) {
    return LongStream.of(values).distinct().count() == values.length;
  }

  /** Reads edges, and returns in how many parts the graph falls. */
  private static long parts(Lines in, long vertices, long edges, int width, boolean simple) {
    int[] part = IntStream.rangeClosed(0, (int) vertices).toArray();
    Set<Set<Long>> seen = new HashSet<>();
    for (long i = 0; i < edges; i++) {
      long[] edge = in.row(width, 1, BILLION);
      must(
          edge[0] <= vertices
              && edge[1] <= vertices
              && edge[0] != edge[1]
              && (seen.add(Set.of(edge[0], edge[1])) || !simple));
      int from = part[(int) edge[0]];
      int to = part[(int) edge[1]];
      Arrays.setAll(part, vertex -> part[vertex] == from ? to : part[vertex]);
    }
    return IntStream.of(part).distinct().count() - 1;
  }

  static Stream<Statement> all() {
    return Stream.of(manyTests(), lists(), graphs(), gridsAndQueries()).flatMap(List::stream);
  }

  private static List<Statement> manyTests() {
    return List.of(
        new Statement(
            "a shared sum",
            "t\nt tests {\n n\n a[n]\n}\n$1 \\le t \\le 2 \\cdot 10^{2}$\n1 ≤ n ≤ 2·10^3\n-10^9 <= a_i <= 10^9\nsum n <= 2e3",
            in ->
                must(
                    in.tests(200, () -> in.row(in.one(1, 2000), -BILLION, BILLION).length)
                        <= 2000)),
        new Statement(
            "a sum within each",
            "t; t tests {n s; n times {l r}}; 1<=t<=50; 1 <= n < 300; n % 2 = 1; 1 <= s <= 2*10^14; 1 <= l <= r <= 10^9; sum l <= s; sum n <= 1 000",
            in ->
                must(
                    in.tests(
                            50,
                            () -> {
                              long[] ns = in.row(2, 1, 200_000 * BILLION);
                              must(
                                  ns[0] % 2 == 1
                                      && LongStream.range(0, ns[0])
                                              .map(
                                                  i -> {
                                                    long[] lr = in.row(2, 1, BILLION);
                                                    must(lr[0] <= lr[1]);
                                                    return lr[0];
                                                  })
                                              .sum()
                                          <= ns[1]);
                              return ns[0];
                            })
                        <= 1000)),
        new Statement(
            "absolute values",
            "t; t tests {n; a[n]}; 1 <= t, n <= 30; |a_i| <= 2",
            in -> in.tests(30, () -> in.row(in.one(1, 30), -2, 2).length)),
        new Statement(
            "a power of two",
            "t; t tests {n; s}; 1 <= t <= 40; n = 2^k; 0 <= k <= 10; s in [a-z]; |s| = n; sum n <= 2~000",
            in ->
                must(
                    in.tests(
                            40,
                            () -> {
                              long n = in.one(1, 1024);
                              must(Long.bitCount(n) == 1);
                              return in.word("[a-z]{" + n + "}").length();
                            })
                        <= 2000)),
        new Statement(
            "distinct ends",
            "t; t tests {n k; k times {x y}}; 1 <= t <= 9; 1 <= n <= 100; 0 <= k <= n; 1 <= x, y <= 2n; all(x, y) is distinct",
            in ->
                in.tests(
                    9,
                    () -> {
                      long[] nk = in.row(2, 0, 100);
                      must(
                          nk[0] >= Math.max(1, nk[1])
                              && distinct(
                                  LongStream.range(0, nk[1])
                                      .flatMap(i -> LongStream.of(in.row(2, 1, 2 * nk[0])))
                                      .toArray()));
                      return 0;
                    })),
        new Statement(
            "lines up to an empty one",
            "t; \"\"; t tests {until \"\" {name}}; name is line; 1 <= |name| <= 30; 1 <= t <= 5",
            in -> {
              long tests = in.one(1, 5);
              in.word("");
              for (long i = 0; i < tests; i++) {
                do {
                  in.word("[a-z]([a-z ]{0,28}[a-z])?");
                } while (!in.left.element().isEmpty());
                in.word("");
              }
            }));
  }

  private static List<Statement> lists() {
    return List.of(
        new Statement(
            "lists compared by place",
            "n; a[n]; b[n]; k; 1 <= n <= 500; 1 <= a_i < b_i <= k <= 10^{18}",
            in -> {
              long n = in.one(1, 500);
              long[] a = in.row(n, 1, BILLION * BILLION);
              long[] b = in.row(n, 1, BILLION * BILLION);
              long k = in.one(1, BILLION * BILLION);
              must(IntStream.range(0, a.length).allMatch(i -> a[i] < b[i] && b[i] <= k));
            }),
        new Statement(
            "a sorted set",
            "n k; a[n]; 1 <= k <= n <= 400, -300 <= a_i <= 300; a is sorted, distinct",
            in -> {
              long[] nk = in.row(2, 1, 400);
              long[] a = in.row(nk[0], -300, 300);
              must(nk[1] <= nk[0] && IntStream.range(1, a.length).allMatch(i -> a[i - 1] < a[i]));
            }),
        new Statement(
            "an exact sum",
            "n s; a[n]; 1 <= n <= 200; 0 <= s <= 5000; 0 <= a_i <= 40; sum a = s",
            in -> {
              long[] ns = in.row(2, 0, 5000);
              must(ns[0] > 0 && LongStream.of(in.row(ns[0], 0, 40)).sum() == ns[1]);
            }),
        new Statement(
            "a permutation as rows",
            "h w; h times {a[w]}; 1 ≦ h, w ≦ 300; h*w <= 600; all(a) is permutation",
            in -> {
              long[] hw = in.row(2, 1, 300);
              must(
                  hw[0] * hw[1] <= 600
                      && distinct(
                          LongStream.range(0, hw[0])
                              .flatMap(i -> LongStream.of(in.row(hw[1], 1, hw[0] * hw[1])))
                              .toArray()));
            }),
        new Statement(
            "strings and decimals",
            "s; b; x; s in [ABC?]; 3 <= |s| <= 10^3; b is brackets; 2 <= |b| <= 51; x is real(3); 0.5 <= x <= 20",
            in -> {
              in.word("[ABC?]{3,1000}");
              String brackets = in.word("[()]{2,50}");
              while (brackets.contains("()")) {
                brackets = brackets.replace("()", "");
              }
              double x = Double.parseDouble(in.word("\\d+\\.\\d{3}"));
              must(brackets.isEmpty() && x >= 0.5 && x <= 20);
            }));
  }

  private static List<Statement> graphs() {
    return List.of(
        new Statement(
            "a simple graph",
            "n m; m times {a b}; 2 <= n <= 8; 0 <= m <= n(n-1)/2; 1 <= a < b <= n; (a, b) is simple",
            in -> {
              long[] nm = in.row(2, 0, 28);
              must(nm[0] >= 2 && nm[0] <= 8);
              parts(in, nm[0], nm[1], 2, true);
            }),
        new Statement(
            "a weighted tree with queries",
            "n; n-1 times {a b c}; q k; q times {x y}; 1 <= n, q <= 300; 1 <= a, b, k, x, y <= n; 1 <= c <= 1e9; (a, b) is tree",
            in -> {
              long n = in.one(1, 300);
              must(parts(in, n, n - 1, 3, true) == 1);
              long[] qk = in.row(2, 1, 300);
              must(qk[1] <= n);
              LongStream.range(0, qk[0]).forEach(i -> in.row(2, 1, n));
            }),
        new Statement(
            "distinct vertices",
            "n m R; r[R]; m times {a b}; 2 <= n <= 40; 1 <= m <= 1000; 2 <= R <= min(8, n); 1 <= r_i, a, b <= n; r is distinct; (a, b) is simple, connected",
            in -> {
              long[] head = in.row(3, 1, 1000);
              must(
                  head[2] <= 8
                      && distinct(in.row(head[2], 1, head[0]))
                      && parts(in, head[0], head[1], 2, true) == 1);
            }),
        new Statement(
            "parents",
            "n; p[n-1]; 1 <= n <= 200; 1 <= p_i <= i",
            in -> {
              long[] p = in.row(in.one(1, 200) - 1, 1, 200);
              must(IntStream.range(0, p.length).allMatch(i -> p[i] <= i + 1));
            }));
  }

  private static List<Statement> gridsAndQueries() {
    return List.of(
        new Statement(
            "mazes up to a closing line",
            "tests until 0 0 {r c; r times {row}; \"\"}; 1 <= r, c <= 20; |row| = c; row in [.#SG]; count(row, \"S\") = 1; 0 <= count(row, \"G\") <= 2",
            in -> {
              for (long[] rc = in.row(2, 0, 20); rc[0] > 0; rc = in.row(2, 0, 20)) {
                String pattern = "[.#SG]{" + rc[1] + "}";
                String map =
                    LongStream.range(0, rc[0])
                        .mapToObj(i -> in.word(pattern))
                        .collect(Collectors.joining());
                must(
                    map.replaceAll("[^S]", "").length() == 1
                        && map.replaceAll("[^G]", "").length() <= 2
                        && in.word("").isEmpty());
              }
            }),
        new Statement(
            "half-open queries",
            "n q; q times {one of {0 p x | 1 l r}}; 1 <= n, q <= 500; 0 <= x <= 1e9; 0 <= p < n; 0 <= l < r <= n",
            in -> {
              long[] nq = in.row(2, 1, 500);
              LongStream.range(0, nq[1])
                  .mapToObj(i -> in.row(3, 0, BILLION))
                  .forEach(
                      query ->
                          must(
                              query[1] < nq[0]
                                  && (query[0] == 0
                                      || (query[0] == 1
                                          && query[1] < query[2]
                                          && query[2] <= nq[0]))));
            }),
        new Statement(
            "literal words",
            "\"p cnf\" n m; m times {a b 0}; 1 <= n, m <= 300; 1 <= |a|, |b| <= n",
            in -> {
              String[] head = in.word("p cnf \\d+ \\d+").split(" ");
              long n = Long.parseLong(head[2]);
              LongStream.range(0, Long.parseLong(head[3]))
                  .mapToObj(i -> in.row(3, -n, n))
                  .forEach(clause -> must(clause[0] != 0 && clause[1] != 0 && clause[2] == 0));
            }),
        new Statement(
            "a stack",
            "q; q times {one of {\"push\" x | \"pop\"}}; op; op in {top, size}; 1 <= q, x <= 99; (\"push\", \"pop\") is nested",
            in -> {
              long size = 0;
              for (long left = in.one(1, 99); left > 0; left--) {
                size += in.word("pop|push [1-9]\\d?").equals("pop") ? -1 : 1;
                must(size >= 0);
              }
              in.word("top|size");
            }));
  }
}
