package judge.engine.spec.infer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.spec.InputSpec;
import judge.model.spec.Spec;
import judge.support.text.Units;

/**
 * Finds the spec that some inputs have in common: its layout, and the constraints that held in all
 * of them.
 */
public final class SpecInference {
  static final int MAX_TRIED = 1500;
  private static final long MAX_SAMPLE_BYTES = Units.MIB / 4;
  private static final int MAX_LAYOUTS = 6;

  // A user is waiting for a verdict, and runs will refute a wrong layout.
  private static final int MAX_TRIED_IN_HASTE = 300;

  private SpecInference() {}

  /** The first input is always used; of the others the smallest are, up to a limit. */
  static List<InputText> texts(List<byte[]> inputs) {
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

  private static Stream<GuessedLayout> read(Stream<LayoutSearch.Fit> fits, List<InputText> texts) {
    return fits.map(fit -> new GuessedLayout(fit, texts, /* independent= */ true))
        .filter(guess -> guess.holds(nothing -> {}))
        .limit(MAX_LAYOUTS);
  }

  private static Stream<GuessedLayout> guesses(List<byte[]> inputs, double margin, int mostTried) {
    List<InputText> texts = texts(inputs);
    List<LayoutSearch.Fit> fits = LayoutSearch.of(texts, margin, mostTried);
    return read(fits.stream().filter(fit -> fit.cost() <= fits.get(0).cost() + margin), texts);
  }

  /** The layouts that read the inputs, with no bounds, the likeliest first. */
  public static Stream<InputSpec> layouts(List<byte[]> inputs, double margin) {
    return guesses(inputs, margin, MAX_TRIED_IN_HASTE).map(GuessedLayout::build);
  }

  /** The layouts that have sub-tests, and mark their end in the way that is likeliest. */
  public static Stream<InputSpec> layoutsWithTests(List<byte[]> inputs, double margin) {
    List<InputText> texts = texts(inputs);
    List<LayoutSearch.Fit> framed =
        LayoutSearch.of(texts, margin, MAX_TRIED_IN_HASTE).stream()
            .filter(fit -> fit.tests().isPresent())
            .toList();
    return read(
            framed.stream()
                .filter(
                    fit ->
                        Objects.equals(
                            fit.tests().orElseThrow().until,
                            framed.get(0).tests().orElseThrow().until)),
            texts)
        .map(GuessedLayout::build);
  }

  /** The layout of any text: lines of words. */
  public static InputSpec anyText() {
    return InputSpec.of(new Spec("any text", "until end {word[n]}; word is word; n >= 1", null));
  }

  /** The spec of a few hundred valid inputs, to stand in for a validator. */
  public static Optional<InputSpec> constraints(List<byte[]> inputs) {
    // Where two layouts fit, as for n - 1 edges and q queries, the right one shows more order.
    return guesses(inputs, 0.45, MAX_TRIED)
        .map(ObservedConstraints::new)
        .max(Comparator.comparingInt(observed -> observed.properties))
        .map(observed -> observed.guess.build());
  }
}
