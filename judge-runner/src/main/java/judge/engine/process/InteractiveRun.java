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
   * How to hold a dialogue.
   *
   * @param accepting the interactor's exit status after which the solution may run to its own end
   * @param record whether to keep a transcript, which slows each exchange
   */
  public record Terms(int accepting, boolean record) {}

  @Override
  public void close() {
    solution.close();
    interactor.close();
  }
}
