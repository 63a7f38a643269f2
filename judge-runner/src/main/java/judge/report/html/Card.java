package judge.report.html;

import java.io.IOException;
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
    @Nullable Listing input,
    @Nullable Diff diff,
    List<WholeFile> files,
    List<Detail> details,
    String rerun,
    @Nullable Listing dialogue,
    List<Loss> losses) {
  /**
   * A case or a group that cost points.
   *
   * @param link the id of the card with its input; empty if there is none
   */
  record Loss(Badge badge, String name, String link, String why) {}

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
        "",
        null,
        List.of());
  }

  static Card ofMark(
      String id, Badge badge, String whose, Mark mark, @Nullable Listing input, List<Loss> losses) {
    Listing dialogue =
        mark.lost().isEmpty() ? null : Listing.ofDialogue(mark.lost().get(0).dialogue());
    return new Card(
        id,
        /* open= */ false,
        badge,
        TextLines.line(
            mark.file() + (mark.failedCase().isEmpty() ? "" : " on " + mark.failedCase())),
        TextLines.line(whose),
        TextLines.line(mark.headline()),
        "",
        input,
        null,
        List.of(),
        details(without(dialogue, mark.details()), /* diffed= */ false),
        TextLines.block(mark.rerun()),
        dialogue,
        losses);
  }

  static Card ofInput(String id, String name, Listing input) {
    return new Card(
        id,
        /* open= */ false,
        new Badge("idle", "input"),
        "",
        TextLines.line(name),
        "",
        "",
        input,
        null,
        List.of(),
        List.of(),
        "",
        null,
        List.of());
  }

  private static List<Detail> without(@Nullable Listing dialogue, List<Detail> details) {
    return details.stream()
        .filter(detail -> dialogue == null || detail.kind() != Detail.Kind.DIALOGUE)
        .toList();
  }

  boolean anyLosses() {
    return !losses.isEmpty();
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
        "",
        null,
        List.of());
  }

  static Card ofCase(
      String id,
      SolutionResult result,
      CaseResult one,
      String rerun,
      boolean open,
      WholeFile.Budget budget) {
    List<WholeFile> files = new ArrayList<>();
    Listing input = null;
    Listing dialogue = Listing.ofDialogue(one.dialogue());
    Diff diff = null;
    List<Detail> unread = List.of();
    try {
      input =
          one.testCase().recipe() == null
              ? Listing.ofInput(
                  one.testCase().input(),
                  one.testCase().input().startsWith(result.problem().location()),
                  Listing.inputLine(one.testCase(), Diff.namedLine(one)),
                  budget)
              : null;
      diff = comparable(result.problem(), one) ? Diff.of(result.problem(), one) : null;
      addFiles(files, result.problem(), one, diff, budget);
    } catch (IOException e) {
      unread = List.of(new Detail("a file could not be read", TextLines.line(FileNames.reason(e))));
    }
    List<Detail> details = new ArrayList<>(unread);
    details.addAll(details(without(dialogue, one.check().details()), diff != null && diff.whole()));
    return new Card(
        id,
        open,
        Badge.of(one),
        TextLines.line(result.solution().label()),
        TextLines.line(one.name()),
        TextLines.line(one.verdict() == Verdict.AC ? explained(one) : one.message()),
        TextLines.block(one.testCase().note()),
        input,
        diff,
        files,
        details,
        TextLines.block(rerun),
        dialogue,
        List.of());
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

  /** What a case came to, and why. */
  static String explained(CaseResult one) {
    return one.check().meaning() + (one.message().isEmpty() ? "" : ": " + one.message());
  }

  /** The comparer's own excerpt is left out where the diff shows the same lines whole. */
  private static List<Detail> details(List<Detail> details, boolean diffed) {
    return details.stream()
        .filter(detail -> !(diffed && detail.kind() == Detail.Kind.DIFFERENCE))
        .map(detail -> new Detail(TextLines.line(detail.title()), TextLines.block(detail.text())))
        .toList();
  }
}
