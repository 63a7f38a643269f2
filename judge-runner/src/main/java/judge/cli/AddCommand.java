package judge.cli;

import java.nio.file.Path;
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
import judge.engine.search.LastFind;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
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
      "  judge add --last --name overflow           what hack or stress just found",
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

  @Option(
      names = "--last",
      description = "Add the input that the last search found, with its answer.")
  private boolean last;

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
    if (last && input != null) {
      throw new BadInputException("give either --last or --input, not both");
    } else if (!last && input == null && !terminal.isTerminal(0)) {
      throw new BadInputException(
          "give the input with --input FILE, or --input - to read it from standard input");
    }
    try (Session session = judging.open(terminal, environment)) {
      ProblemLoader loader = judging.loader(session, terminal).forSource(source.path());
      if (!last) {
        add(
            new AddCase(
                name,
                Objects.requireNonNullElse(input, UserText.STANDARD_INPUT),
                answer,
                tools.reference(),
                note,
                raw,
                /* found= */ false),
            loader.load(loader.locateForSaving(problemName)),
            source.path(),
            session,
            terminal);
        return ExitStatus.OK;
      }
      LastFind find =
          LastFind.in(
              problemName == null && source.path() == null
                  ? environment.folder()
                  : loader.locateForSaving(problemName),
              environment);
      if (source.path() != null
          && find.source() != null
          && !FileNames.isSameFile(source.path(), find.source())) {
        throw new BadInputException(
            "--last: the last find is for " + FileNames.shown(find.source()));
      }
      String known =
          answer != null || tools.reference() != null || find.files().answer() == null
              ? answer
              : find.files().answer().toString();
      add(
          new AddCase(
              name,
              find.files().input().toString(),
              known,
              known == null && tools.reference() == null ? find.reference() : tools.reference(),
              note.isEmpty() ? find.note() : note,
              raw,
              /* found= */ true),
          loader.forSource(find.source()).load(find.problem()),
          find.source(),
          session,
          terminal);
      return ExitStatus.OK;
    }
  }

  private void add(
      AddCase added, Problem problem, @Nullable Path solution, Session session, Terminal terminal) {
    added.to(tools.withValidator(problem, session.environment()), solution, session, terminal);
  }
}
