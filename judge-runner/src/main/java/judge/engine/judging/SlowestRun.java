package judge.engine.judging;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import judge.support.files.AtomicFile;
import judge.support.files.JudgeFaultException;

/** The run from which a time limit is derived. It is kept in the cache as a file of properties. */
record SlowestRun(Duration time, String solution, String testCase) {
  private static final String FILE = "slowest.properties";

  void save(Path folder) {
    Properties fields = new Properties();
    fields.putAll(Map.of("time", time.toString(), "solution", solution, "case", testCase));
    AtomicFile.write(folder.resolve(FILE), out -> fields.store(out, null));
  }

  static SlowestRun load(Path folder) {
    Properties fields = new Properties();
    try (InputStream in = Files.newInputStream(folder.resolve(FILE))) {
      fields.load(in);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read a derived time limit from the cache", e);
    }
    return new SlowestRun(
        Duration.parse(fields.getProperty("time")),
        fields.getProperty("solution"),
        fields.getProperty("case"));
  }
}
