package judge.engine.judging;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for the failing test under one split of the input. Tests count from 1.
 *
 * <p>The output is split by runs: what the solution prints for the first k tests must be the start
 * of what it printed for all. The answer is split by each rule that fits it, and also as the output
 * is. Under each such split a binary search finds the test that fails, and a few other tests, the
 * witnesses, are run alone to bear the split out. Splits that are borne out must agree.
 */
final class SubTestSearch {
  private static final int MAX_WITNESSES = 6;

  /**
   * A failed case.
   *
   * @param inputs the text of each test
   * @param guessed whether the layout was inferred, so that these may be no tests at all
   * @param firstWrongLine about where the answer and the output part, among lines that are not
   *     blank
   */
  record Failure(
      List<String> inputs,
      FilledLines answer,
      FilledLines output,
      boolean crashed,
      boolean guessed,
      int firstWrongLine) {}

  /** A test that fails, with its answer and output where they are known. */
  record Finding(int test, String answer, String output, boolean passesAlone) {}

  /** A finding, and how many witnesses pass under the split that led to it. */
  private record Claim(Finding finding, int passes) {}

  private final Failure failure;
  private final SubTestRuns runs;
  private final FilledLines answer;
  private final int tests;
  private final Optional<List<Integer>> headings;
  private final boolean mayBeList;

  SubTestSearch(Failure failure, SubTestRuns runs) {
    this.failure = failure;
    this.runs = runs;
    answer = failure.answer;
    tests = failure.inputs.size();
    headings = AnswerSplits.atHeadings(answer.text, failure.inputs);
    // A count of lines looks like a count of one-line tests, unless the answer calls them cases.
    mayBeList =
        failure.guessed
            && failure.inputs.stream().noneMatch(input -> input.strip().contains("\n"))
            && !(headings.isPresent() && answer.part(0, 1).matches("(?is)\\D*(case|test).*"));
  }

  /** Whether the solution takes the first pieces of the input for whole tests. */
  boolean firstTestsRun() {
    IntStream first = IntStream.rangeClosed(1, Math.min(tests, MAX_WITNESSES));
    return failure.crashed
        ? first.anyMatch(test -> runs.printed(test - 1, test).isPresent())
        : first
            .filter(test -> !outputOf(test).isBlank())
            .limit(1)
            .anyMatch(this::printsTheSameAlone);
  }

  Optional<Finding> find() {
    List<Claim> claims = new ArrayList<>();
    for (List<Integer> ends :
        headings
            .map(List::of)
            .orElseGet(() -> AnswerSplits.byLength(answer.text, failure.inputs))) {
      int guess = (int) ends.stream().filter(end -> end <= failure.firstWrongLine).count();
      byRule(firstFailing(ends::get, guess), ends::get).ifPresent(claims::add);
    }
    int most = claims.stream().mapToInt(Claim::passes).max().orElse(0);
    // One more witness may pass by chance.
    claims.removeIf(claim -> claim.passes < most - 1);
    if (!mayBeList && (claims.isEmpty() || hasRival(claims.get(0).finding))) {
      byOutput(claims.isEmpty() ? testAtFirstWrongLine() : claims.get(0).finding.test)
          .ifPresent(claims::add);
    }
    List<Finding> findings = claims.stream().map(Claim::finding).distinct().toList();
    return findings.size() == 1 ? Optional.of(findings.get(0)) : Optional.empty();
  }

  /** Whether splitting the answer as the output is split could lead to another finding. */
  private boolean hasRival(Finding finding) {
    return headings.isEmpty()
        && !failure.crashed
        && (answer.size() != failure.output.size()
            || lines(finding.answer) != lines(finding.output));
  }

  private Optional<Claim> byRule(int test, IntUnaryOperator ends) {
    // A witness for each of some answers: queries on shared state all say the same when alone.
    Map<String, Integer> byAnswer = new LinkedHashMap<>();
    Map<String, String> answers = new HashMap<>();
    for (int other = tests; other >= 1; other--) {
      String expected = answerOf(other, ends).strip();
      String ofTwin = answers.put(failure.inputs.get(other - 1).strip(), expected);
      if (mayBeList && ofTwin != null && !ofTwin.equals(expected)) {
        return Optional.empty();
      } else if (other != test && byAnswer.size() < MAX_WITNESSES / 2) {
        byAnswer.putIfAbsent(expected, other);
      }
    }
    return claim(test, ends, witnesses(test, byAnswer.values().stream(), tests));
  }

  /** Where no rule is known, the other tests' answers are as long as their outputs. */
  private Optional<Claim> byOutput(int guess) {
    int test = firstFailing(count -> count == tests ? answer.size() : linesUpTo(count), guess);
    if (failure.crashed) {
      List<Integer> earlier = witnesses(test, Stream.empty(), test);
      return runs.printed(test - 1, test).isEmpty()
          ? claim(test, count -> linesUpTo(Math.min(count, test - 1)), earlier)
          : Optional.empty();
    }
    int missing = answer.size() - failure.output.size();
    IntUnaryOperator ends = count -> linesUpTo(count) + (count < test ? 0 : missing);
    int end = ends.applyAsInt(test);
    int last = missing == 0 ? Math.min(tests, test + MAX_WITNESSES / 2) : tests;
    boolean restFits =
        test == tests
            || (ends.applyAsInt(last) > end
                && runs.accepts(
                    test,
                    last,
                    answer.part(end, ends.applyAsInt(last)),
                    outputUpTo(last).substring(outputUpTo(test).length())));
    return restFits && (missing == 0 || !mayBeNeighbours(test, end)) && end >= linesUpTo(test - 1)
        ? claim(test, ends, witnesses(test, Stream.empty(), Math.min(last, test + 1)))
        : Optional.empty();
  }

  /** Lines that are missing or extra between two tests could be either one's. */
  private boolean mayBeNeighbours(int test, int end) {
    String got = outputOf(test);
    boolean nothingBetween =
        IntStream.rangeClosed(Math.max(1, test - 1), Math.min(tests, test + 1))
            .anyMatch(near -> outputOf(near).isBlank());
    return nothingBetween
        || (test > 1 && runs.accepts(test - 1, test, answer.part(end - lines(got), end), got));
  }

  /** The next test, those that are preferred, and then the nearest up to a last one. */
  private static List<Integer> witnesses(int test, Stream<Integer> preferred, int last) {
    Stream<Integer> near =
        IntStream.rangeClosed(1, MAX_WITNESSES).boxed().flatMap(i -> Stream.of(test + i, test - i));
    return Stream.concat(Stream.concat(Stream.of(test + 1), preferred), near)
        .filter(other -> other >= 1 && other <= last && other != test)
        .distinct()
        .limit(MAX_WITNESSES)
        .toList();
  }

  private Optional<Claim> claim(int test, IntUnaryOperator ends, List<Integer> witnesses) {
    String expected = answerOf(test, ends);
    if (failure.crashed ? runs.printed(0, test).isPresent() : !isWrongByItself(test, expected)) {
      return Optional.empty();
    }
    List<Integer> passing = new ArrayList<>();
    int misfits = 0;
    for (int other : Stream.concat(Stream.of(test), witnesses.stream()).toList()) {
      if (passesAlone(other, ends)) {
        passing.add(other);
      } else if (failure.guessed && !printsTheSameAlone(other)) {
        return Optional.empty();
      } else if (extraLines(other, ends) != extraLines(test, ends)) {
        misfits++;
      }
    }
    // Under a wrong split, some tests print too much and others too little.
    boolean answerFits =
        headings.isPresent()
            || misfits == 0
            || (passing.contains(test + 1) && misfits < passing.size());
    if (!answerFits
        || (!failure.crashed && mayFitByChance(test, ends, passing))
        || (failure.crashed && passing.isEmpty())
        || (mayBeList && !showIndependence(passing, witnesses.size(), ends))) {
      return Optional.empty();
    }
    boolean repeats = printsTheSameAlone(test);
    if (!repeats && !(runs.isSteady(0, test) && runs.isSteady(test - 1, test))) {
      return Optional.empty();
    }
    String got = failure.crashed ? "" : outputOf(test);
    Finding finding =
        new Finding(
            test,
            FilledLines.trimmed(answer.part(ends.applyAsInt(test - 1), ends.applyAsInt(test))),
            FilledLines.trimmed(got),
            !repeats && passing.contains(test));
    return Optional.of(new Claim(finding, passing.size()));
  }

  /**
   * Among few tests any rule may fit, so one that alone makes an output too short needs support.
   */
  private boolean mayFitByChance(int test, IntUnaryOperator ends, List<Integer> passing) {
    long passes = passing.stream().filter(other -> !answerOf(other, ends).isBlank()).count();
    List<String> expected = FilledLines.of(answerOf(test, ends));
    List<String> got = FilledLines.of(outputOf(test));
    int missing = expected.size() - got.size();
    if (missing == 0
        || headings.isPresent()
        || AnswerSplits.atParagraphs(answer.text, failure.inputs).isPresent()) {
      return false;
    }
    boolean neighbours =
        missing > 0
            && ((test > 1 && expected.subList(missing, expected.size()).equals(got))
                || (test < tests && expected.subList(0, got.size()).equals(got)));
    return neighbours
        ? passes < 2 && tests < 4
        : passes == 0 && Collections.disjoint(expected, got);
  }

  /** Not so if only the space around it is wrong, or if the fault may lie among the tests. */
  private boolean isWrongByItself(int test, String expected) {
    String got = asFirst(test, outputOf(test));
    boolean sameLines = sorted(expected).equals(sorted(got));
    boolean reordered =
        !sameLines
            && answer.size() == failure.output.size()
            && Set.copyOf(FilledLines.of(answer.text)).size() > 2
            && sorted(answer.text).equals(sorted(failure.output.text));
    // An output that lacks both ends is rather a whole one, between two that lack one end each.
    List<String> lines = FilledLines.of(expected);
    int start = Collections.indexOfSubList(lines, FilledLines.of(got));
    boolean lacksBothEnds = start > 0 && start + lines(got) < lines.size();
    return !reordered
        && !lacksBothEnds
        && !visible(expected).equals(visible(got))
        && !runs.accepts(test - 1, test, expected, got)
        && runs.accepts(test - 1, test, expected, expected);
  }

  /** An echo of the input, or one answer for all, is also what the items of a list give alone. */
  private boolean showIndependence(List<Integer> passing, int witnesses, IntUnaryOperator ends) {
    Set<String> answers = new HashSet<>();
    for (int test : passing) {
      String expected = answerOf(test, ends).strip();
      if (!expected.equals(failure.inputs.get(test - 1).strip())) {
        answers.add(expected);
      }
    }
    return answers.size() > 1 && 2 * passing.size() >= witnesses;
  }

  private boolean passesAlone(int test, IntUnaryOperator ends) {
    return runs.printed(test - 1, test)
        .filter(alone -> runs.accepts(test - 1, test, answerOf(test, ends), alone))
        .isPresent();
  }

  private boolean printsTheSameAlone(int test) {
    Optional<List<String>> alone = runs.printed(test - 1, test).map(FilledLines::of);
    if (alone.isEmpty() || runs.printed(0, test).isEmpty()) {
      return alone.isEmpty() && failure.crashed;
    }
    return alone.get().equals(FilledLines.of(asFirst(test, outputOf(test))));
  }

  private int extraLines(int test, IntUnaryOperator ends) {
    return runs.printed(test - 1, test)
        .map(alone -> lines(alone) - lines(answerOf(test, ends)))
        .orElse(0);
  }

  private String answerOf(int test, IntUnaryOperator ends) {
    return asFirst(test, answer.part(ends.applyAsInt(test - 1), ends.applyAsInt(test)));
  }

  /** Alone, "Case #7:" is "Case #1:". */
  private String asFirst(int test, String text) {
    return headings.isEmpty() ? text : text.replaceFirst("^(\\D*)" + test + "(?!\\d)", "$11");
  }

  private String outputOf(int test) {
    int start = outputUpTo(test - 1).length();
    return outputUpTo(test).substring(Math.min(start, outputUpTo(test).length()));
  }

  /** The start of the whole output that the first tests printed, with the blank lines after it. */
  private String outputUpTo(int count) {
    String printed = runs.printed(0, count).orElseThrow(SubTestRuns.NoEvidenceException::new);
    if (failure.crashed) {
      return printed;
    }
    String whole = failure.output.text;
    int length = printed.stripTrailing().length();
    if (!whole.regionMatches(0, printed, 0, length)) {
      throw new SubTestRuns.NoEvidenceException();
    }
    int next = whole.length() - whole.substring(length).stripLeading().length();
    if (length > 0
        && next < whole.length()
        && whole.lastIndexOf('\n', next) < length
        && runs.comparesLines()) {
      // The next test goes on in the same line, and would be blamed for the missing line end.
      throw new SubTestRuns.NoEvidenceException();
    }
    return whole.substring(
        0, length == 0 ? 0 : Math.max(length, whole.lastIndexOf('\n', next) + 1));
  }

  private int linesUpTo(int count) {
    return count == tests ? failure.output.size() : lines(outputUpTo(count));
  }

  /** Corrects a guess a few times by how much the tests up to it print. */
  private int testAtFirstWrongLine() {
    long test = 0;
    for (int i = 0; i < (failure.crashed ? 1 : 3); i++) {
      long toGo = failure.firstWrongLine - linesUpTo((int) test);
      test = Math.max(0, Math.min(tests, test + toGo * tests / Math.max(1, answer.size())));
    }
    return (int) test + 1;
  }

  /** Steps from a guess by distances that double, and then halves what is left. */
  private int firstFailing(IntUnaryOperator ends, int guess) {
    IntPredicate fails =
        count ->
            failure.crashed
                ? runs.printed(0, count).isEmpty()
                : !runs.accepts(
                    0, count, answer.part(0, ends.applyAsInt(count)), outputUpTo(count));
    int passes = 0;
    int failing = tests;
    long next = Math.max(1, Math.min(guess, tests - 1));
    for (long step = 1; passes + 1 < failing; step *= 2) {
      int count = next > passes && next < failing ? (int) next : (passes + failing) >>> 1;
      if (fails.test(count)) {
        failing = count;
        next = count - step;
      } else {
        passes = count;
        next = count + step;
      }
    }
    return failing;
  }

  private static int lines(String text) {
    return new FilledLines(text).size();
  }

  private static List<String> sorted(String text) {
    return FilledLines.of(text).stream().sorted().toList();
  }

  private static List<String> visible(String text) {
    return FilledLines.trimmed(text).lines().map(String::stripTrailing).toList();
  }
}
