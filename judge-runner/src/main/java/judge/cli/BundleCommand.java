package judge.cli;

import java.nio.file.Path;
import judge.cli.option.BundleFlags;
import judge.cli.option.SandboxOptions;
import judge.command.bundle.BundleRejectedException;
import judge.command.bundle.BundleWriter;
import judge.command.common.ExitStatus;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code judge bundle}. */
@Command(
    description = "Write the one source file that a real judge accepts.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge bundle a.cpp --source-path ~/ac-library -o send.cpp",
      "  judge bundle villa --for uva",
      "  judge bundle -s Solution.java --source-path lib --for hdu -o Main.java",
      "  judge bundle -s Solution.java --for kattis --java 17"
    })
final class BundleCommand implements Action {

  @Parameters(
      arity = "0..1",
      paramLabel = "PROBLEM",
      description =
          "A folder, or a name under ./cases. Default: this folder. Not needed with a source.")
  private @Nullable String problem;

  @Option(
      names = {"--for", "--as"},
      paramLabel = "JUDGE",
      description = BundleFlags.JUDGES + " Default: the problem's 'as', or none.")
  private @Nullable String judge;

  @Mixin private BundleFlags flags = new BundleFlags();

  @Mixin private SandboxOptions sandbox = new SandboxOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write. Default: standard output.")
  private @Nullable Path output;

  @Override
  public int execute(Terminal terminal, Environment environment) {
    Path file = environment.path("-").equals(output) ? null : output;
    try {
      new BundleWriter(
              flags.options(file, environment), sandbox.sandboxing(terminal, environment), terminal)
          .write(problem, judge);
      return ExitStatus.OK;
    } catch (BundleRejectedException e) {
      terminal.note("judge: " + e.getMessage());
      return ExitStatus.FAILED;
    }
  }
}
