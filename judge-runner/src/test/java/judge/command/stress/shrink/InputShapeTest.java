package judge.command.stress.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InputShapeTest {
  private static InputShape learn(Function<Random, String> generator) {
    Random random = new Random(1);
    return InputShape.learn(
        Stream.generate(() -> generator.apply(random).getBytes(ISO_8859_1)).limit(200).toList());
  }

  private static List<String> allowed(InputShape shape, String... candidates) {
    return Stream.of(candidates)
        .filter(text -> shape.allows(text.replace('/', '\n').getBytes(ISO_8859_1)))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("judge.command.stress.shrink.GrowingFormats#all")
  void whatTheShapeLeavesIsValidAndSmall(Format format) {
    ShapeBenchmark.Result result = ShapeBenchmark.shrink(format, 1);
    assertThat(result.valid()).as(result.input()).isTrue();
    assertThat(result.ratio()).as(result.input()).isLessThanOrEqualTo(2);
  }

  @Test
  void countsFallToOneAndValuesStayInTheirRange() {
    InputShape shape = learn(random -> "40\n" + Formats.list(random, 40, 50, 99));
    assertThat(
            allowed(shape, "1/50/", "2/99 50/", "0//", "1/49/", "1/100/", "2/50/", "1/50", "1/x/"))
        .containsExactly("1/50/", "2/99 50/");
  }

  @Test
  void aSquareGridStaysSquareAndKeepsItsOneStart() {
    InputShape shape =
        learn(
            random -> {
              int side = 2 + random.nextInt(9);
              return side
                  + " "
                  + side
                  + "\nS"
                  + Formats.times(side, i -> Formats.word(random, side, ".#")).substring(1);
            });
    assertThat(
            allowed(
                shape,
                "2 2/S./#./",
                "1 2/S./",
                "2 2/../../",
                "2 2/S./.S/",
                "2 2/.S/../",
                "2 2/Sa/../"))
        .containsExactly("2 2/S./#./");
  }

  @Test
  void aCountThatNoLayoutExplainsAllowsNoEdit() {
    InputShape shape =
        learn(
            random -> {
              int side = 2 + random.nextInt(6);
              return side + "\n" + Formats.times(side * side, i -> Formats.list(random, 1, 1, 9));
            });
    assertThat(shape.isKnown()).isFalse();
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
      InputShape shape = InputShape.learn(samples);
      known += shape.isKnown() ? 1 : 0;
      assertThat(samples).allMatch(sample -> shape.allows(sample) == shape.isKnown());
    }
    assertThat(known).isGreaterThan(10);
  }
}
