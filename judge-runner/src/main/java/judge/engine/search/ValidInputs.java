package judge.engine.search;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Future;
import judge.engine.judging.DraftCase;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.support.concurrency.Tasks;
import judge.support.text.Units;

/** Collects valid inputs from which to learn what a valid input looks like. */
public final class ValidInputs {
  private static final int MAX_SAMPLES = 300;
  private static final long MAX_BYTES = 8 * Units.MIB;
  // Coprime with the cycle of sizes, so that a collection that is cut short has all sizes in it.
  private static final int STRIDE = 37;

  private final List<byte[]> samples = new ArrayList<>();
  private long bytes;

  public ValidInputs(byte[] failing) {
    samples.add(failing);
  }

  public List<byte[]> all() {
    return samples;
  }

  /** Adds what the generator prints in this much time. A seed on which it fails is skipped. */
  public void addGenerated(
      Session session, InputSource source, long firstSeed, int maxSize, Duration time) {
    long deadline = System.nanoTime() + time.toNanos();
    Deque<Future<byte[]>> running = new ArrayDeque<>();
    try {
      for (int asked = 0; asked < MAX_SAMPLES || !running.isEmpty(); ) {
        if (bytes > MAX_BYTES || System.nanoTime() - deadline > 0) {
          return;
        } else if (asked < MAX_SAMPLES && running.size() < 2 * session.jobs()) {
          GeneratorArguments arguments =
              GeneratorArguments.at((long) asked++ * STRIDE % MAX_SAMPLES, firstSeed, maxSize);
          running.add(session.workers().submit(() -> generate(source, arguments)));
        } else {
          add(Tasks.await(running.remove()));
        }
      }
    } finally {
      running.forEach(later -> later.cancel(true));
    }
  }

  private static byte[] generate(InputSource source, GeneratorArguments arguments) {
    try {
      return source.generate(arguments);
    } catch (ToolFailureException e) {
      return new byte[0];
    }
  }

  /** Adds the problem's stored inputs, smallest first. */
  public void addStored(Problem problem) {
    List<Case> stored = problem.smallestCases(MAX_SAMPLES, MAX_BYTES);
    for (Case testCase : stored) {
      if (bytes + testCase.input().toFile().length() <= MAX_BYTES) {
        add(DraftCase.read(testCase.input(), testCase.rules().raw()));
      }
    }
  }

  private void add(byte[] sample) {
    if (sample.length > 0 && !Arrays.equals(sample, samples.get(0))) {
      samples.add(sample);
      bytes += sample.length;
    }
  }
}
