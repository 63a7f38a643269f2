package judge.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.resolver.ClasspathResolver;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import judge.model.grade.Gradebook;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.report.Report;
import judge.report.ReportFormat;
import judge.support.files.FileStates;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;

/** Writes results as one page that loads nothing, and that reads the same without its script. */
public final class HtmlReport implements ReportFormat {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm xxx", Locale.ROOT);

  /** The only unescaped text is the style and the script, which ship in the jar. */
  record Page(
      String command,
      String when,
      String folder,
      Headline headline,
      List<Section> sections,
      boolean several,
      @Nullable GradeTable grades,
      @Nullable FeedbackPage feedback,
      String style,
      String script,
      String scriptHash) {}

  @Override
  public void write(Report report, OutputStream out) throws IOException {
    write(report.command(), folder(), Headline.of(report), sections(report), null, null, out);
  }

  @Override
  public void write(Gradebook gradebook, OutputStream out) throws IOException {
    write(
        "grade", folder(), Headline.of(gradebook), List.of(), GradeTable.of(gradebook), null, out);
  }

  /** The page for the one student of a gradebook. */
  public void writeFeedback(Gradebook own, OutputStream out) throws IOException {
    FeedbackPage page = FeedbackPage.of(own);
    write("grade", "", page.headline(), List.of(), null, page, out);
  }

  /** Where the page's commands have to be typed. */
  private static String folder() {
    return TextLines.line(Path.of("").toAbsolutePath().toString());
  }

  private static void write(
      String command,
      String folder,
      Headline headline,
      List<Section> sections,
      @Nullable GradeTable grades,
      @Nullable FeedbackPage feedback,
      OutputStream out)
      throws IOException {
    String script = feedback != null ? "" : TextFiles.resource("/judge/html/page.js");
    Page page =
        new Page(
            command,
            WHEN.format(ZonedDateTime.now()),
            folder,
            headline,
            sections,
            sections.size() > 1,
            grades,
            feedback,
            TextFiles.resource("/judge/html/page.css"),
            script,
            sha256(script));
    // In memory first, so that a failure to write is the file's own and not the engine's.
    StringWriter text = new StringWriter();
    new DefaultMustacheFactory(new ClasspathResolver("judge/html"))
        .compile("page.mustache")
        .execute(text, page);
    out.write(text.toString().getBytes(UTF_8));
  }

  private static List<Section> sections(Report report) {
    Results results = report.results();

    // Two problems may share a name, and a problem may have findings alone.
    Map<List<Object>, List<SolutionResult>> byProblem = new LinkedHashMap<>();
    for (SolutionResult result : results.solutions()) {
      byProblem
          .computeIfAbsent(
              List.of(result.problem().name(), result.problem().location()),
              any -> new ArrayList<>())
          .add(result);
    }
    FindingsPart findings = new FindingsPart(results.findings());
    Failures failures = new Failures(report.rerun(), results.solutions().size());
    List<Section> sections = new ArrayList<>();
    for (List<SolutionResult> solutions : byProblem.values()) {
      sections.add(Section.of(sections.size(), solutions, findings, failures, report.timings()));
    }
    for (String problem : findings.problemsLeft()) {
      sections.add(Section.ofFindings(sections.size(), problem, findings));
    }
    return sections;
  }

  private static String sha256(String text) {
    return Base64.getEncoder().encodeToString(FileStates.newSha256().digest(text.getBytes(UTF_8)));
  }

  @Override
  public boolean recognises(String start) {
    return start.matches("(?s)\\W*DOCTYPE html>.*<title>[^<]* judge \\w+</title>.*");
  }
}
