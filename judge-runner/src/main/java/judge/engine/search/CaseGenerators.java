package judge.engine.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.model.problem.Problem;
import judge.model.problem.ToolCall;
import judge.support.concurrency.Tasks;
import judge.support.text.Units;

/**
 * Chooses among the generators of a problem's own cases, for a problem that has no generator of
 * random inputs. Many of them print one fixed input, or only the largest, or know only a few seeds.
 */
public final class CaseGenerators {
  private static final int MAX_TRIED = 32;
  private static final int MAX_CHOSEN = 8;
  // An input below this is quick to judge; a larger one is used only if there is nothing smaller.
  private static final long SMALL_BYTES = 16 * Units.KIB;
  private static final List<Long> SEEDS = List.of(1_000_003L, 777_777_778L, 123_456_789L);

  private record Candidate(ToolCall call, long bytes) {}

  private CaseGenerators() {}

  /** Those that print small, valid inputs that change with the seed. */
  public static List<ToolCall> choose(Session session, Problem problem, InputTester tester) {
    List<ToolCall> offered = problem.tools().caseGenerators();
    List<Future<Optional<Candidate>>> probes =
        offered.stream()
            .limit(MAX_TRIED)
            .map(call -> session.workers().submit(() -> tryOut(session, problem, tester, call)))
            .toList();
    List<Candidate> usable =
        probes.stream()
            .flatMap(probe -> Tasks.await(probe).stream())
            .sorted(Comparator.comparingLong(Candidate::bytes))
            .limit(MAX_CHOSEN)
            .toList();
    return usable.stream()
        .filter(probe -> probe.bytes() <= Math.max(SMALL_BYTES, 2 * usable.get(0).bytes()))
        .map(Candidate::call)
        .toList();
  }

  private static Optional<Candidate> tryOut(
      Session session, Problem problem, InputTester tester, ToolCall call) {
    Set<Integer> hashes = new HashSet<>();
    long bytes = 0;
    try {
      InputSource source = new GeneratorInputs(session, problem, List.of(call));
      for (long seed : SEEDS) {
        byte[] input = source.generate(new GeneratorArguments(seed, 1));
        if (tester.whyInvalid(input).isPresent()) {
          return Optional.empty();
        }
        hashes.add(Arrays.hashCode(input));
        bytes = Math.max(bytes, input.length);
      }
    } catch (ToolFailureException e) {
      return Optional.empty();
    }
    return hashes.size() > 1 ? Optional.of(new Candidate(call, bytes)) : Optional.empty();
  }
}
