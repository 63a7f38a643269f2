package judge.author;

import java.nio.file.Path;
import java.util.Optional;
import judge.files.BadInput;
import judge.judging.Session;
import judge.judging.ToolFailure;
import judge.problem.Problem;
import judge.report.Terminal;

/** Vouches for a case that a user brings: validates the input, and finds or checks its answer. */
public final class Intake {
  private final Session session;
  private final Problem problem;
  private final Terminal terminal;

  public Intake(Session session, Problem problem, Terminal terminal) {
    this.session = session;
    this.problem = problem;
    this.terminal = terminal;
  }

  /** Refuses an input that a validator refuses, calling it by this name. */
  public void validate(Draft draft, String name) {
    terminal.progress("validating the input");
    Validators validators = new Validators(session, problem, terminal);
    Optional<String> objection = validators.objection(draft);
    if (objection.isPresent()) {
      throw new BadInput(name + ": not a valid input, so nothing was added: " + objection.get());
    } else if (validators.isEmpty()) {
      terminal.note("judge: the input was not checked: " + problem.name() + " has no validator");
    }
  }

  /** The draft with the reference's answer. An interactive case needs none, and gets none. */
  public Draft answer(Draft draft) {
    Path source = problem.tools().solution();
    if (source == null && Reference.converses(problem)) {
      return draft;
    } else if (source == null) {
      throw new BadInput(
          problem.location(),
          "names no solution to take the answer from; give --answer FILE or --reference SOURCE");
    }
    terminal.progress("running the reference");
    try {
      Reference reference = new Reference(session, problem, source);
      if (!Reference.converses(problem)) {
        return reference.answer(draft);
      }
      Optional<ToolFailure> dissent = reference.dissent(draft);
      if (dissent.isPresent()) {
        throw dissent.get();
      }
      return draft;
    } catch (ToolFailure e) {
      throw new BadInput("nothing was added: " + e.getMessage());
    }
  }

  /** Warns if the reference fails on the user's own answer. It may be the one that is wrong. */
  public void crossCheck(Draft draft) {
    Path source = problem.tools().solution();
    Optional<ToolFailure> dissent;
    try {
      terminal.progress("running the reference");
      dissent =
          source == null
              ? Optional.empty()
              : new Reference(session, problem, source).dissent(draft);
    } catch (ToolFailure e) {
      terminal.note("judge: warning: your answer was not checked: " + e.getMessage());
      return;
    }
    dissent.ifPresent(
        failure ->
            terminal.note(
                "judge: warning: your answer and the reference disagree: " + failure.getMessage()));
  }
}
