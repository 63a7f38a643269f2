package judge.model.timing;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * A solution's times set against another's, or against a baseline's. It makes two claims: one about
 * all cases together, and one about the slowest case, which decides whether the time limit is met.
 *
 * @param against the name of the other side
 * @param byCase shown, but never claimed as a difference: among many cases, some differ by chance
 */
public record SpeedComparison(
    String against, Ratio total, String slowest, Map<String, Ratio> byCase) {

  /** The times of both sides on one case. */
  public record Pair(String name, Sample mine, Sample theirs) {}

  /** For runs that took turns. The total covers the rounds in which every case ran. */
  public static SpeedComparison interleaved(String against, List<Pair> pairs, PairedTest test) {
    int rounds =
        pairs.stream()
            .mapToInt(pair -> Math.min(pair.mine.size(), pair.theirs.size()))
            .min()
            .orElseThrow();
    return of(
        against,
        pairs,
        test.ratio(totals(pairs, Pair::mine, rounds), totals(pairs, Pair::theirs, rounds)),
        pair -> test.ratio(pair.mine, pair.theirs));
  }

  /** For runs made at different times. The interval allows for the worst case of every median. */
  public static SpeedComparison unpaired(String against, List<Pair> pairs) {
    return of(against, pairs, ofMedians(pairs), pair -> ofMedians(List.of(pair)));
  }

  public Ratio onSlowest() {
    return requireNonNull(byCase.get(slowest));
  }

  /** Each claim under its scope, as in "all 3 cases". With one case, the two are the same. */
  public Map<String, Ratio> claims() {
    Map<String, Ratio> claims = new LinkedHashMap<>();
    if (byCase.size() > 1) {
      claims.put("all " + byCase.size() + " cases", total);
    }
    claims.put((byCase.size() > 1 ? "slowest case, " : "case ") + slowest, onSlowest());
    return claims;
  }

  private static SpeedComparison of(
      String against, List<Pair> pairs, Ratio total, Function<Pair, Ratio> ratio) {
    Map<String, Ratio> byCase = new LinkedHashMap<>();
    pairs.forEach(pair -> byCase.put(pair.name, ratio.apply(pair)));
    // Chosen by both sides alike, or the choice itself would favour one of them.
    Pair slowest =
        pairs.stream()
            .max(Comparator.comparingDouble(pair -> pair.mine.median() + pair.theirs.median()))
            .orElseThrow();
    return new SpeedComparison(against, total, slowest.name, byCase);
  }

  private static Sample totals(List<Pair> pairs, Function<Pair, Sample> side, int rounds) {
    double[] totals = new double[rounds];
    for (Pair pair : pairs) {
      Sample sample = side.apply(pair);
      for (int round = 0; round < rounds; round++) {
        totals[round] += sample.at(round);
      }
    }
    return new Sample(totals);
  }

  private static Ratio ofMedians(List<Pair> pairs) {
    double base = sum(pairs, pair -> pair.theirs.median());
    return new Ratio(
        sum(pairs, pair -> pair.mine.median()) / base,
        sum(pairs, pair -> pair.mine.low()) / sum(pairs, pair -> pair.theirs.high()),
        sum(pairs, pair -> pair.mine.high()) / sum(pairs, pair -> pair.theirs.low()),
        base);
  }

  private static double sum(List<Pair> pairs, ToDoubleFunction<Pair> figure) {
    return pairs.stream().mapToDouble(figure).sum();
  }
}
