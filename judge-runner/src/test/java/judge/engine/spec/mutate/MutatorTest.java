package judge.engine.spec.mutate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import judge.engine.spec.InputSpec;
import judge.engine.spec.generate.Generated;
import judge.engine.spec.generate.Plan;
import judge.model.spec.Spec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MutatorTest {
  private static final int SEEDS = 40;

  private static InputSpec spec(String text) {
    return InputSpec.of(new Spec("s", text, null));
  }

  private static String text(Generated made) {
    return new String(made.input(), UTF_8);
  }

  static List<String> specs() {
    return List.of(
        "n k; a[n]; 1 <= k <= n <= 300; |a_i| <= 1e18",
        "t tests {n; a[n]; s}; 1 <= t <= 50; 1 <= n <= 200; sum n <= 300; |s| = n; s in [abc]; 0 <= a_i <= 1e9",
        "n; n-1 times {u v w}; 2 <= n <= 200; 1 <= u, v <= n; (u, v) is tree; 1 <= w <= 9",
        "n; p[n]; q[n]; 1 <= n <= 200; p is permutation; q is rearranged p",
        "n q; q times {one of {1 x | 2 l r | \"undo\"}}; 1 <= n, q <= 200; 1 <= l <= r <= n; 0 <= x <= 5",
        "r c; x y; r times {row}; 1 <= x <= r <= 20; 1 <= y <= c <= 20; |row| = c; row in [.#]; row_{x,y} = \".\"",
        "tests until 0 {n; n times {op x}}; 1 <= n <= 30; op in {add, del}; x is real(2); 0 <= x <= 10",
        "n m; a[n]; 1 <= n <= 100; 1 <= a_i; sum a = m; m <= 500; a is sorted");
  }

  @ParameterizedTest
  @MethodSource("specs")
  void theValuesOfAnInputMakeItAgain(String text) {
    InputSpec spec = spec(text);
    for (int seed = 0; seed < SEEDS; seed++) {
      Generated made = spec.generate(Plan.random(spec.parts(), 1 + seed * 5 / 2, seed), seed);
      Plan again = InputValues.of(spec, made.input()).orElseThrow().wishedIn(Plan.SMALLEST);
      String copy = text(spec.attempt(again, seed + 1).orElseThrow());
      // Nothing in the input counts tests that run up to a closing line.
      assertThat(text.contains("until") ? copy.substring(0, copy.indexOf('\n')) : copy)
          .isEqualTo(
              text.contains("until") ? text(made).lines().findFirst().orElseThrow() : text(made));
    }
  }

  @ParameterizedTest
  @MethodSource("specs")
  void everyMutantMeetsTheSpecAndManyAreNew(String text) {
    InputSpec spec = spec(text);
    Set<String> seen = new HashSet<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      Mutator mutator = new Mutator(spec, seed);
      Plan parent = Plan.random(spec.parts(), seed % 2 == 0 ? 15 : Plan.FULL_SIZE, seed);
      Generated original = spec.generate(parent, seed);
      InputValues values = InputValues.of(spec, original.input()).orElseThrow();
      for (Plan plan :
          List.of(
              mutator.skewed(1 + seed, seed % 3 > 0),
              mutator.edited(values, 10),
              mutator.varied(parent, original.input()),
              new Attacks(spec).plan(seed, seed))) {
        Optional<Generated> made = spec.attempt(plan, seed);
        made.ifPresent(one -> assertThat(spec.whyInvalid(one.input())).as(text(one)).isEmpty());
        made.map(MutatorTest::text).filter(one -> !one.equals(text(original))).ifPresent(seen::add);
      }
    }
    assertThat(seen.size()).isGreaterThan(2 * SEEDS);
  }

  @Test
  void eachNameInTurnGetsAllOfASharedBudget() {
    InputSpec spec =
        spec(
            "n m; n times {s}; m times {q}; 0 <= n, m <= 300; s, q in [ab]; sum |s| + sum |q| <= 600");
    List<String> sizes =
        LongStream.range(0, 12)
            .mapToObj(index -> spec.attempt(new Attacks(spec).plan(index, index), index))
            .flatMap(Optional::stream)
            .map(made -> InputValues.of(spec, made.input()).orElseThrow().inWords(spec))
            .toList();
    assertThat(sizes)
        .contains(
            "n = 1, m = 1, |s| = 599, |q| = 1",
            "n = 1, m = 1, |s| = 1, |q| = 599",
            "n = 1, m = 300, |s| = 1, |q| = 1");
  }

  @Test
  void aSubTestIsRepeatedToFillTheFile() {
    InputSpec spec = spec("t tests {x}; 1 <= t <= 6; 1 <= x <= 1000");
    byte[] input = "3\n5\n777\n9\n".getBytes(UTF_8);
    Plan plan = Plan.largest(spec.parts(), Plan.FULL_SIZE);
    assertThat(
            LongStream.range(0, 200)
                .mapToObj(seed -> spec.attempt(new Mutator(spec, seed).varied(plan, input), seed))
                .flatMap(Optional::stream)
                .map(MutatorTest::text))
        .contains("6\n" + "777\n".repeat(6));
  }

  @Test
  void aGraphIsSoonOnePathOfTheGreatestWeights() {
    InputSpec spec =
        spec(
            "n m; m times {u v w}; 2 <= n <= 50; m <= 99; 1 <= u, v <= n; (u, v) is simple; (u, v) is connected; 1 <= w <= 7");
    assertThat(
            LongStream.range(0, 12)
                .mapToObj(index -> spec.attempt(new Attacks(spec).plan(index, index), index))
                .flatMap(Optional::stream)
                .map(Generated::description))
        .anyMatch(words -> words.matches("n = 50, m = 49, .*path.*, each w = 7"));
  }
}
