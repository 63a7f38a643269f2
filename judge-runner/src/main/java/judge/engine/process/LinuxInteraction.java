package judge.engine.process;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import judge.support.concurrency.Interruption;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/**
 * Runs a solution against an interactor so that cause, and not scheduling, says who ended first.
 *
 * <p>Neither sees the other's end until the judge has. When the solution fails, the interactor
 * first gets to finish with what it was told: if it then ends without asking for more, what the
 * solution said before failing had already decided the case.
 */
final class LinuxInteraction {
  // How long an interactor that is not seen reading may take to rule on what it already has.
  private static final long GRACE_NANOS = 2_000_000_000;

  private final LinuxProcess solution;
  private final LinuxProcess interactor;
  private final InteractionPipe questions;
  private final InteractionPipe replies;
  private @Nullable Run solutionRun;
  private @Nullable Run interactorRun;

  private LinuxInteraction(
      LinuxProcess solution,
      LinuxProcess interactor,
      InteractionPipe questions,
      InteractionPipe replies) {
    this.solution = solution;
    this.interactor = interactor;
    this.questions = questions;
    this.replies = replies;
  }

  static InteractiveRun hold(
      Job solutionJob, Job interactorJob, InteractiveRun.Terms terms, Scratch scratch) {
    Transcript transcript = terms.record() ? new Transcript() : null;
    try (InteractionPipe questions = new InteractionPipe(transcript, Transcript.SOLUTION);
        InteractionPipe replies = new InteractionPipe(transcript, Transcript.INTERACTOR);
        LinuxProcess interactor =
            new LinuxProcess(
                interactorJob, scratch, questions.listenersEnd(), replies.speakersEnd());
        LinuxProcess solution =
            new LinuxProcess(
                solutionJob, scratch, replies.listenersEnd(), questions.speakersEnd())) {
      LinuxInteraction talk = new LinuxInteraction(solution, interactor, questions, replies);
      boolean interactorFirst = talk.toTheEnd(terms.accepting());
      return new InteractiveRun(
          requireNonNull(talk.solutionRun),
          requireNonNull(talk.interactorRun),
          interactorFirst,
          transcript == null ? "" : transcript.text());
    }
  }

  private boolean toTheEnd(int accepting) {
    while (solutionRun == null && interactorRun == null) {
      step();
    }
    if (solutionRun != null && !solutionRun.succeeded()) {
      boolean wantsMore = awaitRulingOrRead();
      if (wantsMore) {
        // All that it could still say is that its input ended.
        interactorRun = interactor.finish();
        return false;
      }
    }
    boolean interactorFirst = interactorRun != null;
    if (interactorRun != null
        && solutionRun == null
        && !(interactorRun.exit().signal() == 0 && interactorRun.exit().status() == accepting)) {
      solutionRun = solution.finish();
    }
    (interactorFirst ? replies : questions).speakerGone();
    while (solutionRun == null || interactorRun == null) {
      step();
    }
    questions.carry();
    return interactorFirst;
  }

  /** True if the interactor came to wait for more input. */
  private boolean awaitRulingOrRead() {
    long deadline = System.nanoTime() + GRACE_NANOS;
    int seenReading = 0;
    // Twice, since it may have been woken by the last words and not yet have run.
    while (interactorRun == null && seenReading < 2 && System.nanoTime() < deadline) {
      step();
      seenReading = interactorRun == null && interactor.readsPipe() ? seenReading + 1 : 0;
    }
    return seenReading == 2;
  }

  private void step() {
    Interruption.check();
    int[] ofSolution = {-1, 0, -1, 0, -1, 0};
    int[] ofInteractor = ofSolution.clone();
    int timeout = Integer.MAX_VALUE;
    if (solutionRun == null) {
      solution.waitsFor(interactor);
      solution.watch(ofSolution);
      timeout = solution.timeout();
    }
    if (interactorRun == null) {
      interactor.watch(ofInteractor);
      timeout = Math.min(timeout, interactor.timeout());
    }
    int[] entries = Arrays.copyOf(ofSolution, 16);
    System.arraycopy(ofInteractor, 0, entries, 6, 6);
    questions.watch(entries, 12);
    replies.watch(entries, 14);
    Libc.poll(entries, 8, timeout);
    questions.carry();
    replies.carry();
    if (interactorRun == null && interactor.settle(Arrays.copyOfRange(entries, 6, 12))) {
      interactorRun = interactor.finish();
      questions.listenerGone();
    }
    if (solutionRun == null && solution.settle(entries)) {
      solutionRun = solution.finish();
      replies.listenerGone();
    }
  }
}
