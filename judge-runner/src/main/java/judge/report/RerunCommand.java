package judge.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.files.FileNames;
import judge.support.files.Invocation;
import judge.support.text.ShellWords;

/**
 * Writes the command that judges one case again.
 *
 * @param program the judge, as the user called it
 * @param flags the options that bear on a verdict
 */
public record RerunCommand(String program, List<String> flags) {

  /** The judge, as the user called it. */
  public static String launcher() {
    return Invocation.current().variable("JUDGE_COMMAND").orElse("judge");
  }

  public String of(Problem problem, Solution solution, String caseName) {
    List<String> words = new ArrayList<>(List.of(program, "run", path(problem.location())));
    if (solution.source() == null) {
      words.addAll(List.of("-c", solution.label()));
    } else {
      // What lies in a zip is found by its name there.
      words.addAll(
          List.of(
              "-s",
              Files.isDirectory(problem.location())
                      || !solution.source().startsWith(problem.folder())
                  ? path(solution.source())
                  : solution.label()));
    }
    solution.sourcePath().forEach(folder -> words.addAll(List.of("--source-path", path(folder))));
    words.addAll(
        caseName.startsWith("-") ? List.of("--case=" + caseName) : List.of("--case", caseName));
    words.addAll(flags);
    return ShellWords.join(words);
  }

  private static String path(Path path) {
    String shown = FileNames.shown(path);
    return shown.startsWith("-") ? "./" + shown : shown;
  }
}
