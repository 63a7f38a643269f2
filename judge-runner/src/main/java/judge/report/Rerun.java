package judge.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.files.Names;
import judge.judging.Solution;
import judge.problem.Problem;
import judge.text.Words;

/**
 * Writes the command that judges one case again.
 *
 * @param program the judge, as the user called it
 * @param flags the options that bear on a verdict
 */
public record Rerun(String program, List<String> flags) {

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
    return Words.join(words);
  }

  private static String path(Path path) {
    String shown = Names.shown(path);
    return shown.startsWith("-") ? "./" + shown : shown;
  }
}
