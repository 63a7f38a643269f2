package judge.cli.option;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import judge.command.common.OverwriteGuard;
import judge.command.grade.Roster;
import judge.model.grade.Gradebook;
import judge.report.html.HtmlReport;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options by which marks go back to a course site and to the students. */
public final class HandBackOptions {
  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description =
          "Moodle's grading worksheet or Canvas's gradebook, so that absent students appear.")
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

  private @Nullable Roster roster;

  /**
   * Reads the roster, and refuses a file that cannot be written, before any time is spent on
   * marking.
   */
  public @Nullable Roster prepare(OverwriteGuard guard, Charset charset) {
    roster = rosterFile == null ? null : new Roster(rosterFile, charset);
    if (gradebook != null) {
      if (roster == null || rosterFile == null) {
        throw new BadInputException(
            "--gradebook fills in the file that --roster names; give that too");
      }
      roster.chooseColumn(column);
      guard.claimReport("--gradebook", gradebook, roster::recognises);
      guard.protect(List.of(rosterFile));
    }
    if (feedback != null) {
      AtomicFile.requireWritable(feedback.resolve("student.html"));
    }
    return roster;
  }

  public List<Path> files() {
    return Stream.of(rosterFile, gradebook, feedback).filter(Objects::nonNull).toList();
  }

  public void write(Gradebook book, OverwriteGuard guard) {
    if (gradebook != null && roster != null) {
      byte[] filled = roster.filledFrom(book);
      guard.write(gradebook, out -> out.write(filled));
    }
    if (feedback == null) {
      return;
    }
    HtmlReport html = new HtmlReport();
    Set<String> taken = new HashSet<>();
    for (Gradebook.Student student : book.students()) {
      String name = student.name().replaceAll("[^\\p{L}\\p{M}\\d_ -]", "_");
      while (!taken.add(name.toLowerCase(Locale.ROOT))) {
        name += "_";
      }
      Path page = feedback.resolve(name + ".html");
      guard.claimReport("--feedback", page, html::recognises);
      guard.write(page, out -> html.writeFeedback(book.forStudent(student), out));
    }
  }
}
