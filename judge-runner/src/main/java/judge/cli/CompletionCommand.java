package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import judge.command.common.ExitStatus;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code judge completion}. */
@Command(
    description = "Print a completion script for bash and zsh.",
    footerHeading = "%nExample:%n",
    footer = "  source <(judge completion)")
final class CompletionCommand implements Action {
  // Problems, sources and tools are all files, though picocli knows them only as text.
  private static final String WITHOUT_FILE_NAMES =
      "  type compopt &>/dev/null && compopt +o default\n";

  // What picocli's script does on a line that names no command, and what the short forms need.
  private static final String WITHOUT_COMMAND = "  _picocli_judge; return $?;\n";
  private static final String SHORT_FORMS =
      """
        if [ "$COMP_CWORD" -gt 1 ] && [ "${COMP_WORDS[1]}" != help ]; then
          _picocli_judge_run; return $?;
        fi
        _picocli_judge
        if [ "$COMP_CWORD" = 1 ] && [ -n "${COMP_WORDS[1]}" ]; then
          local IFS=$'\\n'
          type compopt &>/dev/null && compopt -o filenames 2>/dev/null
          COMPREPLY+=( $(compgen -W test -f -- "${COMP_WORDS[1]}") )
        fi
        return 0
      """;

  @Parameters(
      arity = "0..1",
      paramLabel = "SHELL",
      description = "bash or zsh; one script serves both.")
  private String shell = "bash";

  @Override
  public int execute(Terminal terminal, Environment environment) {
    if (!List.of("bash", "zsh").contains(shell)) {
      throw new BadInputException("there is completion for bash and zsh, not for '" + shell + "'");
    }
    String script =
        AutoComplete.bash("judge", Commands.all(environment))
            .replace(WITHOUT_COMMAND, SHORT_FORMS)
            .replace(WITHOUT_FILE_NAMES, "");
    terminal.bytes(script.getBytes(UTF_8));
    return ExitStatus.OK;
  }
}
