package judge.engine.process.portable;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import judge.engine.process.Diagnosis;
import judge.engine.process.Exit;
import judge.model.result.Usage;

/** One job's processes, on a platform whose runner is a {@link PumpingRunner}. */
public interface ProcessGroup extends AutoCloseable {
  /** Starts the program. Its standard input is the job's file, or else a pipe. */
  Process start() throws IOException;

  /** Has the program write its output to this file in place of a pipe, if the platform can. */
  default boolean redirectOutput(Path file) {
    return false;
  }

  /** Looks at the living processes, and returns what they have used in this much wall time. */
  Usage sample(Duration wall);

  /** Kills every process. */
  void kill();

  Exit exit(int status);

  default Diagnosis diagnosis() {
    return Diagnosis.NONE;
  }

  @Override
  void close();
}
