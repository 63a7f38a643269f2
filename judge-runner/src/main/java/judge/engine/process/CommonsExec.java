package judge.engine.process;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteStreamHandler;

/** Hands commands to Commons Exec exactly as they are. */
final class CommonsExec {
  private CommonsExec() {}

  /** CommandLine would trim and quote the words, and expand what looks like a variable. */
  static CommandLine verbatim(List<String> words) {
    return new CommandLine(words.get(0)) {
      @Override
      public String[] toStrings() {
        return words.toArray(new String[0]);
      }
    };
  }

  /** An executor that takes any exit status as a result. */
  static DefaultExecutor executor(Path folder, ExecuteStreamHandler streams) {
    DefaultExecutor executor =
        DefaultExecutor.builder()
            .setWorkingDirectory(folder)
            .setExecuteStreamHandler(streams)
            .get();
    executor.setExitValues(null);
    return executor;
  }
}
