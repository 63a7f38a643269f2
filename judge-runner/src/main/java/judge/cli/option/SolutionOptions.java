package judge.cli.option;

import java.nio.file.Path;
import judge.command.common.SolutionChoice;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name one solution. */
public final class SolutionOptions {
  @Option(
      names = {"-s", "--source"},
      paramLabel = "SOURCE",
      description =
          "A source file, or a folder of sources. Default: the problem's own solution, or its folder's only source.")
  private @Nullable Path source;

  @Option(
      names = {"-c", "--command"},
      paramLabel = "COMMAND",
      description = "A ready command. It is split into words, and never given to a shell.")
  private @Nullable String command;

  @Mixin private SourcePathOption sourcePath = new SourcePathOption();
  @Mixin private BuildFlags build = new BuildFlags();

  public SolutionChoice choice() {
    return new SolutionChoice(source, command, sourcePath.typed(), build::apply);
  }

  public boolean debug() {
    return build.debug();
  }

  boolean given() {
    return choice().given();
  }

  Solution of(Problem problem) {
    return choice().of(problem);
  }
}
