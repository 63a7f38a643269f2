package judge.engine.search;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Shares time among lanes: the next input comes from the one that is furthest behind its share. */
final class Schedule {
  // What a lane's weight is multiplied by if it has not paid for long, and if its every run pays.
  private static final double LEAST_GAIN = 0.7;
  private static final double MOST_GAIN = 8;
  // What a run paid counts half as much after this much more of the lane's time.
  private static final double HALF_LIFE_NANOS = 2e9;
  private static final double HEAD_START_NANOS = 4e8;

  /** What a lane has had, with its runs that are under way. */
  private static final class Account {
    long spent;
    int running;
    // A first small input waits for its hosts to start, which says nothing of what the next cost.
    boolean starting;
    double paying = (1 - LEAST_GAIN) / (MOST_GAIN - LEAST_GAIN);
  }

  private final Map<Lane, Account> accounts = new LinkedHashMap<>();

  private long updated;

  /** Times are in nanoseconds, from any start. */
  Schedule(List<Lane> lanes, long now) {
    updated = now;
    for (Lane lane : lanes) {
      Account account = new Account();
      account.spent = (long) (lane.share.weight() * lane.share.after().toNanos());
      account.starting = lane.share.fixed();
      accounts.put(lane, account);
    }
  }

  private void advance(long now) {
    for (Account account : accounts.values()) {
      long more = account.starting ? 0 : account.running * (now - updated);
      account.spent += more;
      account.paying *= more == 0 ? 1 : Math.pow(0.5, more / HALF_LIFE_NANOS);
    }
    updated = now;
  }

  /** Chooses among the lanes that are ready, and starts to charge the one that it returns. */
  Lane start(List<Lane> ready, int workers, long now) {
    advance(now);
    double fixed = 0;
    double others = 0;
    int onFixed = 0;
    long spentOnFixed = 0;
    for (Lane lane : ready) {
      spentOnFixed += lane.share.fixed() ? account(lane).spent : 0;
      onFixed += lane.share.fixed() ? account(lane).running : 0;
      fixed += lane.share.fixed() ? lane.share.weight() : 0;
      others += lane.share.fixed() ? 0 : weight(lane);
    }
    // The others may take all but the fixed shares, and leave to those what they do not need.
    double scale = Math.min(1, (1 - fixed) / others);
    // Most faults show on the first few small inputs, which long runs must not keep from every
    // worker.
    boolean reserved =
        spentOnFixed < HEAD_START_NANOS
            && onFixed < Math.min(workers - 1, Math.round(fixed * workers));
    Lane chosen = ready.get(0);
    double least = Double.POSITIVE_INFINITY;
    for (Lane lane : ready) {
      double share = lane.share.fixed() ? lane.share.weight() : scale * weight(lane);
      if ((lane.share.fixed() || !reserved) && account(lane).spent / share < least) {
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
    account(lane).starting = false;
    accounts.forEach(
        (one, account) -> {
          if (paid && (one == lane || one.share.kind() == Lane.Share.Kind.ANY_PAY)) {
            account.paying += (1 - account.paying) / 2;
          }
        });
  }

  private double weight(Lane lane) {
    return lane.share.weight() * (LEAST_GAIN + (MOST_GAIN - LEAST_GAIN) * account(lane).paying);
  }

  private Account account(Lane lane) {
    return requireNonNull(accounts.get(lane));
  }
}
