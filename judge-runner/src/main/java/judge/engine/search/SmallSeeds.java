package judge.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import judge.engine.judging.DraftCase;
import judge.engine.spec.mutate.InputValues;
import judge.engine.spec.mutate.Mutator;
import judge.model.problem.Problem;
import judge.support.text.Units;

/**
 * The stored cases, and one small input for each answer that has been seen. Where most inputs have
 * the same answer, the few others are thus edited far more often than they are drawn. Safe for many
 * threads.
 */
public final class SmallSeeds {
  private static final int MAX_ANSWERS = 256;
  private static final int MAX_STORED = 30;
  private static final long MAX_BYTES = 2 * Units.KIB;
  // The size under which a slow reference is told of these inputs.
  private static final int SIZE = 12;

  private final SpecInputs inputs;
  private final List<byte[]> stored;
  private final byte[][] byAnswer = new byte[MAX_ANSWERS][];
  private final List<Integer> filled = new ArrayList<>();

  public SmallSeeds(SpecInputs inputs, Problem problem) {
    this.inputs = inputs;
    stored =
        problem.smallestCases(MAX_STORED, MAX_BYTES).stream()
            .map(one -> DraftCase.read(one.input(), one.rules().raw()))
            .toList();
  }

  public synchronized void offer(TestedInput tested) {
    byte[] answer = tested.draft().answer();
    if (tested.input().length <= MAX_BYTES) {
      int place =
          Math.floorMod(
              DistinctCounter.hash(answer == null || answer.length == 0 ? tested.input() : answer),
              MAX_ANSWERS);
      if (byAnswer[place] == null) {
        filled.add(place);
      }
      byAnswer[place] = tested.input();
    }
  }

  /** One of them with a few values changed. */
  public Optional<Candidate> mutant(long seed) {
    return parent(new SplittableRandom(seed))
        .flatMap(parent -> InputValues.of(inputs.spec(), parent))
        .flatMap(
            values ->
                inputs.candidate(
                    new Mutator(inputs.spec(), seed).edited(values, SIZE),
                    new GeneratorArguments(seed, SIZE)));
  }

  private synchronized Optional<byte[]> parent(SplittableRandom random) {
    if (!stored.isEmpty() && (filled.isEmpty() || random.nextInt(3) == 0)) {
      return Optional.of(stored.get(random.nextInt(stored.size())));
    }
    return filled.isEmpty()
        ? Optional.empty()
        : Optional.of(byAnswer[filled.get(random.nextInt(filled.size()))]);
  }
}
