package judge.engine.judging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.engine.spec.InputSpec;
import judge.engine.spec.read.Reading;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/**
 * Holds what a solution prints for a sub-test after others against what it prints for that test
 * alone.
 */
public final class SubTestsAlone {
  private static final int FIRST_TESTS = 5;
  private static final int LATER_TESTS = 3;
  private static final long MAX_SOLUTION_MILLIS = 3000;
  private static final int MAX_SHOWN = 80;
  private static final int MAX_HEADING = 5;
  private static final Pattern NUMBER =
      Pattern.compile("(?i)(?<![\\d.-])(\\d{1,9})(?!\\.?\\d)(st|nd|rd|th)?");
  private static final Pattern LABEL =
      Pattern.compile("(?=[^:\\n]*\\p{Alpha})[^:\\n]{1,40}:(?=\\s*\\S)");

  /**
   * A test, from 1, whose answer changes.
   *
   * @param input the input up to that test
   */
  public record Changed(byte[] input, int test, String together, String alone) {
    public String inWords() {
      return "test %d prints '%s' here, but '%s' when it is run alone"
          .formatted(test, brief(together), brief(alone));
    }

    private static String brief(String output) {
      return SafeText.clip(
          SafeText.decode(output.strip().getBytes(ISO_8859_1)).replaceAll("\\s+", " "), MAX_SHOWN);
    }
  }

  /**
   * @param compared how many tests could be compared, and came out the same
   */
  public record Result(int compared, @Nullable Changed changed) {}

  private final CaseJudge judge;
  private final InputSpec spec;
  private final AtomicLong millisLeft = new AtomicLong(MAX_SOLUTION_MILLIS);

  /** All of its comparisons share a few seconds of the solution's time. */
  public SubTestsAlone(CaseJudge judge, InputSpec spec) {
    this.judge = judge.quiet();
    this.spec = spec;
  }

  /** Whether outputs for single tests can be had and compared at all. */
  public static boolean suits(Problem problem, InputSpec spec) {
    return spec.hasTests() && !problem.interactiveOrMultiPass() && !problem.comparesNothing();
  }

  /**
   * Compares the first few tests, and a few that are spread over the rest.
   *
   * @param legal says which parts of the input may be run
   */
  public Result compare(byte[] input, CaseRules rules, Predicate<byte[]> legal) {
    Reading reading = spec.read(input, Reading.Depth.TESTS).orElse(null);
    if (reading == null) {
      return new Result(0, null);
    }
    int tests = requireNonNull(reading.tests()).size();
    SubTestRuns runs = new SubTestRuns(judge, reading, rules, millisLeft);
    int compared = 0;
    try {
      for (int test :
          IntStream.concat(
                  IntStream.rangeClosed(2, FIRST_TESTS),
                  IntStream.rangeClosed(1, LATER_TESTS)
                      .map(nth -> (int) ((long) tests * nth / LATER_TESTS)))
              .filter(test -> test >= 2 && test <= tests)
              .distinct()
              .toArray()) {
        Optional<byte[]> upTo = reading.withTests(0, test).filter(legal);
        if (upTo.isEmpty() || reading.withTests(test - 1, test).filter(legal).isEmpty()) {
          continue;
        }
        String before = runs.printed(0, test - 1).orElse("").stripTrailing();
        String with = runs.printed(0, test).orElse("");
        String alone = runs.printed(test - 1, test).orElse("");
        // A last line that sums up, or one line for all tests, leaves no part that is this test's.
        if (before.isEmpty() || alone.isBlank() || !with.startsWith(before)) {
          continue;
        }
        String together = with.substring(before.length());
        if (isSame(runs, test, before, together, alone)) {
          compared++;
        } else if (runs.accepts(test - 1, test, alone, alone)
            && runs.isSteady(0, test)
            && runs.isSteady(test - 1, test)) {
          return new Result(compared, new Changed(upTo.get(), test, together, alone));
        }
      }
    } catch (SubTestRuns.NoEvidenceException e) {
      // What was compared so far stands.
    }
    return new Result(compared, null);
  }

  private static boolean isSame(
      SubTestRuns runs, int test, String before, String together, String alone) {
    List<String> own = FilledLines.of(together);
    List<String> all = FilledLines.of(alone);
    List<String> earlier = FilledLines.of(before);
    // A heading may be printed once for the whole output, and a rule only between two tests.
    for (int heading = 0;
        heading < all.size()
            && heading <= Math.min(MAX_HEADING, earlier.size())
            && all.subList(0, heading).equals(earlier.subList(0, heading));
        heading++) {
      int rule = Math.max(0, own.size() - (all.size() - heading));
      rule = own.subList(0, rule).stream().allMatch(line -> line.matches("\\D+")) ? rule : 0;
      String expected = String.join("\n", all.subList(heading, all.size()));
      Set<Long> offsets = Set.copyOf(List.of(test - 1L, (long) earlier.size() - heading));
      String got =
          relabelled(
              renumbered(String.join("\n", own.subList(rule, own.size())), expected, offsets),
              expected);
      if (got.equals(expected) || runs.accepts(test - 1, test, expected + "\n", got + "\n")) {
        return true;
      }
    }
    return false;
  }

  /** Words before a first colon name the test, however they count, if an answer follows them. */
  private static String relabelled(String together, String alone) {
    Matcher own = LABEL.matcher(together);
    Matcher other = LABEL.matcher(alone);
    return own.lookingAt() && other.lookingAt()
        ? other.group() + together.substring(own.end())
        : together;
  }

  /**
   * Sets back each line's first number where it is ahead by just the tests or the lines before it.
   */
  private static String renumbered(String together, String alone, Set<Long> offsets) {
    List<String> lines = new ArrayList<>(together.lines().toList());
    List<String> wanted = alone.lines().toList();
    for (int i = 0; i < Math.min(lines.size(), wanted.size()); i++) {
      Matcher own = NUMBER.matcher(lines.get(i));
      Matcher other = NUMBER.matcher(wanted.get(i));
      if (own.find()
          && other.find()
          && Long.parseLong(other.group(1)) <= i + 1
          && offsets.contains(Long.parseLong(own.group(1)) - Long.parseLong(other.group(1)))) {
        lines.set(i, own.replaceFirst(other.group()));
      }
    }
    return String.join("\n", lines);
  }
}
