package judge.engine.spec.constraint;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import judge.model.spec.Expr;
import judge.model.spec.Name;
import judge.model.spec.Origin;
import judge.model.spec.Scope;

/**
 * How often each value in the range of a list occurs in it, as in {@code count(a, each) = 2}.
 *
 * @param options the values of a list that takes only some; empty if it has a range
 */
record EachValue(Name name, Group group, List<Long> options, Origin origin)
    implements Figure, Property {
  private static final int FEW = 16;

  @Override
  public Name source() {
    return group.names().get(0);
  }

  @Override
  public List<Name> stored() {
    return List.of(source());
  }

  private Expr span() {
    return options.isEmpty() ? group.span() : Expr.of(options.size());
  }

  /** The different counts, with 0 if a value is missing. */
  @Override
  public long[] results(long gathered, Ranges ranges) {
    long[] values =
        requireNonNull(ranges.stored(source()))
            .latest(group.scope().kind == Scope.Kind.TESTS ? 1 : 0);
    LongList.sort(values);
    BitSet counts = new BitSet();
    long different = 0;
    for (int start = 0, end = 1; start < values.length; end++) {
      if (end == values.length || values[end] != values[start]) {
        counts.set(end - start);
        start = end;
        different++;
      }
    }
    counts.set(0, different < ranges.low(span()));
    return counts.stream().asLongStream().toArray();
  }

  /**
   * The rules on the counts decide. This only refuses a value at once where a few are known to be
   * the most.
   */
  @Override
  public Check check(Ranges ranges) {
    long most = ranges.high(name) <= FEW && !ranges.knows(name) ? ranges.high(name) : 0;
    LongSet seen = new LongSet(most == 0 ? 0 : group.expected(ranges));
    return new Check() {
      @Override
      public boolean allows(long value, long none) {
        return most == 0 || !seen.contains(LongSet.pair(value, most));
      }

      @Override
      public void add(long value, long none) {
        int count = 1;
        while (count <= most && !seen.add(LongSet.pair(value, count))) {
          count++;
        }
      }
    };
  }

  @Override
  public void boundValues(Bounds bounds) {
    bounds.atMost(Expr.ZERO, name, origin);
  }

  @Override
  public void boundCount(Bounds bounds) {
    if (group.size() != null) {
      bounds.atMost(
          span().times(bounds.limit(name, group.scope(), /* upper= */ false)),
          group.size(),
          origin);
      bounds.atMost(
          group.size(), span().times(bounds.limit(name, group.scope(), /* upper= */ true)), origin);
    }
  }

  /**
   * Each value occurs as often as it must. The rest comes in steps that keep its count allowed, as
   * pairs do for an even count.
   */
  @Override
  public void propose(Proposal proposal) {
    Ranges ranges = proposal.ranges();
    long span = ranges.low(span());
    long least = ranges.low(name);
    long step = Math.max(1, Arithmetic.add(proposal.allowedFrom(name, least + 1), -least));
    long[] indices = new long[(int) group.expected(ranges)];
    long rest = indices.length - Arithmetic.multiply(span, least);
    if (rest < 0 || span < 1) {
      return;
    } else if (least == 0
        && step == 1
        && span >= rest
        && proposal.draw(1, 0, 1, /* distinct= */ false)[0] == 0) {
      // Distinct values can also follow the other constraints.
      proposal.require(Proposal.Trait.DISTINCT);
      return;
    }
    int at = 0;
    for (; at < indices.length - rest; at++) {
      indices[at] = at / least;
    }
    long steps = Math.max(1, (ranges.high(name) - least) / step);
    boolean limited = steps < rest / step && Arithmetic.multiply(span, steps) < Arithmetic.ANY;
    for (long drawn :
        proposal.draw((int) (rest / step), 0, (limited ? span * steps : span) - 1, limited)) {
      Arrays.fill(indices, at, at + (int) step, limited ? drawn / steps : drawn);
      at += (int) step;
    }
    long low = options.isEmpty() ? ranges.low(requireNonNull(group.lower())) : 0;
    Arrays.setAll(
        indices,
        i ->
            options.isEmpty()
                ? low + indices[i]
                : options.get((int) Math.min(span - 1, indices[i])));
    proposal.use(indices);
  }
}
