package judge.engine.search;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import static java.util.Objects.requireNonNull;
/** Shares time among lanes: the next input comes from the one that is furthest behind its share. */
final class Schedule {
  // A lane whose every run pays gets this many times its weight.
  private static final double MOST_GAIN = 6;
  // What a run paid counts half as much after this much more of the lane's time.
  private static final double HALF_LIFE_NANOS = 2e9;

  /** What a lane has had, with its runs that are under way. */
  private static final class Account {
    long spent;
    int running;
    double paying;
  }

  private final Map<Lane, Account> accounts = new LinkedHashMap<>();
  private long updated;

  /** Times are in nanoseconds, from any start. */
  Schedule(List<Lane> lanes, long now) {
    updated = now;
    for (Lane lane : lanes) {
      Account account = new Account();
      account.spent = (long) (lane.share.weight() * lane.share.after().toNanos());
      accounts.put(lane, account);
    }
  }

  private void advance(long now) {
    for (Account account : accounts.values()) {
      long more = account.running * (now - updated);
      account.spent += more;
      account.paying *= more == 0 ? 1 : Math.pow(0.5, more / HALF_LIFE_NANOS);
    }
    updated = now;
  }

  /** Chooses among the lanes that are ready, and starts to charge the one that it returns. */
  Lane start(List<Lane> ready, long now) {
    advance(now);
    double fixed = 0;
    double others = 0;
    for (Lane lane : ready) {
      fixed += lane.share.fixed() ? lane.share.weight() : 0;
      others += lane.share.fixed() ? 0 : weight(lane);
    }
    Lane chosen = ready.get(0);
    double least = Double.POSITIVE_INFINITY;
    for (Lane lane : ready) {
      double share = lane.share.fixed() ? lane.share.weight() : (1 - fixed) * weight(lane) / others;
      if (account(lane).spent / share < least) {
        least = account(lane).spent / share;
        chosen = lane;
      }
    }
    account(chosen).running++;
    return chosen;
  }

  void end(Lane lane, boolean paid, long now) {
    advance(now);
    account(lane).running--;
    account(lane).paying += paid ? (1 - account(lane).paying) / 2 : 0;
  }

  private double weight(Lane lane) {
    return lane.share.weight() * (1 + (MOST_GAIN - 1) * account(lane).paying);
  }

  private Account account(Lane lane) {
    return requireNonNull(accounts.get(lane));
  }
}
