package judge.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.model.problem.Problem;
import judge.model.problem.ToolCall;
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

  Problem apply(Problem problem, @Nullable Path generator) {
    Tools tools = problem.tools();
    tools = reference == null ? tools : tools.withSolution(existing(reference));
    tools = validator == null ? tools : tools.withValidators(helper(validator));
    return problem.withTools(
        generator == null ? tools : tools.withGenerator(ToolCall.of(existing(generator))));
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
