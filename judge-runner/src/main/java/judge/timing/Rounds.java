package judge.timing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Decides what runs next, and when to stop. A round passes over all cases, so that a slow spell of
 * the machine touches one run of many cases and not all runs of one. On each case the programs take
 * turns in random order, on which {@link PairedTest} relies.
 */
final class Rounds {
  private static final double RISK = 0.05;
  private static final int LEAST_ROUNDS_ALONE = 3;

  /** Hears that a round has reached a case. */
  interface Listener {
    void reached(int round, int done, int cases);
  }

  private final List<Lane> lanes;
  private final List<String> cases;
  private final Effort effort;
  private final Random random;
  private final PairedTest test;

  Rounds(List<Lane> lanes, List<String> cases, Effort effort, Random random) {
    this.lanes = lanes;
    this.cases = cases;
    this.effort = effort;
    this.random = random;
    // All claims share the risk, so that it bounds the chance of any false one.
    test = new PairedTest(RISK / (Math.max(1, lanes.size() - 1) * Math.min(2, cases.size())));
  }

  void run(Listener listener) {
    long start = System.nanoTime();
    int least = lanes.size() > 1 ? test.leastRounds() : LEAST_ROUNDS_ALONE;
    List<String> open = new ArrayList<>(cases);
    List<Lane> order = new ArrayList<>(lanes);
    boolean settled = false;
    for (int round = 1; !open.isEmpty() && allowed(round); round++) {
      for (int i = 0; i < open.size(); i++) {
        listener.reached(round, i, open.size());
        Collections.shuffle(order, random);
        for (Lane lane : order) {
          lane.run(open.get(i));
        }
      }
      if (round < least) {
        continue;
      }
      if (effort.patience() != null && System.nanoTime() - start > effort.patience().toNanos()) {
        return;
      }
      // A total needs every case, so none is dropped while a comparison is open.
      settled = settled || claims().allMatch(Ratio::settled);
      if (settled) {
        open.removeIf(name -> lanes.stream().noneMatch(lane -> lane.wantsMore(name)));
      }
    }
  }

  /** Each lane that has all cases against the first such lane. */
  Map<Lane, Contrast> contrasts() {
    List<Lane> whole = lanes.stream().filter(lane -> lane.cases() == cases.size()).toList();
    Map<Lane, Contrast> contrasts = new LinkedHashMap<>();
    for (Lane lane : whole.stream().skip(1).toList()) {
      Map<String, Series> theirs = whole.get(0).series();
      List<Contrast.Pair> pairs = new ArrayList<>();
      lane.series()
          .forEach(
              (name, mine) -> {
                Series other = theirs.get(name);
                if (other != null) {
                  pairs.add(new Contrast.Pair(name, mine.time(), other.time()));
                }
              });
      if (pairs.size() == cases.size()) {
        contrasts.put(lane, Contrast.interleaved(whole.get(0).label, pairs, test));
      }
    }
    return contrasts;
  }

  private boolean allowed(int round) {
    return round <= effort.runs()
        || (round <= effort.runsInDoubt() && claims().anyMatch(Ratio::inDoubt));
  }

  private Stream<Ratio> claims() {
    return contrasts().values().stream().flatMap(contrast -> contrast.claims().values().stream());
  }
}
