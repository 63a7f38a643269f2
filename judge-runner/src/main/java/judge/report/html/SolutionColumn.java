package judge.report.html;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import judge.model.result.CaseResult;
import judge.model.result.SolutionResult;
import judge.model.result.Usage;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * A solution's results under the names that the page gives it.
 *
 * @param brief its file's name without the folders, or the start of its command
 */
record SolutionColumn(
    String letter,
    String label,
    String brief,
    SolutionResult result,
    Map<String, CaseResult> byCase) {

  static SolutionColumn of(int index, SolutionResult result) {
    String label = TextLines.line(result.solution().label());
    Map<String, CaseResult> byCase = new HashMap<>();
    result.cases().forEach(one -> byCase.put(one.name(), one));
    return new SolutionColumn(
        TextLines.letter(index),
        label,
        result.solution().source() == null
            ? label
            : TextLines.line(FileNames.base(result.solution().source())),
        result,
        byCase);
  }

  Stream<Usage> usages() {
    return result.cases().stream().map(CaseResult::usage).filter(Objects::nonNull);
  }

  @Nullable Long peakMemory() {
    return usages().reduce(Usage::max).map(Usage::memory).orElse(null);
  }
}
