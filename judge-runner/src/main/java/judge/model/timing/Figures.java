package judge.model.timing;

import java.util.Locale;

/** Writes measured figures with about as many digits as they deserve. */
public final class Figures {
  private Figures() {}

  /** As in "0.62 ms", "41.3 ms" or "1.50 s". */
  public static String millis(double millis) {
    return millis < 999.5 ? number(millis) + " ms" : number(millis / 1000) + " s";
  }

  /** As in "±3%". */
  public static String spread(Sample sample) {
    return sample.size() == 1
        ? ""
        : "±" + Math.round(100 * sample.spread() / sample.median()) + "%";
  }

  public static String percent(double share) {
    return share < 0.005 ? "<1%" : Math.round(100 * share) + "%";
  }

  public static String times(double factor) {
    return number(factor) + "×";
  }

  public static String number(double value) {
    int decimals = value < 0.1 ? 3 : value < 9.995 ? 2 : value < 99.95 ? 1 : 0;
    return String.format(Locale.ROOT, "%." + decimals + "f", value);
  }
}
