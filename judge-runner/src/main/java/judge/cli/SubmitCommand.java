package judge.cli;

import java.nio.file.Path;
import java.time.Duration;
import judge.cli.option.BundleFlags;
import judge.cli.option.JudgingOptions;
import judge.command.bundle.BundleOptions;
import judge.command.bundle.BundleRejectedException;
import judge.command.common.ExitStatus;
import judge.command.common.ProblemLoader;
import judge.command.submit.SubmitOptions;
import judge.command.submit.Submitter;
import judge.engine.judging.Session;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code judge submit}. */
@Command(
    description = "Bundle a solution, judge it here, then send it to a real judge.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge submit --to codeforces",
      "  judge submit villa --to uva --dry-run",
      "  judge submit keytask -s Solution.java --source-path lib --to hdu",
      "  judge submit ./hello -s hello.cpp --to kattis --id hello --yes",
      "",
      "Credentials come from ~/.netrc, ~/.kattisrc, or JUDGE_<NAME>_USER and",
      "JUDGE_<NAME>_PASSWORD. No client has been tried against a live site."
    })
final class SubmitCommand implements Action {
  @Parameters(
      arity = "0..1",
      paramLabel = "PROBLEM",
      description = "A folder, or a name under ./cases. Default: this folder.")
  private @Nullable String name;

  @Option(
      names = "--to",
      paramLabel = "JUDGE",
      description = BundleFlags.JUDGES + " Default: the one that cases.yaml names.")
  private @Nullable String judge;

  @Mixin private BundleFlags flags = new BundleFlags();

  @Option(
      names = "--id",
      paramLabel = "ID",
      description = "The problem's id there, in place of the one in cases.yaml.")
  private @Nullable String id;

  @Option(
      names = "--contest",
      paramLabel = "NAME",
      description = "The contest, on Kattis or DOMjudge.")
  private @Nullable String contest;

  @Option(
      names = {"-y", "--yes"},
      description = "Send without asking.")
  private boolean yes;

  @Option(names = "--force", description = "Send even if the bundle fails to compile or pass here.")
  private boolean force;

  @Option(
      names = "--browser",
      description =
          "Hand the bundle to the cph-submit extension, which sends it to Codeforces or CSES from your browser.")
  private boolean browser;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port for --browser; 0 is any free one (default: 27121).")
  private int port = SubmitOptions.USUAL_BROWSER_PORT;

  @Option(names = "--dry-run", description = "Do everything but touch the network.")
  private boolean dryRun;

  @Option(
      names = "--wait",
      paramLabel = "5m",
      description = "How long to wait for the verdict, or for the extension.")
  private @Nullable Duration wait;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Also write the bundle to this file.")
  private @Nullable Path output;

  @Mixin private JudgingOptions judging = new JudgingOptions();

  @Override
  public int execute(Terminal terminal, Environment environment) {

    if (judging.rerun(environment).flags().stream().anyMatch(flag -> flag.matches("--as(=.*)?"))) {
      throw new BadInputException(
          "--as: submit always builds as the judge that it sends to; name that with --to");
    }
    BundleOptions bundle = flags.options(output, environment);
    SubmitOptions options =
        new SubmitOptions(
            judge,
            id,
            contest,
            wait,
            dryRun
                ? SubmitOptions.Sending.DRY_RUN
                : yes ? SubmitOptions.Sending.WITHOUT_ASKING : SubmitOptions.Sending.AFTER_ASKING,
            force,
            browser ? port : null);
    try (Session session = judging.open(terminal, environment)) {
      ProblemLoader loader = judging.loader(session, terminal);
      Problem problem = loader.settle(loader.loadOne(name, bundle.choice().source()));
      return new Submitter(bundle, options, judging.rerun(environment), terminal)
          .submit(session, problem);
    } catch (BundleRejectedException e) {
      terminal.note("judge: " + e.getMessage());
      return ExitStatus.FAILED;
    }
  }
}
