package judge.command.add;

import java.nio.file.Path;
import java.util.Optional;
import judge.command.common.ReferenceChoice;
import judge.engine.judging.DraftCase;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.Reference;
import judge.engine.tools.Validators;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;

/** Validates a new case's input, and finds or checks its answer. */
final class NewCaseCheck {
  private final Session session;
  private final Problem problem;
  private final Terminal terminal;

  NewCaseCheck(Session session, Problem problem, Terminal terminal) {
    this.session = session;
    this.problem = problem;
    this.terminal = terminal;
  }

  /** Refuses an input that a validator refuses, calling it by this name. */
  void validate(DraftCase draft, String name) {
    terminal.progress("validating the input");
    Validators validators = new Validators(session, problem, terminal::note);
    Optional<String> rejection = validators.whyInvalid(draft);
    if (rejection.isPresent()) {
      throw new BadInputException(
          name + ": not a valid input, so nothing was added: " + rejection.get());
    } else if (validators.isEmpty()) {
      terminal.note(
          "judge: the input was not checked: " + problem.name() + " has no validator and no spec");
    }
  }

  /**
   * The draft with the reference's answer.
   *
   * @param guessed whether the user did not name the reference, so that it must first pass the
   *     stored cases
   * @param optional whether the case is worth keeping with no answer, where the reference is too
   *     slow
   */
  DraftCase answer(DraftCase draft, boolean guessed, boolean optional) {
    Path source = problem.tools().solution();
    if (source == null) {
      throw new BadInputException(
          problem.location(),
          "names no solution to take the answer from; give --answer FILE or --reference SOURCE");
    }
    terminal.progress("running the reference");
    try {
      Optional<RuntimeException> doubt =
          guessed ? ReferenceChoice.whyUntrusted(session, problem) : Optional.empty();
      if (doubt.isPresent()) {
        throw doubt.get();
      }
      return new Reference(session, problem, source).answer(draft);
    } catch (ToolFailureException | BadInputException e) {
      if (optional && e instanceof ToolFailureException failure && failure.isOverLimit()) {
        terminal.note("judge: the case gets no answer: " + e.getMessage());
        return draft;
      }
      throw new BadInputException("nothing was added: " + e.getMessage());
    }
  }

  /** Warns if the reference fails the case, which is kept: the reference may be what is wrong. */
  void crossCheck(DraftCase draft) {
    Path source = problem.tools().solution();
    Optional<ToolFailureException> failure;
    try {
      terminal.progress("running the reference");
      failure =
          source == null
              ? Optional.empty()
              : new Reference(session, problem, source).failureOn(draft);
    } catch (ToolFailureException e) {
      terminal.note("judge: warning: the case was not tried: " + e.getMessage());
      return;
    }
    failure.ifPresent(
        cause ->
            terminal.note(
                "judge: warning: "
                    + (draft.answer() == null ? "" : "your answer and the reference disagree: ")
                    + cause.getMessage()));
  }
}
