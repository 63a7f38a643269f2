package judge.cli.option;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.model.problem.Problem;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that take the place of a problem's reference solution and validator. */
public final class ToolOptions {
  @Option(
      names = "--reference",
      paramLabel = "SOURCE",
      description =
          "The solution that gives the answers. Default: the problem's reference, a lone brute.* or naive.*, or the problem's own solution.")
  private @Nullable Path reference;

  @Option(
      names = "--validator",
      paramLabel = "TOOL",
      description = "A program that reads an input and exits with 0 if it is valid.")
  private @Nullable String validator;

  public @Nullable Path reference() {
    return reference == null ? null : existing(reference);
  }

  public Problem withValidator(Problem problem, Environment environment) {
    ToolCall call =
        JudgingOptions.parse(
            "--validator", validator, text -> ToolCall.parse(text, environment.folder()));
    return call == null
        ? problem
        : problem.withTools(
            problem.tools().withValidators(List.of(Tools.Helper.of(call, Tools.Protocol.TESTLIB))));
  }

  private static Path existing(Path source) {
    if (!Files.exists(source)) {
      throw new BadInputException(source, "no such file or folder");
    }
    return source.toAbsolutePath().normalize();
  }
}
