package judge.engine.judging;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Guesses how a stored answer divides among sub-tests, by the usual rules of output formats. A rule
 * fits if it uses up the answer exactly. A split says, for each number of tests from 0, how many
 * lines that are not blank their answers have.
 */
final class AnswerSplits {
  private static final Pattern FIRST_HEADING =
      Pattern.compile("(\\D*[\\p{Alpha}#]\\D*|(?=1[.:)] ))1(?!\\.?\\d).*");
  private static final Pattern NO_SOLUTION = Pattern.compile("(?i)-1|0|no|impossible");
  private static final Pattern COUNT = Pattern.compile("\\d{1,8}");
  private static final int MAX_COUNTING_VALUES = 3;

  private final List<String> lines;
  private final List<String> inputs;

  private AnswerSplits(List<String> lines, List<String> inputs) {
    this.lines = lines;
    this.inputs = inputs;
  }

  /** The split at headings that count the tests, such as "Case #2:". */
  static Optional<List<Integer>> atHeadings(String answer, List<String> inputs) {
    AnswerSplits filled = new AnswerSplits(FilledLines.of(answer), inputs);
    Matcher first = FIRST_HEADING.matcher(filled.line(0));
    if (!first.matches()) {
      return Optional.empty();
    }
    String heading = first.group(1);
    return filled.split(
        (test, at) ->
            filled.line(at).startsWith(heading + (test + 1))
                ? filled.linesBefore(at, line -> line.startsWith(heading + (test + 2)))
                : -1);
  }

  /** A paragraph for each test is no accident, as the fit of another rule may be. */
  static Optional<List<Integer>> atParagraphs(String answer, List<String> inputs) {
    AnswerSplits all = new AnswerSplits(answer.lines().map(String::strip).toList(), inputs);
    return all.split(
        (test, at) -> all.line(at).isEmpty() ? -1 : all.linesBefore(at, String::isEmpty) + 1);
  }

  /**
   * The splits by the other rules. A blank line may be padding, or the answer for an empty list.
   */
  static List<List<Integer>> byLength(String answer, List<String> inputs) {
    Optional<List<Integer>> paragraphs = atParagraphs(answer, inputs);
    if (paragraphs.isPresent()) {
      return List.of(paragraphs.get());
    }
    return Stream.of(FilledLines.of(answer), answer.lines().map(String::strip).toList())
        .distinct()
        .map(lines -> new AnswerSplits(lines, inputs))
        .flatMap(splits -> splits.rules().flatMap(rule -> splits.split(rule).stream()))
        .distinct()
        .toList();
  }

  /** Each gives the number of lines for a test, from 0, whose answer starts at a line. */
  private Stream<IntBinaryOperator> rules() {
    List<IntBinaryOperator> rules = new ArrayList<>();
    // As many for each test, allowing for a blank line that the last one lacks.
    rules.add((test, at) -> (lines.size() + 1) / inputs.size());
    rules.add((test, at) -> lines.size() / inputs.size());

    // A count and so many lines, perhaps below a "YES".
    rules.add((test, at) -> 1 + count(line(at)));
    rules.add((test, at) -> count(line(at)) < 0 ? 2 + count(line(at + 1)) : -1);
    for (int i = 0; i < MAX_COUNTING_VALUES; i++) {
      int index = i;
      rules.add((test, at) -> index + 1);
      // A line for each row or query, which the input counts or lists.
      rules.add((test, at) -> inputValue(test, index));
      rules.add((test, at) -> count(line(at)) < 0 ? 1 + inputValue(test, index) : -1);
      rules.add((test, at) -> FilledLines.of(inputs.get(test)).size() - 1 - index);
    }
    return rules.stream().flatMap(rule -> Stream.of(rule, unlessNoSolution(rule)));
  }

  private IntBinaryOperator unlessNoSolution(IntBinaryOperator rule) {
    return (test, at) -> NO_SOLUTION.matcher(line(at)).matches() ? 1 : rule.applyAsInt(test, at);
  }

  private Optional<List<Integer>> split(IntBinaryOperator rule) {
    List<Integer> ends = new ArrayList<>(List.of(0));
    // The last blank line may be missing, where the answer has any.
    int most = lines.size() + (lines.contains("") ? 1 : 0);
    int at = 0;
    for (int test = 0; test < inputs.size(); test++) {
      int length = rule.applyAsInt(test, at);
      if (length < 0 || at + length > most) {
        return Optional.empty();
      }
      ends.add(ends.get(test) + filled(at, at + length));
      at += length;
    }
    return filled(at, lines.size()) == 0 ? Optional.of(ends) : Optional.empty();
  }

  private int filled(int from, int to) {
    return (int) IntStream.range(from, to).filter(at -> !line(at).isEmpty()).count();
  }

  /** How far it is from a line to the next one of a kind, or to the end. */
  private int linesBefore(int from, Predicate<String> kind) {
    int at = from + 1;
    while (at < lines.size() && !kind.test(lines.get(at))) {
      at++;
    }
    return at - from;
  }

  private String line(int at) {
    return at < lines.size() ? lines.get(at) : "";
  }

  private int inputValue(int test, int index) {
    String[] words = inputs.get(test).strip().split("\\s+", index + 2);
    return count(index < words.length ? words[index] : "");
  }

  /** Far below 0 for a word that counts nothing. */
  private static int count(String word) {
    return COUNT.matcher(word).matches() ? Integer.parseInt(word) : Integer.MIN_VALUE;
  }
}
