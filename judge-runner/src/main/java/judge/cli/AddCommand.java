package judge.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import judge.author.Draft;
import judge.author.Intake;
import judge.author.Slot;
import judge.files.BadInput;
import judge.files.Names;
import judge.judging.Session;
import judge.load.Problems;
import judge.problem.Case;
import judge.problem.CaseRules;
import judge.problem.Problem;
import judge.report.Terminal;
import judge.report.Terminal.Style;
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
      throw new BadInput("--input and --answer cannot both be standard input");
    }
    try (Session session = judging.open(terminal)) {
      Problem problem =
          tools.apply(judging.apply(session.load(Problems.locateOne(problemName))), null);
      Slot slot = new Slot(session, problem, name);
      CaseRules rules = slot.rules(problem);
      Draft draft =
          new Draft(
              read(input, session, terminal),
              answer == null ? null : read(answer, session, terminal),
              raw && !rules.raw() ? CaseRules.of(true, rules.comparison()) : rules);
      Intake intake = new Intake(session, problem, terminal);
      intake.validate(draft, shown(input));
      if (answer == null) {
        draft = intake.answer(draft);
      } else {
        intake.crossCheck(draft);
      }
      Case added = slot.fill(draft, note, terminal);
      terminal.line(
          Style.GOOD.of("added"),
          Style.PLAIN.of(" " + Names.shown(added.input()) + ", " + origin(problem, draft)));
      return 0;
    }
  }

  private String origin(Problem problem, Draft draft) {
    if (draft.answer() == null) {
      return "which needs no answer";
    }
    return (draft.answer().length == 0 ? "with an empty answer from " : "with the answer from ")
        + (answer != null
            ? shown(answer)
            : "the reference " + Names.shown(requireNonNull(problem.tools().solution())));
  }

  private static String shown(String file) {
    return file.equals(STANDARD_INPUT) ? "standard input" : Names.shown(Path.of(file));
  }

  private byte[] read(String file, Session session, Terminal terminal) {
    if (!file.equals(STANDARD_INPUT)) {
      return Draft.read(Path.of(file), raw);
    } else if (Terminal.isTerminal(0)) {
      terminal.note("Type or paste the text, then press Ctrl-D.");
    }
    return Draft.readStandardInput(session, raw);
  }
}
