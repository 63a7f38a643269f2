package judge.cli.option;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import judge.command.common.OverwriteGuard;
import judge.command.grade.FeedbackPages;
import judge.command.grade.GradebookFile;
import judge.command.grade.Roster;
import judge.engine.judging.JudgingMode;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options by which marks go back to a course site and to the students. */
public final class HandBackOptions {
  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description = "Moodle's grading worksheet, Canvas's gradebook or GitHub Classroom's roster.")
  private @Nullable Path rosterFile;

  @Option(
      names = "--gradebook",
      paramLabel = "FILE",
      description = "Write the roster with the marks filled in.")
  private @Nullable Path gradebook;

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "The roster's column for the marks, where it has several.")
  private @Nullable String column;

  @Option(
      names = "--feedback",
      paramLabel = "DIR",
      description = "Write a page for each student, with no hidden input or answer.")
  private @Nullable Path feedback;

  @Option(
      names = "--replace-marks",
      description = "Also change the gradebook's cells that hold another number.")
  private boolean replace;

  private @Nullable Roster roster;
  private @Nullable GradebookFile filled;

  /**
   * Reads the roster, and refuses a file that cannot be written, before any time is spent on
   * marking.
   */
  public @Nullable Roster prepare(OverwriteGuard guard, Charset charset) {
    roster = rosterFile == null ? null : new Roster(rosterFile, charset, column);
    if (gradebook != null) {
      if (roster == null || rosterFile == null) {
        throw new BadInputException(
            "--gradebook fills in the file that --roster names; give that too");
      }
      guard.claimReport("--gradebook", gradebook, roster::recognises);
      guard.protect(List.of(rosterFile));
      boolean written = OverwriteGuard.wouldReplace(gradebook) && gradebook.toFile().length() > 0;
      filled =
          new GradebookFile(
              roster, written ? new Roster(gradebook, charset, column) : null, replace);
    } else if (replace) {
      throw new BadInputException(
          "--replace-marks changes the file that --gradebook names; give that too");
    }
    if (feedback != null) {
      guard.reserve("--feedback", feedback);
      AtomicFile.requireWritable(feedback.resolve("student.html"));
    }
    return roster;
  }

  public List<Path> files() {
    return Stream.of(rosterFile, gradebook, feedback).filter(Objects::nonNull).toList();
  }

  public @Nullable GradebookFile gradebook() {
    return filled;
  }

  public Optional<FeedbackPages> pages(Collection<String> students, OverwriteGuard guard) {
    return Optional.ofNullable(feedback).map(folder -> new FeedbackPages(folder, students, guard));
  }

  public JudgingMode adapt(JudgingMode mode) {
    return feedback == null ? mode : mode.with(JudgingMode.Option.REPLAY_FAILURES);
  }

  public void writeGradebook(OverwriteGuard guard) {
    if (gradebook != null && filled != null) {
      byte[] bytes = filled.bytes();
      guard.write(gradebook, out -> out.write(bytes));
    }
  }
}
