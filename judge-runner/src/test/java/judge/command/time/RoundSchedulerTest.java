package judge.command.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import judge.model.result.Usage;
import judge.model.timing.Ratio;
import judge.model.timing.RunSeries;
import judge.model.timing.SpeedComparison;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real scheduling, stopping and statistics, on simulated machines with fixed seeds. */
class RoundSchedulerTest {
  private static final RunBudget USUAL = RunBudget.usual(null);
  private static final int TRIALS = 200;

  /** Each gives the factor by which it slows one run after another. */
  enum Machine {
    QUIET(random -> () -> Math.exp(0.01 * random.nextGaussian())),
    JITTERY(random -> () -> Math.exp(0.15 * random.nextGaussian())),
    SPIKY(
        random -> () -> Math.exp(0.05 * random.nextGaussian()) * (random.nextInt(12) == 0 ? 4 : 1)),
    TWO_SPEEDS(
        random -> () -> Math.exp(0.02 * random.nextGaussian()) * (random.nextBoolean() ? 1.5 : 1)),
    DRIFTING(
        random -> {
          double[] level = {0};
          return () -> Math.exp(level[0] += 0.06 * random.nextGaussian() + 0.01);
        }),
    SECOND_RUN_IS_SLOW(
        random -> {
          int[] runs = {0};
          return () -> Math.exp(0.02 * random.nextGaussian()) * (runs[0]++ % 2 == 0 ? 1 : 1.3);
        });

    private final Function<Random, DoubleSupplier> noise;

    Machine(Function<Random, DoubleSupplier> noise) {
      this.noise = noise;
    }
  }

  @ParameterizedTest
  @EnumSource
  void aProgramIsCalledDifferentFromItselfAtMostOnceInTwenty(Machine machine) {
    for (int cases : List.of(1, 3)) {
      assertThat(alarms(machine, USUAL, cases, 1, 1)).isLessThanOrEqualTo(TRIALS / 20);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 5, 8, 60})
  void thatHoldsForAnyNumberOfRuns(int runs) {
    assertThat(alarms(Machine.JITTERY, RunBudget.atMost(runs, null), 1, 1, 1))
        .isLessThanOrEqualTo(TRIALS / 20);
  }

  @Test
  void thatHoldsOverAllClaimsAboutSeveralSolutions() {
    assertThat(alarms(Machine.JITTERY, USUAL, 2, 1, 1, 1, 1, 1)).isLessThanOrEqualTo(TRIALS / 20);
  }

  @ParameterizedTest
  @EnumSource
  void twiceTheWorkIsAlwaysSeen(Machine machine) {
    for (int seed = 0; seed < TRIALS; seed++) {
      List<SpeedComparison> comparisons = compare(machine, USUAL, seed, 1, 1, 2);
      assertThat(comparisons.get(0).total().difference())
          .as("seed " + seed)
          .isEqualTo(Ratio.Difference.SLOWER);
    }
  }

  @Test
  void theIntervalHoldsTheTrueRatioThoughItStoppedEarly() {
    long misses =
        IntStream.range(0, TRIALS)
            .mapToObj(seed -> compare(Machine.JITTERY, USUAL, seed, 1, 1.5, 1).get(0).total())
            .filter(ratio -> ratio.low() > 1 / 1.5 || ratio.high() < 1 / 1.5)
            .count();
    assertThat(misses).isLessThanOrEqualTo(TRIALS / 20);
  }

  @Test
  void threeRunsSeeTwiceTheWorkAndTwoClaimNothing() {
    Ratio three = compare(Machine.QUIET, RunBudget.atMost(3, null), 1, 1, 2, 1).get(0).total();
    assertThat(three.difference()).isEqualTo(Ratio.Difference.FASTER);
    assertThat(three.value()).isCloseTo(0.5, within(0.02));
    Ratio two = compare(Machine.QUIET, RunBudget.atMost(2, null), 1, 1, 2, 1).get(0).total();
    assertThat(two.difference()).isEqualTo(Ratio.Difference.UNCLEAR);
    assertThat(two.toString()).contains("too few runs");
  }

  @Test
  void aCertainButTinyDifferenceIsNoClearDifference() {
    for (double[] times : new double[][] {{100, 102}, {0.5, 0.9}}) {
      Ratio ratio =
          run(USUAL, 1, 1, List.of(log(1, name -> times[0]), log(1, name -> times[1])))
              .get(0)
              .total();
      assertThat(ratio.low()).isGreaterThan(1);
      assertThat(ratio.difference()).hasToString("no clear difference");
      assertThat(ratio.toString()).endsWith("too small to matter");
    }
  }

  @Test
  void aSteadyCaseStopsEarlyAndAnUnsteadyOneRunsToTheEnd() {
    Random random = new Random(1);
    RunLog log = log(2, name -> name.equals("0") ? 100 : 50 + 100 * random.nextDouble());
    run(USUAL, 1, 2, List.of(log));
    assertThat(log.series().values()).extracting(RunSeries::runs).containsExactly(5, 30);
    assertThat(log.series().values()).extracting(RunSeries::steady).containsExactly(true, false);
  }

  @Test
  void runningOutOfTimeLeavesEnoughRoundsToCompare() {
    RunBudget hasty = RunBudget.usual(Duration.ofNanos(-1));
    RunLog alone = log(1, name -> 100);
    run(hasty, 1, 1, List.of(alone));
    assertThat(alone.series().get("0").runs()).isEqualTo(3);
    assertThat(compare(Machine.JITTERY, hasty, 1, 1, 1, 2).get(0).total().difference())
        .isEqualTo(Ratio.Difference.SLOWER);
  }

  @Test
  void aSolutionThatFailsLosesItsTimesAndItsPlaceAsTheReference() {
    int[] runs = {0};
    RunLog flaky =
        new RunLog("flaky", names(1), name -> ++runs[0] < 3 ? usage(10) : Optional.empty());
    List<SpeedComparison> comparisons =
        run(USUAL, 1, 1, List.of(flaky, log(1, name -> 100), log(1, name -> 300)));
    assertThat(flaky.series()).isEmpty();
    assertThat(runs[0]).isEqualTo(3);
    assertThat(comparisons)
        .singleElement()
        .extracting(SpeedComparison::against)
        .isEqualTo("simulated");
    assertThat(comparisons.get(0).total().value()).isCloseTo(3, within(1e-9));
  }

  /** In how many trials any claim of a difference was made. */
  private static long alarms(Machine machine, RunBudget budget, int cases, double... work) {
    return IntStream.range(0, TRIALS)
        .filter(
            seed ->
                compare(machine, budget, seed, cases, work).stream()
                    .flatMap(comparison -> comparison.claims().values().stream())
                    .anyMatch(ratio -> ratio.difference() != Ratio.Difference.UNCLEAR))
        .count();
  }

  private static List<SpeedComparison> compare(
      Machine machine, RunBudget budget, int seed, int cases, double... work) {
    DoubleSupplier noise = machine.noise.apply(new Random(new Random(seed).nextLong()));
    List<RunLog> logs = new ArrayList<>();
    for (double amount : work) {
      logs.add(log(cases, name -> 100 * amount * noise.getAsDouble()));
    }
    return run(budget, seed, cases, logs);
  }

  private static List<SpeedComparison> run(
      RunBudget budget, int seed, int cases, List<RunLog> logs) {
    RoundScheduler rounds =
        new RoundScheduler(logs, names(cases), budget, new Random(7919L * seed + 1));
    rounds.run((round, done, all) -> {});
    return List.copyOf(rounds.comparisons().values());
  }

  private static RunLog log(int cases, ToDoubleFunction<String> millis) {
    return new RunLog("simulated", names(cases), name -> usage(millis.applyAsDouble(name)));
  }

  private static Optional<Usage> usage(double millis) {
    Duration time = Duration.ofNanos(Math.round(millis * 1e6));
    return Optional.of(new Usage(time, time, null));
  }

  private static List<String> names(int cases) {
    return IntStream.range(0, cases).mapToObj(String::valueOf).toList();
  }
}
