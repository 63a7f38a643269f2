package judge.command.submit;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class PollTest {
  private final AtomicLong now = new AtomicLong();
  private final List<Long> pauses = new ArrayList<>();
  private final Poll poll =
      new Poll(
          Duration.ofMinutes(1),
          now::get,
          pause -> {
            pauses.add(pause);
            now.addAndGet(pause);
          });

  @Test
  void backsOffAndStopsAtTheDeadline() {
    assertThat(poll.until(Optional::empty)).isEmpty();
    assertThat(pauses)
        .startsWith(500L, 750L, 1125L)
        .contains(10_000L)
        .allMatch(pause -> pause <= 10_000);
    assertThat(now).hasValue(60_000);
  }

  @Test
  void waitsAsLongAsARateLimitAsks() {
    Optional<String> answer =
        poll.until(
            () -> {
              if (pauses.isEmpty()) {
                throw SiteFailureException.rateLimit(25);
              }
              return Optional.of("verdict");
            });
    assertThat(answer).contains("verdict");
    assertThat(pauses).containsExactly(25_000L);
  }
}
