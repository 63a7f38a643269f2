package judge.engine.spec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import judge.engine.spec.generate.Generated;
import judge.engine.spec.generate.Plan;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.text.SafeText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * For every pair of constraints on a list: the spec agrees with naive twins on many lists, and
 * wherever one of those lists meets both, size 100 reaches its length.
 */
class ReachTest {
  private static final int LENGTH = 120;
  private static final long MOST = 1_000_000;

  private record Twin(String text, Predicate<long[]> holds) {}

  private static Twin each(String text, BiPredicate<long[], Integer> holds) {
    return new Twin(text, a -> IntStream.range(0, a.length).allMatch(i -> holds.test(a, i)));
  }

  private static long sum(long[] a) {
    return LongStream.of(a).sum();
  }

  private static long count(long[] a, long value) {
    return LongStream.of(a).filter(other -> other == value).count();
  }

  private static final List<Twin> TWINS =
      List.of(
          each("a is sorted", (a, i) -> i == 0 || a[i - 1] <= a[i]),
          each("a_i < a_{i+1}", (a, i) -> i == 0 || a[i - 1] < a[i]),
          each("a is decreasing", (a, i) -> i == 0 || a[i - 1] > a[i]),
          each("a_{i-1} >= a_i", (a, i) -> i == 0 || a[i - 1] >= a[i]),
          each("a is distinct", (a, i) -> count(a, a[i]) == 1),
          each("a is permutation", (a, i) -> count(a, i + 1) == 1),
          each("a_i <= n", (a, i) -> a[i] <= a.length),
          each("a_i <= 2", (a, i) -> a[i] <= 2),
          each("a_i <= i", (a, i) -> a[i] <= i + 1),
          each("a_i >= i", (a, i) -> a[i] >= i + 1),
          each("a_i != i", (a, i) -> a[i] != i + 1),
          each("a is even", (a, i) -> a[i] % 2 == 0),
          each("a_i % 7 = 1", (a, i) -> a[i] % 7 == 1),
          each("a is prime", (a, i) -> BigInteger.valueOf(a[i]).isProbablePrime(30)),
          each("a in {1, 2, 5}", (a, i) -> a[i] <= 2 || a[i] == 5),
          each("a_i = 1 or a_i > 1000", (a, i) -> a[i] == 1 || a[i] > 1000),
          each("a_i != a_{i+1}", (a, i) -> i == 0 || a[i - 1] != a[i]),
          each("|a_i - a_{i+1}| <= 1", (a, i) -> i == 0 || Math.abs(a[i - 1] - a[i]) <= 1),
          each("a_{i+1} - a_i >= 2", (a, i) -> i == 0 || a[i] - a[i - 1] >= 2),
          each("a_i <= a_n", (a, i) -> a[i] <= a[a.length - 1]),
          each("a_i = a_{n+1-i}", (a, i) -> a[i] == a[a.length - 1 - i]),
          each("count(a, each) <= 2", (a, i) -> count(a, a[i]) <= 2),
          each("a_i <= n/2; count(a, each) = 2", (a, i) -> count(a, 1 + i / 2) == 2),
          each("a_i <= 7; count(a, each) >= 1", (a, i) -> a[i] <= 7 && count(a, 1 + i % 7) >= 1),
          new Twin("a_1 = 1", a -> a[0] == 1),
          new Twin("a_1 != 1", a -> a[0] != 1),
          new Twin("a_n = 1", a -> a[a.length - 1] == 1),
          new Twin("a_n = n", a -> a[a.length - 1] == a.length),
          new Twin("sum a <= 20000", a -> sum(a) <= 20000),
          new Twin("sum a <= 2n", a -> sum(a) <= 2L * a.length),
          new Twin("sum a = n*(n+1)", a -> sum(a) == a.length * (a.length + 1L)),
          new Twin("sum a >= 990000n", a -> sum(a) >= 990000L * a.length),
          new Twin("sum a % 2 = 0", a -> sum(a) % 2 == 0),
          new Twin("sum a % n = 0", a -> sum(a) % a.length == 0),
          new Twin("count(a, 1) = 1", a -> count(a, 1) == 1),
          new Twin(
              "count(a_i > 100) >= 3",
              a -> LongStream.of(a).filter(value -> value > 100).count() >= 3),
          new Twin("max(a) = n", a -> LongStream.of(a).max().orElseThrow() == a.length));

  /** Lists of the full length, each also reversed. */
  private static List<long[]> witnesses() {
    long[] primes =
        LongStream.range(2, 10_000)
            .filter(number -> BigInteger.valueOf(number).isProbablePrime(30))
            .toArray();
    List<IntToLongFunction> kinds =
        new ArrayList<>(
            List.of(
                i -> primes[i],
                i -> 1 + i % 2,
                i -> 1 + (i + 1) % LENGTH,
                i -> 1 + i / 2,
                i -> 1 + i % 7,
                i -> Math.min(7, 1 + i),
                i -> i == 0 ? 1 : 2,
                i -> i == 0 ? LENGTH : 1,
                i -> 1 + Math.min(i, LENGTH - 1 - i)));
    for (long first : new long[] {1, 2, 8, LENGTH, LENGTH + 1, 1002, 999_000}) {
      LongStream.of(0, 1, 2, 7).forEach(step -> kinds.add(i -> first + step * i));
    }
    return kinds.stream()
        .flatMap(kind -> Stream.<IntToLongFunction>of(kind, i -> kind.applyAsLong(LENGTH - 1 - i)))
        .map(kind -> IntStream.range(0, LENGTH).mapToLong(kind).toArray())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"n; a[n]", "3 tests {n; n times {a}}"})
  void size100ReachesTheBoundWhereverAnInputDoes(String layout) {
    List<long[]> witnesses = witnesses();
    List<String> wrong = new ArrayList<>();
    int feasible = 0;
    for (int first = 0; first < TWINS.size(); first++) {
      for (Twin other : TWINS.subList(first, TWINS.size())) {
        Predicate<long[]> both = TWINS.get(first).holds.and(other.holds);
        String text =
            "%s; 1 <= n <= %d; 1 <= a_i <= %d; %s; %s"
                .formatted(layout, LENGTH, MOST, TWINS.get(first).text, other.text);
        // A mirrored list of pairs is out of reach, and HackIT shows that this is said.
        if (witnesses.stream().anyMatch(both) && !text.matches(".*n\\+1-i.*each\\) = 2")) {
          feasible++;
          try {
            InputSpec spec = InputSpec.of(new Spec("s", text, null));
            if (layout.startsWith("n")) {
              witnesses.forEach(
                  a ->
                      assertThat(spec.whyInvalid(input(a)).isEmpty())
                          .as("%s", a)
                          .isEqualTo(both.test(a)));
            }
            reach(spec, both, feasible);
          } catch (AssertionError | BadInputException e) {
            wrong.add(text + ": " + SafeText.clip(String.valueOf(e.getMessage()), 90));
          }
        }
      }
    }
    assertThat(wrong).isEmpty();
    assertThat(feasible).isGreaterThan(400);
  }

  private static void reach(InputSpec spec, Predicate<long[]> holds, long seed) {
    for (Plan plan :
        List.of(Plan.largest(spec.parts(), 100), Plan.random(spec.parts(), 100, seed))) {
      Generated made = spec.generate(plan, seed);
      long[] numbers =
          Stream.of(new String(made.input(), ISO_8859_1).split("\\s"))
              .mapToLong(Long::parseLong)
              .toArray();
      for (int at = 0; at < numbers.length; at += LENGTH + 1) {
        assertThat(numbers[at]).as("length").isEqualTo(LENGTH);
        assertThat(holds.test(Arrays.copyOfRange(numbers, at + 1, at + 1 + LENGTH)))
            .as("valid")
            .isTrue();
      }
      assertThat(made.shortfall()).isNull();
    }
  }

  private static byte[] input(long[] a) {
    return (a.length
            + "\n"
            + LongStream.of(a).mapToObj(Long::toString).collect(Collectors.joining(" "))
            + "\n")
        .getBytes(ISO_8859_1);
  }
}
