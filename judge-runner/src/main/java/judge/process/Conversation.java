package judge.process;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Runs a solution against an interactor so that cause, and not scheduling, says who ended first.
 *
 * <p>Neither sees the other's end until the judge has. When the solution fails, the interactor
 * first gets to finish with what it was told: if it then ends without asking for more, what the
 * solution said before failing had already decided the case.
 */
final class Conversation {
  // How long an interactor that is not seen reading may take to rule on what it already has.
  private static final long GRACE_NANOS = 2_000_000_000;

  private final Child solution;
  private final Child interactor;
  private final Wire questions;
  private final Wire replies;
  private @Nullable Run solutionRun;
  private @Nullable Run interactorRun;

  private Conversation(Child solution, Child interactor, Wire questions, Wire replies) {
    this.solution = solution;
    this.interactor = interactor;
    this.questions = questions;
    this.replies = replies;
  }

  static Dialogue hold(Job solutionJob, Job interactorJob, Dialogue.Terms terms, Scratch scratch) {
    Transcript transcript = terms.record() ? new Transcript() : null;
    try (Wire questions = new Wire(transcript, Transcript.SOLUTION);
        Wire replies = new Wire(transcript, Transcript.INTERACTOR);
        Child interactor =
            new Child(interactorJob, scratch, questions.listenersEnd(), replies.speakersEnd());
        Child solution =
            new Child(solutionJob, scratch, replies.listenersEnd(), questions.speakersEnd())) {
      Conversation talk = new Conversation(solution, interactor, questions, replies);
      boolean interactorFirst = talk.toTheEnd(terms.accepting());
      return new Dialogue(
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
    int patience = Integer.MAX_VALUE;
    if (solutionRun == null) {
      solution.waitsFor(interactor);
      solution.watch(ofSolution);
      patience = solution.patience();
    }
    if (interactorRun == null) {
      interactor.watch(ofInteractor);
      patience = Math.min(patience, interactor.patience());
    }
    int[] entries = Arrays.copyOf(ofSolution, 16);
    System.arraycopy(ofInteractor, 0, entries, 6, 6);
    questions.watch(entries, 12);
    replies.watch(entries, 14);
    Libc.poll(entries, 8, patience);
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
