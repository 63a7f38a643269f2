package judge.engine.spec.constraint;

import static judge.engine.spec.constraint.Arithmetic.ANY;
import static judge.engine.spec.constraint.Arithmetic.add;
import static judge.engine.spec.constraint.Arithmetic.multiply;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the terms of a sum within its bounds while they are generated, and shares the sum among
 * them.
 */
public final class Budget implements Figure.Steering {
  private final Sum sum;
  private final Layout layout;
  private final List<Scope> chain;

  /** For each block of the chain, what one repetition of it adds, or at least adds. */
  private final List<Expr> shares = new ArrayList<>();

  private final long[] leasts;
  private final long[] mosts;
  private final boolean negative;
  private final boolean counts;

  /** By id, the index in the chain of the block that holds the name. */
  private final int[] levels;

  Budget(Sum sum, RuleIndex rules) {
    this.sum = sum;
    layout = rules.layout();
    chain = layout.below(layout.scopeOf(sum.source()), layout.scopeOf(sum.name()));
    negative = rules.low(sum.term()) < 0;
    counts =
        sum.term() instanceof Expr.Binary both
            && (both.operator().compares() || both.uses(Operator.AND, Operator.OR, Operator.PRIME));
    Expr inner = Expr.of(rules.low(sum.term()));
    for (int i = chain.size() - 1; i >= 0; i--) {
      Scope scope = chain.get(i);
      shares.add(0, i == chain.size() - 1 ? sum.term() : inner);
      // A row's length is often a value of an outer block, as in |row| = m.
      Expr length =
          Stream.of(rules.checks(sum.source()))
              .filter(
                  rule ->
                      rule.operator() == Operator.EQUAL
                          && rule.left() == sum.term()
                          && rule.right().names().stream()
                              .noneMatch(layout.namesIn(scope)::contains))
              .map(Rule::right)
              .findFirst()
              .orElse(inner);
      inner =
          (scope.kind == Scope.Kind.OPTION ? Expr.ZERO : scope.count)
              .times(i == chain.size() - 1 ? length : inner);
    }
    leasts = new long[chain.size()];
    mosts = new long[chain.size()];
    levels = new int[layout.size()];
    layout.names().forEach(name -> levels[name.id] = chain.indexOf(layout.scopeOf(name)));
  }

  @Override
  public Sum figure() {
    return sum;
  }

  @Override
  public boolean picksOut() {
    return counts;
  }

  /** Whether its terms start with this block. */
  public boolean startsAt(Scope scope) {
    return chain.indexOf(scope) == 0;
  }

  @Override
  public boolean bearsOn(Name name) {
    return levels[name.id] >= 0 && shares.get(levels[name.id]).names().contains(name);
  }

  /** Notes what each repetition of a block can add. */
  @Override
  public void enter(Scope scope, Ranges ranges) {
    int level = levels[scope.position.id];
    if (level >= 0) {
      leasts[level] = ranges.low(shares.get(level));
      mosts[level] = level == chain.size() - 1 ? ranges.high(sum.term()) : ANY;
    }
  }

  /** Narrows a name so that the repetitions still to come can meet the sum. */
  @Override
  public boolean narrow(
      Name name, Ranges ranges, long spent, Figure.Sharing sharing, SplittableRandom random) {
    int level = levels[name.id];
    long room = add(ranges.high(sum.name()), -spent);
    long need = add(ranges.low(sum.name()), -spent);
    long most = room;
    long least = level == chain.size() - 1 ? need : -ANY;
    long repetitions = 1;
    for (int i = 0; i <= level; i++) {
      long left = ranges.left(chain.get(i));
      most = add(most, -multiply(left, leasts[i]));
      least =
          left == 0 || least == -ANY
              ? least
              : mosts[i] == ANY ? -ANY : add(least, -multiply(left, mosts[i]));
      repetitions = multiply(repetitions, left + 1);
    }
    Expr share = shares.get(level);
    if (counts && level == chain.size() - 1) {
      long draw =
          sharing == Figure.Sharing.FIRST
              ? 0
              : sharing == Figure.Sharing.LAST ? repetitions - 1 : random.nextLong(repetitions);
      boolean steers = draw < need || (draw >= room && sharing != Figure.Sharing.LAST);
      return (steers && ranges.narrow(share, draw < need ? 1 : 0, draw < need ? 1 : 0))
          || ranges.narrow(share, least, most);
    }
    int fairness = sharing == Figure.Sharing.EVEN ? 1 : sharing == Figure.Sharing.LOOSE ? 2 : 0;
    long fair =
        fairness == 0 || negative || room == ANY
            ? most
            : Math.max(Math.max(least, ranges.low(share)), multiply(room / repetitions, fairness));
    return ranges.narrow(share, least, Math.min(most, fair));
  }

  /**
   * The least and the most that the current repetition of a block should add; null if it adds
   * nothing.
   */
  public long @Nullable [] allowance(Scope scope, Ranges ranges, long spent) {
    int level = levels[scope.position.id];
    if (level < 0 && scope != layout.scopeOf(sum.name())) {
      return null;
    }
    long repetitions = 1;
    for (int i = 0; i <= level; i++) {
      repetitions = multiply(repetitions, ranges.left(chain.get(i)) + 1);
    }
    return new long[] {
      Arithmetic.divide(add(ranges.low(sum.name()), -spent), repetitions),
      Arithmetic.divide(add(ranges.high(sum.name()), -spent), repetitions)
    };
  }

  /** What the current repetition of a block adds if all the repetitions within it are alike. */
  public Expr total(Scope scope) {
    return chain.subList(levels[scope.position.id] + 1, chain.size()).stream()
        .map(inner -> inner.kind == Scope.Kind.OPTION ? Expr.ZERO : inner.count)
        .reduce(sum.term(), Expr::times);
  }
}
