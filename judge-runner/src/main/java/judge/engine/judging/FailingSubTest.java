package judge.engine.judging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.spec.InputSpec;
import judge.engine.spec.Reading;
import judge.engine.spec.infer.SpecInference;
import judge.model.problem.Case;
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
 * Finds the sub-test of an input on which a solution fails. The solution is run on the first k
 * sub-tests alone, and the length of that output says where in the whole output the next one
 * starts.
 */
final class FailingSubTest {
  private static final long MAX_BYTES = 32 * Units.MIB;
  private static final int MAX_SAMPLES = 8;
  private static final int WORDS_TO_ALIGN = 200;
  private static final int MAX_ANSWER_WORDS = 100_000;

  /** A text as words or as lines. */
  private record Pieces(String text, int[] starts, int[] ends) {
    static Pieces of(byte[] bytes, boolean lines) {
      String text = new String(bytes, ISO_8859_1);
      IntStream.Builder starts = IntStream.builder();
      IntStream.Builder ends = IntStream.builder();
      for (Matcher piece = Pattern.compile(lines ? "\\S([^\\n]*\\S)?" : "\\S+").matcher(text);
          piece.find();
          ends.add(piece.end())) {
        starts.add(piece.start());
      }
      return new Pieces(text, starts.build().toArray(), ends.build().toArray());
    }

    int size() {
      return starts.length;
    }

    String part(int from, int to) {
      return from >= Math.min(to, size())
          ? ""
          : text.substring(starts[from], ends[Math.min(to, size()) - 1]);
    }

    /**
     * For how many pieces, up to a limit, it agrees with another from these places on. Ending
     * together counts as all.
     */
    int agreement(int at, Pieces other, int otherAt, int most) {
      int same = 0;
      while (same < most
          && at + same < size()
          && part(at + same, at + same + 1)
              .equals(other.part(otherAt + same, otherAt + same + 1))) {
        same++;
      }
      return at + same == size() && otherAt + same == other.size() ? most : same;
    }
  }

  private final CaseJudge judge;
  private final CaseResult result;
  private final Reading reading;
  private final int tests;
  private final boolean byLines;
  private final Pieces answer;
  private final Pieces output;
  private final Map<List<Integer>, Optional<Pieces>> outputs = new HashMap<>();

  private FailingSubTest(CaseJudge judge, CaseResult result, Reading reading) {
    this.judge = judge;
    this.result = result;
    this.reading = reading;
    tests = requireNonNull(reading.tests()).size();
    byLines = result.verdict() != Verdict.RTE && result.check().position() == null;
    answer = Pieces.of(read(result.testCase().answer()), byLines);
    output = Pieces.of(read(result.output()), byLines);
  }

  /**
   * The result with its failing sub-test named and shown, or as it is where that would be a guess.
   */
  static CaseResult in(CaseJudge judge, CaseResult result) {
    Problem problem = judge.problem;
    Case testCase = result.testCase();
    if (!Set.of(Verdict.WA, Verdict.PE, Verdict.RTE).contains(result.verdict())
        || problem.interactiveOrMultiPass()
        || Stream.of(testCase.input(), testCase.answer(), result.output())
            .anyMatch(file -> file != null && file.toFile().length() > MAX_BYTES)) {
      return result;
    }
    byte[] input = read(testCase.input());
    List<byte[]> samples =
        Stream.concat(
                Stream.of(input),
                problem.smallestCases(MAX_SAMPLES, 16 * Units.KIB).stream()
                    .map(other -> read(other.input())))
            .toList();
    // A count of lines and a count of one-line tests look alike. Only outputs can tell, and a crash
    // leaves none.
    Stream<InputSpec> specs =
        problem.spec() != null
            ? Stream.of(InputSpec.forReading(problem.spec()))
            : SpecInference.layouts(samples, result.verdict() == Verdict.RTE ? 0 : 0.3);
    return specs
        .filter(InputSpec::hasTests)
        .limit(1)
        .flatMap(spec -> spec.read(input, Reading.Depth.TESTS).stream())
        .filter(
            found -> requireNonNull(found.tests()).size() > 1 && found.withTests(0, 1).isPresent())
        .findFirst()
        .flatMap(found -> new FailingSubTest(judge, result, found).find())
        .orElse(result);
  }

  private static byte[] read(@Nullable Path file) {
    return file == null ? new byte[0] : TextFiles.bytes(file, MAX_BYTES);
  }

  private Optional<CaseResult> find() {
    if (result.verdict() == Verdict.RTE) {
      int test = first(count -> printed(0, count).isEmpty(), 1);
      return printed(0, test).isPresent()
          ? Optional.empty()
          : Optional.of(shown(test, printed(test - 1, test).isPresent(), "", ""));
    } else if (byLines && answer.size() != output.size()) {
      return Optional.empty();
    }
    int wrong = byLines ? 0 : wordsBeforeDifference();
    int test =
        first(
            count ->
                byLines
                    ? isRejected(0, count, answer.part(0, length(count)))
                    : length(count) > wrong || length(count) == output.size(),
            (int) ((long) wrong * tests / Math.max(1, answer.size())) + 1);
    int start = length(test - 1);
    // A test that printed too little shows as a difference at the start of the next.
    if (!byLines
        && test > 1
        && wrong == start
        && answer.size() > output.size()
        && fit(realigned(start + 1, start), start)
            > fit(realigned(start + 1, length(test)), length(test))) {
      start = length(--test - 1);
    }
    return confirmed(test, start);
  }

  private Optional<CaseResult> confirmed(int test, int start) {
    int end = length(test);
    if (start < 0
        || end < start
        || printed(0, test).filter(part -> part.agreement(0, output, 0, end) == end).isEmpty()) {
      return Optional.empty();
    }
    String expected =
        answer.part(
            start, test == tests ? answer.size() : byLines ? end : realigned(start + 1, end));
    String got = output.part(start, end);
    boolean passesAlone = !isRejected(test - 1, test, expected);
    // Alone, "Case #7:" is "Case #1:".
    boolean repeats =
        printed(test - 1, test)
            .filter(
                alone ->
                    alone
                        .part(0, alone.size())
                        .replaceFirst("1", "")
                        .equals(
                            got.replaceFirst(
                                alone.part(0, alone.size()).equals(got) ? "1" : "" + test, "")))
            .isPresent();
    return repeats || passesAlone || judge.problem.spec() != null
        ? Optional.of(shown(test, passesAlone && !repeats, expected, got))
        : Optional.empty();
  }

  private int wordsBeforeDifference() {
    CheckResult.Position position = requireNonNull(result.check().position());
    int lineStart = 0;
    for (long line = 1;
        line < position.line() && output.text.indexOf('\n', lineStart) >= 0;
        line++) {
      lineStart = output.text.indexOf('\n', lineStart) + 1;
    }
    long place = lineStart + position.column();
    int before = (int) IntStream.of(output.ends).filter(end -> end <= place).count();
    // The difference may lie at the end of a word that is too short.
    return before > 0
            && output.agreement(before - 1, answer, before - 1, 1) == 0
            && !result.testCase().rules().comparison().tolerant()
            && !result.testCase().rules().comparison().ignoreCase()
        ? before - 1
        : before;
  }

  private int fit(int inAnswer, int inOutput) {
    return answer.agreement(inAnswer, output, inOutput, WORDS_TO_ALIGN);
  }

  /**
   * Where the answer goes on as the output does from a place; of equally good places, the nearest.
   */
  private int realigned(int least, int inOutput) {
    return answer.size() == output.size()
            && answer.size() % tests == 0
            && inOutput % (answer.size() / tests) == 0
        ? inOutput
        : IntStream.rangeClosed(
                least, Math.max(least, Math.min(answer.size(), least + MAX_ANSWER_WORDS)))
            .boxed()
            .max(
                Comparator.comparingInt((Integer at) -> fit(at, inOutput))
                    .thenComparingInt(at -> -Math.abs(at - inOutput)))
            .orElseThrow();
  }

  /**
   * The least number of sub-tests for which something holds. The guess is tried first, and is right
   * where all print as much.
   */
  private int first(IntPredicate holds, int guess) {
    int low = 1;
    int high = tests;
    for (int tries = 0; low < high; tries++) {
      int middle =
          tries < 2 && guess - tries >= low && guess - tries < high
              ? guess - tries
              : (low + high) >>> 1;
      if (holds.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** How much the solution prints for the first sub-tests; -1 if it fails on them. */
  private int length(int count) {
    return count == 0 ? 0 : printed(0, count).map(Pieces::size).orElse(-1);
  }

  private Optional<Pieces> printed(int from, int to) {
    return outputs.computeIfAbsent(
        List.of(from, to),
        any ->
            part(from, to, "")
                .asCase(judge.session, judge::output)
                .map(bytes -> Pieces.of(bytes, byLines)));
  }

  private boolean isRejected(int from, int to, String expected) {
    return part(from, to, expected).asCase(judge.session, judge::judge).verdict() != Verdict.AC;
  }

  private DraftCase part(int from, int to, String expected) {
    return new DraftCase(
        reading.withTests(from, to).orElseThrow(),
        (expected + "\n").getBytes(ISO_8859_1),
        result.testCase().rules());
  }

  private CaseResult shown(int test, boolean passesAlone, String expected, String got) {
    List<Integer> bounds = requireNonNull(reading.tests()).bounds();
    String name = "test " + test + " of " + tests;
    List<Detail> details = new ArrayList<>();
    List<String> texts =
        List.of(reading.text().substring(bounds.get(test - 1), bounds.get(test)), expected, got);
    for (int i = 0; i < texts.size(); i++) {
      details.addAll(
          Detail.clipped(
              Detail.Kind.SUB_TEST,
              List.of("input", "answer", "output").get(i) + " of test " + test,
              SafeText.decode(texts.get(i).replace("\r\n", "\n").getBytes(ISO_8859_1))));
    }
    details.addAll(
        passesAlone
            ? List.of(
                Detail.hint(
                    "test "
                        + test
                        + " passes when it is run alone, so state is carried over from an earlier test"))
            : List.of());
    return result.withCheck(
        result
            .check()
            .withMessage(name + ": " + result.message())
            .withDetails(details)
            .plus(result.check().details()));
  }
}
