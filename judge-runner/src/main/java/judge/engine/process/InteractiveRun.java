package judge.engine.process;

/**
 * What came of two jobs that talked to each other.
 *
 * @param interactorFirst whether the interactor ended without having seen the solution end
 * @param transcript who said what, if that was asked for
 */
public record InteractiveRun(
    Run solution, Run interactor, boolean interactorFirst, String transcript)
    implements AutoCloseable {

  /**
   * How to run the two.
   *
   * @param acceptingStatus the interactor's exit status after which the solution may run to its end
   * @param keepTranscript whether to record what each writes, which slows each exchange
   */
  public record Options(int acceptingStatus, boolean keepTranscript) {}

  @Override
  public void close() {
    solution.close();
    interactor.close();
  }
}
