package judge.command.grade;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.command.common.OverwriteGuard;
import judge.engine.cache.CacheKey;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.report.html.FeedbackPage;
import judge.report.html.HtmlReport;
import judge.support.files.TextFiles;

/** The folder with a page for each student. */
public final class FeedbackPages {
  private static final String OPTION = "--feedback";
  private static final int HEAD_BYTES = 1 << 16;
  private static final Pattern UNSAFE =
      Pattern.compile("[<>:\"/\\\\|?*%\\p{Cntrl}]|^[.]|(?i:^(?=(con|prn|aux|nul)$).)");

  private final HtmlReport html = new HtmlReport();
  private final OverwriteGuard guard;
  private final Map<String, Path> pages = new HashMap<>();

  /**
   * Refuses a page that may not be replaced. A page's name follows from its student's alone, unless
   * two differ only in letter case.
   */
  public FeedbackPages(Path folder, Collection<String> students, OverwriteGuard guard) {
    this.guard = guard;
    Map<String, Long> alike =
        students.stream()
            .collect(
                Collectors.groupingBy(
                    name -> name.toLowerCase(Locale.ROOT), Collectors.counting()));
    for (String student : students) {
      String name =
          UNSAFE
              .matcher(student)
              .replaceAll(one -> "%%%02X".formatted((int) one.group().charAt(0)));
      boolean twin = alike.getOrDefault(student.toLowerCase(Locale.ROOT), 0L) > 1;
      Path page =
          folder.resolve(
              name
                  + (twin ? "%" + new CacheKey().add(student).finish().substring(0, 6) : "")
                  + ".html");
      guard.claimReport(OPTION, page, html::recognises);
      pages.put(student, page);
    }
  }

  /**
   * A page that has a mark is never replaced by one that has none, or that would not explain it.
   */
  public void write(Gradebook book, StudentView view) {
    for (Gradebook.Student student : book.students()) {
      Path page = requireNonNull(pages.get(student.name()));
      boolean marked = student.marks().stream().allMatch(Mark::settled) && !student.absent();
      String earlier = Files.isRegularFile(page) ? TextFiles.start(page, HEAD_BYTES) : "";
      Gradebook.Entry entry = student.entry();
      if (student.unfinished()
          || (!marked && !earlier.isEmpty() && FeedbackPage.hasMark(earlier))
          || (entry != null && FeedbackPage.explains(earlier, entry))) {
        continue;
      }
      Gradebook.Student own =
          new Gradebook.Student(
              student.name(),
              student.marks().stream().map(view::of).toList(),
              List.of(),
              student.late(),
              student.entry());
      guard.write(page, out -> html.writeFeedback(book.withStudents(List.of(own)), out));
    }
  }
}
