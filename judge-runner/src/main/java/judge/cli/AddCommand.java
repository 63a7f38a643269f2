package judge.cli;

import static java.util.Objects.requireNonNull;

import judge.command.add.CaseWriter;
import judge.command.add.NewCaseCheck;
import judge.engine.judging.Session;
import judge.engine.tools.DraftCase;
import judge.format.Formats;
import judge.format.ProblemLocator;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Invocation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code judge add}. */
@Command(
    description = "Add a case to a problem, with its input validated and its answer found.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge add villa --name one-room --input one.txt --note 'Takes 0 steps.'",
      "  ./generate | judge add villa --name random/1 --input -",
      "  judge add ./tests --name 4 --input in.txt --answer out.txt"
    })
final class AddCommand implements Action {
  private static final String STANDARD_INPUT = "-";

  @Parameters(
      paramLabel = "PROBLEM",
      arity = "0..1",
      description = "A folder, or a name under ./cases. Default: this folder.")
  private String problemName = ".";

  @Option(
      names = "--name",
      paramLabel = "NAME",
      required = true,
      description = "The case's name; a slash makes a folder.")
  private String name = "";

  @Option(
      names = "--input",
      paramLabel = "FILE",
      required = true,
      description = "The input, or - for standard input.")
  private String input = "";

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
  @Mixin private JudgingOptions judging = new JudgingOptions();

  @Override
  public int execute(Terminal terminal) {
    if (input.equals(STANDARD_INPUT) && STANDARD_INPUT.equals(answer)) {
      throw new BadInputException("--input and --answer cannot both be standard input");
    }
    try (Session session = judging.open(terminal)) {
      Problem problem =
          tools.apply(
              judging.apply(Formats.load(session, ProblemLocator.locateOne(problemName))), null);
      CaseWriter slot = new CaseWriter(session, problem, name);
      CaseRules rules = slot.rules(problem);
      DraftCase draft =
          new DraftCase(
              read(input, session, terminal),
              answer == null ? null : read(answer, session, terminal),
              raw && !rules.raw() ? CaseRules.of(true, rules.comparison()) : rules);
      NewCaseCheck intake = new NewCaseCheck(session, problem, terminal);
      intake.validate(draft, shown(input));
      if (answer == null) {
        draft = intake.answer(draft);
      } else {
        intake.crossCheck(draft);
      }
      Case added = slot.fill(draft, note, terminal);
      terminal.line(
          Style.GOOD.of("added"),
          Style.PLAIN.of(" " + FileNames.shown(added.input()) + ", " + origin(problem, draft)));
      return 0;
    }
  }

  private String origin(Problem problem, DraftCase draft) {
    if (draft.answer() == null) {
      return "which needs no answer";
    }
    return (draft.answer().length == 0 ? "with an empty answer from " : "with the answer from ")
        + (answer != null
            ? shown(answer)
            : "the reference " + FileNames.shown(requireNonNull(problem.tools().solution())));
  }

  private static String shown(String file) {
    return file.equals(STANDARD_INPUT)
        ? "standard input"
        : FileNames.shown(Invocation.current().path(file));
  }

  private byte[] read(String file, Session session, Terminal terminal) {
    if (!file.equals(STANDARD_INPUT)) {
      return DraftCase.read(Invocation.current().path(file), raw);
    } else if (terminal.isTerminal(0)) {
      terminal.note("Type or paste the text, then press Ctrl-D.");
    }
    return DraftCase.readStandardInput(session, raw);
  }
}
