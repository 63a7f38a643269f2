package judge.command.stress;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import judge.command.add.CaseWriter;
import judge.command.add.SubtaskCaseName;
import judge.engine.judging.DraftCase;
import judge.engine.judging.ToolFailureException;
import judge.engine.search.CachedCase;
import judge.engine.search.OutputCheck;
import judge.engine.tools.Reference;
import judge.model.problem.Problem;
import judge.model.problem.Subtask;
import judge.support.concurrency.CancelledException;
import judge.support.files.BadInputException;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/**
 * A failing input that has been shown, and can be kept or saved.
 *
 * @param setup its problem has the reference, also where the failing run did without one
 * @param note what a saved case says of it
 */
public record Found(SearchSetup setup, DraftCase draft, String note) {

  /** Leaves it in the cache, and says where. */
  public CachedCase keep() {
    CachedCase kept = CachedCase.of(setup.session(), draft.input(), draft.answer());
    view().kept(kept);
    return kept;
  }

  /**
   * Saves it under a name that a subtask counts.
   *
   * @param whole the problem with all its subtasks
   * @param subtask the one that must count it; null for any
   */
  public void saveFor(
      Problem whole,
      @Nullable Subtask subtask,
      String typed,
      Function<String, CaseWriter> writers) {
    String name = new SubtaskCaseName(setup.session(), whole).of(typed, draft, subtask);
    CaseWriter writer;
    try {
      writer = writers.apply(name);
    } catch (BadInputException e) {
      saveOrKeep(null);
      throw e;
    }
    boolean counted = subtask == null || writer.join(subtask);
    saveOrKeep(writer);
    if (subtask != null && !counted) {
      setup
          .terminal()
          .note(
              "judge: no new name fits the cases of the subtask '"
                  + subtask.name()
                  + "'; add '"
                  + name
                  + "' to them");
    }
  }

  /**
   * @param writer null to keep it, and say how it can be saved
   */
  public void saveOrKeep(@Nullable CaseWriter writer) {
    if (writer == null) {
      view().howToSave(keep(), note, setup.session().environment());
      return;
    }
    try {
      view().saved(writer.problem(), writer.fill(answered().draft, note, setup.terminal()));
    } catch (BadInputException | JudgeFaultException e) {
      view().howToSave(keep(), note, setup.session().environment());
      throw e;
    }
  }

  /** A search skips the reference where that is slow, but a saved case is worth the wait. */
  public Found answered() {
    Problem problem = setup.problem();
    if (draft.answer() != null
        || OutputCheck.of(problem, setup.solution()) != OutputCheck.REFERENCE) {
      return this;
    }
    setup.terminal().progress("running the reference");
    try {
      return new Found(
          setup,
          new Reference(setup.session(), problem, requireNonNull(problem.tools().solution()))
              .answer(draft),
          note);
    } catch (ToolFailureException e) {
      setup.terminal().note("judge: the case gets no answer: " + e.getMessage());
    } catch (CancelledException e) {
      // The input is still to be saved, which an interrupted thread cannot do.
      Thread.interrupted();
    }
    return this;
  }

  private FailureView view() {
    return new FailureView(setup);
  }
}
