package judge.report.html;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.model.grade.Mark;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.Detail;
import judge.model.result.SolutionResult;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one failure, or of a case that was not judged.
 *
 * @param caseName empty where no case explains the verdict, as for a compile error
 */
record Card(
    String id,
    boolean open,
    Badge verdict,
    String solution,
    String caseName,
    String message,
    String note,
    @Nullable Detail input,
    @Nullable Diff diff,
    List<WholeFile> files,
    List<Detail> details,
    String rerun) {
  private static final int INPUT_BYTES = 3000;
  private static final int INPUT_LINES = 100;

  static Card ofSolution(String id, SolutionResult result, boolean open) {
    return new Card(
        id,
        open,
        Badge.of(result.verdict()),
        TextLines.line(result.solution().label()),
        "",
        TextLines.line(result.check().message()),
        "",
        null,
        null,
        List.of(),
        details(result.check().details(), /* diffed= */ false),
        "");
  }

  static Card ofMark(String id, Badge badge, String whose, Mark mark) {
    return new Card(
        id,
        /* open= */ false,
        badge,
        TextLines.line(
            mark.file() + (mark.failedCase().isEmpty() ? "" : " on " + mark.failedCase())),
        TextLines.line(whose),
        TextLines.line(mark.headline()),
        "",
        null,
        null,
        List.of(),
        details(mark.details(), /* diffed= */ false),
        TextLines.block(mark.rerun()));
  }

  static Card ofErrors(String id, SolutionResult result, CaseResult accepted) {
    return new Card(
        id,
        /* open= */ false,
        Badge.of(accepted.verdict()),
        TextLines.line(result.solution().label()),
        TextLines.line(accepted.name()),
        TextLines.line(accepted.errors().strip().lines().findFirst().orElse("")),
        "",
        null,
        null,
        List.of(),
        List.of(new Detail("standard error", TextLines.block(accepted.errors()))),
        "");
  }

  static Card ofCase(
      String id,
      SolutionResult result,
      CaseResult one,
      String rerun,
      boolean open,
      WholeFile.Budget budget) {
    List<WholeFile> files = new ArrayList<>();
    Detail input = null;
    Diff diff = null;
    List<Detail> unread = List.of();
    try {
      input = one.testCase().recipe() == null ? input(one.testCase().input()) : null;
      diff = comparable(result.problem(), one) ? Diff.of(result.problem(), one) : null;
      addFiles(files, result.problem(), one, diff, budget);
    } catch (IOException e) {
      unread = List.of(new Detail("a file could not be read", TextLines.line(FileNames.reason(e))));
    }
    List<Detail> details = new ArrayList<>(unread);
    details.addAll(details(one.check().details(), diff != null && diff.whole()));
    return new Card(
        id,
        open,
        Badge.of(one.verdict()),
        TextLines.line(result.solution().label()),
        TextLines.line(one.name()),
        TextLines.line(one.message()),
        TextLines.block(one.testCase().note()),
        input,
        diff,
        files,
        details,
        TextLines.block(rerun));
  }

  /** The output and the answer in full, unless the diff already shows every line. */
  private static void addFiles(
      List<WholeFile> files,
      Problem problem,
      CaseResult result,
      @Nullable Diff diff,
      WholeFile.Budget budget)
      throws IOException {
    if (diff != null && diff.whole() && !diff.before() && !diff.after()) {
      return;
    }
    Path output = result.output();
    if (output != null) {
      files.add(
          budget.quote(
              FileNames.hasExtension(output, "start")
                  ? "The start of the output"
                  : "The whole output",
              output));
    }
    Path answer = result.testCase().answer();
    if (diff != null && answer != null && Files.size(answer) > 0) {
      WholeFile whole = budget.quote("The whole answer", answer);
      // An answer that was unpacked or generated for this command will be gone when the page is
      // read.
      if (whole.quoted() || answer.startsWith(problem.location())) {
        files.add(whole);
      }
    }
  }

  /** Whether the output was meant to be like the answer, and is known in full. */
  private static boolean comparable(Problem problem, CaseResult result) {
    Path output = result.output();
    return !problem.interactiveOrMultiPass()
        && result.testCase().answer() != null
        && result.testCase().recipe() == null
        && (output == null
            ? result.verdict() == Verdict.WA || result.verdict() == Verdict.PE
            : !FileNames.hasExtension(output, "start"));
  }

  private static Detail input(Path file) throws IOException {
    long size = Files.size(file);
    try (InputStream in = TextFiles.open(file)) {
      List<String> lines = SafeText.decode(in.readNBytes(INPUT_BYTES)).lines().toList();
      boolean cut = in.read() >= 0 || lines.size() > INPUT_LINES;
      String start = String.join("\n", lines.subList(0, Math.min(lines.size(), INPUT_LINES)));
      return new Detail(
          (cut ? "the start of " : "") + Units.size(size),
          TextLines.block(start) + (cut ? "\n…" : ""));
    }
  }

  /** The comparer's own excerpt is left out where the diff shows the same lines whole. */
  private static List<Detail> details(List<Detail> details, boolean diffed) {
    return details.stream()
        .filter(detail -> !(diffed && detail.kind() == Detail.Kind.DIFFERENCE))
        .map(detail -> new Detail(TextLines.line(detail.title()), TextLines.block(detail.text())))
        .toList();
  }
}
