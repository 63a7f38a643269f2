package judge.cli;

import java.time.Duration;
import judge.cli.option.StressOptions;
import judge.command.hack.Hack;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code judge hack}. */
@Command(
    description = "Attack a solution with the inputs that a setter would write, made from a spec.",
    customSynopsis = "judge hack [PROBLEM] [SOURCE] [OPTIONS]",
    modelTransformer = HackCommand.WithoutGenerator.class,
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge hack a.cpp --spec 'n; a[n]; 1 <= n <= 2e5; 1 <= a_i <= 1e9'",
      "  judge hack a.cpp --reference brute.py --save hacked"
    })
final class HackCommand implements Action {
  @Option(names = "--for", paramLabel = "30s", description = "How long to attack.")
  private Duration time = Duration.ofSeconds(30);

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Other inputs of the same kinds (default: 1).")
  private long seed = 1;

  @Mixin private StressOptions options = new StressOptions();

  /** The spec is the only generator. */
  static final class WithoutGenerator implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      return command.remove(command.findOption("--generator"));
    }
  }

  @Override
  public int execute(Terminal terminal, Environment environment) {
    StressCommand.requireBetween("--seed", seed, 0, Integer.MAX_VALUE);
    return options.execute(
        terminal,
        environment,
        options.shrinkTime(Duration.ofSeconds(10)),
        setup -> new Hack(setup, time, seed).run());
  }
}
