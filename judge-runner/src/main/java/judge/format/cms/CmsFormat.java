package judge.format.cms;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.compile.Source;
import judge.format.ProblemFormat;
import judge.model.problem.Problem;

/** A task with a task.yaml, of the Batch or Communication type. */
public final class CmsFormat implements ProblemFormat {
  @Override
  public boolean recognises(Path folder) {
    return CmsTask.settingsIn(folder).isPresent()
        && Stream.of("gen/GEN", "gen/cases.gen", "input/input0.txt", "managers")
            .map(folder::resolve)
            .anyMatch(Files::exists);
  }

  @Override
  public Optional<String> markerFile() {
    return Optional.of("task.yaml");
  }

  @Override
  public Problem load(Source source) {
    return new CmsTask(source).problem();
  }
}
