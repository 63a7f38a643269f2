package judge.engine.spec.infer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.spec.InputSpec;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.text.Units;

/**
 * Finds the spec that some inputs have in common: its layout, and the constraints that held in all
 * of them.
 */
public final class SpecInference {
  private static final long MAX_SAMPLE_BYTES = Units.MIB / 4;
  private static final int MAX_LAYOUTS = 6;
  // A user is waiting for a verdict.
  private static final int MAX_TRIED_FOR_TESTS = 300;
  private static final int MAX_WORDS = 8;
  private static final int MIN_REPEATS = 4;
  private static final int MAX_PAIRED_NAMES = 14;

  private final List<InputText> samples;
  private final LayoutText layout;
  private final List<String> statements = new ArrayList<>();
  private final Set<String> strings = new HashSet<>();
  private int properties;

  private SpecInference(LayoutSearch.Layout guess, List<InputText> samples) {
    this.samples = samples;
    layout = new LayoutText(guess, samples);
    statements.addAll(layout.lines);
    layout.freeLengths.keySet().forEach(length -> statements.add(length + " >= 1"));
    layout.names.forEach(this::findType);
    layout.names.forEach(this::findLength);
  }

  /** The first input is always used; of the others the smallest are, up to a limit. */
  private static List<InputText> texts(List<byte[]> inputs) {
    List<InputText> texts = new ArrayList<>();
    long bytes = 0;
    for (byte[] input :
        Stream.concat(
                inputs.stream().limit(1),
                inputs.stream().skip(1).sorted(Comparator.comparingInt(input -> input.length)))
            .toList()) {
      bytes += texts.isEmpty() ? 0 : input.length;
      if (bytes <= MAX_SAMPLE_BYTES) {
        texts.add(new InputText(new String(input, ISO_8859_1)));
      }
    }
    return texts;
  }

  private static Stream<SpecInference> guesses(List<byte[]> inputs, double margin) {
    List<InputText> texts = texts(inputs);
    return LayoutSearch.of(texts, margin).stream()
        .map(guess -> new SpecInference(guess, texts))
        .filter(guess -> guess.holds(""))
        .limit(MAX_LAYOUTS);
  }

  /** The layouts that read the inputs, with no bounds, the likeliest first. */
  public static Stream<InputSpec> layouts(List<byte[]> inputs, double margin) {
    return guesses(inputs, margin).map(guess -> guess.spec(""));
  }

  /** The layouts that have sub-tests, and mark their end in the way that is likeliest. */
  public static Stream<InputSpec> layoutsWithTests(List<byte[]> inputs, double margin) {
    List<InputText> texts = texts(inputs);
    List<LayoutSearch.Layout> framed =
        LayoutSearch.met(texts, margin, MAX_TRIED_FOR_TESTS).stream()
            .filter(guess -> guess.frame() != LayoutSearch.Frame.NONE)
            .toList();
    return framed.stream()
        .filter(guess -> guess.frame() == framed.get(0).frame())
        .limit(MAX_LAYOUTS)
        .map(guess -> new SpecInference(guess, texts))
        .filter(guess -> guess.holds(""))
        .map(guess -> guess.spec(""));
  }

  /**
   * A layout to which the user adds the statement's bounds, with what the inputs hold as comments.
   */
  public static Optional<String> draft(
      List<byte[]> inputs, Predicate<InputSpec> hasAnswerForEachTest) {
    return guesses(inputs, 0.3)
        .min(
            Comparator.comparing(
                guess ->
                    guess.spec("").hasTests() != hasAnswerForEachTest.test(guess.spec(""))
                        ? 2
                        : guess.spec("").hasTests() ? 0 : 1))
        .map(
            guess -> {
              for (LayoutText.Name name : guess.layout.names) {
                String letters =
                    guess
                        .letters(name)
                        .replaceAll("[a-z]{3,}", "a-z")
                        .replaceAll("[A-Z]{3,}", "A-Z")
                        .replaceAll("\\d{3,}", "0-9");
                guess.statements.replaceAll(
                    line ->
                        line.equals(name.text() + " is word") && !letters.isEmpty()
                            ? name.text() + " in [" + letters + "]"
                            : line);
                String label =
                    guess.strings.contains(name.text()) ? "|" + name.text() + "|" : name.text();
                if (guess.statements.stream().noneMatch(line -> line.startsWith(label + " = "))) {
                  guess.statements.add("# ? <= " + label + " <= ?");
                }
              }
              return String.join("\n", guess.statements);
            });
  }

  /**
   * The spec of a few hundred valid inputs, to stand in for a validator. Counts may fall to 1,
   * other values stay in the ranges seen, and what always held must hold.
   */
  public static Optional<InputSpec> constraints(List<byte[]> inputs) {
    // Where two layouts fit, as for n - 1 edges and q queries, the right one shows more order.
    return guesses(inputs, 0.45)
        .map(SpecInference::findConstraints)
        .max(Comparator.comparingInt(guess -> guess.properties))
        .map(guess -> guess.spec(""));
  }

  private InputSpec spec(String more) {
    return InputSpec.forReading(
        new Spec("the inferred spec", String.join("\n", statements) + "\n" + more, null));
  }

  private boolean holds(String constraint) {
    try {
      InputSpec spec = spec(constraint);
      return IntStream.range(0, samples.size())
          .allMatch(i -> spec.whyInvalid(samples.get((i + 1) % samples.size()).bytes()).isEmpty());
    } catch (BadInputException e) {
      return false;
    }
  }

  private boolean keep(String constraint) {
    return holds(constraint) && statements.add(constraint);
  }

  private void findType(LayoutText.Name name) {
    int places =
        name.seen().stream()
            .map(InputText.Token::text)
            .mapToInt(
                text ->
                    text.matches("-?(0|[1-9]\\d{0,8})(\\.\\d{1,9})?")
                        ? text.length()
                            - 1
                            - (text.contains(".") ? text.indexOf('.') : text.length() - 1)
                        : Integer.MAX_VALUE)
            .max()
            .orElse(0);
    if (name.isInteger()) {
      return;
    }
    boolean sentence = layout.sentences.contains(name.text());
    statements.add(
        name.text()
            + (sentence
                ? " is line"
                : places < Integer.MAX_VALUE ? " is real(" + places + ")" : " is word"));
    strings.addAll(sentence || places == Integer.MAX_VALUE ? List.of(name.text()) : List.of());
  }

  /** In "3 3" above a grid, the number that does not count its rows counts its columns. */
  private void findLength(LayoutText.Name name) {
    boolean digits = name.isInteger() && name.seen().stream().anyMatch(token -> token.length() > 2);
    List<String> lengths =
        layout.names.stream()
            .takeWhile(other -> other != name)
            .filter(other -> other.single() && other.isInteger())
            .map(LayoutText.Name::text)
            .sorted(Comparator.comparing(other -> other.equals(layout.rowCounts.get(name.text()))))
            .toList();
    for (String length : strings.contains(name.text()) || digits ? lengths : List.<String>of()) {
      if (keep((digits ? name.text() + " in [0-9]\n" : "") + "|" + name.text() + "| = " + length)) {
        strings.add(name.text());
        layout.counts.add(length);
        return;
      }
    }
  }

  /** The letters of a string as a spec lists them; none unless all are ASCII. */
  private String letters(LayoutText.Name name) {
    int[] letters =
        name.seen().stream()
            .flatMapToInt(token -> token.text().chars())
            .distinct()
            .sorted()
            .toArray();
    return IntStream.of(letters).anyMatch(letter -> letter > '~')
        ? ""
        : IntStream.of(letters)
            .mapToObj(letter -> ("]\\-,".indexOf(letter) >= 0 ? "\\" : "") + (char) letter)
            .collect(Collectors.joining());
  }

  private SpecInference findConstraints() {
    List<LayoutText.Name> numbers =
        layout.names.stream()
            .filter(
                name ->
                    name.isInteger() && !strings.contains(name.text()) && !name.seen().isEmpty())
            .toList();
    List<LayoutText.Name> paired = numbers.stream().limit(MAX_PAIRED_NAMES).toList();
    paired.forEach(
        first ->
            paired.stream()
                .dropWhile(other -> other != first)
                .skip(1)
                .forEach(second -> compare(first, second)));
    layout.freeLengths.forEach(
        (length, seen) ->
            keep(length + (seen.getMin() == seen.getMax() ? " = " : " <= ") + seen.getMax()));
    numbers.forEach(this::describeNumbers);
    layout.names.stream()
        .filter(name -> strings.contains(name.text()))
        .forEach(this::describeStrings);
    for (LayoutText.Name first : paired) {
      for (LayoutText.Name second :
          paired.stream()
              .dropWhile(other -> other != first)
              .skip(1)
              .filter(other -> other.line() == first.line() && !other.single())
              .toList()) {
        Stream.of("distinct", "simple", "connected", "tree", "acyclic")
            .forEach(
                kind ->
                    properties +=
                        keep("(" + first.text() + ", " + second.text() + ") is " + kind) ? 1 : 0);
      }
    }
    layout.tags.forEach(
        first ->
            layout.tags.stream()
                .filter(second -> !second.equals(first))
                .forEach(second -> keep("(\"" + first + "\", \"" + second + "\") is nested")));
    return this;
  }

  private void compare(LayoutText.Name first, LayoutText.Name second) {
    String a = first.text();
    String b = second.text();
    boolean counts = layout.counts.contains(a) && layout.counts.contains(b);
    if (counts && holds(a + " = " + b)) {
      // A generator may always make q equal to n, but a statement that names both demands that only
      // of a grid.
      boolean grid =
          statements.stream()
              .anyMatch(
                  line -> line.matches("(?s).*(\\| = (" + a + "|" + b + ")| times \\{\\w+\\[.*)"));
      statements.addAll(grid ? List.of(a + " = " + b) : List.of());
      return;
    }
    boolean together = (first.single() && second.single()) || first.line() == second.line();
    if (!together
        && !first.single()
        && (second.single()
            || !layout
                .lines
                .toString()
                .matches(".*\\b" + a + "\\[(\\w+)].*\\b" + b + "\\[\\1].*"))) {
      return;
    }
    if (!order(first, second) && !order(second, first) && !first.single()) {
      properties += keep(a + " != " + b) ? 1 : 0;
    }
    if (first.single() && !second.single()) {
      keep("sum " + b + " = " + a);
    }
  }

  /**
   * Values that were always far below a count are not bounded by it. One that they come close to is
   * a size.
   */
  private boolean order(LayoutText.Name lower, LayoutText.Name upper) {
    String low = lower.text();
    String high = upper.text();
    boolean bounds = upper.single() && !lower.single();
    if ((lower.single() && !upper.single() && holds(low + " + 1 < " + high))
        || !holds(low + " <= " + high)
        || (bounds && holds(low + " + 1 + " + high + " / 10 < " + high))) {
      return false;
    }
    layout.counts.addAll(
        bounds || (layout.counts.contains(low) && upper.single() && !holds(low + " < " + high))
            ? List.of(high)
            : List.of());
    properties += bounds ? 1 : 0;
    boolean chance = layout.counts.contains(high) && holds(low + " + 1 < " + high);
    return (!chance && keep(low + " < " + high)) || keep(low + " <= " + high);
  }

  private void describeNumbers(LayoutText.Name name) {
    String text = name.text();
    LongSummaryStatistics seen =
        name.seen().stream().mapToLong(InputText.Token::value).summaryStatistics();
    long different =
        name.seen().stream()
            .mapToLong(InputText.Token::value)
            .distinct()
            .limit(MAX_WORDS + 1)
            .count();
    keep(
        (layout.counts.contains(text) ? Math.min(1, seen.getMin()) : seen.getMin())
            + " <= "
            + text
            + " <= "
            + seen.getMax());
    if (different >= MIN_REPEATS) {
      Stream.of(" % 2 = 0", " % 2 = 1").forEach(parity -> keep(text + parity));
      keep(text + " = 2^" + text + "log; 0 <= " + text + "log <= 62");
    }
    if (seen.getMin() < 0 && seen.getMax() > 0) {
      keep(text + " != 0");
    }
    if (!name.single() && !layout.counts.contains(text)) {
      Stream.of(" is distinct", " is sorted", " is permutation")
          .forEach(kind -> properties += keep(text + kind) ? 1 : 0);
      if (seen.getMax() > 2 && !keep(text + " < i")) {
        keep(text + " <= i");
      }
    }
  }

  private void describeStrings(LayoutText.Name name) {
    String text = name.text();
    List<String> words =
        name.seen().stream().map(InputText.Token::text).distinct().limit(MAX_WORDS + 1).toList();
    boolean measured = statements.stream().anyMatch(line -> line.contains("|" + text + "| = "));
    if (!measured
        && words.size() <= MAX_WORDS
        && name.seen().size() >= MIN_REPEATS * words.size()
        && keep(text + " in {" + String.join(", ", words) + "}")) {
      return;
    }
    IntSummaryStatistics lengths =
        name.seen().stream().mapToInt(InputText.Token::length).summaryStatistics();
    if (!measured) {
      keep(
          "|"
              + text
              + "| "
              + (lengths.getMin() == lengths.getMax() && lengths.getMax() <= 10 ? "= " : "<= ")
              + lengths.getMax());
    }
    String letters = letters(name);
    if (!keep(text + " is brackets")
        && keep(text + " in [" + letters + "]")
        && letters.length() <= 2 * MAX_WORDS) {
      // A letter that was always there, though rare, is a start or a goal.
      for (String count :
          letters
              .replace("\\", "")
              .chars()
              .mapToObj(letter -> "count(" + text + ", '" + (char) letter + "')")
              .toList()) {
        if (!keep(count + " = 1") && !holds(count + " >= 3")) {
          keep(count + " >= 1");
        }
      }
    }
    if (!name.single()) {
      keep(text + " is distinct");
    }
  }
}
