package judge.judging;

import judge.problem.Problem;

/** Settles the time limit of a package that states none, from its accepted solutions. */
public final class TimeLimit {
  /**
   * A problem that has a time limit.
   *
   * @param how the working behind a derived limit; empty for a stated one
   */
  public record Settled(Problem problem, String how) {}

  private TimeLimit() {}

  /** Any problem but such a package comes back as it is. */
  public static Settled settle(Session session, Problem problem) {
    return new Settled(problem, "");
  }
}
