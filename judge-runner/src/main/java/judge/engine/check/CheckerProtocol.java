package judge.engine.check;

import java.nio.file.Path;
import java.util.List;
import judge.engine.process.Run;
import judge.model.problem.JudgingRules;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import org.jspecify.annotations.Nullable;

/** How a checker or an interactor is called, and how it gives its verdict. */
interface CheckerProtocol {
  /** The files of one check. For an interactor, the output is a file that it may write. */
  record CheckedFiles(Path input, Path output, Path answer, Feedback feedback) {}

  /** A verdict, and any score that goes with it. */
  record Decision(Verdict verdict, CheckResult.@Nullable Score score) {}

  /** The run gave no verdict. The message continues a sentence that starts with the checker. */
  final class NoVerdictException extends Exception {
    NoVerdictException(String message) {
      super(message);
    }

    NoVerdictException(Run run, String protocol) {
      this(run.exit() + ", which is no verdict in the " + protocol + " protocol");
    }
  }

  static CheckerProtocol of(Tools.Protocol protocol) {
    return switch (protocol) {
      case TESTLIB -> new TestlibProtocol();
      case ICPC -> new IcpcProtocol();
      case CMS -> new CmsProtocol();
      case CPH -> new CphProtocol();
    };
  }

  /**
   * All its arguments.
   *
   * @param own those that were written after its source
   * @param appendFiles false if those place the files themselves, or it takes none
   */
  List<String> arguments(List<String> own, CheckedFiles files, boolean appendFiles);

  /** Whether a checker reads the output from its standard input. */
  default boolean readsOutput() {
    return false;
  }

  /** Whether a failed assertion or parse is its way to reject an output, and no fault. */
  default boolean rejectsByException() {
    return false;
  }

  /**
   * Its message, where the protocol has a place for one; empty leaves that to whatever it printed.
   */
  default String message(Run run, Feedback feedback) {
    return "";
  }

  Decision decision(Run run, Feedback feedback, JudgingRules rules) throws NoVerdictException;
}
