package judge.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that take the place of an index's reference and validator, or of no index. */
final class ToolOptions {
  @Option(
      names = "--reference",
      paramLabel = "SOURCE",
      description = "The solution that gives the answers. Default: the problem's own.")
  private @Nullable Path reference;

  @Option(
      names = "--validator",
      paramLabel = "SOURCE",
      description = "A program that reads an input and exits with 0 if it is valid.")
  private @Nullable Path validator;

  @Option(
      names = "--checker",
      paramLabel = "SOURCE",
      description = "A checker that takes INPUT OUTPUT ANSWER, as in testlib.")
  private @Nullable Path checker;

  Problem apply(Problem problem, @Nullable Path generator) {
    Tools own = problem.tools();
    return problem.withTools(
        new Tools(
            reference == null ? own.solution() : existing(reference),
            checker == null ? own.checkers() : helper(checker),
            own.interactor(),
            validator == null ? own.validators() : helper(validator),
            generator == null ? own.generator() : existing(generator),
            own.grader()));
  }

  private static List<Tools.Helper> helper(Path source) {
    return List.of(new Tools.Helper(existing(source), Tools.Protocol.TESTLIB));
  }

  private static Path existing(Path source) {
    if (!Files.exists(source)) {
      throw new BadInputException(source, "no such file or folder");
    }
    return source.toAbsolutePath().normalize();
  }
}
