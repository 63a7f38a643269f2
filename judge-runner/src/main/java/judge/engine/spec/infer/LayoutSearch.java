package judge.engine.spec.infer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.model.spec.Block;
import judge.model.spec.Expr;
import judge.model.spec.Item;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Scope;
import org.jspecify.annotations.Nullable;

/**
 * Finds the layouts that account for every line of some inputs, by trying the most natural ones
 * first.
 */
final class LayoutSearch {
  private static final int MAX_STEPS = 12;
  static final int MAX_IDS = 3 + (MAX_STEPS + 1) * 2 * LineGuesses.MAX_FIELDS;
  private static final int MAX_PROBES = 24;
  private static final int MAX_LINES_COMPARED = 1500;

  // In lines looked at, so that a large input gets the same guesses on any machine.
  private static final long WORK_FOR_EACH_TRY = 16_000;
  private static final int GUESS_WORK = 20;

  private static final Scope FILE = new Scope(0, Scope.Kind.FILE, Expr.ONE, null);
  private static final Name COUNT = new Name(1, "", Name.Role.PRINTED, "");
  private static final Name UNCOUNTED = new Name(1, "", Name.Role.HIDDEN, "");
  private static final List<Item> COUNT_LINE = List.of(COUNT, Item.Break.LINE_END);

  /**
   * A layout that fits. Its names have no text and no type yet. @param cost lower for a likelier
   * one
   */
  record Fit(Block root, double cost) {
    Optional<Scope> tests() {
      return new Layout(root, Map.of()).tests();
    }
  }

  /** The first lines of a layout, or of each of its tests if it is counted. */
  private record Start(boolean counted, List<Item> items, int nextId, double cost) {}

  private final List<InputText> samples;

  // A few of the samples, on which wrong guesses are dropped cheaply.
  private final List<InputText> probes;
  private final Queue<Start> starts = new PriorityQueue<>(Comparator.comparingDouble(Start::cost));
  private final List<Fit> found = new ArrayList<>();
  private final boolean firstLineGivesLength;
  private final boolean alikeInLength;
  private long work;

  private LayoutSearch(List<InputText> samples) {
    this.samples = samples;
    firstLineGivesLength = firstLineGivesLength(samples);
    alikeInLength =
        samples.size() > 1
            && samples.stream().map(text -> text.filled.size()).distinct().count() == 1;
    int count = Math.min(MAX_PROBES, samples.size());
    probes =
        IntStream.range(0, count).mapToObj(i -> samples.get(i * samples.size() / count)).toList();
  }

  /**
   * The likeliest first: those that cost at most a margin more than the best, and any others that
   * were met on the way.
   */
  static List<Fit> of(List<InputText> samples, double margin, int mostTried) {
    if (samples.isEmpty() || samples.stream().anyMatch(text -> text.filled.isEmpty())) {
      return List.of();
    }
    LayoutSearch search = new LayoutSearch(samples);
    search.starts.add(new Start(/* counted= */ false, List.of(), 3, 0));
    if (samples.stream()
        .allMatch(
            text -> text.filled.get(0).width() == 1 && text.filled.get(0).first().value() > 0)) {
      boolean several = samples.stream().anyMatch(text -> text.filled.get(0).first().value() > 1);
      search.starts.add(new Start(/* counted= */ true, List.of(), 3, several ? 1.2 : 1.6));
    }
    double best = Double.POSITIVE_INFINITY;
    for (int tried = 0;
        tried < mostTried
            && search.work < WORK_FOR_EACH_TRY * mostTried
            && !search.starts.isEmpty()
            && search.starts.element().cost <= best + margin;
        tried++) {
      search.follow(search.starts.remove(), best + margin);
      best = search.found.stream().mapToDouble(Fit::cost).min().orElse(best);
    }
    return search.found.stream().sorted(Comparator.comparingDouble(Fit::cost)).toList();
  }

  private void follow(Start start, double dearest) {
    if (!start.items.isEmpty()) {
      framed(start)
          .filter(fit -> samples.stream().allMatch(text -> fits(fit.root, text)))
          .findFirst()
          .ifPresent(found::add);
    }
    List<LineMatcher> matchers = probes.stream().map(text -> new LineMatcher(text, null)).toList();
    for (LineMatcher matcher : matchers) {
      matcher.line = start.counted ? 1 : 0;
      matcher.takes(start.items);
    }
    LineGuesses next =
        new LineGuesses(start.items, start.nextId, matchers, dearest - start.cost, start.counted);
    for (LineGuesses.Guess guess :
        next.nextId() + 2 * LineGuesses.MAX_FIELDS <= MAX_IDS
            ? next.all()
            : List.<LineGuesses.Guess>of()) {
      doubt(guess, matchers)
          .ifPresent(
              doubt ->
                  starts.add(
                      new Start(
                          start.counted,
                          Stream.concat(start.items.stream(), guess.items().stream()).toList(),
                          next.nextId(),
                          start.cost + guess.cost() + doubt)));
    }
  }

  /**
   * What a guess costs beyond its own for the lines that it takes; empty if it does not fit them.
   */
  private OptionalDouble doubt(LineGuesses.Guess guess, List<LineMatcher> matchers) {
    List<InputText.Line> lines = new ArrayList<>();
    for (LineMatcher matcher : matchers) {
      LineMatcher branch = matcher.branch();
      boolean fits = branch.takes(guess.items());
      work += GUESS_WORK + branch.line - matcher.line;
      if (!fits) {
        return OptionalDouble.empty();
      }
      lines.addAll(
          branch
              .since(matcher.line)
              .subList(0, Math.min(MAX_LINES_COMPARED, branch.line - matcher.line)));
    }
    IntSummaryStatistics widths =
        lines.stream().mapToInt(InputText.Line::width).summaryStatistics();
    Block rows =
        guess.items().get(0) instanceof Block block && block.scope().kind == Scope.Kind.TIMES
            ? block
            : null;
    boolean hasList =
        (rows == null ? guess.items() : rows.items()).stream().anyMatch(Block.class::isInstance);
    boolean even = widths.getMin() >= widths.getMax();
    if (guess.free()) {
      boolean wide = widths.getMax() > LineGuesses.MAX_FIELDS;
      if (even && !wide) {
        return OptionalDouble.empty();
      }
      boolean words = lines.stream().noneMatch(line -> line.first().isNumber());
      int tags = rows == null ? 0 : GuessedLayout.byTag(lines).size();
      return OptionalDouble.of(rows == null ? 0 : tags > 0 ? 0.1 * tags : words ? 1.5 : 3);
    } else if (widths.getCount() == 0) {
      return OptionalDouble.of(rows == null ? 1 : 0.3);
    }
    // So narrow a line equals some count only by chance, unless its width varies.
    return OptionalDouble.of(
        hasList
                && even
                && (rows != null ? widths.getMax() <= 3 : guess.items().get(0) instanceof Name)
            ? 0.4
            : 0);
  }

  /**
   * The lines as the whole input, or as tests that a count, a closing line or the end of the file
   * ends.
   */
  private Stream<Fit> framed(Start start) {
    if (start.counted) {
      return Stream.of(new Fit(tests(COUNT_LINE, COUNT, null, start.items), start.cost));
    }
    List<Fit> fits = new ArrayList<>(List.of(new Fit(new Block(FILE, start.items), start.cost)));
    List<String> closing = lastLine(samples.get(0));
    if (String.join(" ", closing).matches("(0|-1)( (0|-1))*|[A-Za-z#*.]+")
        && samples.stream()
            .allMatch(text -> text.filled.size() > 1 && lastLine(text).equals(closing))) {
      boolean plain = start.items.stream().noneMatch(Block.class::isInstance);
      fits.add(
          new Fit(
              tests(List.of(UNCOUNTED), UNCOUNTED, new Scope.Until(closing), start.items),
              start.cost + (plain ? 2.6 : 0.9)));
    }
    // Almost any text is some run of tests, so that reading is the last resort.
    Fit toTheEnd =
        new Fit(
            tests(List.of(UNCOUNTED), UNCOUNTED, new Scope.Until(null), start.items),
            start.cost + (alikeInLength ? 7 : 5));
    return Stream.concat(fits.stream(), Stream.of(toTheEnd).filter(any -> !firstLineGivesLength));
  }

  private static Block tests(
      List<Item> head, Name count, Scope.@Nullable Until until, List<Item> items) {
    return new Block(
        FILE,
        Stream.concat(
                head.stream(),
                Stream.of(new Block(new Scope(2, Scope.Kind.TESTS, count, until), items)))
            .toList());
  }

  private boolean fits(Block root, InputText text) {
    LineMatcher matcher = new LineMatcher(text, null);
    boolean fits = matcher.takes(root.items()) && matcher.line == text.filled.size();
    work += 1 + matcher.line;
    return fits;
  }

  private static List<String> lastLine(InputText text) {
    return text.filled.get(text.filled.size() - 1).tokens().stream()
        .map(InputText.Token::text)
        .toList();
  }

  /** Whether a number counts the lines in some way that no layout knows. */
  private static boolean firstLineGivesLength(List<InputText> samples) {
    Map<String, Set<Integer>> lengths =
        samples.stream()
            .collect(
                Collectors.groupingBy(
                    text -> text.of(text.filled.get(0)),
                    Collectors.mapping(text -> text.filled.size(), Collectors.toSet())));
    return lengths.size() < samples.size() / 2
        && lengths.values().stream().allMatch(seen -> seen.size() == 1)
        && Set.copyOf(lengths.values()).size() > 1;
  }
}
