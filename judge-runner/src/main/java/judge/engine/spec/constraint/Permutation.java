package judge.engine.spec.constraint;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Optional;
import judge.model.spec.Origin;
import judge.model.spec.Spec;

/** The values are the first so many numbers, each once. */
record Permutation(Group group, Origin origin) implements Property {
  Permutation {
    group = group.asNumbered();
  }

  @Override
  public Check check(Ranges ranges) {
    long first = ranges.low(requireNonNull(group.lower()));
    BitSet seen = new BitSet();
    return new Check() {
      @Override
      public boolean allows(long value, long none) {
        return value >= first
            && Arithmetic.span(first, value) <= Spec.MAX_INPUT_BYTES
            && !seen.get((int) (value - first));
      }

      @Override
      public void add(long value, long none) {
        seen.set((int) (value - first));
      }

      @Override
      public Optional<String> whatIsWrong() {
        return seen.nextClearBit(0) < seen.length()
            ? Optional.of("a value is missing")
            : Optional.empty();
      }
    };
  }

  @Override
  public void boundCount(Bounds bounds) {
    new Distinct(group, origin).boundCount(bounds);
  }

  @Override
  public void propose(Proposal proposal) {
    proposal.require(Proposal.Trait.DISTINCT);
  }
}
