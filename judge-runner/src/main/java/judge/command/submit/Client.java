package judge.command.submit;

import java.net.URI;
import java.util.Optional;
import java.util.Set;

/** One judge's protocol, for one submission. Each step may throw a {@link SiteFailureException}. */
interface Client {
  /** Signs in, and checks what can be checked before sending. */
  void signIn();

  /** The ids of the account's latest submissions to the problem; empty if the site cannot say. */
  Optional<Set<String>> latest();

  /**
   * Makes the one request that submits, and no other: its failure tells whether anything arrived.
   * Returns the id, or nothing if the judge took the submission without naming it.
   */
  Optional<String> send();

  /** The verdict, or nothing while the judge is at work. */
  Optional<Judgement> judgement(String id);

  /** What the compiler said, where that takes a request of its own. */
  default String compilerOutput(String id) {
    return "";
  }

  /** The page where the user can see a submission. */
  URI link(String id);

  /** The page that lists the user's submissions. */
  URI history();
}
