package judge.engine.build;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.SourceRules;
import org.jspecify.annotations.Nullable;

/**
 * What to build.
 *
 * @param path a source file, or a folder of them
 * @param sourcePath folders in which a Java source's other classes are found
 * @param language a language to use whatever the extensions say
 * @param tool whether it is one of a problem's tools, which may have build and run scripts
 */
public record Source(
    Path path, List<Path> sourcePath, SourceRules rules, @Nullable String language, boolean tool) {
  public static Source ofSolution(Problem problem, Solution solution) {
    return new Source(
        requireNonNull(solution.source()),
        solution.sourcePath(),
        problem.sources(),
        solution.options().language(),
        /* tool= */ false);
  }

  public static Source ofTool(Problem problem, Path path) {
    return new Source(
        path,
        List.of(),
        problem.sources().withSolutions(SourceRules.Solutions.ANY),
        null,
        /* tool= */ true);
  }
}
