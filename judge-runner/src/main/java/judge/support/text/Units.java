package judge.support.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads and writes times and sizes. A bad one is an {@link IllegalArgumentException}. */
public final class Units {
  public static final long KIB = 1024;
  public static final long MIB = 1024 * KIB;
  public static final long GIB = 1024 * MIB;

  private Units() {}

  public static Duration parseTime(String text) {
    long unit =
        switch (unit(text)) {
          case "ms", "msec", "millisecond", "milliseconds" -> 1;
          case "s", "sec", "secs", "second", "seconds" -> 1000;
          case "m", "min", "minute", "minutes" -> 60_000;
          case "h", "hour", "hours" -> 3_600_000;
          default ->
              throw new IllegalArgumentException(
                  "'"
                      + text
                      + "' is not a time; write a number and its unit, as in 2s, 1.5s or 500ms");
        };
    return Duration.ofMillis(amount(text, unit, 86_400_000, "1ms and 24h"));
  }

  /** Judges write MB for 2^20 bytes, so MB and MiB are one unit here. */
  public static long parseSize(String text) {
    long unit =
        switch (unit(text)) {
          case "b", "byte", "bytes" -> 1;
          case "k", "kb", "kib", "kilobytes" -> KIB;
          case "m", "mb", "mib", "megabytes" -> MIB;
          case "g", "gb", "gib", "gigabytes" -> GIB;
          default ->
              throw new IllegalArgumentException(
                  "'"
                      + text
                      + "' is not a size; write a number and its unit, as in 256MiB or 1GiB");
        };
    return amount(text, unit, 1024 * GIB, "1B and 1024GiB");
  }

  /** As in "41 ms" or "1.5 s". */
  public static String time(Duration time) {
    long millis = Math.round(time.toNanos() / 1e6);
    return millis < 1000 ? millis + " ms" : decimal(millis / 1000.0, 2) + " s";
  }

  /** As in "512 B" or "38.1 MiB". */
  public static String size(long bytes) {
    if (bytes < KIB) {
      return bytes + " B";
    }
    long tenths = Math.round(10.0 * bytes / (bytes < MIB ? KIB : MIB));
    return tenths / 10
        + (tenths % 10 == 0 ? "" : "." + tenths % 10)
        + (bytes < MIB ? " KiB" : " MiB");
  }

  /** A number with at most this many decimals and no trailing zeros, in any locale. */
  public static String decimal(double value, int decimals) {
    if (!Double.isFinite(value)) {
      return String.valueOf(value);
    }
    return BigDecimal.valueOf(value)
        .setScale(decimals, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** As in "1 case" or "3 cases". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  private static String unit(String text) {
    return text.strip().substring(number(text).length()).strip().toLowerCase(Locale.ROOT);
  }

  private static String number(String text) {
    String stripped = text.strip();
    int end = 0;
    while (end < Math.min(stripped.length(), 30)
        && "0123456789.".indexOf(stripped.charAt(end)) >= 0) {
      end++;
    }
    return stripped.substring(0, end);
  }

  private static long amount(String text, long unit, long max, String range) {
    double amount;
    try {
      amount = Double.parseDouble(number(text)) * unit;
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("'" + text + "' does not start with a number", e);
    }
    if (amount < 1 || amount > max) {
      throw new IllegalArgumentException("'" + text + "' is not between " + range);
    }
    return Math.round(amount);
  }

  public static double parsePoints(String text) {
    if (!text.strip().matches("\\d{1,9}(\\.\\d{0,20})?")) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a number of points, such as 30 or 12.5");
    }
    return Double.parseDouble(text);
  }

  /** As in "30 of 100", or "30" where the full score is not known. */
  public static String score(double score, @Nullable Double full) {
    return decimal(score, 4) + (full == null ? "" : " of " + decimal(full, 4));
  }
}
