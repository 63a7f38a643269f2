package judge.model.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.model.result.Usage;
import judge.support.text.Units;
import org.junit.jupiter.api.Test;

/** What is said of given figures: their summary, their fit, the noise and the growth. */
class ConclusionsTest {
  @Test
  void oneDisturbedRunMovesNeitherMedianNorSpread() {
    Sample sample = new Sample(101, 5000, 99, 100, 98);
    assertThat(sample.median()).isEqualTo(100);
    assertThat(sample.spread()).isCloseTo(1.48, within(0.01));
    assertThat(new Sample(4, 1, 3, 2).median()).isEqualTo(2.5);
  }

  @Test
  void pastHalfTheTimeOrNineTenthsOfTheMemoryIsClose() {
    assertThat(timed(1000, 230).fit()).contains(SolutionTiming.Fit.SAFE);
    assertThat(timed(1001, 1).fit()).contains(SolutionTiming.Fit.CLOSE);
    assertThat(timed(10, 231).fit()).contains(SolutionTiming.Fit.CLOSE);
    assertThat(timed(1500, 1).summary()).endsWith("takes 1.50 s, 75% of the 2 s limit");
    assertThat(timed(10, 250).summary()).endsWith("memory peaks at 250 MiB of 256 MiB");
  }

  @Test
  void scatterAndWaitingAreWarnedOf() {
    Sample steady = new Sample(100, 101, 99, 102, 100);
    Sample scattered = new Sample(100, 140, 70, 120, 85);
    RunSeries waiting = new RunSeries(steady, new Sample(210, 190, 200, 230, 180));
    assertThat(Noise.warnings(List.of(new RunSeries(steady, steady)), false)).isEmpty();
    assertThat(Noise.warnings(List.of(new RunSeries(scattered, scattered)), false))
        .singleElement()
        .asString()
        .contains("noisy machine", "30%");
    assertThat(Noise.warnings(List.of(waiting), false))
        .singleElement()
        .asString()
        .contains("2.00×");
    assertThat(Noise.warnings(List.of(waiting), true)).isEmpty();
  }

  @Test
  void theJitterOfATrivialProgramIsNoWarning() {
    RunSeries tiny = new RunSeries(new Sample(0.6, 0.9, 0.7, 0.5, 0.8), new Sample(2, 2, 3, 2, 2));
    assertThat(Noise.warnings(List.of(tiny), false)).isEmpty();
    assertThat(Noise.warnings(List.of(), false)).isEmpty();
  }

  @Test
  void growthIsReadPastTheStartUp() {
    assertThat(growth(n -> 60 + n).summary()).contains("n^1,");
    assertThat(growth(n -> 60 + n * n / 1000).summary()).contains("n^2,");
    assertThat(growth(n -> 60 + n / 1000).exponent()).isEmpty();
  }

  @Test
  void growthIsReadFromSizesNearTheSmallest() {
    double[][] runs = {{1000, 2.9}, {4975, 33}, {10_000, 125}, {20_000, 482}};
    List<Growth.Point> points =
        Stream.of(runs)
            .map(run -> new Growth.Point(run[0], new RunSeries(null, new Sample(run[1]))))
            .toList();
    assertThat(new Growth(true, points, null).exponent().orElseThrow()).isBetween(1.9, 2.1);
  }

  @Test
  void noGrowthIsClaimedPastASizeThatTimedOut() {
    Growth.Cutoff timedOut = new Growth.Cutoff(1500, "size-50", Verdict.TLE, Limits.DEFAULT);
    assertThat(growth(n -> 60 + n * n / 1000, timedOut).summary())
        .startsWith("time limit exceeded on size-50, so no growth rate is known from there on")
        .contains("below that size only, time grows about as n^2,");
    Growth linearUntilThen = growth(n -> 60 + n / 10, timedOut);
    assertThat(linearUntilThen.exponent()).isEmpty();
    assertThat(linearUntilThen.summary())
        .isEqualTo(
            "time limit exceeded on size-50; below that size, too few sizes take clearly longer than the smallest to say how time grows");
  }

  private static Growth growth(DoubleUnaryOperator millis) {
    return growth(millis, null);
  }

  private static Growth growth(DoubleUnaryOperator millis, Growth.Cutoff cutoff) {
    return new Growth(
        true,
        DoubleStream.of(1, 50, 100, 200, 400, 800, 1000)
            .mapToObj(
                n -> new Growth.Point(n, new RunSeries(null, new Sample(millis.applyAsDouble(n)))))
            .toList(),
        cutoff);
  }

  private static SolutionTiming timed(long millis, long mebibytes) {
    Duration time = Duration.ofMillis(millis);
    RunSeries series = new RunSeries(List.of(new Usage(time, time, mebibytes * Units.MIB)));
    SolutionResult result =
        new SolutionResult(
            Problem.builder(Path.of("p"), Path.of("p")).build(),
            Solution.ofCommand("a"),
            "",
            Limits.DEFAULT,
            CheckResult.ACCEPTED,
            null,
            List.of(),
            List.of(),
            new Outcome(Outcome.Kind.FULL, Verdict.AC, List.of()),
            null);
    return new SolutionTiming(
        result, Map.of("big", series), null, Limits.DEFAULT.memory(), null, null, null);
  }
}
