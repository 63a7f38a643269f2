package judge.model.timing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Estimates the ratio of two programs' times from rounds in which they ran in random order.
 *
 * <p>This is a sequential sign test. If the programs are equally fast, the winner of each round is
 * a fair coin, whatever the machine does. The likelihood ratio of a biased coin to a fair one then
 * ever reaches 1/risk with a probability of at most risk (Ville's inequality). The interval holds
 * every time ratio for which it has not, so it may be looked at after each round, to stop early.
 */
public final class PairedTest {
  private static final int MIN_FOR_AN_INTERVAL = 3;

  private final double risk;
  private final List<Integer> allowedLosses = new ArrayList<>();
  private double logLikelihoodRatioIfAllWon;

  /** The risk is the greatest chance of calling equal programs different. */
  public PairedTest(double risk) {
    this.risk = risk;
  }

  /** The first sample's time as a multiple of the second's, over the rounds that both have. */
  public Ratio ratio(Sample mine, Sample theirs) {
    int rounds = Math.min(mine.size(), theirs.size());
    double[] sorted = new double[rounds];
    double low = Double.NEGATIVE_INFINITY;
    double high = Double.POSITIVE_INFINITY;
    for (int last = 0; last < rounds; last++) {
      insert(sorted, last, Math.log(mine.at(last) / theirs.at(last)));
      int lossesAllowed = lossesAllowed(last + 1);
      if (lossesAllowed >= 0) {
        low = Math.max(low, sorted[lossesAllowed]);
        high = Math.min(high, sorted[last - lossesAllowed]);
      }
    }
    double middle = new Sample(sorted).median();
    if (lossesAllowed(rounds) < 0 && rounds >= MIN_FOR_AN_INTERVAL) {
      middle = Arrays.stream(sorted).sum() / rounds;
      double margin = studentMargin(sorted, middle);
      low = middle - margin;
      high = middle + margin;
    }
    // The median can fall outside the bounds set by early rounds; widening them is always safe.
    return new Ratio(
        Math.exp(middle),
        Math.exp(Math.min(low, middle)),
        Math.exp(Math.max(high, middle)),
        theirs.median());
  }

  /** From this round on, stopping because of what the ratio shows costs no confidence. */
  public int minRounds() {
    return IntStream.iterate(1, n -> n + 1)
        .filter(n -> lossesAllowed(n) >= 0)
        .findFirst()
        .orElseThrow();
  }

  /**
   * How many of these rounds may go the other way with the difference still proven; -1 if they are
   * too few to prove any.
   */
  private int lossesAllowed(int rounds) {
    while (allowedLosses.size() <= rounds) {
      int played = allowedLosses.size();
      // The likelihood is averaged over all biases of the coin, with Jeffreys' prior.
      double logLikelihoodRatio = logLikelihoodRatioIfAllWon;
      logLikelihoodRatioIfAllWon += Math.log((2 * played + 1.0) / (played + 1));
      int lost = 0;
      for (; logLikelihoodRatio >= -Math.log(risk); lost++) {
        logLikelihoodRatio += Math.log((lost + 0.5) / (played - lost - 0.5));
      }
      allowedLosses.add(lost - 1);
    }
    return allowedLosses.get(rounds);
  }

  /** For a few rounds, whose number did not depend on their results: Student's t interval. */
  private double studentMargin(double[] logs, double mean) {
    int freedom = logs.length - 1;
    double variance = Arrays.stream(logs).map(log -> (log - mean) * (log - mean)).sum() / freedom;
    // An upper bound on the quantile, from P(|T| > t) <= (1 + t^2 / freedom)^(-freedom / 2).
    double quantile = Math.sqrt(freedom * (Math.pow(risk, -2.0 / freedom) - 1));
    return quantile * Math.sqrt(variance / logs.length);
  }

  private static void insert(double[] sorted, int size, double value) {
    int at = size;
    for (; at > 0 && sorted[at - 1] > value; at--) {
      sorted[at] = sorted[at - 1];
    }
    sorted[at] = value;
  }
}
