package judge.engine.spec.constraint;

import java.util.List;
import judge.model.spec.Expr;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Origin;
import judge.model.spec.ValueType;

/** No two values, or tuples, are the same. */
record Distinct(Group group, Origin origin) implements Property {
  @Override
  public Check check(Ranges ranges) {
    LongSet seen = new LongSet(group.expected(ranges));
    return new Check() {
      @Override
      public boolean allows(long first, long second) {
        return !seen.contains(key(first, second));
      }

      @Override
      public void add(long first, long second) {
        seen.add(key(first, second));
      }
    };
  }

  private long key(long first, long second) {
    return group.pooled() ? first : LongSet.pair(first, second);
  }

  /** There must be enough values to go round. */
  @Override
  public void boundCount(Bounds bounds) {
    Expr size = group.size();
    Name first = group.names().get(0);
    if (size == null) {
      return;
    } else if (group.names().stream().anyMatch(name -> bounds.layout().type(name).isString())) {
      if (bounds.reaching && group.names().size() == 1) {
        bounds.atMost(size, strings(first, bounds), origin);
      }
      return;
    }
    List<Expr> choices =
        group.names().stream().map(name -> bounds.choices(name, group.scope())).toList();
    Expr values =
        group.lower() == null || group.upper() == null
            ? choices.stream().reduce(Operator.MAX::of).orElseThrow()
            : group.span();
    bounds.atMost(
        size,
        !group.pooled()
            ? choices.stream().reduce(Expr.ONE, Expr::times)
            : choices.size() == 1 ? choices.get(0) : values,
        origin);
    boolean apart =
        bounds.reaching
            && choices.size() == 2
            && !group.pooled()
            && group.lower() != null
            && group.upper() != null
            && bounds.stated().stream()
                .anyMatch(
                    rule ->
                        rule.opposite(first) == group.names().get(1)
                            && (rule.operator() == Operator.BELOW
                                || rule.operator() == Operator.UNEQUAL));
    if (!group.pooled() && (group.order() != 0 || apart)) {
      bounds.atMost(
          size,
          Operator.DIVIDE.of(
              values.times(values.plus(group.graph() || apart ? -1 : 1)),
              Expr.of(group.order() == 0 ? 1 : 2)),
          origin);
    }
    if (bounds.reaching && group.names().size() == 1) {
      boundSums(first, size, bounds);
    }
  }

  /** Distinct values add up to no less than the first so many, and no more than the last. */
  private void boundSums(Name name, Expr size, Bounds bounds) {
    Expr stairs = Operator.DIVIDE.of(size.times(size.plus(-1)), Expr.of(2));
    for (Sum sum : bounds.tree().all(Sum.class)) {
      boolean own = bounds.layout().scopeOf(sum.name()) == group.scope();
      if (sum.term() == name && (own || bounds.known().low(name) >= 0)) {
        bounds.atMost(
            size.times(bounds.limit(name, group.scope(), /* upper= */ false)).plus(stairs),
            sum.name(),
            origin);
      }
      if (sum.term() == name && own) {
        bounds.atMost(
            sum.name().plus(stairs),
            size.times(bounds.limit(name, group.scope(), /* upper= */ true)),
            origin);
      }
    }
  }

  /** How many different strings there are. */
  private Expr strings(Name name, Bounds bounds) {
    ValueType type = bounds.layout().type(name);
    long letters = type.alphabet().length();
    if (!type.options().isEmpty() || letters == 1) {
      return bounds.choices(name, group.scope());
    }
    Expr upToLongest =
        Operator.POWER.of(
            Expr.of(letters), bounds.limit(name, group.scope(), /* upper= */ true).plus(1));
    Expr tooShort =
        Operator.POWER.of(Expr.of(letters), bounds.limit(name, group.scope(), /* upper= */ false));
    return Operator.DIVIDE.of(upToLongest.minus(tooShort), Expr.of(letters - 1));
  }

  @Override
  public void propose(Proposal proposal) {
    proposal.require(Proposal.Trait.DISTINCT);
  }

  @Override
  public boolean isMetByProposal() {
    return true;
  }
}
