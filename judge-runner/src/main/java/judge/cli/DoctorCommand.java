package judge.cli;

import judge.command.doctor.Doctor;
import judge.engine.judging.Session;
import judge.report.terminal.Terminal;
import picocli.CommandLine.Command;

/** {@code judge doctor}. */
@Command(
    description =
        "Show the compilers found, what can be measured here, and whether the sandbox works.")
final class DoctorCommand implements Action {
  @Override
  public int execute(Terminal terminal) {
    try (Session session = new Session(1, false)) {
      new Doctor(session, terminal).report();
    }
    return 0;
  }
}
