package judge.command.add;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import judge.command.common.ReferenceChoice;
import judge.command.common.SourceFiles;
import judge.command.common.UserText;
import judge.engine.judging.DraftCase;
import judge.engine.judging.Session;
import judge.format.folder.FolderCaseStore;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.report.terminal.Preview;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * {@code judge add}: stores one input as a case, validated and with its answer.
 *
 * @param name null to number the case
 * @param input a file, or - for standard input
 * @param answer likewise; null to take the reference's output
 * @param reference the source that gives the answer, in place of the problem's own solution
 * @param raw whether to keep CRLF and a byte-order mark
 * @param found whether a search found it, so that the solution which it broke gives no answer
 */
public record AddCase(
    @Nullable String name,
    String input,
    @Nullable String answer,
    @Nullable Path reference,
    String note,
    boolean raw,
    boolean found) {

  /**
   * @param typed the source that the user named, if any
   */
  public void to(Problem loaded, @Nullable Path typed, Session session, Terminal terminal) {
    if (input.equals(UserText.STANDARD_INPUT) && input.equals(answer) && !terminal.isTerminal(0)) {
      throw new BadInputException("--input and --answer cannot both be standard input");
    }
    boolean dialogue =
        loaded.interactiveOrMultiPass() || loaded.judging().has(JudgingRules.Rule.INTERACTIVE);
    Path named =
        ReferenceChoice.named(reference, loaded, typed, session.environment()).orElse(null);
    Path trusted =
        named == null && loaded.hasFinishedSolution() ? loaded.tools().solution() : named;
    boolean ownFind = found && named == null;
    // The solution that is being written may give an answer, but does not doubt the user's.
    boolean unproven = trusted == null && answer == null && !dialogue && !ownFind;
    Path source =
        unproven
            ? beingWritten(loaded, typed, session)
            : trusted == null ? loaded.tools().solution() : trusted;
    Problem problem = loaded.withTools(loaded.tools().withSolution(source));
    if (problem.caseStore() instanceof FolderCaseStore store) {
      problem = problem.withCaseStore(store.forSource(problem, name));
    }
    CaseWriter writer = new CaseWriter(session, problem, name);
    if (unproven && source != null && !terminal.isTerminal(0)) {
      throw new BadInputException(
          "nothing was added: "
              + whyUnproven(source)
              + "; give --answer FILE or --reference SOURCE");
    }
    DraftCase draft = read(writer.rules(problem), session, terminal);
    NewCaseCheck check = new NewCaseCheck(session, problem, terminal);
    check.validate(draft, UserText.shown(input, session.environment()));
    if (answer == null && !dialogue && !ownFind) {
      draft =
          check.answer(
              draft, /* guessed= */ named != null && reference == null, /* optional= */ found);
    } else if (!ownFind && (answer != null || problem.interactiveOrMultiPass())) {
      check.crossCheck(draft);
    }
    if (unproven) {
      Preview.of(requireNonNull(draft.answer()), Preview.Length.LONG)
          .show(terminal, "", "output", "");
      if (!terminal.confirm(
          "judge: " + whyUnproven(requireNonNull(source)) + ". Is this output the right answer?")) {
        throw new BadInputException("nothing was added; give --answer FILE or --reference SOURCE");
      }
    }
    String origin =
        answer != null
            ? UserText.shown(answer, session.environment())
            : source == null ? "" : "the reference " + FileNames.shown(source);
    show(writer.fill(draft, note, terminal), draft, dialogue, origin, terminal);
  }

  private static @Nullable Path beingWritten(
      Problem problem, @Nullable Path typed, Session session) {
    if (typed != null || problem.tools().solution() != null) {
      return typed == null ? problem.tools().solution() : typed;
    }
    return problem.confinement() == null
        ? new SourceFiles(session.environment()).onlyOne(problem).orElse(null)
        : null;
  }

  private static String whyUnproven(Path source) {
    return "the answer would come from "
        + FileNames.shown(source)
        + ", the very solution that 'judge run' judges";
  }

  private DraftCase read(CaseRules rules, Session session, Terminal terminal) {
    return new DraftCase(
        UserText.read(input, "input", raw, session, terminal),
        answer == null ? null : UserText.read(answer, "answer", raw, session, terminal),
        raw && !rules.raw() ? CaseRules.of(/* raw= */ true, rules.comparison()) : rules);
  }

  private void show(Case added, DraftCase draft, boolean dialogue, String from, Terminal terminal) {
    byte[] stored = draft.answer();
    String origin =
        stored == null
            ? dialogue ? "which needs no answer" : "with no answer"
            : (stored.length == 0 ? "with an empty answer from " : "with the answer from ") + from;
    terminal.line(
        Style.GOOD.of("added"),
        Style.PLAIN.of(" " + FileNames.shown(added.input()) + ", " + origin));
    if (stored != null && stored.length > 0) {
      Preview.of(stored, Preview.Length.SHORT).show(terminal, "", "answer", "");
    }
  }
}
