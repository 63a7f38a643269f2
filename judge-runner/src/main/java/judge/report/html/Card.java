package judge.report.html;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.model.result.SolutionResult;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one failure, or of a case that was not judged.
 *
 * @param caseName empty where no case explains the verdict, as for a compile error
 */
@RecordBuilder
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
    List<Loss> losses)
    implements CardBuilder.With {
  /**
   * A case or a group that cost points.
   *
   * @param link the id of the card with its input; empty if there is none
   */
  record Loss(Badge badge, String name, String link, String why) {}

  /** A card with a heading alone. */
  static Card of(String id, Badge verdict, String solution, String caseName, String message) {
    return new Card(
        id,
        /* open= */ false,
        verdict,
        TextLines.line(solution),
        TextLines.line(caseName),
        TextLines.line(message),
        "",
        null,
        null,
        List.of(),
        List.of(),
        "",
        null,
        List.of());
  }

  /** For a verdict that no case explains. */
  static Card ofCheck(String id, String solution, CheckResult check) {
    return of(id, Badge.of(check.verdict()), solution, "", check.headline())
        .withNote(
            check.headline().equals(check.message().strip()) ? "" : TextLines.line(check.message()))
        .withDetails(details(check.details(), /* diffed= */ false));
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
    return of(
            id,
            Badge.of(accepted.verdict()),
            result.solution().label(),
            accepted.name(),
            accepted.errors().strip().lines().findFirst().orElse(""))
        .withDetails(List.of(new Detail("standard error", TextLines.block(accepted.errors()))));
  }

  /**
   * Everything but the input.
   *
   * @param outputKnown whether a result with no output file printed nothing
   */
  static Card ofCase(
      String id,
      Problem problem,
      String solution,
      CaseResult one,
      boolean outputKnown,
      WholeFile.Budget budget) {
    List<WholeFile> files = new ArrayList<>();
    Listing dialogue = Listing.ofDialogue(one.dialogue());
    Diff diff = null;
    List<Detail> details = new ArrayList<>();
    try {
      diff =
          (outputKnown || one.output() != null) && comparable(problem, one)
              ? Diff.of(problem, one)
              : null;
      addFiles(files, problem, one, diff, budget);
    } catch (IOException e) {
      details.add(new Detail("a file could not be read", TextLines.line(FileNames.reason(e))));
    }
    details.addAll(details(without(dialogue, one.check().details()), diff != null && diff.whole()));
    return of(
            id,
            Badge.of(one),
            solution,
            one.name(),
            one.verdict() == Verdict.AC ? explained(one) : one.message())
        .withNote(TextLines.block(one.testCase().note()))
        .withDiff(diff)
        .withFiles(files)
        .withDetails(details)
        .withDialogue(dialogue);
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
