package judge.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest {
  private static final long MILLI = 1_000_000;

  private static Lane lane(double weight, boolean fixed) {
    return new Lane(
        "",
        index -> Optional.empty(),
        new SearchTest.FailsOn(index -> false, index -> false),
        new Lane.Share(
            weight, fixed ? Lane.Share.Kind.FIXED : Lane.Share.Kind.OWN_PAY, Duration.ZERO),
        null);
  }

  /** Plays one worker for a minute, and gives each lane's part of it. */
  private static double[] shares(List<Lane> lanes, long[] millisForARun, Set<Integer> paying) {
    Schedule schedule = new Schedule(lanes, 0);
    double[] shares = new double[lanes.size()];
    for (long now = 0; now < 60_000; ) {
      int chosen = lanes.indexOf(schedule.start(lanes, 1, now * MILLI));
      now += millisForARun[chosen];
      shares[chosen] += millisForARun[chosen] / 60_000.0;
      schedule.end(lanes.get(chosen), paying.contains(chosen), now * MILLI);
    }
    return shares;
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 900})
  void aFixedShareHoldsHoweverSlowARunIsAndWhateverPays(long millis) {
    List<Lane> lanes = List.of(lane(0.4, true), lane(0.3, false), lane(0.3, false));
    assertThat(shares(lanes, new long[] {millis, 1000, 50}, Set.of(1, 2))[0]).isBetween(0.37, 0.43);
  }

  @Test
  void timeGoesToTheLaneThatPays() {
    double[] shares =
        shares(
            List.of(lane(0.4, true), lane(0.3, false), lane(0.3, false)),
            new long[] {5, 300, 300},
            Set.of(2));
    assertThat(shares[2]).isGreaterThan(4 * shares[1]);
    assertThat(shares[1]).isPositive();
  }

  @Test
  void theFixedLanesKeepAWorkerAtTheStart() {
    List<Lane> lanes = List.of(lane(0.4, true), lane(0.3, false), lane(0.3, false));
    Schedule schedule = new Schedule(lanes, 0);
    schedule.end(schedule.start(lanes, 2, 0), false, 0);
    schedule.end(schedule.start(lanes, 2, 0), false, 50 * MILLI);
    assertThat(List.of(schedule.start(lanes, 2, 50 * MILLI), schedule.start(lanes, 2, 50 * MILLI)))
        .contains(lanes.get(0))
        .doesNotHaveDuplicates();
  }

  @Test
  void startingItsHostsDoesNotUseUpAFixedLanesTurn() {
    List<Lane> lanes = List.of(lane(0.3, false), lane(0.4, true));
    Schedule schedule = new Schedule(lanes, 0);
    schedule.end(schedule.start(lanes, 1, 0), false, 100 * MILLI);
    schedule.end(schedule.start(lanes, 1, 100 * MILLI), false, 900 * MILLI);
    assertThat(schedule.start(lanes, 1, 900 * MILLI)).isSameAs(lanes.get(1));
  }
}
