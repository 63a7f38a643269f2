package judge.engine.spec.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.engine.spec.InputSpec;
import judge.engine.spec.infer.InputText;
import judge.engine.spec.infer.SpecInference;
import judge.engine.spec.read.Reading;
import judge.support.concurrency.Tasks;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * The order of the passes: what can remove most for one try comes first. Rounds are hasty, and drop
 * a guess that the validator keeps refusing, until one gains nothing; a thorough round then tries
 * the other guesses too, and shrinking ends when that gains nothing either.
 */
public final class Shrinker {
  /** The largest input that is edited. */
  public static final long MAX_BYTES = 16 * Units.MIB;

  private static final int MAX_HASTY_REFUSALS = 3;
  private static final int FEW_TOKENS = 64;
  // It is read as a number, but strict validators refuse it.
  private static final Pattern NEGATIVE_ZERO = Pattern.compile("(?<!\\S)-0\\.0+(?!\\S)");
  private static final double LAYOUT_MARGIN = 2;

  private final Attempts<?> search;
  private final boolean given;
  private final InputSpec anyText = SpecInference.anyText();
  // The spec that was given, or else the layout that last led to a smaller input.
  private @Nullable InputSpec proven;

  private Shrinker(Attempts<?> search, @Nullable InputSpec spec) {
    this.search = search;
    given = spec != null;
    proven = spec;
  }

  /**
   * Shrinks a failing input, telling the oracle of each smaller one.
   *
   * @param spec what every candidate meets; null to guess layouts, and let the oracle refute them
   * @return false if the budget ran out first
   */
  public static <F> boolean shrink(
      byte[] input,
      @Nullable InputSpec spec,
      Oracle<F> oracle,
      Tasks workers,
      int jobs,
      Duration budget) {
    Attempts<F> search =
        new Attempts<>(new String(input, ISO_8859_1), oracle, workers, jobs, budget);
    Predicate<byte[]> signsZero =
        text -> NEGATIVE_ZERO.matcher(new String(text, ISO_8859_1)).find();
    boolean hadOne = signsZero.test(input);
    search.tryOnly(
        candidate ->
            (hadOne || !signsZero.test(candidate))
                && (spec == null || spec.whyInvalid(candidate).isEmpty()));
    Shrinker shrinker = new Shrinker(search, spec);
    try {
      boolean gained = true;
      while (gained) {
        gained = shrinker.round(false) || shrinker.round(true);
      }
      return true;
    } catch (Attempts.OutOfTimeException e) {
      return false;
    }
  }

  /** Stops at the first pass that gains, since the passes before it may now gain again. */
  private boolean round(boolean thorough) {
    byte[] best = search.best().bytes();
    boolean trusted = proven != null && proven.whyInvalid(best).isEmpty();
    // Other guesses cost more tries than all else, and have little to gain in a small input.
    boolean understood =
        given
            || (trusted
                && search.best().tokens.size() <= FEW_TOKENS
                && !Cuts.of(search.best(), requireNonNull(proven)).counted.isEmpty());
    List<InputSpec> layouts =
        new ArrayList<>(trusted ? List.of(requireNonNull(proven)) : List.of());
    if (!understood && (thorough || !trusted)) {
      SpecInference.layouts(List.of(best), LAYOUT_MARGIN).forEach(layouts::add);
    }
    for (InputSpec layout : layouts) {
      persist(given || (thorough && (!trusted || layout == proven)));
      if (gains(() -> cut(layout))) {
        proven = layout;
        return true;
      }
    }
    persist(thorough && !trusted);
    if (!given
        && (thorough || !trusted)
        && gains(() -> halve(text -> Cuts.of(text, anyText), Cuts::items))) {
      return true;
    }
    Move withoutBlanks =
        new Move("blank lines", () -> search.best().content.replaceAll("(?m)^[ \\t\\r]*\\n", ""));
    if (!given && thorough && search.attempt(List.of(withoutBlanks))) {
      return true;
    }
    persist(thorough);
    return gains(
        () ->
            simplify(
                (understood || !thorough) && !layouts.isEmpty()
                    ? Cuts.of(search.best(), layouts.get(0))
                    : null));
  }

  private void persist(boolean throughRefusals) {
    search.giveUpAfter(throughRefusals ? Integer.MAX_VALUE : MAX_HASTY_REFUSALS);
  }

  private boolean gains(Runnable pass) {
    InputText before = search.best();
    pass.run();
    return search.best() != before;
  }

  private void cut(InputSpec layout) {
    Function<InputText, Cuts> cuts = text -> Cuts.of(text, layout);
    halve(cuts, Cuts::tests);
    halve(cuts, Cuts::items);
    halve(cuts, Cuts::squares);
    for (BiFunction<Labels, Integer, List<Move>> moves :
        List.<BiFunction<Labels, Integer, List<Move>>>of(
            Labels::drops, Labels::contractions, Labels::folds)) {
      search.halving(
          Labels.of(cuts.apply(search.best())).stream().mapToInt(Labels::size).max().orElse(0),
          (text, run) ->
              Labels.of(cuts.apply(text)).stream()
                  .flatMap(labels -> moves.apply(labels, run).stream())
                  .toList());
    }
  }

  private void halve(Function<InputText, Cuts> cuts, BiFunction<Cuts, Integer, List<Move>> moves) {
    search.halving(
        cuts.apply(search.best()).longest(), (text, run) -> moves.apply(cuts.apply(text), run));
  }

  private void simplify(@Nullable Cuts cuts) {
    Set<Integer> strings =
        cuts == null
            ? Set.of()
            : cuts.reading.series().stream()
                .filter(series -> series.kind() == Reading.Series.Kind.LETTERS)
                .map(series -> series.bounds().get(0))
                .collect(Collectors.toSet());
    Set<Integer> fixed = new HashSet<>(strings);
    if (cuts != null) {
      cuts.counted.keySet().forEach(count -> fixed.add(count.start()));
    }
    // A change moves the tokens after it, so only one of the two may act on these places.
    if (!gains(() -> Letters.simplify(search, strings))) {
      persist(false);
      new Numbers(search, fixed).lower();
    }
  }
}
