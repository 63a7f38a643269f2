package judge.command.time;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import judge.model.timing.PairedTest;
import judge.model.timing.Ratio;
import judge.model.timing.RunSeries;
import judge.model.timing.SpeedComparison;

/**
 * Decides what runs next, and when to stop. A round passes over all cases, so that a slow spell of
 * the machine touches one run of many cases and not all runs of one. On each case the programs take
 * turns in random order, on which {@link PairedTest} relies.
 */
final class RoundScheduler {
  private static final double RISK = 0.05;
  private static final int MIN_ROUNDS_ALONE = 3;

  /** Is told of progress before each case of each round. */
  interface Listener {
    void reached(int round, int done, int cases);
  }

  private final List<RunLog> logs;
  private final List<String> cases;
  private final RunBudget budget;
  private final Random random;
  private final PairedTest test;

  RoundScheduler(List<RunLog> logs, List<String> cases, RunBudget budget, Random random) {
    this.logs = logs;
    this.cases = cases;
    this.budget = budget;
    this.random = random;
    // All claims share the risk, so that it bounds the chance of any false one.
    test = new PairedTest(RISK / (Math.max(1, logs.size() - 1) * Math.min(2, cases.size())));
  }

  void run(Listener listener) {
    long start = System.nanoTime();
    int minRounds = logs.size() > 1 ? test.minRounds() : MIN_ROUNDS_ALONE;
    List<String> open = new ArrayList<>(cases);
    List<RunLog> order = new ArrayList<>(logs);
    boolean settled = false;
    for (int round = 1; !open.isEmpty() && allowed(round); round++) {
      for (int i = 0; i < open.size(); i++) {
        listener.reached(round, i, open.size());
        Collections.shuffle(order, random);
        for (RunLog log : order) {
          log.run(open.get(i));
        }
      }
      if (round < minRounds) {
        continue;
      }
      if (budget.timeout() != null && System.nanoTime() - start > budget.timeout().toNanos()) {
        return;
      }
      // A total needs every case, so none is dropped while a comparison is open.
      settled = settled || claims().allMatch(Ratio::settled);
      if (settled) {
        open.removeIf(name -> logs.stream().noneMatch(log -> log.wantsMore(name)));
      }
    }
  }

  /**
   * Each solution against the first that has the most cases, if it has the same cases as that one.
   */
  Map<RunLog, SpeedComparison> comparisons() {
    Map<RunLog, SpeedComparison> comparisons = new LinkedHashMap<>();
    RunLog first =
        logs.stream().reduce((a, b) -> b.cases().size() > a.cases().size() ? b : a).orElse(null);
    for (RunLog log : logs) {
      if (first == null || log == first || !log.cases().equals(first.cases())) {
        continue;
      }
      Map<String, RunSeries> theirs = first.series();
      List<SpeedComparison.Pair> pairs = new ArrayList<>();
      log.series()
          .forEach(
              (name, mine) -> {
                RunSeries other = theirs.get(name);
                if (other != null) {
                  pairs.add(new SpeedComparison.Pair(name, mine.time(), other.time()));
                }
              });
      if (!pairs.isEmpty() && pairs.size() == first.cases().size()) {
        comparisons.put(log, SpeedComparison.interleaved(first.label, pairs, test));
      }
    }
    return comparisons;
  }

  private boolean allowed(int round) {
    return round <= budget.runs()
        || (round <= budget.runsInDoubt() && claims().anyMatch(Ratio::inDoubt));
  }

  private Stream<Ratio> claims() {
    return comparisons().values().stream()
        .flatMap(comparison -> comparison.claims().values().stream());
  }
}
