package judge.engine.spec.constraint;

import java.util.List;
import java.util.SplittableRandom;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Origin;
import judge.model.spec.Scope;
import org.jspecify.annotations.Nullable;

/** The greatest or the least value of a name. */
record Extreme(Name name, Name source, boolean greatest, Origin origin) implements Figure {
  @Override
  public long start() {
    return greatest ? -Arithmetic.ANY : Arithmetic.ANY;
  }

  @Override
  public long gather(long sofar, Ranges ranges, String string) {
    return greatest ? Math.max(sofar, ranges.low(source)) : Math.min(sofar, ranges.low(source));
  }

  /** An empty list has none, so every rule on it holds. */
  @Override
  public long[] results(long gathered, Ranges ranges) {
    return gathered == start() ? new long[0] : new long[] {gathered};
  }

  @Override
  public void boundValues(Bounds bounds) {
    if (bounds.reaching) {
      Scope scope = bounds.layout().scopeOf(name);
      bounds.atMost(greatest ? source : name, greatest ? name : source, origin);
      Expr limit = bounds.limit(source, scope, greatest);
      bounds.atMost(greatest ? name : limit, greatest ? limit : name, origin);
    }
  }

  @Override
  public @Nullable Steering steering(Bounds bounds) {
    Layout layout = bounds.layout();
    return bounds.reaching
        ? new Reaching(this, layout.below(layout.scopeOf(source), layout.scopeOf(name)))
        : null;
  }

  /** Has one value, at a random place, go as far as the rules demand of the extreme. */
  private record Reaching(Extreme figure, List<Scope> chain) implements Steering {
    @Override
    public boolean bearsOn(Name other) {
      return other == figure.source;
    }

    @Override
    public boolean narrow(
        Name value, Ranges ranges, long gathered, Sharing sharing, SplittableRandom random) {
      long least = figure.greatest ? ranges.low(figure.name) : -Arithmetic.ANY;
      long most = figure.greatest ? Arithmetic.ANY : ranges.high(figure.name);
      if ((gathered < least || gathered > most)
          && chain.stream()
              .allMatch(
                  scope ->
                      sharing == Sharing.FIRST
                          || (sharing == Sharing.LAST
                                  ? ranges.left(scope)
                                  : random.nextLong(ranges.left(scope) + 1))
                              == 0)) {
        ranges.narrow(value, least, most);
      }
      return true;
    }
  }
}
