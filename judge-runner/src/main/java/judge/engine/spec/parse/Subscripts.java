package judge.engine.spec.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.spec.constraint.SpecBuilder;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;
import org.jspecify.annotations.Nullable;

/** Ties the running indices i, j and k of one comparison to the positions of blocks. */
final class Subscripts {
  /** What stands for each index until it is tied. */
  static final Map<String, Name> RUNNING =
      Stream.of("i", "j", "k")
          .collect(
              Collectors.toUnmodifiableMap(
                  text -> text, text -> new Name(-1, text, Name.Role.POSITION, "")));

  private final SpecBuilder spec;
  private final Layout layout;
  private final Misreadings misreadings;
  private final SpecWords.Word word;
  private final Map<Name, Scope> scopes = new HashMap<>();
  private final Map<Name, Long> shifts = new HashMap<>();

  private Subscripts(SpecBuilder spec, Misreadings misreadings, SpecWords statement) {
    this.spec = spec;
    this.misreadings = misreadings;
    layout = spec.layout();
    word = new SpecWords.Word("", "", statement.written(), statement.origin().place());
  }

  /** The expression in the layout's own names; null if it speaks of i where nothing is repeated. */
  static @Nullable Expr tie(
      Expr expr, SpecBuilder spec, Misreadings misreadings, SpecWords statement) {
    return new Subscripts(spec, misreadings, statement).tie(expr);
  }

  static boolean isRunning(Expr index) {
    return index instanceof Name name && RUNNING.containsValue(name);
  }

  private static List<Name> running(Expr expr) {
    return expr.parts(Name.class).stream().filter(Subscripts::isRunning).toList();
  }

  /** By how much an index is past a running one, as i + 1 is. */
  private static OptionalLong offset(Expr index, Name running) {
    return index.names().equals(List.of(running))
        ? Misreadings.difference(index, running)
        : OptionalLong.empty();
  }

  private @Nullable Expr tie(Expr expr) {
    List<Expr.Element> elements = expr.parts(Expr.Element.class);
    elements.stream()
        .max(
            Comparator.comparingLong(
                    (Expr.Element element) ->
                        element.indices().stream()
                            .flatMap(index -> running(index).stream())
                            .distinct()
                            .count())
                .thenComparingInt(element -> layout.order(element.name())))
        .ifPresent(anchor -> follow(anchor, elements));
    Expr tied = expr.map(part -> part instanceof Expr.Element element ? tie(element) : part);
    Scope innermost =
        layout.loop(
            layout
                .last(tied.names().stream().filter(name -> !isRunning(name)).toList())
                .map(layout::scopeOf)
                .orElse(layout.file()));
    for (Name index : running(tied)) {
      Scope scope = scopes.getOrDefault(index, innermost);
      if (scope == layout.test(scope) || (!scopes.containsKey(index) && !index.text.equals("i"))) {
        return null;
      } else if (scope != innermost || !index.text.equals("i")) {
        misreadings.changed(
            word,
            "speaking of the index " + index.text + " of its subscripts",
            "leave out the subscripts"
                + (index.text.equals("i") ? "" : " and add '" + index.text + " is hidden'"));
      }
      tied = tied.replace(index, position(index, scope, 0));
    }
    return tied;
  }

  /**
   * The indices run over the blocks of one element. Neighbours are shifted so that the last of them
   * is the current value.
   */
  private void follow(Expr.Element anchor, List<Expr.Element> elements) {
    List<Scope> loops = layout.repeats(layout.scopeOf(anchor.name()));
    for (int i = 0; i < loops.size(); i++) {
      for (Name index : running(anchor.indices().get(i))) {
        scopes.putIfAbsent(index, loops.get(i));
      }
    }
    scopes.forEach(
        (index, scope) -> {
          LongSummaryStatistics offsets = new LongSummaryStatistics();
          for (Expr.Element element : elements) {
            int at = layout.repeats(layout.scopeOf(element.name())).indexOf(scope);
            (at < 0 ? OptionalLong.empty() : offset(element.indices().get(at), index))
                .ifPresent(offsets);
          }
          shifts.put(index, offsets.getMin() <= 0 ? Math.max(0, offsets.getMax()) : 0);
        });
  }

  private Expr position(Name index, Scope scope, long offset) {
    return scope.position.plus(offset - shifts.getOrDefault(index, 0L));
  }

  private Expr tie(Expr.Element element) {
    Name name = element.name();
    Scope own = layout.scopeOf(name);
    boolean bare =
        element.indices().stream()
            .allMatch(index -> index instanceof Name one && one.role == Name.Role.POSITION);
    Scope anchor =
        layout
            .last(scopes.values().stream().map(scope -> scope.position).toList())
            .map(layout::scopeOf)
            .orElse(layout.file());
    if (!scopes.keySet().containsAll(running(element))) {
      // Another index in another list speaks of all pairs, as the bare names do.
      if (bare
          && name.role != Name.Role.LETTER
          && !layout.contains(own, anchor)
          && spec.samePosition(name, anchor) == null) {
        return name;
      }
      misreadings.changed(word, "speaking of all pairs", "leave out the subscripts");
      throw word.error(
          "two indices cannot run apart here; write 'a is distinct', 'a is increasing', max(a) < min(b) for all pairs, or i for both");
    }
    List<Expr> indices = new ArrayList<>();
    for (Expr index : element.indices()) {
      Expr tied = index;
      for (Name one : running(index)) {
        OptionalLong offset = offset(index, one);
        Expr position = position(one, requireNonNull(scopes.get(one)), offset.orElse(0));
        tied = offset.isPresent() ? position : tied.replace(one, position);
      }
      indices.add(tied);
    }
    Expr.Element tied = new Expr.Element(name, List.copyOf(indices));
    if (indices.equals(layout.positions(own)) || tied.equals(spec.samePosition(name, anchor))) {
      return name;
    } else if (bare && name.role != Name.Role.LETTER) {
      misreadings.changed(
          word, "speaking of the positions in its subscripts", "leave out the subscripts");
    }
    return tied;
  }

  /**
   * The names that a condition says all differ, as {@code a_i != a_j} does; none if it says
   * something else.
   */
  static List<Name> saidToDiffer(Expr condition) {
    if (condition instanceof Expr.Binary both && both.operator() == Operator.OR) {
      List<Name> left = saidToDiffer(both.left());
      List<Name> right = saidToDiffer(both.right());
      return left.isEmpty() || right.isEmpty()
          ? List.of()
          : Stream.concat(left.stream(), right.stream()).toList();
    } else if (condition instanceof Expr.Binary both
        && both.operator() == Operator.UNEQUAL
        && both.left() instanceof Expr.Element one
        && both.right() instanceof Expr.Element other
        && one.name() == other.name()) {
      int last = one.indices().size() - 1;
      boolean apart =
          !one.equals(other)
              && isRunning(one.indices().get(last))
              && isRunning(other.indices().get(last));
      return apart && one.indices().subList(0, last).equals(other.indices().subList(0, last))
          ? List.of(one.name())
          : List.of();
    }
    return List.of();
  }
}
