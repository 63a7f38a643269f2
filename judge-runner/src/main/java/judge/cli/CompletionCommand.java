package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code judge completion}. */
@Command(
    description = "Print a completion script for bash and zsh.",
    footerHeading = "%nExample:%n",
    footer = "  source <(judge completion)")
final class CompletionCommand implements Action {
  @Parameters(
      arity = "0..1",
      paramLabel = "SHELL",
      description = "bash or zsh; one script serves both.")
  private String shell = "bash";

  @Override
  public int execute(Terminal terminal) {
    if (!List.of("bash", "zsh").contains(shell)) {
      throw new BadInputException("there is completion for bash and zsh, not for '" + shell + "'");
    }
    terminal.bytes(AutoComplete.bash("judge", Commands.all()).getBytes(UTF_8));
    return 0;
  }
}
