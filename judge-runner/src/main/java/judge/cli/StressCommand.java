package judge.cli;

import judge.cli.option.SearchOptions;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code judge stress}. */
@Command(
    description = "Find a generated input that a solution fails, and shrink it.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge stress villa -s mine.cpp --save regression/dark-room",
      "  judge stress a.cpp --spec 'n; a[n]; 1 <= n, a_i <= 1000' --reference brute.py",
      "  judge stress -s a.cpp --generator gen.py --reference brute.py --for 2m",
      "  judge stress a.cpp --generator 'gen.cpp -n={size} {seed}' --debug"
    })
final class StressCommand implements Action {
  @Mixin private SearchOptions options = new SearchOptions();

  @Override
  public int execute(Terminal terminal, Environment environment) {
    return options.execute(terminal, environment, /* hack= */ false);
  }
}
