package judge.html;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.check.Detail;
import judge.check.Ruling;
import judge.files.Names;
import judge.files.TextFiles;
import judge.judging.CaseResult;
import judge.judging.SolutionResult;
import judge.problem.Problem;
import judge.problem.Verdict;
import judge.text.Units;
import judge.text.Visible;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one failure.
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
    List<Detail> details,
    String rerun) {
  private static final int INPUT_BYTES = 3000;
  private static final int INPUT_LINES = 100;

  static Card ofSolution(String id, SolutionResult result, boolean open) {
    return new Card(
        id,
        open,
        Badge.of(result.verdict()),
        Text.line(result.solution().label()),
        "",
        Text.line(result.ruling().message()),
        "",
        null,
        null,
        details(result.ruling(), false),
        "");
  }

  static Card ofCase(String id, SolutionResult result, CaseResult one, String rerun, boolean open) {
    Detail input = null;
    Diff diff = null;
    List<Detail> unread = List.of();
    try {
      input = input(one.testCase().input());
      diff = comparable(result.problem(), one) ? Diff.of(result.problem(), one) : null;
    } catch (IOException e) {
      unread = List.of(new Detail("a file could not be read", Text.line(Names.reason(e))));
    }
    List<Detail> details = new ArrayList<>(unread);
    details.addAll(details(one.ruling(), diff != null && diff.whole()));
    return new Card(
        id,
        open,
        Badge.of(one.verdict()),
        Text.line(result.solution().label()),
        Text.line(one.name()),
        Text.line(one.message()),
        Text.block(one.testCase().note()),
        input,
        diff,
        details,
        Text.block(rerun));
  }

  /** Whether the output was meant to be like the answer, and is known in full. */
  private static boolean comparable(Problem problem, CaseResult result) {
    Path output = result.output();
    return problem.tools().interactor() == null
        && (problem.rules() == null || problem.rules().passes() == 1)
        && result.testCase().answer() != null
        && (output == null
            ? result.verdict() == Verdict.WA || result.verdict() == Verdict.PE
            : !Names.hasExtension(output, "start"));
  }

  private static Detail input(Path file) throws IOException {
    long size = Files.size(file);
    try (InputStream in = TextFiles.open(file)) {
      List<String> lines = Visible.decode(in.readNBytes(INPUT_BYTES)).lines().toList();
      boolean cut = in.read() >= 0 || lines.size() > INPUT_LINES;
      String start = String.join("\n", lines.subList(0, Math.min(lines.size(), INPUT_LINES)));
      return new Detail(
          (cut ? "the start of " : "") + Units.size(size), Text.block(start) + (cut ? "\n…" : ""));
    }
  }

  /** The comparer's own excerpt is left out where the diff shows the same lines whole. */
  private static List<Detail> details(Ruling ruling, boolean diffed) {
    return ruling.details().stream()
        .filter(detail -> !(diffed && detail.title().equals(Detail.DIFFERENCE)))
        .map(detail -> new Detail(Text.line(detail.title()), Text.block(detail.text())))
        .toList();
  }
}
