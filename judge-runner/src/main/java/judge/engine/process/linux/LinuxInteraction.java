package judge.engine.process.linux;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import judge.engine.process.Dialogue;
import judge.engine.process.ExceededLimit;
import judge.engine.process.InteractiveRun;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.engine.process.Transcript;
import judge.support.concurrency.Interruption;
import org.jspecify.annotations.Nullable;

/**
 * Runs a solution against an interactor so that cause, and not scheduling, says who ended first.
 *
 * <p>Neither sees the other's end until the judge has. When the solution fails, the interactor
 * first gets to finish with what it was told: if it then ends without asking for more, what the
 * solution said before failing had already decided the case.
 */
final class LinuxInteraction {
  // How long an interactor that is not seen reading may take to judge what it already has.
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

  static InteractiveRun run(
      LinuxRunner runner, Job solutionJob, Job interactorJob, InteractiveRun.Options options) {
    Transcript transcript = options.keepTranscript() ? new Transcript() : null;
    Dialogue dialogue = new Dialogue();
    try (InteractionPipe questions = new InteractionPipe(transcript, Transcript.SOLUTION);
        InteractionPipe replies = new InteractionPipe(transcript, Transcript.INTERACTOR);
        LinuxProcess interactor =
            runner.launch(
                dialogue.join(interactorJob, /* solution= */ false),
                questions.readersPath(),
                replies.writersPath());
        LinuxProcess solution =
            runner.launch(
                dialogue.join(solutionJob, /* solution= */ true),
                replies.readersPath(),
                questions.writersPath())) {
      LinuxInteraction interaction = new LinuxInteraction(solution, interactor, questions, replies);
      boolean interactorFirst = interaction.runToEnd(options.acceptingStatus());
      return new InteractiveRun(
          requireNonNull(interaction.solutionRun),
          requireNonNull(interaction.interactorRun),
          interactorFirst,
          transcript == null ? "" : transcript.text());
    }
  }

  private boolean runToEnd(int accepting) {
    while (solutionRun == null && interactorRun == null) {
      step();
    }
    if (solutionRun != null && !solutionRun.succeeded()) {
      boolean wantsMore = awaitVerdictOrRead();
      if (wantsMore) {
        // All that it could still say is that its input ended.
        interactorRun = interactorRun == null ? interactor.finish() : interactorRun;
        return false;
      }
    }
    boolean interactorFirst = interactorRun != null;
    if (interactorRun != null
        && solutionRun == null
        && !(interactorRun.exit().signal() == 0 && interactorRun.exit().status() == accepting)) {
      solutionRun = solution.finish();
    }
    (interactorFirst ? replies : questions).writerEnded();
    while (solutionRun == null || interactorRun == null) {
      step();
    }
    questions.transfer();
    return interactorFirst;
  }

  /** True if the interactor came to wait for more input. */
  private boolean awaitVerdictOrRead() {
    long deadline = System.nanoTime() + GRACE_NANOS;
    int seenReading = 0;
    // Twice, since it may have been woken by the last output and not yet have run.
    while (interactorRun == null && seenReading < 2 && System.nanoTime() < deadline) {
      step();
      seenReading = interactorRun == null && interactor.readsPipe() ? seenReading + 1 : 0;
    }
    // On a busy machine it may be stopped for that wait before it has been seen twice.
    return interactorRun == null ? seenReading == 2 : interactorRun.stop() == ExceededLimit.STUCK;
  }

  private void step() {
    Interruption.check();
    int[] ofSolution = {-1, 0, -1, 0};
    int[] ofInteractor = ofSolution.clone();
    int timeout = Integer.MAX_VALUE;
    if (solutionRun == null) {

      solution.addPollEntries(ofSolution);
      timeout = solution.timeout();
    }
    if (interactorRun == null) {
      interactor.addPollEntries(ofInteractor);
      timeout = Math.min(timeout, interactor.timeout());
    }
    int[] entries = Arrays.copyOf(ofSolution, 12);
    System.arraycopy(ofInteractor, 0, entries, 4, 4);
    questions.addPollEntry(entries, 8);
    replies.addPollEntry(entries, 10);
    Libc.poll(entries, 6, timeout);
    questions.transfer();
    replies.transfer();
    if (interactorRun == null && interactor.handleEvents(Arrays.copyOfRange(entries, 4, 8))) {
      interactorRun = interactor.finish();
      questions.readerEnded();
    }
    if (solutionRun == null && solution.handleEvents(entries)) {
      solutionRun = solution.finish();
      replies.readerEnded();
    }
  }
}
