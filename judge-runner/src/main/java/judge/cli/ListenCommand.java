package judge.cli;

import java.nio.file.Path;
import java.util.Objects;
import judge.cli.option.StarterOptions;
import judge.command.common.ExitStatus;
import judge.command.listen.Listen;
import judge.command.newproblem.ProblemSkeleton;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code judge listen}. */
@Command(
    description = "Make folders for the problems that the Competitive Companion extension sends.",
    footerHeading = "%nExamples:%n",
    footer = {"  judge listen", "  judge listen --dir round-3 --language cpp --once"})
final class ListenCommand implements Action {

  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description = "Where the folders go. Default: ./cases if that is there, or else here.")
  private @Nullable Path folder;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Default: the first that is free of those the extension sends to.")
  private @Nullable Integer port;

  @Option(names = "--once", description = "Stop after one problem, or one contest.")
  private boolean once;

  @Mixin private StarterOptions starters = new StarterOptions();

  @Override
  public int execute(Terminal terminal, Environment environment) {

    Listen.forProblems(
        Objects.requireNonNullElseGet(folder, () -> ProblemSkeleton.home(environment)),
        starters.starter(environment),
        port,
        once ? Listen.Until.FIRST_BATCH : Listen.Until.INTERRUPTED,
        terminal,
        environment);
    return ExitStatus.OK;
  }
}
