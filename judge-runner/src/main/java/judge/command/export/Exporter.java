package judge.command.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.command.common.ProblemLoader;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.SkippedCheck;
import judge.model.problem.Solution;
import judge.model.result.CaseResult;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.concurrency.Interruption;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/**
 * {@code judge export}: writes a draft, judges the listed solutions on it, and only then puts it in
 * place.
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

  public Exporter(Session session, ProblemLoader loader, Terminal terminal) {
    this.session = session;
    this.loader = loader;
    this.terminal = terminal;
  }

  /** Returns whether the export was checked and written. */
  public boolean export(String name, Target target, Path out) {
    if (Files.exists(out, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(
          out, "is already there, and an export replaces nothing; name another");
    }
    AtomicFile.requireWritable(out);
    Problem problem = loader.settle(loader.loadOne(name));
    SolutionJudge.requireCases(problem);
    Path draft = session.scratch().newPath();
    PackageWriter files = new PackageWriter(session, problem, draft);
    files.refuse(!problem.leftOut().isEmpty(), "tests that the judge had to leave out");
    if (problem.allSolutions().isEmpty()) {
      throw new BadInputException(
          problem.location(),
          "lists no solution by which an export could be checked; name one with 'solution' in cases.yaml");
    }

    IcpcExport icpc = target == Target.ICPC ? new IcpcExport(files) : null;
    FolderExport folder = icpc == null ? new FolderExport(files) : null;
    List<String> notes = new ArrayList<>(icpc == null ? List.of() : icpc.write());
    problem.skipped().stream()
        .filter(SkippedCheck::solution)
        .forEach(
            one -> notes.add(SafeText.line(one.subject() + " is not exported: " + one.reason())));
    Map<String, SolutionResult> solutions = new LinkedHashMap<>();
    for (JurySolution listed : problem.allSolutions()) {
      SolutionResult result = judge(problem, listed);
      if (!result.outcome().isFull() && !result.outcome().kind().fallsShort()) {
        throw new BadInputException(
            listed.source(),
            "gets "
                + result.outcome().summary()
                + ", so an export cannot be checked; see 'judge verify'");
      }
      solutions.put(
          files.copySolution(listed, icpc == null ? "solutions" : IcpcExport.folderFor(result)),
          result);
    }
    if (folder != null) {
      folder.write(solutions);
    }
    if (!agrees(problem, draft, solutions)) {
      terminal.line(
          Style.BAD.of("FAIL"),
          Style.PLAIN.of(": the export judges differently, so nothing was written"));
      return false;
    }
    AtomicFile.publish(
        out, hidden -> copy(draft, hidden, FileNames.extension(out).matches("(?i)zip|kpp")));
    notes.forEach(note -> terminal.line(Style.FAINT.of("note: "), Style.PLAIN.of(note)));
    terminal.line(
        Style.GOOD.of("ok"),
        Style.PLAIN.of(
            ": wrote "
                + SafeText.line(FileNames.shown(out))
                + ", with "
                + Units.count(problem.cases().size(), "case")
                + " and the same results for "
                + Units.count(solutions.size(), "solution")));
    return true;
  }

  private SolutionResult judge(Problem problem, JurySolution listed) {
    terminal.progress("judging " + FileNames.base(listed.source()));
    SolutionResult result =
        SolutionJudge.judge(
            session,
            problem,
            Solution.of(problem, listed),
            JudgingMode.of(
                problem.scoring()
                    ? JudgingMode.Reach.AS_THE_PROBLEM_SAYS
                    : JudgingMode.Reach.FIRST_FAILURE,
                JudgingMode.Option.KEEP_NO_FILES),
            SolutionJudge.Listener.NONE);
    Interruption.check();
    return result;
  }

  private boolean agrees(Problem original, Path draft, Map<String, SolutionResult> solutions) {
    Problem loaded = loader.load(draft);
    // Somebody else's programs stay somebody else's, even in a plain folder, and the user's stay
    // the user's.
    if (original.confinement() == null) {
      loaded = loaded.withConfinement(null);
    } else if (loaded.confinement() == null) {
      loaded = loader.load(zip(draft, draft.resolveSibling(FileNames.base(draft) + ".zip")));
    }
    Problem written = loader.settle(loaded);
    boolean all = true;
    for (Map.Entry<String, SolutionResult> one : solutions.entrySet()) {
      SolutionResult before = one.getValue();
      Path source = written.folder().resolve(one.getKey());
      SolutionResult after =
          judge(
              written,
              written.allSolutions().stream()
                  .filter(listed -> listed.source().equals(source))
                  .findFirst()
                  .orElse(JurySolution.of(source, before.verdict())));
      boolean same =
          after.outcome().kind() != Outcome.Kind.FAULT
              && before.outcome().isFull() == after.outcome().isFull()
              && (before.score() == null || after.score() == null || !original.scoring()
                  ? before.verdict().coarse() == after.verdict().coarse()
                  : Math.abs(before.score() - after.score()) < 1e-4);
      terminal.line(
          (same ? Style.GOOD : Style.BAD).of(same ? "  same " : "  differs "),
          Style.PLAIN.of(
              SafeText.line(
                  before.solution().label()
                      + ": "
                      + brief(before)
                      + (same
                          ? ""
                          : " here, but "
                              + brief(after)
                              + " in the export "
                              + after
                                  .decidingCase()
                                  .map(CaseResult::explanation)
                                  .orElse(after.check().explanation())))));
      all &= same;
    }
    return all;
  }

  private static String brief(SolutionResult result) {
    return result.outcome().word()
        + (result.score() == null ? "" : ", score " + Units.decimal(result.score(), 4));
  }

  private static void copy(Path draft, Path to, boolean zipped) throws IOException {
    if (zipped) {
      zip(draft, to);
      return;
    }
    for (Path file : Folders.filesUnder(draft)) {
      Path copy = to.resolve(draft.relativize(file));
      Files.createDirectories(requireNonNull(copy.getParent()));
      Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
    }
  }

  private static Path zip(Path folder, Path zip) {
    AtomicFile.write(
        zip,
        out -> {
          ZipArchiveOutputStream entries = new ZipArchiveOutputStream(out);
          for (Path file : Folders.filesUnder(folder)) {
            ZipArchiveEntry entry = new ZipArchiveEntry(FileNames.slashed(folder.relativize(file)));
            entry.setUnixMode(
                UnixStat.FILE_FLAG
                    | (Files.isExecutable(file)
                        ? UnixStat.DEFAULT_DIR_PERM
                        : UnixStat.DEFAULT_FILE_PERM));
            entries.putArchiveEntry(entry);
            Files.copy(file, entries);
            entries.closeArchiveEntry();
          }
          entries.finish();
        });
    return zip;
  }
}
