package judge.engine.spec.shrink;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import judge.engine.spec.infer.InputText.Token;

/** Brings numbers towards zero: many at once, then equal ones together, then each alone. */
final class Numbers {
  private static final int FEW = 8;

  private final Attempts<?> search;

  // Places among the text's tokens, which no change of a value moves.
  private final List<Integer> places = new ArrayList<>();

  /**
   * Leaves alone the tokens that start at the fixed places: they count something, or are strings of
   * digits.
   */
  Numbers(Attempts<?> search, Set<Integer> fixed) {
    this.search = search;
    List<Token> tokens = search.best().tokens;
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.get(i).isNumber() && !fixed.contains(tokens.get(i).start())) {
        places.add(i);
      }
    }
  }

  void lower() {
    List<Long> sorted = places.stream().map(this::value).distinct().sorted().toList();
    // Ranks keep what most bugs depend on: which numbers are equal, and their order.
    LongUnaryOperator rank = value -> Collections.binarySearch(sorted, value) + 1;
    search.attempt(List.of(new Move("ranks", () -> changed(places, rank))));
    for (int run = Integer.highestOneBit(places.size()); run >= FEW; run /= 2) {
      flatten(run, 0);
      flatten(run, 1);
    }
    Map<Long, List<Integer>> equal = new LinkedHashMap<>();
    places.forEach(at -> equal.computeIfAbsent(value(at), any -> new ArrayList<>()).add(at));
    equal.values().stream().filter(group -> group.size() > 1).forEach(this::lower);
    places.forEach(place -> lower(List.of(place)));
  }

  private void flatten(int run, long level) {
    search.sweep(
        text ->
            Move.overRuns(
                "flatten",
                places.size(),
                run,
                chosen ->
                    changed(
                        chosen.stream().mapToObj(places::get).toList(),
                        value -> value == 0 ? 0 : level)));
  }

  private void lower(List<Integer> group) {
    long value = value(group.get(0));
    long sign = Long.signum(value);
    if (value == 0 || tries(group, LongStream.of(0, 1, sign, 2 * sign))) {
      return;
    }
    // Only a number that can give a little is worth a binary search.
    if (tries(
        group, LongStream.of(-value, value % 10, value / 2, value - sign, value - 2 * sign))) {
      for (long step = Long.highestOneBit(Math.abs(value(group.get(0)))); step > 0; step /= 2) {
        long now = value(group.get(0));
        tries(group, LongStream.of(now - Long.signum(now) * step));
      }
    }
  }

  private boolean tries(List<Integer> group, LongStream values) {
    long now = value(group.get(0));
    return search.attempt(
        values
            .filter(value -> Math.abs(value) < Math.abs(now) || (now < 0 && value == -now))
            .mapToObj(value -> move(group, value))
            .toList());
  }

  private Move move(List<Integer> group, long value) {
    // Where zero is refused again and again, numbers start at one. No other refusal says as much.
    String kind = value == 0 ? "zero" : value + " at " + group.get(0);
    return new Move(kind, () -> changed(group, any -> value));
  }

  private String changed(List<Integer> group, LongUnaryOperator change) {
    Edit edit = new Edit(search.best());
    group.forEach(at -> edit.set(search.best().tokens.get(at), change.applyAsLong(value(at))));
    return edit.result();
  }

  private long value(int place) {
    return search.best().tokens.get(place).value();
  }
}
