package judge.model.problem;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** Where a problem keeps a new case, and how it records what the input and answer cannot hold. */
public interface CaseStore {
  /** For a problem whose own files list its cases in a way that the judge does not edit. */
  CaseStore READ_ONLY =
      new CaseStore() {
        @Override
        public Path folder(Problem problem) {
          throw new BadInputException(
              problem.location(), "cannot take a case: its format lists its cases itself");
        }

        @Override
        public Map<Path, byte[]> describe(Problem problem, NewCase added) {
          return Map.of();
        }
      };

  /**
   * A case that is being added. Its name is relative to {@link #folder}.
   *
   * @param subtask one that is to count it although none of its patterns does
   */
  record NewCase(String name, String note, boolean raw, @Nullable String subtask) {}

  /**
   * Where a new case's input waits until its answer is written. An answer whose input is there is
   * no case yet.
   */
  static Path pendingInput(Path answer) {
    return answer.resolveSibling("." + FileNames.stem(answer) + ".in.adding");
  }

  /** The folder that takes new cases. */
  Path folder(Problem problem);

  /** The files to write or replace beside the case's input and answer, with their content. */
  Map<Path, byte[]> describe(Problem problem, NewCase added);

  /** The name within {@link #folder} for a name as the user typed it. */
  default String localName(String typed) {
    return typed;
  }

  /** The file in which the user would write a setting of this problem's. */
  default String settingsName() {
    return "cases.yaml";
  }

  /** The source that stands for the problem, where that is one of several in its folder. */
  default Optional<Path> owner() {
    return Optional.empty();
  }

  /** The name for a case that the user gave none. */
  default String numberedName(int number) {
    return "case-" + number;
  }

  /**
   * Refuses to save, under this name if there is one, where that leaves open which problem or group
   * is meant.
   */
  default void requireOwner(Problem problem, @Nullable String caseName) {}

  /** Whether a new case can name a subtask of its own. */
  default boolean takesSubtask() {
    return false;
  }

  /** Whether a new case may take the place of those that the problem has been judged on. */
  default boolean mayDropCases() {
    return false;
  }

  /** The rules that a new case with this input file will have. */
  default CaseRules rules(Problem problem, Path input) {
    return problem.caseRules();
  }

  /** Whether a case needs an answer file, even an empty one. */
  default boolean needsAnswerFile(Problem problem) {
    return true;
  }
}
