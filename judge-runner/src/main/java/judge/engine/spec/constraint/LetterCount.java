package judge.engine.spec.constraint;

import static java.util.Objects.requireNonNull;

import java.util.List;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Origin;
import judge.model.spec.Scope;

/** How often a letter occurs in the strings of one name in a sub-test. */
public record LetterCount(Name name, Name source, char letter, Origin origin) implements Figure {
  @Override
  public long gather(long sofar, Ranges ranges, String string) {
    long count = sofar;
    for (int at = string.indexOf(letter); at >= 0; at = string.indexOf(letter, at + 1)) {
      count++;
    }
    return count;
  }

  /** The letters that are counted must fit into the strings together. */
  @Override
  public void boundValues(Bounds bounds) {
    Layout layout = bounds.layout();
    Scope scope = layout.scopeOf(name);
    Expr strings = layout.passes(layout.scopeOf(source), scope);
    String letters = requireNonNull(layout.type(source).letters());
    bounds.atMost(Expr.ZERO, name, origin);
    if (!letters.isEmpty() && letters.indexOf(letter) < 0) {
      bounds.atMost(name, Expr.ZERO, origin);
    } else if (strings != null) {
      List<LetterCount> counts =
          bounds.tree().all(LetterCount.class).stream()
              .filter(other -> other.source == source)
              .toList();
      Expr together = counts.stream().<Expr>map(LetterCount::name).reduce(Expr::plus).orElseThrow();
      Expr length =
          layout.scopeOf(source) == scope ? source : bounds.limit(source, scope, /* upper= */ true);
      bounds.atMost(together, strings.times(length), origin);
      if (bounds.reaching && counts.size() == letters.length() && length == source) {
        bounds.atMost(source, together, origin);
      }
    }
  }
}
