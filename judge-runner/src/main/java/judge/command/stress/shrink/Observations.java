package judge.command.stress.shrink;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What has been seen of some inputs: for each measure, its least and greatest value. */
final class Observations {
  /** The measure of {@link #gap} for a first number that is well below the second. */
  private static final int FAR_BELOW = -2;

  private static final int FAR_ABOVE = 2;
  private static final int MAX_FIXED_LENGTH = 10;

  /** How the range that was seen of a measure bounds its value in a candidate. */
  enum Kind {
    /** It stays within the range. If it is a count, it may also fall to 1. */
    VALUE,
    /** It may fall to 1, unless it was always the same and small, as a date's length is. */
    LENGTH,
    /** Something occurred, such as a letter in a field. A candidate may have no other. */
    SEEN,
    /** A property, noted as 1 or 0. If it always held, it must hold. */
    HOLDS,
    /** As HOLDS, for two numbers being unequal. Counts are free to become equal. */
    DIFFERS,
    /** If it was always the same, it stays so. */
    CONSTANT,
    /** How often a symbol occurs. One that was always there, though rare, must stay. */
    OCCURRENCES,
    /** The gap between two numbers. If the first was never above the second, it may not be. */
    ORDER,
    /** As ORDER, but only if the first came close to the second, as an index does to its n. */
    BOUND
  }

  /** A measure of one field, or of two. */
  private record Measure(Kind kind, String name, String field, String other) {}

  private record Range(long min, long max) {
    Range join(Range other) {
      return new Range(Math.min(min, other.min), Math.max(max, other.max));
    }
  }

  private final Map<Measure, Range> ranges = new HashMap<>();
  private final Set<String> counts = new HashSet<>();

  void note(Kind kind, String name, String field, long value) {
    note(new Measure(kind, name, field, ""), value);
  }

  void noteThat(String property, String field, boolean holds) {
    note(Kind.HOLDS, property, field, holds ? 1 : 0);
  }

  void noteSeen(String thing, String field) {
    note(Kind.SEEN, thing, field, 1);
  }

  /** Notes how one field's number stands to another's. */
  void noteGap(Kind kind, String field, String other, int gap) {
    note(new Measure(kind, "", field, other), gap);
  }

  void noteDifference(String field, String other, boolean differ) {
    note(new Measure(Kind.DIFFERS, "", field, other), differ ? 1 : 0);
  }

  void noteCount(String field) {
    counts.add(field);
  }

  private void note(Measure measure, long value) {
    ranges.merge(measure, new Range(value, value), Range::join);
  }

  /** The difference a - b where it is -1, 0 or 1. Within a tenth below b counts as -1. */
  static int gap(long a, long b) {
    return a - b >= -1
        ? (int) Math.min(a - b, FAR_ABOVE)
        : b > 0 && a >= b - b / 10 ? -1 : FAR_BELOW;
  }

  /** Takes a number that closely bounds a list or a count for a count too, as a graph's n is. */
  void findImpliedCounts(Set<String> lists) {
    Set<String> stated = Set.copyOf(counts);
    ranges.forEach(
        (measure, range) -> {
          boolean sameAsACount = stated.contains(measure.field()) && range.equals(new Range(0, 0));
          boolean boundsAList =
              lists.contains(measure.field())
                  && !lists.contains(measure.other())
                  && (range.max() == 0 || range.max() == -1);
          if (measure.kind() == Kind.ORDER && (sameAsACount || boundsAList)) {
            counts.add(measure.other());
          }
        });
    ranges.forEach(
        (measure, range) -> {
          if (measure.kind() == Kind.LENGTH && isFixed(range)) {
            counts.remove(measure.field());
          }
        });
  }

  /** Lets two numbers that were always equal differ. */
  void forgetEquality(String field, String other) {
    ranges.remove(new Measure(Kind.ORDER, "", field, other), new Range(0, 0));
    ranges.remove(new Measure(Kind.ORDER, "", other, field), new Range(0, 0));
  }

  /** How many properties always held. */
  long regularities() {
    return ranges.entrySet().stream()
        .filter(entry -> entry.getKey().kind() == Kind.HOLDS && entry.getValue().min() == 1)
        .count();
  }

  /** Whether everything that always held in these observations holds in the other ones. */
  boolean allow(Observations candidate, Set<String> lists) {
    return candidate.ranges.entrySet().stream()
        .allMatch(entry -> allows(entry.getKey(), entry.getValue(), lists));
  }

  private boolean allows(Measure measure, Range got, Set<String> lists) {
    Range seen = ranges.get(measure);
    if (seen == null) {
      return measure.kind() != Kind.SEEN && measure.kind() != Kind.VALUE;
    }
    boolean constant = seen.min() == seen.max();
    boolean close = seen.max() > FAR_BELOW && seen.max() < FAR_ABOVE;
    boolean belowACount = counts.contains(measure.other());
    return switch (measure.kind()) {
      case VALUE ->
          got.max() <= seen.max()
              && got.min()
                  >= (counts.contains(measure.field()) ? Math.min(1, seen.min()) : seen.min());
      case LENGTH -> isFixed(seen) ? got.equals(seen) : got.max() <= seen.max();
      case SEEN -> true;
      case HOLDS -> got.min() >= seen.min();
      case DIFFERS -> got.min() >= seen.min() || belowACount || counts.contains(measure.field());
      case CONSTANT -> !constant || got.equals(seen);
      case OCCURRENCES ->
          got.max() <= seen.max()
              && got.min()
                  >= (seen.min() > 2 ? 0 : constant ? seen.min() : Math.min(1, seen.min()));
      // A list's values that were always far below a count are not bounded by it.
      case ORDER ->
          close
              ? got.max() <= seen.max()
              : seen.max() == FAR_ABOVE
                  || (belowACount && lists.contains(measure.field()))
                  || got.max() <= (belowACount ? 0 : -1);
      case BOUND -> !close || got.max() <= seen.max();
    };
  }

  private static boolean isFixed(Range length) {
    return length.min() == length.max() && length.max() <= MAX_FIXED_LENGTH;
  }
}
