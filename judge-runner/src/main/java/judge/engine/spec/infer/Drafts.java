package judge.engine.spec.infer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.spec.InputSpec;
import judge.engine.spec.read.Reading;
import org.jspecify.annotations.Nullable;

/** Drafts a spec from samples and their answers. */
public final class Drafts {
  private static final double MARGIN = 1.8;

  /** A layout that costs so little more than the best is shown beside it. */
  private static final double CLOSE = 0.45;

  private static final int MAX_WEIGHED = 24;

  // What it adds to the cost of tests that each has as many lines of the answer, and that there are
  // several samples.
  private static final double EVEN = -0.45;
  private static final double MORE_SAMPLES = 0.45;

  /** A sample's input, and its answer if it has one. */
  public record Sample(byte[] input, @Nullable String answer) {}

  private Drafts() {}

  /** Empty if no layout fits all the samples. */
  public static Optional<String> of(List<Sample> samples) {
    List<InputText> texts = SpecInference.texts(samples.stream().map(Sample::input).toList());
    List<GuessedLayout> guesses = new ArrayList<>();
    List<LayoutSearch.Fit> fits = LayoutSearch.of(texts, MARGIN, SpecInference.MAX_TRIED);
    Stream<LayoutSearch.Fit> uncounted =
        fits.stream()
            .skip(MAX_WEIGHED)
            .filter(fit -> fit.tests().filter(tests -> tests.until != null).isPresent())
            .limit(2);
    for (LayoutSearch.Fit fit :
        Stream.concat(fits.stream().limit(MAX_WEIGHED), uncounted).toList()) {
      GuessedLayout guess = new GuessedLayout(fit, texts, /* independent= */ true);
      if (guess.holds(nothing -> {})) {
        guesses.add(guess);
        if (guess.layout().tests().filter(tests -> tests.until == null).isPresent()) {
          guess.cost += doubtOfTests(guess, samples);
          GuessedLayout together = new GuessedLayout(fit, texts, /* independent= */ false);
          together.cost += guess.layout().scopes().size() > 2 ? 0.9 : 0.3;
          guesses.add(together);
        } else if (guess.layout().tests().isPresent()
            && fit.cost() > 5
            && doubtOfTests(guess, samples) <= EVEN) {
          // Almost any text fits tests up to its end, but few have an answer for each.
          guess.cost -= 3.6;
        }
      }
    }
    guesses.sort(Comparator.comparingDouble(guess -> guess.cost));
    return guesses.stream().findFirst().map(best -> DraftText.whole(best) + other(best, guesses));
  }

  private static String other(GuessedLayout best, List<GuessedLayout> guesses) {
    return guesses.stream()
        .filter(guess -> guess.cost <= best.cost + CLOSE)
        .map(DraftText::layout)
        .filter(text -> !text.equals(DraftText.layout(best)))
        .findFirst()
        .map(
            text ->
                "\n# The samples also fit this layout, so let the statement decide:\n#   "
                    + text.replaceAll("\\{\n +", "{").replace("\n}", "}").replaceAll("\n *", "; "))
        .orElse("");
  }

  /** What the answers add to the cost of taking repetitions for independent tests. */
  private static double doubtOfTests(GuessedLayout guess, List<Sample> samples) {
    InputSpec spec = guess.build();
    Map<String, List<String>> answers = new HashMap<>();
    boolean several = false;
    boolean even = true;
    for (Sample sample : samples) {
      Reading reading = spec.read(sample.input(), Reading.Depth.TESTS).orElse(null);
      if (reading == null || sample.answer() == null) {
        continue;
      }
      List<Integer> bounds = requireNonNull(reading.tests()).bounds();
      // "Case #2: 5" is the same answer as "Case #1: 5".
      List<String> lines =
          sample
              .answer()
              .lines()
              .filter(line -> !line.isBlank())
              .map(line -> line.replaceFirst("^\\D*\\d+[:.] ", "").strip())
              .toList();
      int tests = bounds.size() - 1;
      several |= tests > 1;
      even &= lines.size() % tests == 0;
      if (lines.size() < tests) {
        return 3;
      }
      for (int test = 0; test < tests && lines.size() == tests; test++) {
        List<String> answer = lines.subList(test, test + 1);
        if (!answers
            .computeIfAbsent(
                reading.text().substring(bounds.get(test), bounds.get(test + 1)).strip(),
                any -> answer)
            .equals(answer)) {
          // The same request had two answers, so it depends on the others.
          return 3;
        }
      }
    }
    // Few problems with tests need a second sample, while most others have one.
    return !several ? 0.4 : (even ? EVEN : -0.3) + (samples.size() > 1 ? MORE_SAMPLES : 0);
  }
}
