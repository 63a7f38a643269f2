package judge.command.export;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import judge.command.common.CaseFilter;
import judge.command.common.ProblemLoader;
import judge.command.verify.Verification;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.SkippedCheck;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.Finding;
import judge.model.result.Outcome;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.report.terminal.VerifyView;
import judge.support.concurrency.Interruption;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * {@code judge export}: verifies a problem, writes a draft, verifies that too, and only then puts
 * it in place.
 */
public final class Exporter {
  /** What can be written. */
  public enum Target {
    ICPC,
    FOLDER
  }

  private final Session session;
  private final ProblemLoader loader;
  private final Terminal terminal;
  private final VerifyView view;

  public Exporter(Session session, ProblemLoader loader, Terminal terminal, RerunCommand rerun) {
    this.session = session;
    this.loader = loader;
    this.terminal = terminal;
    view = new VerifyView(terminal, rerun);
  }

  /** The export is written only if the outcome is full. */
  public Outcome.Kind export(String name, Target target, Path out) {
    if (Files.exists(out, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(
          out, "is already there, and an export replaces nothing; name another");
    }
    AtomicFile.requireWritable(out);
    Problem problem = loader.settle(loader.loadOne(name, null, CaseFilter.ALL));
    SolutionJudge.requireCases(problem);
    PackageWriter files = new PackageWriter(session, problem, session.scratch().newPath());
    files.refuse(!problem.leftOut().isEmpty(), "tests that the judge had to leave out");
    problem.cases().forEach(files::requireAnswer);
    FormatWriter writer = target == Target.ICPC ? new IcpcExport(files) : new FolderExport(files);

    terminal.progress("verifying " + problem.name());
    Results verified = Verification.quietly(session, problem);
    if (verified.exitStatus() != 0) {
      showFailures(verified);
      verified.solutions().stream()
          .filter(result -> result.exitStatus() != 0)
          .forEach(view::judged);
      fail("the problem does not pass 'judge verify'");
      return verified.outcome();
    }
    verified.findings().stream()
        .filter(finding -> finding.status() == Finding.Status.WARNING)
        .forEach(view::found);
    Map<String, Claim> filed = writer.write(claims(files, verified));
    if (!agrees(problem, files.root, filed, target)) {
      fail("the export judges differently");
      return Outcome.Kind.FAULT;
    }
    Archive.publish(files.root, out);
    if (target == Target.ICPC && !FileNames.stem(out).matches("[a-z\\d]+")) {
      files.notes.add("Kattis wants a package's name to hold only small letters and digits");
    }
    files.notes.forEach(
        note -> terminal.line(Style.FAINT.of("note: "), Style.PLAIN.of(SafeText.line(note))));
    List<String> onlyForKattis = writer.onlyForKattis();
    terminal.line(
        onlyForKattis.isEmpty() ? Style.GOOD.of("ok") : Style.WARNING.of("ok for Kattis only"),
        Style.PLAIN.of(
            ": wrote "
                + SafeText.line(FileNames.shown(out))
                + ", with "
                + Units.count(problem.cases().size(), "case")
                + " and the same results for "
                + Units.count(filed.size(), "solution")
                + (onlyForKattis.isEmpty()
                    ? ""
                    : "; DOMjudge cannot run "
                        + String.join(" or ", onlyForKattis)
                        + ", and will refuse it")));
    return Outcome.Kind.FULL;
  }

  private void fail(String cause) {
    terminal.line(Style.BAD.of("FAIL"), Style.PLAIN.of(": " + cause + ", so nothing was written"));
  }

  private void showFailures(Results results) {
    results.findings().stream()
        .filter(
            finding ->
                finding.status() == Finding.Status.FAILED
                    || finding.status() == Finding.Status.FAULT)
        .forEach(view::found);
  }

  /** Each solution that can be exported, with its result on every case. */
  private List<Claim> claims(PackageWriter files, Results verified) {
    Problem problem = files.problem;
    problem.skipped().stream()
        .filter(SkippedCheck::solution)
        .forEach(one -> files.notes.add(one.subject() + " is not exported: " + one.reason()));
    List<Claim> claims = new ArrayList<>();
    for (JurySolution listed : problem.allSolutions()) {
      Optional<SolutionResult> result = resultOf(listed.source(), verified).map(this::onEveryCase);
      if (result.isPresent() && result.get().outcome().kind() != Outcome.Kind.FAULT) {
        claims.add(new Claim(listed, result.get()));
      } else {
        files.notes.add(
            Solution.of(problem, listed).label()
                + " is not exported: "
                + result
                    .map(one -> "it gets " + one.outcome().summary())
                    .or(() -> Verification.whyCannotRun(session, problem, listed))
                    .orElseThrow());
      }
    }
    if (claims.isEmpty()) {
      throw new BadInputException(
          problem.location(),
          "lists no solution that can be run here to check an export; name one with 'solution' in cases.yaml");
    }
    return claims;
  }

  private static Optional<SolutionResult> resultOf(Path source, Results results) {
    return results.solutions().stream()
        .filter(result -> source.equals(result.solution().source()))
        .findFirst();
  }

  private SolutionResult onEveryCase(SolutionResult known) {
    if (known.cases().size() == known.problem().cases().size() || known.verdict() == Verdict.CE) {
      return known;
    }
    terminal.progress("judging " + known.solution().label());
    SolutionResult result =
        SolutionJudge.judge(
            session,
            known.problem(),
            known.solution(),
            JudgingMode.of(JudgingMode.Reach.ALL_CASES, JudgingMode.Option.KEEP_NO_FILES),
            SolutionJudge.Listener.NONE);
    Interruption.check();
    return result;
  }

  private boolean agrees(Problem original, Path draft, Map<String, Claim> filed, Target target) {
    terminal.progress("verifying the export");
    Problem loaded = loader.load(draft);
    // The user's own programs need no sandbox, even in a package.
    Problem written = original.confinement() == null ? loaded.withConfinement(null) : loaded;
    Results results = Verification.quietly(session, written);
    showFailures(results);
    boolean all = results.exitStatus() == 0;
    for (Map.Entry<String, Claim> one : filed.entrySet()) {
      all &=
          showComparison(
              one.getValue(),
              resultOf(written.folder().resolve(one.getKey()), results).orElse(null));
    }
    List<String> objections =
        all && target == Target.ICPC ? StrictReader.objections(session, written) : List.of();
    objections.forEach(
        objection ->
            terminal.line(Style.BAD.of("  FAIL "), Style.PLAIN.of(SafeText.line(objection))));
    return all && objections.isEmpty();
  }

  /** The export's own claim holds the verdict, so only the score is left to compare. */
  private boolean showComparison(Claim claim, @Nullable SolutionResult after) {
    SolutionResult before = claim.result();
    boolean same =
        after != null
            && after.exitStatus() == 0
            && (!before.problem().scoring()
                || !claim.nearTheLimit().isEmpty()
                || Math.abs(
                        Objects.requireNonNullElse(before.score(), 0.0)
                            - Objects.requireNonNullElse(after.score(), 0.0))
                    < 1e-4);
    String difference =
        same
            ? ""
            : after == null
                ? " here, but it cannot be run in the export"
                : " here, but "
                    + brief(after)
                    + " in the export"
                    + (after.language().equals(before.language())
                        ? ""
                        : ", under " + after.language())
                    + ": "
                    + after.decidingCase().map(CaseResult::message).orElse(after.check().message());
    terminal.line(
        (same ? Style.GOOD : Style.BAD).of(same ? "  same " : "  differs "),
        Style.PLAIN.of(
            SafeText.line(before.solution().label() + ": " + brief(before) + difference)));
    return same;
  }

  private static String brief(SolutionResult result) {
    return result.outcome().word()
        + (result.score() == null ? "" : ", score " + Units.decimal(result.score(), 4));
  }
}
