package judge.cli;

import java.util.Objects;
import judge.cli.option.JudgingOptions;
import judge.cli.option.RoundSourceOption;
import judge.cli.option.SourcePathOption;
import judge.cli.option.ToolOptions;
import judge.command.add.AddCase;
import judge.command.common.ExitStatus;
import judge.command.common.ProblemLoader;
import judge.command.common.UserText;
import judge.engine.judging.Session;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code judge add}. */
@Command(
    description = "Add a case to a problem, with its input validated and its answer found.",
    customSynopsis = "judge add [PROBLEM] [SOURCE] [OPTIONS]",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge add --input in.txt --answer out.txt",
      "  judge add --input - --answer -             type or paste both",
      "  judge add C.py --input in.txt              one problem of a round",
      "  ./generate | judge add --input - --reference brute.py",
      "  judge add villa --name one-room --input one.txt --note 'Takes 0 steps.'"
    })
final class AddCommand implements Action {
  @Parameters(
      paramLabel = "PROBLEM",
      arity = "0..1",
      description = "A folder, or a name under ./cases. Default: this folder.")
  private @Nullable String problemName;

  @Mixin private RoundSourceOption source = new RoundSourceOption();

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The case's name; a slash makes a folder. Default: case-1, case-2 and so on.")
  private @Nullable String name;

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description = "The input, or - for standard input, which is the default on a terminal.")
  private @Nullable String input;

  @Option(
      names = "--answer",
      paramLabel = "FILE",
      description = "The answer, or - for standard input. Default: what the reference prints.")
  private @Nullable String answer;

  @Option(names = "--note", paramLabel = "TEXT", description = "Shown when the case fails.")
  private String note = "";

  @Option(
      names = "--raw",
      description = "Keep CRLF and a byte-order mark, and let programs see them.")
  private boolean raw;

  @Mixin private ToolOptions tools = new ToolOptions();
  @Mixin private SourcePathOption sourcePath = new SourcePathOption();
  @Mixin private JudgingOptions judging = new JudgingOptions();

  @Override
  public int execute(Terminal terminal, Environment environment) {
    if (input == null && !terminal.isTerminal(0)) {
      throw new BadInputException(
          "give the input with --input FILE, or --input - to read it from standard input");
    }
    AddCase add =
        new AddCase(
            name,
            Objects.requireNonNullElse(input, UserText.STANDARD_INPUT),
            answer,
            tools.reference(),
            note,
            raw);
    try (Session session = judging.open(terminal, environment)) {
      ProblemLoader loader = judging.loader(session, terminal).forSource(source.path());
      add.to(
          tools.withValidator(loader.load(loader.locateForSaving(problemName)), environment),
          source.path(),
          session,
          terminal);
      return ExitStatus.OK;
    }
  }
}
