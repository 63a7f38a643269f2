package judge.command.stress;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import judge.engine.search.Candidate;
import judge.engine.search.SpecInputs;
import judge.engine.search.TestedInput;
import judge.engine.spec.generate.Part;
import judge.engine.spec.generate.Plan;
import judge.engine.spec.generate.Slot;
import judge.engine.spec.generate.Wish;
import judge.engine.spec.mutate.InputValues;

/** Simplifies the plan of a failing input that is too large to edit value by value. */
final class PlanShrinker {
  private static final int SIZE_STEP = 6;

  private final SpecInputs inputs;
  private final Function<byte[], Optional<TestedInput>> failure;
  private final long deadline;
  private TestedInput best;

  /**
   * @param failure runs an input, and gives the result if it fails as the original does
   */
  PlanShrinker(
      TestedInput original,
      SpecInputs inputs,
      Function<byte[], Optional<TestedInput>> failure,
      Duration budget) {
    best = original;
    this.inputs = inputs;
    this.failure = failure;
    deadline = System.nanoTime() + budget.toNanos();
  }

  TestedInput best() {
    return best;
  }

  private Candidate candidate() {
    return requireNonNull(best.candidate());
  }

  private Plan plan() {
    return requireNonNull(candidate().plan());
  }

  private boolean isLate() {
    return System.nanoTime() - deadline > 0;
  }

  /** Takes the least bound on all sizes under which it still fails. */
  void lowerSizes() {
    List<Slot> sizes =
        inputs.spec().slots().stream().filter(slot -> slot.kind() == Slot.Kind.SIZE).toList();
    Map<Slot, long[]> values = InputValues.of(inputs.spec(), best.input()).orElseThrow().bySlot();
    long greatest =
        sizes.stream()
            .flatMapToLong(slot -> LongStream.of(values.getOrDefault(slot, new long[0])))
            .max()
            .orElse(0);
    for (long most = 2; most < greatest / 2 && !isLate(); most *= SIZE_STEP) {
      Plan plan = plan();
      for (Slot size : sizes) {
        long cap = most;
        plan =
            plan.with(
                size,
                Wish.cycling(
                    LongStream.of(values.getOrDefault(size, new long[] {cap}))
                        .map(own -> Math.min(cap, own))
                        .toArray()));
      }
      if (takes(plan)) {
        return;
      }
    }
  }

  /**
   * Drops each pattern that the failure does not need. Returns whether those that are left are
   * known to matter.
   */
  boolean dropPatterns() {
    List<String> patterned =
        inputs.spec().parts().stream()
            .filter(
                part -> !part.isSize() && part.many() && plan().picks().containsKey(part.name()))
            .map(Part::name)
            .toList();
    for (String part : patterned) {
      if (isLate()) {
        return false;
      }
      takes(plan().without(part));
    }
    return true;
  }

  private boolean takes(Plan plan) {
    Optional<TestedInput> failed =
        inputs
            .candidate(plan, candidate().arguments())
            .flatMap(one -> failure.apply(one.input()).map(tested -> tested.from(one)));
    best = failed.orElse(best);
    return failed.isPresent();
  }
}
