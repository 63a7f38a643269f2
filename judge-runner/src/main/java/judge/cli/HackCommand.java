package judge.cli;

import judge.cli.option.SearchOptions;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code judge hack}. */
@Command(
    description = "Attack a solution with the inputs that a setter would write, made from a spec.",
    customSynopsis = "judge hack [PROBLEM] [SOURCE] [OPTIONS]",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge hack a.cpp --spec 'n; a[n]; 1 <= n <= 2e5; 1 <= a_i <= 1e9'",
      "  judge hack a.cpp --reference brute.py --save hacked",
      "  judge hack sums --all --save missing"
    })
final class HackCommand implements Action {
  @Mixin private SearchOptions options = new SearchOptions();

  @Override
  public int execute(Terminal terminal, Environment environment) {
    return options.execute(terminal, environment, /* hack= */ true);
  }
}
