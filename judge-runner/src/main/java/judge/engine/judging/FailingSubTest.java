package judge.engine.judging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.spec.InputSpec;
import judge.engine.spec.infer.SpecInference;
import judge.engine.spec.read.Reading;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * Names and shows the sub-test on which a solution fails, where {@link SubTestSearch} finds one.
 */
final class FailingSubTest {
  private static final long MAX_BYTES = 32 * Units.MIB;
  private static final int MAX_SAMPLES = 8;
  // Runs refute a wrong layout, so even unlikely ones are worth a try.
  private static final double LAYOUT_MARGIN = 1;
  private static final long MAX_SOLUTION_MILLIS = 5000;

  private final CaseJudge judge;
  private final CaseResult result;
  private final FilledLines answer;
  private final FilledLines output;
  private final AtomicLong millisLeft = new AtomicLong(MAX_SOLUTION_MILLIS);

  private FailingSubTest(CaseJudge judge, CaseResult result) {
    this.judge = judge;
    this.result = result;
    answer = new FilledLines(SubTestRuns.text(read(result.testCase().answer())));
    output = new FilledLines(SubTestRuns.text(read(result.output())));
  }

  /**
   * The result with its failing sub-test named and shown, or as it is where that would be a guess.
   */
  static CaseResult in(CaseJudge judge, CaseResult result) {
    Case testCase = result.testCase();
    if (!Set.of(Verdict.WA, Verdict.PE, Verdict.RTE).contains(result.verdict())
        || judge.problem.interactiveOrMultiPass()
        || Stream.of(testCase.input(), testCase.answer(), result.output())
            .anyMatch(file -> file != null && file.toFile().length() > MAX_BYTES)) {
      return result;
    }
    return new FailingSubTest(judge, result).find().orElse(result);
  }

  private Optional<CaseResult> find() {
    byte[] input = read(result.testCase().input());
    int fewestTests = 2;
    for (Reading reading : readings(input)) {
      List<String> inputs = inputs(reading);
      if (inputs.size() < fewestTests) {
        break;
      }
      SubTestRuns runs = new SubTestRuns(judge, reading, rules(), millisLeft);
      SubTestSearch search = new SubTestSearch(failure(inputs), runs);
      try {
        // Several tests together behave as one would, so the finest split that runs is the one.
        fewestTests = search.firstTestsRun() ? inputs.size() : fewestTests;
        Optional<SubTestSearch.Finding> finding = search.find();
        if (finding.isPresent()) {
          return Optional.of(shown(finding.get(), inputs));
        }
      } catch (SubTestRuns.NoEvidenceException e) {
        // Another layout may be the right one.
      }
    }
    return Optional.empty();
  }

  /** The different ways to split the input, those with the most tests first. */
  private List<Reading> readings(byte[] input) {
    Set<List<Integer>> seen = new HashSet<>();
    return layouts(input)
        .flatMap(spec -> spec.read(input, Reading.Depth.TESTS).stream())
        .filter(reading -> seen.add(bounds(reading)))
        .filter(reading -> isWorthRuns(bounds(reading).size() - 1))
        .sorted(Comparator.comparingInt(reading -> -bounds(reading).size()))
        .toList();
  }

  /** A guess by which most tests would have no line of the answer is not. */
  private boolean isWorthRuns(int tests) {
    return judge.problem.spec() != null
        || answer.size() == 0
        || tests <= 2 * answer.text.lines().count();
  }

  private Stream<InputSpec> layouts(byte[] input) {
    Problem problem = judge.problem;
    if (problem.spec() != null) {
      return Stream.of(InputSpec.of(problem.spec())).filter(InputSpec::hasTests);
    } else if (answer.size() == 1) {
      // Most problems have no tests, and need not pay for the search.
      return Stream.empty();
    }
    Stream<byte[]> others =
        problem.smallestCases(MAX_SAMPLES, 16 * Units.KIB).stream().map(one -> read(one.input()));
    return SpecInference.layoutsWithTests(
        Stream.concat(Stream.of(input), others).toList(), LAYOUT_MARGIN);
  }

  private static List<Integer> bounds(Reading reading) {
    return requireNonNull(reading.tests()).bounds();
  }

  private static List<String> inputs(Reading reading) {
    List<Integer> bounds = bounds(reading);
    return IntStream.range(1, bounds.size())
        .mapToObj(test -> reading.text().substring(bounds.get(test - 1), bounds.get(test)))
        .toList();
  }

  private SubTestSearch.Failure failure(List<String> inputs) {
    boolean crashed = result.verdict() == Verdict.RTE;
    boolean guessed = judge.problem.spec() == null;
    return new SubTestSearch.Failure(inputs, answer, output, crashed, guessed, firstWrongLine());
  }

  /** A wrong word is reported before wrong spacing, so the search looks for the same. */
  private CaseRules rules() {
    CaseRules rules = result.testCase().rules();
    Comparison words = rules.comparison().withMode(Comparison.Mode.TOKENS);
    return SubTestRuns.matches(answer.text, output.text, words)
        ? rules
        : rules.withComparison(words);
  }

  private int firstWrongLine() {
    CheckResult.Position position = result.check().position();
    if (position != null) {
      return (int)
          answer
              .text
              .lines()
              .limit(position.answerLine() - 1)
              .filter(line -> !line.isBlank())
              .count();
    }
    return (int)
        IntStream.range(0, output.size())
            .takeWhile(at -> output.part(at, at + 1).equals(answer.part(at, at + 1)))
            .count();
  }

  private CaseResult shown(SubTestSearch.Finding finding, List<String> inputs) {
    int test = finding.test();
    List<Detail> details = new ArrayList<>(detail("input of test " + test, inputs.get(test - 1)));
    // Long texts lose their middle, and with it perhaps all that differs.
    if (!detail("", finding.answer()).equals(detail("", finding.output()))) {
      details.addAll(detail("answer of test " + test, finding.answer()));
      details.addAll(detail("output of test " + test, finding.output()));
    }
    if (finding.passesAlone()) {
      boolean stopped = result.verdict() != Verdict.RTE && finding.output().isEmpty();
      details.add(
          Detail.hint(
              "test "
                  + test
                  + " passes when it is run alone"
                  + (stopped
                      ? ": does the solution stop at an earlier test?"
                      : ", so state or unread input is carried over from an earlier test")));
    }
    String name = "test " + test + " of " + inputs.size();
    return result.withCheck(
        result
            .check()
            .withMessage(
                name
                    + ": "
                    + wrongLength(finding)
                    + result.message().replaceFirst("^test " + test + ": ", ""))
            .withDetails(details)
            .plus(result.check().details()));
  }

  /**
   * Says so if the test only ends too early or too late, as the difference then shows further on.
   */
  private String wrongLength(SubTestSearch.Finding finding) {
    List<String> expected = FilledLines.of(finding.answer());
    List<String> got = FilledLines.of(finding.output());
    int both = Math.min(expected.size(), got.size());
    return result.check().position() != null
            && expected.size() != got.size()
            && expected.subList(0, both).equals(got.subList(0, both))
        ? "printed " + Units.count(got.size(), "line") + ", not " + expected.size() + "; "
        : "";
  }

  private static List<Detail> detail(String title, String text) {
    return Detail.clipped(
        Detail.Kind.SUB_TEST,
        title,
        SafeText.decode(text.replace("\r\n", "\n").getBytes(ISO_8859_1)));
  }

  private static byte[] read(@Nullable Path file) {
    return file == null ? new byte[0] : TextFiles.bytes(file, MAX_BYTES);
  }
}
