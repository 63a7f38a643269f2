package judge.engine.judging;

import java.nio.file.Path;
import java.util.List;
import judge.model.problem.Problem;
import judge.support.files.FileNames;
import judge.support.text.ShellWords;

/**
 * Writes the commands that a hint suggests, so that they work from the user's folder as they stand.
 */
public final class NextCommand {
  private NextCommand() {}

  /** The command that starts a checker or an interactor for the problem, in a file of this name. */
  public static String startTool(Problem problem, String file) {
    String own =
        problem.caseStore().owner().map(source -> FileNames.stem(source) + "_").orElse("") + file;
    Path tool = problem.confinement() == null ? problem.location().resolve(own) : Path.of(own);
    return on(problem, "spec") + " --checker " + word(tool);
  }

  /** The command, with what it takes to name the problem. */
  public static String on(Problem problem, String command) {
    String named = word(problem.caseStore().owner().orElse(problem.location()));
    return "judge " + command + (named.equals(".") ? "" : " " + named);
  }

  private static String word(Path path) {
    return ShellWords.joinVisibly(List.of(FileNames.argument(path)));
  }
}
