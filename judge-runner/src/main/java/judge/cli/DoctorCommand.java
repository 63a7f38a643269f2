package judge.cli;

import judge.command.doctor.Doctor;
import judge.engine.compile.Sandboxing;
import judge.engine.judging.Session;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import picocli.CommandLine.Command;

/** {@code judge doctor}. */
@Command(
    description =
        "Show the compilers found, what can be measured here, and whether the sandbox works.")
final class DoctorCommand implements Action {
  @Override
  public int execute(Terminal terminal, Environment environment) {
    try (Session session = new Session(environment, 1, Sandboxing.NONE)) {
      new Doctor(session, terminal).report();
    }
    return 0;
  }
}
