package judge.engine.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import judge.engine.spec.generate.Plan;
import judge.engine.spec.mutate.Mutator;
import judge.model.problem.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the inputs that took the most time and the most memory, and varies them. Safe for many
 * threads.
 */
public final class CostliestInputs {
  private static final int KEPT_FOR_TIME = 4;
  // Below these shares of the limits, a gain is more likely noise.
  private static final double NOTABLE_TIME = 0.04;
  private static final double NOTABLE_MEMORY = 0.15;
  private static final double NEAR = 0.4;
  private static final double GAIN = 1.15;

  private record Entry(Candidate candidate, double time, double memory) {}

  private final SpecInputs inputs;
  private final Limits limits;
  private final List<Entry> slowest = new ArrayList<>();
  private @Nullable Entry largest;

  public CostliestInputs(SpecInputs inputs, Limits limits) {
    this.inputs = inputs;
    this.limits = limits;
  }

  /** Returns whether the run is a step towards a limit. */
  public synchronized boolean offer(TestedInput tested) {
    Candidate candidate = tested.candidate();
    if (candidate == null || candidate.plan() == null) {
      return false;
    }
    Entry entry =
        new Entry(
            candidate,
            (double) tested.time().toNanos() / limits.time().toNanos(),
            (double) tested.memory() / limits.memory());
    boolean paid =
        entry.time
                > Math.min(
                    NEAR,
                    Math.max(NOTABLE_TIME, slowest.isEmpty() ? 0 : slowest.get(0).time * GAIN))
            || entry.memory > Math.max(NOTABLE_MEMORY, largest == null ? 0 : largest.memory * GAIN);
    largest = largest == null || entry.memory > largest.memory ? entry : largest;
    slowest.add(entry);
    slowest.sort(Comparator.comparingDouble(one -> -one.time));
    slowest.subList(Math.min(KEPT_FOR_TIME, slowest.size()), slowest.size()).clear();
    return paid;
  }

  /** A changed copy of one of them, most often of the one that is nearest to a limit. */
  public Optional<Candidate> mutant(long seed) {
    return parent(new SplittableRandom(seed))
        .flatMap(
            parent ->
                inputs.candidate(
                    new Mutator(inputs.spec(), seed)
                        .varied(requireNonNull(parent.plan()), parent.input()),
                    new GeneratorArguments(seed, Plan.FULL_SIZE)));
  }

  private synchronized Optional<Candidate> parent(SplittableRandom random) {
    if (largest == null) {
      return Optional.empty();
    }
    boolean forMemory =
        largest.memory > NOTABLE_MEMORY
            && random.nextDouble() * (largest.memory + 2 * slowest.get(0).time) < largest.memory;
    return Optional.of(
        (forMemory
                ? largest
                : slowest.get(random.nextBoolean() ? 0 : random.nextInt(slowest.size())))
            .candidate);
  }
}
