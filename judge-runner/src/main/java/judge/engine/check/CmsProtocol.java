package judge.engine.check;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.process.Run;
import judge.model.problem.JudgingRules;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;

/**
 * INPUT ANSWER OUTPUT, with an outcome from 0 to 1 on standard output and a message on standard
 * error.
 */
final class CmsProtocol implements CheckerProtocol {
  private static final Map<String, String> STOCK_TEXTS =
      Map.of(
          "translate:success",
          "the output is correct",
          "translate:partial",
          "the output is partially correct",
          "translate:wrong",
          "the output is not correct");

  @Override
  public List<String> arguments(List<String> own, CheckedFiles files, boolean appendFiles) {
    return Stream.concat(
            own.stream(),
            Stream.of(files.input(), files.answer(), files.output())
                .filter(any -> appendFiles)
                .map(Path::toString))
        .toList();
  }

  @Override
  public String message(Run run, Feedback feedback) {
    return run.errors()
        .lines()
        .map(line -> STOCK_TEXTS.getOrDefault(line.strip(), line))
        .collect(Collectors.joining("\n"));
  }

  @Override
  public Decision decision(Run run, Feedback feedback, JudgingRules rules)
      throws NoVerdictException {
    if (!run.exit().succeeded()) {
      throw new NoVerdictException(run, "cms");
    }
    double share =
        Math.min(
            1,
            outcome(run)
                .orElseThrow(
                    () ->
                        new NoVerdictException(
                            "printed no outcome, such as 0.0 or 1.0, on its first line")));
    // With no points to take a share of, only the full outcome is right.
    boolean scored = rules.objective() != JudgingRules.Objective.PASS_FAIL;
    return share <= 0 || (share < 1 && !scored)
        ? new Decision(Verdict.WA, null)
        : new Decision(Verdict.AC, scored ? new CheckResult.Score(share, /* share= */ true) : null);
  }

  static Optional<Double> outcome(Run run) {
    return run.output()
        .text(256)
        .lines()
        .findFirst()
        .map(String::strip)
        .filter(line -> line.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?"))
        .map(Double::valueOf);
  }
}
