package judge.engine.spec.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import judge.engine.spec.InputSpec;
import judge.engine.spec.infer.SpecInference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InferredSpecTest {
  private static Optional<InputSpec> learn(Function<Random, String> generator) {
    Random random = new Random(1);
    return SpecInference.constraints(
        Stream.generate(() -> generator.apply(random).getBytes(ISO_8859_1)).limit(200).toList());
  }

  private static List<String> allowed(Optional<InputSpec> shape, String... candidates) {
    return Stream.of(candidates)
        .filter(text -> allows(shape, text.replace('/', '\n').getBytes(ISO_8859_1)))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("judge.engine.spec.shrink.GrowingFormats#all")
  void whatTheShapeLeavesIsValidAndSmall(Format format) {
    ShrinkBenchmark.Result result = ShrinkBenchmark.shrink(format, 1);
    assertThat(result.valid()).as(result.input()).isTrue();
    assertThat(result.ratio()).as(result.input()).isLessThanOrEqualTo(2);
  }

  @Test
  void testsOfTheSameSizesInEverySampleAreNotTakenForABoard() {
    Format terminated =
        Formats.all()
            .filter(format -> format.name().equals("a terminator"))
            .findFirst()
            .orElseThrow();
    assertThat(ShrinkBenchmark.shrink(terminated, 1).valid()).isTrue();
  }

  @Test
  void countsFallToOneAndValuesStayInTheirRange() {
    Optional<InputSpec> shape = learn(random -> "40\n" + Formats.list(random, 40, 50, 99));
    assertThat(allowed(shape, "1/50/", "2/99 50/", "0//", "1/49/", "1/100/", "2/50/", "1/x/"))
        .containsExactly("1/50/", "2/99 50/");
  }

  @Test
  void aSquareGridStaysSquareAndKeepsItsOneStart() {
    Optional<InputSpec> shape =
        learn(
            random -> {
              int side = 2 + random.nextInt(9);
              return side
                  + " "
                  + side
                  + "\nS"
                  + Formats.times(side, i -> Formats.word(random, side, ".#")).substring(1);
            });
    assertThat(allowed(shape, "2 2/S./#./", "1 2/S./", "2 2/../../", "2 2/S./.S/", "2 2/Sa/../"))
        .containsExactly("2 2/S./#./");
  }

  @Test
  void aCountThatNoLayoutExplainsAllowsNoEdit() {
    Optional<InputSpec> shape =
        learn(
            random -> {
              int side = 2 + random.nextInt(6);
              return side
                  + "\n"
                  + Formats.times(side * side * side, i -> Formats.list(random, 1, 1, 9));
            });
    assertThat(shape.isPresent()).isFalse();
    assertThat(allowed(shape, "2/1/")).isEmpty();
  }

  @Test
  void anyTextsCanBeLearnedFromAndAreThenAllowed() {
    Random random = new Random(2);
    List<String> pieces =
        List.of("0", "1", "2", "3", "-1", "ab", "01", "1.5", "999999999999999999", "\n");
    int known = 0;
    for (int round = 0; round < 150; round++) {
      List<byte[]> samples =
          Stream.generate(
                  () ->
                      Formats.times(
                              random.nextInt(7),
                              i ->
                                  pieces.get(random.nextInt(pieces.size()))
                                      + (random.nextBoolean() ? " " : "\n"))
                          .getBytes(ISO_8859_1))
              .limit(random.nextInt(4))
              .toList();
      Optional<InputSpec> shape = SpecInference.constraints(samples);
      known += shape.isPresent() ? 1 : 0;
      assertThat(samples).allMatch(sample -> allows(shape, sample) == shape.isPresent());
    }
    assertThat(known).isGreaterThan(10);
  }

  private static boolean allows(Optional<InputSpec> spec, byte[] input) {
    return spec.isPresent() && spec.get().whyInvalid(input).isEmpty();
  }
}
