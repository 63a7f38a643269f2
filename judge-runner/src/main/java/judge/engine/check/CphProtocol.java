package judge.engine.check;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.process.Run;
import judge.model.problem.JudgingRules;
import judge.model.problem.Verdict;

/** INPUT OUTPUT, and any exit status but 0 rejects. */
final class CphProtocol implements CheckerProtocol {
  @Override
  public List<String> arguments(List<String> own, CheckedFiles files, boolean appendFiles) {
    return Stream.concat(
            own.stream(),
            Stream.of(files.input(), files.output()).filter(any -> appendFiles).map(Path::toString))
        .toList();
  }

  @Override
  public boolean rejectsByException() {
    return true;
  }

  @Override
  public Decision decision(Run run, Feedback feedback, JudgingRules rules) {
    return new Decision(run.exit().succeeded() ? Verdict.AC : Verdict.WA, null);
  }
}
