package judge.format.tps;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import judge.engine.compile.Source;
import judge.format.ProblemFormat;
import judge.model.problem.Problem;

/** A task of TPS, of the Batch or Communication type. */
public final class TpsFormat implements ProblemFormat {
  @Override
  public boolean recognises(Path folder) {
    return Files.exists(folder.resolve("problem.json"))
        && Files.exists(folder.resolve("subtasks.json"));
  }

  @Override
  public Optional<String> markerFile() {
    return Optional.of("subtasks.json");
  }

  @Override
  public Problem load(Source source) {
    return new TpsTask(source).problem();
  }
}
