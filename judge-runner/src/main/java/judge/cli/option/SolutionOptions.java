package judge.cli.option;

import java.nio.file.Path;
import judge.command.common.SolutionChoice;
import judge.support.files.Environment;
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

  public SolutionChoice choice(Environment environment) {
    return new SolutionChoice(
        source,
        command,
        sourcePath.folders(environment),
        solution -> build.apply(solution, environment),
        environment);
  }

  public boolean debug() {
    return build.debug();
  }
}
