package judge.model.problem;

/** What a judge says of a case or of a solution. */
public enum Verdict {
  AC("accepted"),
  WA("wrong answer"),
  PE("presentation error"),
  TLE("time limit exceeded"),
  MLE("memory limit exceeded"),
  OLE("output limit exceeded"),
  RTE("run-time error"),
  CE("compile error"),
  JE("judge error"),
  /** The solution ran to its end, but there is no answer to check its output against. */
  NJ("not judged");

  private final String meaning;

  Verdict(String meaning) {
    this.meaning = meaning;
  }

  public String meaning() {
    return meaning;
  }

  /** Whether the solution or the judge failed, which AC and NJ do not say. */
  public boolean failed() {
    return this != AC && this != NJ;
  }

  /** The nearest of AC, WA, TLE, RTE, CE and JE, which are all that some judges tell apart. */
  public Verdict coarse() {
    return switch (this) {
      case PE -> WA;
      case MLE, OLE -> RTE;
      default -> this;
    };
  }
}
