package judge.command.submit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import judge.command.bundle.Bundle;
import judge.command.bundle.BundleOptions;
import judge.command.bundle.BundleRejectedException;
import judge.command.bundle.Bundler;
import judge.command.common.ExitStatus;
import judge.command.profile.JudgeProfile;
import judge.command.profile.ProfileNotes;
import judge.engine.cache.CacheKey;
import judge.engine.compile.Source;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.format.folder.OwnFiles;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.SolutionResult;
import judge.report.RerunCommand;
import judge.report.terminal.RunView;
import judge.report.terminal.Terminal;
import judge.support.concurrency.Interruption;
import judge.support.files.AtomicFile;
import judge.support.files.JudgeFaultException;

/**
 * The work of {@code judge submit}: bundles, judges the bundle here, and sends or hands it over.
 */
public record Submitter(
    BundleOptions bundling, SubmitOptions options, RerunCommand rerun, Terminal terminal) {
  // These were spent on making the bundle.
  private static final Set<String> BUNDLING_OPTIONS = Set.of("--source-path", "--encoding");

  /** Returns the exit status. Throws {@link BundleRejectedException}. */
  public int submit(Session session, Problem loaded) {
    JudgeProfile judge = bundling.profile(options.judgeFor(loaded));
    Destination destination = options.destination(judge.settings(), loaded, session.environment());
    Problem problem = judge.applyTo(loaded);
    Bundler bundler = new Bundler(session, problem, bundling.solution(problem));
    BrowserHandOver browser =
        options.browserPort() == null
            ? null
            : BrowserHandOver.of(
                destination,
                session.builder().language(Source.ofSolution(problem, bundling.solution(problem))));
    Bundle bundle;
    try {
      bundle = bundling.bundle(bundler, judge, terminal);
    } catch (BundleRejectedException e) {
      Bundle uncompiled = e.uncompiled().filter(any -> options.force()).orElseThrow(() -> e);
      terminal.note("judge: " + e.getMessage());
      return browser == null
          ? send(destination, uncompiled)
          : send(browser, destination, uncompiled);
    }
    ProfileNotes.show(session, problem, bundler.solution(bundle), terminal, /* inFull= */ true);
    int status = judgeLocally(session, bundler.problem(), bundler.solution(bundle), bundle, judge);
    if (status != ExitStatus.OK && !options.force()) {
      terminal.note(
          "judge: not sent, because "
              + (problem.cases().isEmpty()
                  ? "nothing was checked"
                  : status == ExitStatus.BAD_INPUT
                      ? "not every local case could be judged"
                      : "the local cases did not pass")
              + "; --force sends it anyway");
      return status;
    }
    return browser == null ? send(destination, bundle) : send(browser, destination, bundle);
  }

  private int send(BrowserHandOver browser, Destination destination, Bundle bundle) {
    bundling.write(bundle, terminal);
    SubmitView view = new SubmitView(terminal, destination, bundle);
    view.plan(browser);
    if (options.sending() == SubmitOptions.Sending.DRY_RUN) {
      terminal.line("Dry run: nothing was sent.");
      return ExitStatus.OK;
    } else if (options.sending() == SubmitOptions.Sending.AFTER_ASKING) {
      view.confirm();
    }
    if (!browser.offer(
        bundle,
        requireNonNull(options.browserPort()),
        Objects.requireNonNullElse(options.verdictTimeout(), Duration.ofMinutes(1)),
        terminal)) {
      throw new JudgeFaultException(
          "not sent: the cph-submit extension did not ask for the file; is it installed, and is the browser open?");
    }
    terminal.line(
        "The file was handed over to the extension. The judge knows no verdict, nor whether the site took it: see the browser.");
    return ExitStatus.OK;
  }

  private int judgeLocally(
      Session session, Problem problem, Solution solution, Bundle bundle, JudgeProfile judge) {
    if (problem.cases().isEmpty()) {
      terminal.note("judge: " + problem.name() + " has no cases");
      return ExitStatus.BAD_INPUT;
    }
    // The scratch file will be gone, so the rerun command names a copy in the cache.
    // Away from its folder, though, a source of a round would lose its own cases and settings.
    Path own = OwnFiles.of(problem).filter(OwnFiles::hasAny).map(OwnFiles::source).orElse(null);
    Solution shown =
        solution.withLabel("the bundle").withSource(own == null ? placeInCache(bundle) : own);
    RunView view =
        new RunView(
            terminal,
            problem,
            shown,
            (own == null ? rerunOfBundle() : rerun).with("--as", judge.name()));
    SolutionResult result =
        SolutionJudge.judge(
            session,
            problem,
            solution,
            JudgingMode.DEFAULT.with(JudgingMode.Option.FIND_SUB_TEST),
            view);
    int status = result.exitStatus();
    if (status != ExitStatus.OK) {
      saveInCache(bundle);
    }
    view.finished(result);
    Interruption.check();
    return status;
  }

  private RerunCommand rerunOfBundle() {
    List<String> flags = new ArrayList<>();
    for (Iterator<String> words = rerun.flags().iterator(); words.hasNext(); ) {
      String word = words.next();
      if (BUNDLING_OPTIONS.contains(word)) {
        words.next();
      } else if (BUNDLING_OPTIONS.stream().noneMatch(option -> word.startsWith(option + "="))) {
        flags.add(word);
      }
    }
    return new RerunCommand(rerun.program(), flags, rerun.sandboxWorks());
  }

  /** Named by its content, so that it lies alone and a later bundle does not replace it. */
  private Path placeInCache(Bundle bundle) {
    String digest = new CacheKey().add(bundle.bytes()).finish().substring(0, 8);
    return bundling
        .environment()
        .cache()
        .resolve("bundles")
        .resolve(digest)
        .resolve(bundle.fileName());
  }

  private Path saveInCache(Bundle bundle) {
    Path file = placeInCache(bundle);
    AtomicFile.write(file, bundle.bytes());
    return file;
  }

  private int send(Destination destination, Bundle bundle) {

    if (destination.hasClient()) {
      destination.checkSettings(bundle);
    }
    bundling.write(bundle, terminal);
    SubmitView view = new SubmitView(terminal, destination, bundle);
    if (!destination.hasClient()) {
      handOver(view, bundle);
      return ExitStatus.OK;
    }
    view.plan();
    if (options.sending() == SubmitOptions.Sending.DRY_RUN) {
      if (destination.user().isEmpty()) {
        terminal.note("judge: " + destination.noCredentials().getMessage());
      }
      terminal.line("Dry run: nothing was sent.");
      return ExitStatus.OK;
    } else if (destination.user().isEmpty()) {
      throw destination.noCredentials();
    } else if (options.sending() == SubmitOptions.Sending.AFTER_ASKING) {
      view.confirm();
    }
    try {
      Verdict verdict = view.verdict(destination.deliver(bundle, terminal::note));
      return verdict == Verdict.AC
          ? ExitStatus.OK
          : verdict == Verdict.JE ? ExitStatus.JUDGE_FAULT : ExitStatus.FAILED;
    } catch (SiteFailureException e) {
      terminal.note("judge: " + e.getMessage());
      if (e.kind() == SiteFailureException.Kind.BLOCKED) {
        handOver(view, bundle);
      }
      return e.isUsersToFix() ? ExitStatus.BAD_INPUT : ExitStatus.JUDGE_FAULT;
    }
  }

  /** Leaves submitting to the user. */
  private void handOver(SubmitView view, Bundle bundle) {
    view.handOver(bundling.output() != null ? bundling.output() : saveInCache(bundle));
    view.clipboard(Clipboard.copy(bundle.bytes(), bundling.environment()));
  }
}
