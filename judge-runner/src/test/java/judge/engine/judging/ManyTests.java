package judge.engine.judging;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** Small problems with many tests in a file, made of a layout, a frame and a kind of answer. */
final class ManyTests {
  private ManyTests() {}

  /** What one test's input looks like. */
  enum Layout {
    PAIR("a b"),
    LIST("n; a[n]"),
    TWO_LISTS("n k; a[n]; b[n]"),
    ROWS("n; n times {x y}"),
    QUERIES("n q; a[n]; q times {l r}");

    final String spec;

    Layout(String spec) {
      this.spec = spec;
    }

    String make(Random random) {
      int n = 1 + random.nextInt(4);
      int q = 1 + random.nextInt(3);
      IntFunction<String> line =
          size ->
              random.ints(size, 1, 100).mapToObj(String::valueOf).collect(joining(" ", "", "\n"));
      IntFunction<String> pairs =
          size -> IntStream.range(0, size).mapToObj(i -> line.apply(2)).collect(joining());
      return switch (this) {
        case PAIR -> n + " " + (1 + random.nextInt(9999)) + "\n";
        case LIST -> n + "\n" + line.apply(n);
        case TWO_LISTS -> n + " " + q + "\n" + line.apply(n) + line.apply(n);
        case ROWS -> n + "\n" + pairs.apply(n);
        case QUERIES -> n + " " + q + "\n" + line.apply(n) + pairs.apply(q);
      };
    }

    /** Reads a test word by word, as a program does, whatever the lines are. */
    List<Integer> read(IntSupplier in) {
      List<Integer> values = new ArrayList<>(List.of(in.getAsInt(), in.getAsInt()));
      int n = values.get(0);
      int size =
          switch (this) {
            case PAIR -> 2;
            case LIST -> 1 + n;
            case TWO_LISTS -> 2 + 2 * n;
            case ROWS -> 1 + 2 * n;
            case QUERIES -> 2 + n + 2 * values.get(1);
          };
      while (values.size() < size) {
        values.add(in.getAsInt());
      }
      return values;
    }
  }

  /** What tells where the tests end. */
  enum Frame {
    COUNT("t tests"),
    ZEROS("tests until 0 0"),
    END("tests until end");

    final String spec;

    Frame(String spec) {
      this.spec = spec;
    }

    String around(List<String> tests, String gap) {
      return (this == COUNT ? tests.size() + "\n" + gap : "")
          + String.join(gap, tests)
          + (this == ZEROS ? "0 0\n" : "");
    }
  }

  /** The lines of one test's answer, drawn at random with the test as the seed. */
  enum Answer {
    NUMBER(random -> numbers(random, 1)),
    YES_OR_NO(random -> List.of(random.nextBoolean() ? "YES" : "NO")),
    TWO_LINES(random -> List.of("" + random.nextInt(5), list(random))),
    THREE_NUMBERS(random -> numbers(random, 3)),
    YES_AND_LIST(random -> random.nextBoolean() ? List.of("YES", list(random)) : List.of("NO")),
    COUNTED_LINES(random -> counted(numbers(random, random.nextInt(4)))),
    LIST_OR_BLANK(random -> List.of(random.nextInt(4) == 0 ? "" : list(random))),
    LINE_FOR_EACH_ROW(random -> numbers(random, 4)),
    /** No rule gives its length, which may be 0. */
    ANY_LINES(random -> numbers(random, random.nextInt(6)));

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<Random, List<String>> lines;

    Answer(Function<Random, List<String>> lines) {
      this.lines = lines;
    }

    List<String> of(List<Integer> test) {
      List<String> all = lines.apply(new Random(test.hashCode() * 0x9E3779B97F4A7C15L));
      return this == LINE_FOR_EACH_ROW ? all.subList(0, Math.min(4, test.get(0))) : all;
    }

    private static List<String> numbers(Random random, int count) {
      return random.ints(count, 0, 50).mapToObj(String::valueOf).toList();
    }

    private static String list(Random random) {
      return String.join(" ", numbers(random, 1 + random.nextInt(4)));
    }

    private static List<String> counted(List<String> items) {
      List<String> lines = new ArrayList<>(items);
      lines.add(0, "" + items.size());
      return lines;
    }
  }

  /** What stands around each test's answer. */
  enum Style {
    PLAIN,
    HEADING_IN_LINE,
    HEADING_ABOVE,
    BLANK_BETWEEN;

    String around(int test, List<String> lines) {
      String text = lines.stream().map(line -> line + "\n").collect(joining());
      return switch (this) {
        case PLAIN -> text;
        case HEADING_IN_LINE -> "Case #" + test + ": " + (text.isEmpty() ? "\n" : text);
        case HEADING_ABOVE -> "Scenario " + test + "\n" + text + "\n";
        case BLANK_BETWEEN -> (test > 1 ? "\n" : "") + text;
      };
    }
  }

  /** What a solution does wrong on some tests. */
  enum Fault {
    WRONG_VALUE,
    OTHER_ANSWER,
    LINE_BEFORE,
    LINE_AFTER,
    PRINTS_TWICE,
    NO_FIRST_LINE,
    NO_LAST_LINE,
    CRASH,
    /** A wrong value, unless the test is the first of its run. */
    CARRIED_STATE;

    List<String> spoil(Answer answer, List<Integer> test, boolean first) {
      List<String> lines = new ArrayList<>(answer.of(test));
      int last = lines.size() - 1;
      switch (this) {
        case WRONG_VALUE, CARRIED_STATE -> {
          if (last >= 0 && !(first && this == CARRIED_STATE)) {
            lines.set(last, lines.get(last) + "7");
          }
        }
        case OTHER_ANSWER -> lines = answer.of(List.of(test.get(0), test.hashCode()));
        case LINE_BEFORE -> lines.add(0, "YES");
        case LINE_AFTER -> lines.add("0");
        case PRINTS_TWICE -> lines.addAll(answer.of(test));
        case NO_FIRST_LINE -> lines = lines.stream().skip(1).toList();
        case NO_LAST_LINE -> lines = lines.subList(0, Math.max(0, last));
        case CRASH -> throw new IllegalStateException("planted");
      }
      return lines;
    }
  }
}
