package judge.engine.spec.shrink;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A problem for the shrinker to meet: a generator, a strict validator and a bug.
 *
 * @param bug reads the whole input, throwing if it is invalid, and says whether the bug shows
 * @param smallest a pattern for what a failing input must come down to
 */
record Format(
    String name,
    Function<Random, String> generator,
    Predicate<Format.Reader> bug,
    String smallest) {
  /** Reads lines with single spaces and a line end each, and nothing else. */
  static final class Reader {
    private final Deque<String> lines;

    Reader(String input) {
      require(input.endsWith("\n"));
      lines = new ArrayDeque<>(input.lines().toList());
    }

    static void require(boolean valid) {
      if (!valid) {
        throw new IllegalArgumentException("invalid");
      }
    }

    boolean atEnd() {
      return lines.isEmpty();
    }

    String line() {
      require(!atEnd());
      return lines.remove();
    }

    String word(int length, String letters) {
      String word = line();
      require(word.length() == length && word.matches("[" + letters + "]+"));
      return word;
    }

    /** A line of so many numbers, or of any number of them for -1. */
    int[] numbers(int count, int low, int high) {
      String line = line();
      int[] numbers =
          line.isEmpty()
              ? new int[0]
              : Stream.of(line.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
      require(count < 0 || numbers.length == count);
      require(IntStream.of(numbers).allMatch(number -> number >= low && number <= high));
      return numbers;
    }

    int count() {
      return numbers(1, 1, 1000)[0];
    }
  }

  Oracle.Outcome<String> judge(String input) {
    try {
      Reader reader = new Reader(input);
      boolean fails = bug.test(reader);
      Reader.require(reader.atEnd());
      return new Oracle.Outcome<>(true, fails ? input : null);
    } catch (IllegalArgumentException e) {
      return new Oracle.Outcome<>(false, null);
    }
  }

  String failingInput(long seed) {
    Random random = new Random(seed);
    return Stream.generate(() -> generator.apply(random))
        .limit(1000)
        .filter(input -> judge(input).failure() != null)
        .findFirst()
        .orElseThrow();
  }

  @Override
  public String toString() {
    return name;
  }
}
