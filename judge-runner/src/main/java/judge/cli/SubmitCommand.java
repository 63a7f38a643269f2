package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import judge.command.bundle.Bundle;
import judge.command.bundle.BundleRejectedException;
import judge.command.bundle.JudgeSettings;
import judge.command.submit.Destination;
import judge.command.submit.SiteFailureException;
import judge.command.submit.SubmitView;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.report.terminal.RunView;
import judge.report.terminal.Terminal;
import judge.support.concurrency.Interruption;
import judge.support.files.BadInputException;
import judge.support.files.Invocation;
import judge.support.files.JudgeFaultException;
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
      "  judge submit villa --to uva --dry-run",
      "  judge submit keytask -s Solution.java --source-path lib --to hdu",
      "  judge submit ./hello -s hello.cpp --to kattis --id hello --yes",
      "",
      "Credentials come from ~/.netrc, ~/.kattisrc, or JUDGE_<NAME>_USER and",
      "JUDGE_<NAME>_PASSWORD. No client has been tried against a live site."
    })
final class SubmitCommand implements Action {
  @Parameters(paramLabel = "PROBLEM", description = "A folder, or a name under ./cases.")
  private String name = "";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "JUDGE",
      description = "uva, hdu, poj, kattis, domjudge, or one from your judges.yaml.")
  private String judge = "";

  @Mixin private BundleCommand.Sources sources = new BundleCommand.Sources();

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

  @Option(names = "--force", description = "Send even if the local cases fail.")
  private boolean force;

  @Option(names = "--dry-run", description = "Do everything but touch the network.")
  private boolean dryRun;

  @Option(names = "--wait", paramLabel = "5m", description = "How long to wait for the verdict.")
  private @Nullable Duration wait;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Also write the bundle to this file.")
  private @Nullable Path output;

  @Mixin private JudgingOptions judging = new JudgingOptions();

  @Override
  public int execute(Terminal terminal) {
    JudgeSettings settings = JudgeSettings.load(judge);
    Destination destination;
    Bundle bundle;
    try (Session session = judging.open(terminal)) {
      Problem problem = judging.load(session, name, terminal);
      destination = new Destination(settings, idOf(problem, settings.name()), contest, wait);
      bundle = sources.bundle(sources.of(problem), settings, terminal);
      int status = judgeLocally(session, problem, bundle, terminal);
      if (status != 0 && !force) {
        terminal.note(
            "judge: not sent, because the local cases did not pass; --force sends it anyway");
        return status;
      }
    } catch (BundleRejectedException e) {
      terminal.note("judge: " + e.getMessage());
      return 1;
    }
    if (output != null) {
      bundle.writeTo(output);
    }
    return send(destination, bundle, terminal);
  }

  private String idOf(Problem problem, String judgeName) {
    String known = id != null ? id : problem.submit().get(judgeName);
    if (known == null) {
      throw new BadInputException(
          problem.settingsFile() != null ? problem.settingsFile() : problem.location(),
          "has no id for %s; give --id, or write 'submit: {%s: ID}' in cases.yaml"
              .formatted(judgeName, judgeName));
    }
    return known;
  }

  private int judgeLocally(Session session, Problem problem, Bundle bundle, Terminal terminal) {
    if (problem.cases().isEmpty()) {
      terminal.note("judge: " + problem.name() + " has no cases");
      return Judge.BAD_INPUT;
    }
    Path file = session.scratch().newPath().resolve(bundle.fileName());
    bundle.writeTo(file);
    // The scratch file will be gone, so a failure's rerun command names the user's own source.
    Solution shown =
        new Solution("the bundle", sources.of(problem), sources.sourcePath, List.of(), null);
    RunView view = new RunView(terminal, problem, shown, judging.rerun());
    SolutionResult result =
        SolutionJudge.judge(session, problem, Solution.of(file), JudgingMode.DEFAULT, view);
    view.finished(result);
    Interruption.check();
    return new Results(List.of(result), List.of(), false).exitStatus();
  }

  private int send(Destination destination, Bundle bundle, Terminal terminal) {
    SubmitView view = new SubmitView(terminal, destination, bundle);
    if (!destination.hasClient()) {
      view.handOver(output);
      return 0;
    }
    view.plan();
    if (destination.user().isEmpty()) {
      if (!dryRun) {
        throw destination.noCredentials();
      }
      terminal.note("judge: " + destination.noCredentials().getMessage());
    }
    if (dryRun) {
      terminal.line("Dry run: nothing was sent.");
      return 0;
    }
    confirm(terminal);
    try {
      Verdict verdict = view.verdict(destination.deliver(bundle, terminal::note));
      return verdict == Verdict.AC ? 0 : verdict == Verdict.JE ? Judge.JUDGE_FAULT : 1;
    } catch (SiteFailureException e) {
      terminal.note("judge: " + e.getMessage());
      if (e.kind() == SiteFailureException.Kind.BLOCKED) {
        view.handOver(output);
      }
      return e.isUsersToFix() ? Judge.BAD_INPUT : Judge.JUDGE_FAULT;
    }
  }

  private void confirm(Terminal terminal) {
    if (yes) {
      return;
    } else if (!terminal.isTerminal(0)) {
      throw new BadInputException(
          "not sent: there is no terminal to ask on; --yes sends without asking");
    }
    terminal.prompt("Send it? [y/N] ");
    try {
      String answer =
          new BufferedReader(new InputStreamReader(Invocation.current().in(), UTF_8)).readLine();
      if (answer == null || !answer.strip().matches("(?i)y|yes")) {
        throw new BadInputException("not sent");
      }
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read the answer", e);
    }
  }
}
