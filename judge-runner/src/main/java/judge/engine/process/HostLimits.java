package judge.engine.process;

import java.time.Duration;
import judge.support.files.JudgeFaultException;
import judge.support.text.Units;

/**
 * The limits that the host puts on every process (ulimit) and that the judge cannot raise. Each is
 * {@link #UNLIMITED} or a number of bytes or seconds.
 */
public record HostLimits(long cpuSeconds, long fileSize, long addressSpace, long data, long stack) {
  public static final long UNLIMITED = Long.MAX_VALUE;
  public static final HostLimits NONE =
      new HostLimits(UNLIMITED, UNLIMITED, UNLIMITED, UNLIMITED, UNLIMITED);
  private static final long MARGIN_MILLIS = 150;

  /** Fails shortly before the host's limit on CPU time would kill the judge without a word. */
  public void requireTimeForJudge() {
    if (cpuSeconds != UNLIMITED) {
      Duration used = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
      if (used.plusMillis(MARGIN_MILLIS).toSeconds() >= cpuSeconds) {
        throw new JudgeFaultException(
            "this host caps CPU time at "
                + Units.time(Duration.ofSeconds(cpuSeconds))
                + " (ulimit -t), and the judge itself has used that up");
      }
    }
  }
}
