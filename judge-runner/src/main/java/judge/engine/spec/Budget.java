package judge.engine.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Keeps the terms of a sum within its bounds while they are generated, and shares the sum among
 * them.
 */
final class Budget {
  private final Variable sum;
  private final List<Block> chain;

  /** For each block of the chain, what one repetition of it adds, or at least adds. */
  private final List<Expr> shares = new ArrayList<>();

  private final List<Set<Variable>> deciding = new ArrayList<>();
  private final long[] leasts;
  private final long[] mosts;
  private final boolean negative;

  Budget(Variable sum, Variable last, Ranges settled) {
    this.sum = sum;
    chain = last.block.below(sum.block);
    negative = settled.low(sum.term) < 0;
    Expr inner = new Expr.Constant(settled.low(sum.term));
    for (int i = chain.size() - 1; i >= 0; i--) {
      Block block = chain.get(i);
      // A row's length is often a value of an outer block, as in |row| = m.
      shares.add(0, i == chain.size() - 1 ? sum.term : inner);
      deciding.add(0, Set.copyOf(shares.get(0).variables().toList()));
      Expr length =
          last.checks.stream()
              .filter(
                  rule ->
                      rule.sign() == Rule.Sign.EQUAL
                          && rule.left() == sum.term
                          && rule.right().variables().noneMatch(name -> block.contains(name.block)))
              .map(Rule::right)
              .findFirst()
              .orElse(inner);
      inner =
          (block.kind == Block.Kind.OPTION ? new Expr.Constant(0) : block.count)
              .times(i == chain.size() - 1 ? length : inner);
    }
    leasts = new long[chain.size()];
    mosts = new long[chain.size()];
  }

  boolean bearsOn(Variable variable) {
    int level = chain.indexOf(variable.block);
    return level >= 0 && deciding.get(level).contains(variable);
  }

  /** Notes what each repetition of a block can add, as it is entered. */
  void enter(Block block, Ranges ranges) {
    int level = chain.indexOf(block);
    if (level >= 0) {
      leasts[level] = ranges.low(shares.get(level));
      mosts[level] = level == chain.size() - 1 ? ranges.high(sum.term) : Ranges.ANY;
    }
  }

  /**
   * Narrows a variable so that the repetitions still to come can meet the sum.
   *
   * @param counts by slot of its position, how often each block that has been entered repeats
   * @param fairness how many times its even share a term may take; 0 for no such limit
   */
  boolean narrow(Variable variable, Ranges ranges, long spent, long[] counts, int fairness) {
    int level = chain.indexOf(variable.block);
    long room = Ranges.add(ranges.high(sum), -spent);
    long most = room;
    long least = level == chain.size() - 1 ? Ranges.add(ranges.low(sum), -spent) : -Ranges.ANY;
    long repetitions = 1;
    for (int i = 0; i <= level; i++) {
      long left = counts[chain.get(i).position.slot] - ranges.low(chain.get(i).position);
      most = Ranges.add(most, -Ranges.multiply(left, leasts[i]));
      least =
          left == 0 || least == -Ranges.ANY
              ? least
              : mosts[i] == Ranges.ANY
                  ? -Ranges.ANY
                  : Ranges.add(least, -Ranges.multiply(left, mosts[i]));
      repetitions = Ranges.multiply(repetitions, left + 1);
    }
    Expr share = shares.get(level);
    long fair =
        fairness == 0 || negative || room == Ranges.ANY
            ? most
            : Math.max(
                Math.max(least, ranges.low(share)), Ranges.multiply(room / repetitions, fairness));
    return ranges.narrow(share, least, Math.min(most, fair));
  }
}
