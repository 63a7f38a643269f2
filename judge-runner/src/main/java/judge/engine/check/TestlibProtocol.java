package judge.engine.check;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.process.Run;
import judge.model.problem.JudgingRules;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;

/** INPUT OUTPUT ANSWER, and a verdict in the exit status. */
final class TestlibProtocol implements CheckerProtocol {
  private static final Pattern PARTIAL = Pattern.compile("(?m)^partially correct \\((\\d{1,9})\\)");
  // quitp prints a number, and quitpi a text in its place.
  private static final Pattern POINTS =
      Pattern.compile(
          "(?m)^points (?:(\\d{1,99}(\\.\\d{0,99})?([eE][-+]?\\d{1,2})?)(?!\\S)|points_info=)");
  // What testlib adds to the status of _pc(n) when it is built with -DTESTSYS.
  private static final int TESTSYS_BASE = 50;

  @Override
  public List<String> arguments(List<String> own, CheckedFiles files, boolean appendFiles) {
    return Stream.concat(
            own.stream(),
            Stream.of(files.input(), files.output(), files.answer())
                .filter(any -> appendFiles)
                .map(Path::toString))
        .toList();
  }

  /** Its verdict is the last thing that a checker prints. */
  @Override
  public String message(Run run, Feedback feedback) {
    return run.exit().status() != 7
        ? ""
        : last(POINTS, run).map(points -> run.errors().substring(points.start())).orElse("");
  }

  @Override
  public Decision decision(Run run, Feedback feedback, JudgingRules rules)
      throws NoVerdictException {
    int status = run.exit().status();
    // _pc(n) exits with n, so its status alone looks like any other verdict.
    Optional<Integer> partial =
        last(PARTIAL, run)
            .map(line -> Integer.valueOf(line.group(1)))
            .filter(points -> status == points % 256 || status == (points + TESTSYS_BASE) % 256);
    if (partial.isPresent()) {
      return new Decision(Verdict.WA, new CheckResult.Score(partial.get(), /* share= */ false));
    }
    return switch (status) {
      case 0 -> new Decision(Verdict.AC, null);
      // 4 is testlib's "extra output", and 8 its "unexpected end of file".
      case 1, 4, 8 -> new Decision(Verdict.WA, null);
      case 2 -> new Decision(Verdict.PE, null);
      case 3 -> throw new NoVerdictException("reported its own failure");
      case 7 -> points(run);
      default -> throw new NoVerdictException(run, "testlib");
    };
  }

  private static Decision points(Run run) throws NoVerdictException {
    String number =
        last(POINTS, run)
            .orElseThrow(
                () ->
                    new NoVerdictException(
                        run.exit()
                            + ", which is no verdict in the testlib protocol without 'points N' on standard error"))
            .group(1);
    if (number == null) {
      return new Decision(Verdict.AC, null);
    }
    double value = Double.parseDouble(number);
    return new Decision(
        value > 0 ? Verdict.AC : Verdict.WA, new CheckResult.Score(value, /* share= */ false));
  }

  private static Optional<MatchResult> last(Pattern line, Run run) {
    return line.matcher(run.errors()).results().reduce((earlier, later) -> later);
  }
}
