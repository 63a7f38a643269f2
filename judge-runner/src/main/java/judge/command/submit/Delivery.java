package judge.command.submit;

import static judge.command.submit.SiteFailureException.Kind.BLOCKED;
import static judge.command.submit.SiteFailureException.Kind.MAY_HAVE_ARRIVED;
import static judge.command.submit.SiteFailureException.Kind.NO_VERDICT;

import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import judge.model.problem.Verdict;
import judge.support.concurrency.CancelledException;
import judge.support.text.Units;

/** Takes one submission from sign-in to verdict. It is sent once, whatever the site replies. */
final class Delivery {
  /** A submission that the judge has decided. */
  record Result(String id, URI link, Judgement judgement) {}

  private static final Duration MAX_LOOK_UP = Duration.ofSeconds(30);

  private final Client client;
  private final Duration wait;
  private final Consumer<String> progress;

  Delivery(Client client, Duration wait, Consumer<String> progress) {
    this.client = client;
    this.wait = wait;
    this.progress = progress;
  }

  Result deliver() {
    String id = submit();
    String receipt = "Submission " + id + " arrived: " + client.link(id);
    progress.accept(receipt);
    try {
      return new Result(id, client.link(id), withCompilerOutput(id, await(id)));
    } catch (SiteFailureException e) {
      // A block at this point must not send the user off to submit again by hand.
      throw (e.kind() == BLOCKED ? NO_VERDICT.because(String.valueOf(e.getMessage())) : e)
          .adding(receipt);
    }
  }

  private String submit() {
    Optional<Set<String>> before;
    try {
      client.signIn();
      before = client.latest();
    } catch (SiteFailureException e) {
      throw e.adding("Nothing was sent.");
    }
    try {
      return sendOnce(before);
    } catch (CancelledException e) {
      progress.accept("The submission may have arrived; see " + client.history());
      throw e;
    }
  }

  private String sendOnce(Optional<Set<String>> before) {
    String reason = "the judge's reply gave it no id";
    try {
      Optional<String> id = client.send();
      if (id.isPresent()) {
        return id.get();
      }
    } catch (SiteFailureException e) {
      if (!e.isUnclear()) {
        throw e.adding("Nothing was submitted.");
      }
      reason = String.valueOf(e.getMessage());
      before.ifPresent(ids -> progress.accept("The reply was unclear; looking the submission up."));
    }
    SiteFailureException unknown =
        MAY_HAVE_ARRIVED
            .because(reason)
            .adding("Look before you submit again: " + client.history());
    return before.flatMap(this::lookUp).orElseThrow(() -> unknown);
  }

  /**
   * The submission that was not listed before. Of two new ones, neither is known to be this one.
   */
  private Optional<String> lookUp(Set<String> before) {
    try {
      return new Poll(wait.compareTo(MAX_LOOK_UP) < 0 ? wait : MAX_LOOK_UP)
          .until(
              () ->
                  client
                      .latest()
                      .map(ids -> ids.stream().filter(id -> !before.contains(id)).toList())
                      .filter(ids -> !ids.isEmpty()))
          .filter(ids -> ids.size() == 1)
          .map(ids -> ids.get(0));
    } catch (SiteFailureException e) {
      progress.accept("The look-up failed: " + e.getMessage());
      return Optional.empty();
    }
  }

  private Judgement await(String id) {
    Poll poll = new Poll(wait);
    return poll.until(() -> client.judgement(id))
        .orElseThrow(
            () ->
                NO_VERDICT.because(
                    "stopped waiting after " + Units.time(wait) + poll.lastFailure()));
  }

  private Judgement withCompilerOutput(String id, Judgement judgement) {
    if (judgement.verdict() != Verdict.CE || !judgement.compilerOutput().isEmpty()) {
      return judgement;
    }
    try {
      return judgement.withCompilerOutput(client.compilerOutput(id));
    } catch (SiteFailureException e) {
      progress.accept("The compiler's output is not available: " + e.getMessage());
      return judgement;
    }
  }
}
