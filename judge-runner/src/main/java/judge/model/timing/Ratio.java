package judge.model.timing;

/**
 * One time as a multiple of another, with its confidence interval.
 *
 * @param low 0 when there were too few runs for an interval; {@code high} is then infinite
 * @param base the other time, in milliseconds
 */
public record Ratio(double value, double low, double high, double base) {
  private static final double MIN_FACTOR = 1.03;
  private static final double MIN_MILLIS = 1;
  private static final double LARGE_FACTOR = 1.25;

  /** What a ratio allows one to say. */
  public enum Difference {
    FASTER("faster"),
    SLOWER("slower"),
    UNCLEAR("no clear difference");

    private final String words;

    Difference(String words) {
      this.words = words;
    }

    @Override
    public String toString() {
      return words;
    }
  }

  public Difference difference() {
    if (!excludesOne() || negligible(value)) {
      return Difference.UNCLEAR;
    }
    return value < 1 ? Difference.FASTER : Difference.SLOWER;
  }

  public boolean bounded() {
    return Double.isFinite(high);
  }

  /** Whether there is a difference, or the whole interval is too near 1 for one to matter. */
  public boolean settled() {
    return difference() != Difference.UNCLEAR || (negligible(low) && negligible(high));
  }

  /** Whether a large difference appears, but is not proven. */
  public boolean inDoubt() {
    return !settled() && !negligible(value) && Math.max(value, 1 / value) >= LARGE_FACTOR;
  }

  /** As in "1.95 to 2.08". */
  public String interval() {
    return bounded() ? Figures.number(low) + " to " + Figures.number(high) : "too few runs";
  }

  /** As in "2.01× (95% interval 1.95 to 2.08)". */
  @Override
  public String toString() {
    return Figures.times(value)
        + (bounded() ? " (95% interval " + interval() + ")" : " (too few runs for an interval)")
        + (excludesOne() && negligible(value) ? ", too small to matter" : "");
  }

  private boolean excludesOne() {
    return low > 1 || high < 1;
  }

  private boolean negligible(double factor) {
    return Math.max(factor, 1 / factor) < MIN_FACTOR || Math.abs(factor - 1) * base < MIN_MILLIS;
  }
}
