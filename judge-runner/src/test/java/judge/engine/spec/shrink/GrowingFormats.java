package judge.engine.spec.shrink;

import static judge.engine.spec.shrink.Format.Reader.require;
import static judge.engine.spec.shrink.Formats.any;
import static judge.engine.spec.shrink.Formats.has;
import static judge.engine.spec.shrink.Formats.list;
import static judge.engine.spec.shrink.Formats.shuffled;
import static judge.engine.spec.shrink.Formats.times;
import static judge.engine.spec.shrink.Formats.word;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.spec.shrink.Format.Reader;

/** Formats whose generators make inputs of many sizes, each with a planted bug and a validator. */
final class GrowingFormats {
  private static final int BILLION = 1_000_000_000;

  private GrowingFormats() {}

  static Stream<Format> all() {
    return Stream.of(arrays(), unusualCounts(), queries(), graphs(), strings(), grids())
        .flatMap(List::stream);
  }

  /** The generator is given a size from {@code least} to about 30. */
  private static Format format(
      String name,
      int least,
      BiFunction<Random, Integer, String> generator,
      Predicate<Reader> bug) {
    return new Format(name, r -> generator.apply(r, least + r.nextInt(1 + r.nextInt(30))), bug, "");
  }

  private static List<Format> arrays() {
    return List.of(
        format(
            "many arrays",
            1,
            (r, n) -> {
              int t = 1 + r.nextInt(6);
              return t + "\n" + times(t, i -> counted(list(r, 1 + r.nextInt(n), 1, 50)));
            },
            in -> any(in.count(), () -> repeats(in.numbers(in.count(), 1, 50)))),
        format(
            "large values",
            2,
            (r, n) -> counted(list(r, n, 1, BILLION)),
            in ->
                IntStream.of(in.numbers(in.count(), 1, BILLION)).asLongStream().sum()
                    > Integer.MAX_VALUE),
        format(
            "a sorted array and k",
            1,
            (r, n) -> n + " " + (1 + r.nextInt(n)) + "\n" + line(r.ints(n, -40, 41).sorted()),
            in -> {
              int[] nk = in.numbers(2, 1, 99);
              int[] a = in.numbers(nk[0], -40, 40);
              require(nk[1] <= nk[0] && Arrays.equals(a, IntStream.of(a).sorted().toArray()));
              return nk[1] > 1 && a[nk[1] - 1] == a[nk[1] - 2];
            }),
        format(
            "distinct values",
            3,
            (r, n) -> counted(line(r.ints(1, 100).distinct().limit(n))),
            in -> {
              int[] a = in.numbers(in.count(), 1, 99);
              require(!repeats(a));
              return IntStream.range(2, a.length)
                  .anyMatch(i -> a[i - 2] < a[i - 1] && a[i - 1] > a[i]);
            }),
        format(
            "a permutation",
            1,
            (r, n) -> counted(line(shuffled(r, n).stream().mapToInt(x -> x))),
            Formats::falls));
  }

  private static List<Format> unusualCounts() {
    return List.of(
        format(
            "2n numbers",
            1,
            (r, n) -> n + "\n" + list(r, 2 * n, 1, 30),
            in -> has(in.numbers(2 * in.count(), 1, 30), 17)),
        format(
            "an even count",
            1,
            (r, n) -> counted(list(r, 2 * n, 1, 30)),
            in -> {
              int n = in.count();
              require(n % 2 == 0);
              return has(in.numbers(n, 1, 30), 17);
            }),
        format(
            "lists up to a terminator",
            1,
            (r, n) ->
                times(
                        1 + r.nextInt(4),
                        i -> {
                          int k = 1 + r.nextInt(n);
                          return k + "\n" + times(k, j -> list(r, 1, 1, 200));
                        })
                    + "0\n",
            Formats::terminated),
        format(
            "lists with their own counts",
            1,
            (r, n) ->
                n
                    + "\n"
                    + times(
                        n,
                        i -> {
                          int k = 1 + r.nextInt(8);
                          return k + " " + list(r, k, 20, 99);
                        }),
            in ->
                any(
                    in.count(),
                    () -> {
                      int[] a = in.numbers(-1, 1, 99);
                      require(
                          a.length > 1
                              && a[0] == a.length - 1
                              && IntStream.of(a).skip(1).allMatch(x -> x >= 20));
                      return has(a, 77);
                    })));
  }

  private static List<Format> queries() {
    return List.of(
        format(
            "range queries",
            1,
            (r, n) -> {
              int q = 1 + r.nextInt(20);
              return n + " " + q + "\n" + list(r, n, 50, 99) + times(q, i -> range(r, n));
            },
            Formats::queries),
        format(
            "as many queries as values",
            1,
            (r, n) -> n + " " + n + "\n" + list(r, n, 50, 99) + times(n, i -> range(r, n)),
            Formats::queries),
        format(
            "two kinds of query",
            1,
            (r, n) -> {
              int q = 1 + r.nextInt(20);
              return counted(list(r, n, 0, 99))
                  + q
                  + "\n"
                  + times(
                      q,
                      i ->
                          r.nextBoolean()
                              ? "1 " + (1 + r.nextInt(n)) + " " + list(r, 1, 0, 99)
                              : "2 " + range(r, n));
            },
            GrowingFormats::readsAnUpdate),
        format("stack commands", 1, GrowingFormats::commands, GrowingFormats::popsTwice),
        format(
            "intervals",
            1,
            (r, n) -> n + "\n" + times(n, i -> line(r.ints(1, 1000).distinct().limit(2).sorted())),
            in -> {
              Set<Integer> ends = new HashSet<>();
              return any(
                  in.count(),
                  () -> {
                    int[] s = in.numbers(2, 1, 999);
                    require(s[0] < s[1]);
                    ends.add(s[1]);
                    return ends.contains(s[0]);
                  });
            }));
  }

  private static List<Format> graphs() {
    return List.of(
        format("a tree", 2, (r, n) -> n + "\n" + tree(r, n), Formats::branches),
        format(
            "many trees with values",
            2,
            (r, n) -> {
              int t = 1 + r.nextInt(3);
              return t + "\n" + times(t, i -> n + "\n" + tree(r, n) + list(r, n, 1, 100));
            },
            in ->
                any(
                    in.count(),
                    () -> {
                      int n = in.count();
                      boolean found = Formats.branches(in, n);
                      in.numbers(n, 1, 100);
                      return found;
                    })),
        format(
            "a tree with queries",
            2,
            (r, n) -> {
              int q = 1 + r.nextInt(10);
              return n + " " + q + "\n" + tree(r, n) + times(q, i -> list(r, 2, 1, n));
            },
            in -> {
              int[] nq = in.numbers(2, 1, 99);
              return Formats.branches(in, nq[0])
                  & any(nq[1], () -> repeats(in.numbers(2, 1, nq[0])));
            }),
        format(
            "a list of parents",
            2,
            (r, n) -> n + "\n" + line(IntStream.range(1, n).map(i -> 1 + r.nextInt(i))),
            Formats::deep),
        format(
            "a simple graph",
            3,
            (r, n) -> Formats.graph(r, n, 1 + r.nextInt(n)),
            Formats::triangle),
        format(
            "a connected weighted graph",
            2,
            (r, n) -> {
              int more = r.nextInt(n);
              return n
                  + " "
                  + (n - 1 + more)
                  + "\n"
                  + (tree(r, n) + times(more, i -> line(r.ints(1, n + 1).distinct().limit(2))))
                      .lines()
                      .map(edge -> edge + " " + list(r, 1, 1, 100))
                      .collect(Collectors.joining());
            },
            GrowingFormats::hasHeavyCycle));
  }

  private static List<Format> strings() {
    return List.of(
        format(
            "a string with its length",
            1,
            (r, n) -> n + "\n" + word(r, n, "xyz"),
            in -> in.word(in.count(), "xyz").contains("xyx")),
        format(
            "many binary strings",
            1,
            (r, n) -> {
              int t = 1 + r.nextInt(5);
              return t + "\n" + times(t, i -> word(r, 1 + r.nextInt(n), "01"));
            },
            in ->
                any(
                    in.count(),
                    () -> {
                      String s = in.line();
                      require(s.matches("[01]+"));
                      return s.contains("1001");
                    })),
        format(
            "balanced brackets",
            1,
            (r, n) -> brackets(r, n) + "\n",
            in -> {
              String s = in.line();
              String rest = s;
              while (rest.contains("()")) {
                rest = rest.replace("()", "");
              }
              require(rest.isEmpty() && !s.isEmpty());
              return s.contains(")((");
            }));
  }

  private static List<Format> grids() {
    return List.of(
        format(
            "a maze with a start",
            2,
            (r, n) -> {
              int rows = 1 + r.nextInt(8);
              char[] map = times(rows, i -> word(r, n, "..#")).toCharArray();
              map[r.nextInt(rows) * (n + 1) + r.nextInt(n)] = 'S';
              return rows + " " + n + "\n" + new String(map);
            },
            in -> {
              int[] rc = in.numbers(2, 1, 99);
              String map = times(rc[0], i -> in.word(rc[1], ".#S") + "\n");
              require(map.replaceAll("[^S]", "").length() == 1);
              return map.contains("#.#");
            }),
        format(
            "a matrix",
            1,
            (r, n) -> {
              int rows = 1 + r.nextInt(8);
              return rows + " " + n + "\n" + times(rows, i -> list(r, n, 1, 99));
            },
            in -> {
              int[] rc = in.numbers(2, 1, 99);
              return any(rc[0], () -> has(in.numbers(rc[1], 1, 99), 77));
            }));
  }

  private static boolean readsAnUpdate(Reader in) {
    int n = in.count();
    in.numbers(n, 0, 99);
    TreeSet<Integer> updated = new TreeSet<>();
    return any(
        in.count(),
        () -> {
          int[] query = in.numbers(3, 0, 99);
          require(query[1] >= 1 && query[1] <= n);
          if (query[0] == 1) {
            updated.add(query[1]);
            return false;
          }
          require(query[0] == 2 && query[1] <= query[2] && query[2] <= n);
          return !updated.subSet(query[1] + 1, query[2] + 1).isEmpty();
        });
  }

  private static String commands(Random random, int count) {
    int[] size = {0};
    return count
        + "\n"
        + times(
            count,
            i -> {
              boolean pop = size[0] > 0 && random.nextBoolean();
              size[0] += pop ? -1 : 1;
              return pop ? "pop\n" : "push " + list(random, 1, 1, 99);
            });
  }

  private static boolean popsTwice(Reader in) {
    int[] size = {0};
    String commands =
        times(
            in.count(),
            i -> {
              String command = in.line();
              size[0] += command.equals("pop") ? -1 : 1;
              require(size[0] >= 0 && command.matches("pop|push [1-9]\\d?"));
              return command;
            });
    return commands.contains("poppop");
  }

  private static boolean hasHeavyCycle(Reader in) {
    int[] size = in.numbers(2, 1, 99);
    int[] part = IntStream.rangeClosed(0, size[0]).toArray();
    boolean found =
        any(
            size[1],
            () -> {
              int[] edge = in.numbers(3, 1, 100);
              require(edge[0] != edge[1] && Math.max(edge[0], edge[1]) <= size[0]);
              int from = part[edge[0]];
              int to = part[edge[1]];
              Arrays.setAll(part, i -> part[i] == from ? to : part[i]);
              return from == to && edge[2] > 80;
            });
    require(IntStream.of(part).distinct().count() == 2);
    return found;
  }

  private static String tree(Random random, int size) {
    List<Integer> names = shuffled(random, size);
    return times(size - 1, i -> names.get(i + 1) + " " + names.get(random.nextInt(i + 1)) + "\n");
  }

  private static String brackets(Random random, int pairs) {
    int inside = pairs == 0 ? 0 : random.nextInt(pairs);
    return pairs == 0
        ? ""
        : "(" + brackets(random, inside) + ")" + brackets(random, pairs - 1 - inside);
  }

  private static String range(Random random, int size) {
    return line(random.ints(2, 1, size + 1).sorted());
  }

  private static String line(IntStream numbers) {
    return numbers.mapToObj(String::valueOf).collect(Collectors.joining(" ", "", "\n"));
  }

  private static String counted(String list) {
    return list.split(" ").length + "\n" + list;
  }

  private static boolean repeats(int[] numbers) {
    return IntStream.of(numbers).distinct().count() < numbers.length;
  }
}
