package judge.engine.judging;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.engine.check.Checker;
import judge.engine.check.Comparer;
import judge.engine.check.Content;
import judge.engine.check.Feedback;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.support.files.Scratch;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;

/**
 * Checks outputs on one case, with the problem's checkers or else by comparison with the answer.
 */
final class CaseCheck implements AutoCloseable {
  private final Session session;
  private final Problem problem;
  private final List<Checker> checkers;
  private final Case testCase;
  private Scratch.@Nullable Folder folder;
  private boolean hitWallCap;

  CaseCheck(Session session, Problem problem, List<Checker> checkers, Case testCase) {
    this.session = session;
    this.problem = problem;
    this.checkers = checkers;
    this.testCase = testCase;
  }

  /** The checkers' working folder, which the solution never sees. Most cases need none. */
  Path folder() {
    if (folder == null) {
      folder = session.scratch().newFolder();
    }
    return folder.path();
  }

  Feedback feedback() throws IOException {
    return new Feedback(Files.createDirectories(folder().resolve("feedback")));
  }

  Content answer() {
    Path file = testCase.answer();
    if (file == null) {
      return InputStream::nullInputStream;
    }
    return () ->
        testCase.rules().comparison().rawBytes()
            ? Files.newInputStream(file)
            : TextFiles.open(file);
  }

  /** Checks the output for an input, which in a later pass is not the case's own. */
  CheckResult check(Path input, Output output) throws IOException {
    if (checkers.isEmpty()) {
      return Comparer.compare(answer(), output.content(), testCase.rules().comparison());
    }
    CheckResult result = CheckResult.ACCEPTED;
    for (Checker checker : checkers) {
      Path printed = session.cleanFiles().ofOutput(output, testCase.rules().raw(), folder());
      try (Run run = session.runner().run(job(checker, input, printed))) {
        hitWallCap |= run.stop() == ExceededLimit.WALL;
        result = checker.check(run, feedback());
      }
      if (result.verdict() != Verdict.AC) {
        break;
      }
    }
    return result;
  }

  /** The job of a checker or, with no output, an interactor. It gets copies of the case's files. */
  Job job(Checker checker, Path input, @Nullable Path output) throws IOException {
    boolean raw = testCase.rules().raw();
    WorkingFolder.addOwnFiles(problem, checker.tool().program(), folder());
    return checker.job(
        session.cleanFiles().privateCopy(input, raw, folder()),
        output,
        testCase.answer() == null
            ? Files.write(folder().resolve("empty.ans"), new byte[0])
            : session.cleanFiles().privateCopy(testCase.answer(), raw, folder()),
        feedback(),
        testCase.rules().checker().of(checker.tool().source()));
  }

  /** Whether a checker was stopped at its wall-clock cap, which a busy machine can cause. */
  boolean hitWallCap() {
    return hitWallCap;
  }

  @Override
  public void close() {
    if (folder != null) {
      folder.close();
    }
  }
}
