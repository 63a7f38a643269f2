package judge.cli;

import java.util.Optional;
import judge.cli.option.StressOptions;
import judge.command.stress.Shrink;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code judge shrink}. */
@Command(
    description = "Make a case that a solution fails as small as possible.",
    footerHeading = "%nExamples:%n",
    footer = "  judge shrink villa -s mine.cpp --case largest --save regression/small")
final class ShrinkCommand implements Action {
  @Option(
      names = "--case",
      paramLabel = "NAME",
      required = true,
      description = "The case to start from. It stays as it is.")
  private String name = "";

  @Mixin private StressOptions options = new StressOptions();

  @Override
  public int execute(Terminal terminal, Environment environment) {
    return options.execute(
        terminal,
        environment,
        /* listed= */ false,
        (setup, loaded, writers) ->
            new Shrink(setup)
                .run(name, Optional.ofNullable(options.save()).map(writers).orElse(null)));
  }
}
