package judge.cli;

import judge.files.BadInput;
import judge.report.Terminal;
import picocli.CommandLine.Command;

@Command(hidden = true)
final class AddCommand implements Action {
  @Override
  public int execute(Terminal terminal) {
    throw new BadInput("this command is not built yet");
  }
}
