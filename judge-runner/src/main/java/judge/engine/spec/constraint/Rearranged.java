package judge.engine.spec.constraint;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Origin;
import judge.model.spec.Scope;

/**
 * The values are those of an earlier list, in any order.
 *
 * @param depth how many blocks repeat both lists
 */
record Rearranged(Group group, Name original, int depth, Origin origin) implements Property {
  @Override
  public List<Name> stored() {
    return List.of(original);
  }

  private long[] originals(Ranges ranges) {
    return requireNonNull(ranges.stored(original)).latest(depth);
  }

  @Override
  public Check check(Ranges ranges) {
    LongList values = new LongList();
    return new Check() {
      @Override
      public void add(long value, long none) {
        values.add(value);
      }

      @Override
      public Optional<String> whatIsWrong() {
        long[] wanted = originals(ranges);
        return wanted.length == values.size() && hash(wanted) == hash(values.from(0))
            ? Optional.empty()
            : Optional.of("the values are not those of " + original.text);
      }
    };
  }

  /** The same for any order. */
  private static long hash(long[] values) {
    long hash = 0;
    for (long value : values) {
      hash += LongSet.pair(LongSet.pair(value, 1), 0);
    }
    return hash;
  }

  /** What bounds one list bounds the other. */
  @Override
  public void boundValues(Bounds bounds) {
    Layout layout = bounds.layout();
    Name copy = group.names().get(0);
    Scope shared = layout.common(layout.scopeOf(original), group.scope());
    for (List<Name> pair : List.of(List.of(original, copy), List.of(copy, original))) {
      bounds.atMost(bounds.limit(pair.get(0), shared, /* upper= */ false), pair.get(1), origin);
      bounds.atMost(pair.get(1), bounds.limit(pair.get(0), shared, /* upper= */ true), origin);
    }
    Expr size = layout.passes(layout.scopeOf(original), shared);
    if (size != null && group.size() != null && !size.equals(group.size())) {
      bounds.add(Operator.EQUAL.of(size, group.size()), origin);
    }
  }

  @Override
  public void propose(Proposal proposal) {
    proposal.use(originals(proposal.ranges()));
  }
}
