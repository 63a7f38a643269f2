package judge.command.hack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import judge.engine.search.InputTester;
import judge.engine.search.Testers;
import judge.engine.spec.InputSpec;
import judge.engine.spec.read.Reading;

/** Finds a sub-test whose output changes when it is run alone. */
record CarriedState(InputSpec spec, Testers testers) {
  private static final int MAX_TESTS = 8;

  /** The input up to the sub-test that is affected, and the two outputs for that sub-test. */
  record Finding(byte[] input, int test, List<String> together, List<String> alone) {}

  Optional<Finding> in(byte[] input) {
    Reading reading = spec.read(input, Reading.Depth.TESTS).orElseThrow();
    int tests = Math.min(MAX_TESTS, requireNonNull(reading.tests()).size());
    List<String> apart = new ArrayList<>();
    for (int test = 0; test < tests; test++) {
      apart.addAll(output(testers.fastest(), reading, test, test + 1));
    }
    if (tests < 2 || apart.equals(output(testers.fastest(), reading, 0, tests))) {
      return Optional.empty();
    }
    for (int test = 1; test < tests; test++) {
      Optional<Finding> found = compare(reading, test);
      // A solution that draws on the clock differs from itself.
      if (found.isPresent()
          && compare(reading, test)
              .filter(
                  again ->
                      again.together.equals(found.get().together)
                          && again.alone.equals(found.get().alone))
              .isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private Optional<Finding> compare(Reading reading, int test) {
    List<String> before = output(testers.ordinary(), reading, 0, test);
    List<String> with = output(testers.ordinary(), reading, 0, test + 1);
    List<String> alone = output(testers.ordinary(), reading, test, test + 1);
    if (before.isEmpty()
        || alone.isEmpty()
        || with.size() <= before.size()
        || !with.subList(0, before.size()).equals(before)) {
      return Optional.empty();
    }
    List<String> together = with.subList(before.size(), with.size());
    // A heading may be printed once, and "Case #2:" is "Case #1:" when it is alone.
    List<String> end = alone.subList(Math.max(0, alone.size() - together.size()), alone.size());
    boolean same =
        end.size() == together.size()
            && IntStream.range(0, end.size())
                .allMatch(
                    i ->
                        end.get(i).equals(together.get(i))
                            || ((!end.get(i).equals("1")
                                    || (i > 0 && end.get(i - 1).matches("\\D+")))
                                && end.get(i).matches("\\D*1\\D*")
                                && end.get(i)
                                    .replace("1", "" + (test + 1))
                                    .equals(together.get(i))));
    return same
        ? Optional.empty()
        : reading
            .withTests(0, test + 1)
            .map(input -> new Finding(input, test + 1, together, alone));
  }

  /**
   * The output's words for some of the sub-tests; none if those make no valid input, or the
   * solution fails.
   */
  private List<String> output(InputTester tester, Reading reading, int from, int to) {
    return reading
        .withTests(from, to)
        .filter(input -> tester.whyInvalid(input).isEmpty())
        .flatMap(tester::output)
        .map(printed -> List.of(new String(printed, ISO_8859_1).strip().split("\\s+")))
        .orElse(List.of());
  }
}
