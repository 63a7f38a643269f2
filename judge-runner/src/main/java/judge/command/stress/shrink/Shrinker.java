package judge.command.stress.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import judge.command.stress.shrink.Text.Token;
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

  private final Search<?> search;

  // The layout that last led to a smaller input. It outranks those that fit by chance.
  private @Nullable Layout proven;

  private Shrinker(Search<?> search, @Nullable Layout known) {
    this.search = search;
    this.proven = known;
  }

  /**
   * Shrinks a failing input, telling the oracle of each smaller one.
   *
   * @return false if the budget ran out first
   */
  public static <F> boolean shrink(
      byte[] input, Oracle<F> oracle, Tasks workers, int jobs, Duration budget) {
    return shrink(new Search<>(new String(input, ISO_8859_1), oracle, workers, jobs, budget), null);
  }

  /** The same with no validator: the oracle sees only the candidates that the shape allows. */
  public static <F> boolean shrink(
      byte[] input, InputShape shape, Oracle<F> oracle, Tasks workers, int jobs, Duration budget) {
    Search<F> search = new Search<>(new String(input, ISO_8859_1), oracle, workers, jobs, budget);
    search.tryOnly(shape::allows);
    return !shape.isKnown() || shrink(search, shape.layout());
  }

  private static boolean shrink(Search<?> search, @Nullable Layout known) {
    try {
      new Shrinker(search, known).rounds();
      return true;
    } catch (Search.OutOfTimeException e) {
      return false;
    }
  }

  private void rounds() {
    boolean gained = true;
    while (gained) {
      gained = round(false) || round(true);
    }
  }

  /** Stops at the first pass that gains, since the passes before it may now gain again. */
  private boolean round(boolean thorough) {
    List<Layout> layouts = new ArrayList<>(Layouts.of(search.best()));
    boolean trusted = proven != null && !proven.read(search.best()).isEmpty();
    if (trusted) {
      layouts.remove(proven);
      layouts.add(0, requireNonNull(proven));
    }
    // Other guesses cost more tries than all else, and have little to gain in such an input.
    boolean understood =
        trusted
            && search.best().tokens.size() <= FEW_TOKENS
            && Plausibility.explainsAll(layouts.get(0), search.best());
    for (Layout layout : understood || (trusted && !thorough) ? layouts.subList(0, 1) : layouts) {
      persist(thorough && (!trusted || layout.equals(proven)));
      if (gains(() -> cut(layout))) {
        proven = layout;
        return true;
      }
    }
    persist(thorough && !trusted);
    if ((thorough || !trusted)
        && gains(() -> cut(understood ? Guesses::withinLines : Guesses::of))) {
      return true;
    }
    persist(thorough);
    boolean spareCounts = (understood || !thorough) && !layouts.isEmpty();
    return gains(() -> simplify(spareCounts ? layouts.get(0).read(search.best()) : List.of()));
  }

  private void persist(boolean throughRefusals) {
    search.giveUpAfter(throughRefusals ? Integer.MAX_VALUE : MAX_HASTY_REFUSALS);
  }

  private boolean gains(Runnable pass) {
    Text before = search.best();
    pass.run();
    return search.best() != before;
  }

  private void cut(Layout layout) {
    cut(layout::instances);
    cut(text -> layout.read(text).stream().flatMap(one -> one.dimensions().stream()).toList());
    search.halving(
        search.best().lines.size(),
        (text, run) ->
            layout.read(text).stream()
                .flatMap(one -> one.squareMoves(text, run).stream())
                .toList());
    relabel(layout, Labels::drops);
    relabel(layout, Labels::contractions);
    relabel(layout, Labels::folds);
  }

  private void cut(Function<Text, List<Dimension>> dimensions) {
    search.halving(
        dimensions.apply(search.best()).stream().mapToInt(Dimension::size).max().orElse(0),
        (text, run) ->
            dimensions.apply(text).stream().flatMap(one -> one.moves(text, run).stream()).toList());
  }

  private void relabel(Layout layout, BiFunction<Labels, Integer, List<Move>> moves) {
    Function<Text, Stream<Labels>> ranges =
        text -> layout.read(text).stream().flatMap(one -> Labels.of(text, one).stream());
    search.halving(
        ranges.apply(search.best()).mapToInt(Labels::size).max().orElse(0),
        (text, run) ->
            ranges.apply(text).flatMap(labels -> moves.apply(labels, run).stream()).toList());
  }

  private void simplify(List<Instance> instances) {
    Set<Token> strings = new HashSet<>();
    Set<Token> fixed = new HashSet<>();
    for (Instance instance : instances) {
      instance.dimensions().forEach(dimension -> fixed.add(dimension.count()));
      for (int i = 0; i < instance.steps().size(); i++) {
        if (instance.steps().get(i).letters()) {
          instance.sections().get(i).forEach(line -> strings.add(line.first()));
        }
      }
    }
    fixed.addAll(strings);
    // A changed token is another token, so only one of the two may act on these sets.
    if (!gains(() -> Letters.simplify(search, strings))) {
      persist(false);
      new Numbers(search, fixed).lower();
    }
  }
}
