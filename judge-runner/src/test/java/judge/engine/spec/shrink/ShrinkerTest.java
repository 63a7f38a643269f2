package judge.engine.spec.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import judge.model.result.Outcome;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The shrinker on formats that it has never been told of. */
class ShrinkerTest {
  private static final Duration AMPLE = Duration.ofMinutes(2);

  /** Judges in process, and notes what the shrinker accepts. */
  private static final class Log implements Oracle<String> {
    final Function<String, Outcome<String>> judge;
    final List<String> accepted = new ArrayList<>();
    int tried;

    Log(Function<String, Outcome<String>> judge) {
      this.judge = judge;
    }

    @Override
    public Outcome<String> test(byte[] candidate) {
      return judge.apply(new String(candidate, ISO_8859_1));
    }

    @Override
    public void tried(Outcome<String> outcome) {
      tried++;
      if (outcome.failure() != null) {
        accepted.add(outcome.failure());
      }
    }

    boolean shrink(String input, int jobs, Duration budget) {
      try (Tasks workers = new Tasks(jobs)) {
        return Shrinker.shrink(input.getBytes(ISO_8859_1), null, this, workers, jobs, budget);
      }
    }

    String best() {
      return accepted.get(accepted.size() - 1);
    }
  }

  @ParameterizedTest
  @MethodSource("judge.engine.spec.shrink.Formats#all")
  void comesDownToWhatTheBugNeedsInFewTries(Format format) {
    for (long seed = 1; seed <= 4; seed++) {
      Log log = new Log(format::judge);
      assertThat(log.shrink(format.failingInput(seed), 1, AMPLE)).isTrue();
      assertThat(log.best()).as("seed %d", seed).matches(format.smallest());
      assertThat(log.tried).as("candidates for seed %d", seed).isLessThan(300);
    }
  }

  @ParameterizedTest
  @MethodSource("judge.engine.spec.shrink.Formats#all")
  void takesTheSameStepsWithAnyNumberOfJobs(Format format) {
    Log alone = new Log(format::judge);
    Log many = new Log(format::judge);
    alone.shrink(format.failingInput(9), 1, AMPLE);
    many.shrink(format.failingInput(9), 5, AMPLE);
    assertThat(many.accepted).isNotEmpty().isEqualTo(alone.accepted);
    assertThat(many.tried).isEqualTo(alone.tried);
  }

  @Test
  void leavesTheBytesThatItDoesNotEdit() {
    Log log =
        new Log(text -> new Oracle.Outcome<>(true, text.contains("\u00ff  x \r\n") ? text : null));
    log.shrink("1 2\r\n\r\n\u00ff  x \r\n3\r\n", 2, AMPLE);
    assertThat(log.best()).isEqualTo("\u00ff  x \r\n");
  }

  @Test
  void givesUpACandidateThatOutlastsTheBudget() {
    Log log =
        new Log(
            text -> {
              Interruption.pause(AMPLE.toMillis());
              return new Oracle.Outcome<>(true, text);
            });
    assertThat(log.shrink("3\n1 2 3\n", 2, Duration.ofMillis(50))).isFalse();
    assertThat(log.accepted).isEmpty();
  }

  @Test
  void endsOnAnyTextWithEachStepSimpler() {
    Random random = new Random(1);
    List<String> pieces =
        List.of(
            "0", "1", "2", "3", "-1", "ab", "#.", "01", "2147483648", "999999999999999999", "\n");
    for (int round = 0; round < 30; round++) {
      String input =
          random
              .ints(random.nextInt(16), 0, pieces.size())
              .mapToObj(i -> pieces.get(i) + (random.nextBoolean() ? " " : "\n"))
              .collect(Collectors.joining());
      Log log = new Log(text -> new Oracle.Outcome<>(true, text.hashCode() % 7 == 1 ? text : null));
      assertThat(log.shrink(input, 1, AMPLE)).as(input).isTrue();
      assertThat(log.accepted)
          .doesNotHaveDuplicates()
          .isSortedAccordingTo(Comparator.comparing(String::length).reversed());
    }
  }
}
