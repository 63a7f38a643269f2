package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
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
import judge.model.problem.Comparison;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Outcome;
import judge.support.files.FileNames;
import judge.support.files.Scratch;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;

/**
 * Checks outputs on one case, with the problem's checkers or else by comparison with the answer.
 */
final class CaseCheck implements AutoCloseable {
  private final Session session;
  private final Problem problem;
  private final Checkers checkers;
  private final Case testCase;
  private Scratch.@Nullable Folder folder;
  private @Nullable Feedback feedback;
  private boolean printedCmsOutcome;
  private boolean hitWallCap;

  CaseCheck(Checkers checkers, Case testCase) {
    this.session = checkers.session();
    this.problem = checkers.problem();
    this.checkers = checkers;
    this.testCase = testCase;
  }

  /** A folder that no program sees as a whole. Most cases need none. */
  Path folder() {
    if (folder == null) {
      folder = session.scratch().newFolder();
    }
    return folder.path();
  }

  /** Where the last checker or interactor left its files. */
  Feedback feedback() {
    return requireNonNull(feedback);
  }

  Content answer() {
    Path file = testCase.answer();
    if (file == null) {
      return InputStream::nullInputStream;
    }
    return () -> {
      // It opens a small file several times sooner than Files.newInputStream does.
      InputStream in = new FileInputStream(file.toFile());
      return testCase.rules().comparison().rawBytes() ? in : TextFiles.afterMark(in, file);
    };
  }

  /** Checks the output for an input, which in a later pass is not the case's own. */
  CheckResult check(Path input, Output output) throws IOException {
    if (checkers.all().isEmpty()) {
      return Comparer.compare(answer(), output.content(), testCase.rules().comparison());
    }
    CheckResult result = CheckResult.ACCEPTED;
    for (Checker checker : checkers.all()) {
      try (Run run = session.runner().run(job(checker, input, output))) {
        hitWallCap |= run.stop() == ExceededLimit.WALL;
        printedCmsOutcome |= checker.printedCmsOutcome(run);
        result = checker.check(run, feedback());
      }
      if (result.verdict() != Verdict.AC) {
        break;
      }
    }
    return result;
  }

  /**
   * The job of a checker or, with no output, an interactor. It gets a new folder with copies of the
   * case's files, since an earlier tool may have left links in its own.
   */
  Job job(Checker checker, Path input, @Nullable Output output) throws IOException {
    boolean raw = testCase.rules().raw();
    Path own = Files.createDirectory(newPath());
    Path next = own.resolve("feedback");
    feedback =
        new Feedback(
            feedback != null && Files.isDirectory(feedback.folder(), LinkOption.NOFOLLOW_LINKS)
                ? Files.move(feedback.folder(), next)
                : Files.createDirectory(next));
    WorkingFolder.addOwnFiles(problem, checker.tool().program(), own);
    return checker.job(
        session.cleanFiles().privateCopy(input, raw, own),
        output == null ? null : session.cleanFiles().ofOutput(output, raw, own),
        testCase.answer() == null
            ? Files.write(own.resolve("empty.ans"), new byte[0])
            : session.cleanFiles().privateCopy(testCase.answer(), raw, own),
        feedback,
        testCase.rules().checker().of(checker.tool().source()));
  }

  /** Takes a file that a tool wrote out of the reach of later ones. */
  Path takeAway(Path written) throws IOException {
    return Files.move(written, newPath());
  }

  private Path newPath() {
    return folder().resolve(FileNames.base(session.scratch().newPath()));
  }

  /**
   * The result of {@link #check}, or JE if it rests only on the word of a checker that accepts
   * anything.
   */
  CheckResult unlessBlind(CheckResult result, Output output) throws IOException {
    boolean onItsWord =
        result.outcome() == Outcome.Kind.FULL
            && (printedCmsOutcome
                || !Comparer.accepts(
                    answer(), output.content(), Comparison.of(Comparison.Mode.TOKENS, null)));
    return onItsWord && checkers.junk().passEverywhere(testCase)
        ? CheckResult.of(Verdict.JE, checkers.junk().message(printedCmsOutcome), List.of())
        : result;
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
