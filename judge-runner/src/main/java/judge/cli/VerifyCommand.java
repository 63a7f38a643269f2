package judge.cli;

import judge.cli.option.JudgingOptions;
import judge.cli.option.ReportOptions;
import judge.cli.option.Selection;
import judge.cli.option.SourcePathOption;
import judge.command.common.OverwriteGuard;
import judge.command.common.ProblemLoader;
import judge.command.verify.Verifier;
import judge.engine.judging.Session;
import judge.model.result.Results;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code judge verify}. */
@Command(
    description =
        "Check a problem's inputs and tools, and that each of its solutions gets the expected verdict.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge verify",
      "  judge verify problem.zip --strict",
      "  judge verify villa --all-cases --html grid.html",
      "  judge verify contest/ --shard 2/4 --junit shard2.xml"
    })
final class VerifyCommand implements Action {
  @Mixin private Selection selection = new Selection();
  @Mixin private JudgingOptions judging = new JudgingOptions();
  @Mixin private SourcePathOption sourcePath = new SourcePathOption();
  @Mixin private ReportOptions reports = new ReportOptions();

  @Option(names = "--strict", description = "Fail on a skipped check or a warning too.")
  private boolean strict;

  @Override
  public int execute(Terminal terminal, Environment environment) {
    OverwriteGuard guard = reports.check(environment, terminal);
    Verifier.Options options =
        new Verifier.Options(
            selection.cases(),
            selection.shard(),
            reports.adapt(selection.options(/* stopAtFailure= */ false)),
            selection.failFast,
            strict);
    try (Session session = judging.open(terminal, environment)) {
      ProblemLoader loader = judging.loader(session, terminal).guardedBy(guard);
      Results results =
          new Verifier(session, loader, options, terminal, judging.rerun(environment))
              .verify(loader.loadValid(selection.names, options.filter()));
      reports.write("verify", results, judging.rerun(environment));
      return results.exitStatus();
    }
  }
}
