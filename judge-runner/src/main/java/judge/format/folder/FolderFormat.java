package judge.format.folder;

import java.nio.file.Path;
import java.util.Optional;
import judge.engine.compile.Source;
import judge.format.ProblemFormat;
import judge.model.problem.Problem;

/** A folder of inputs and answers, with or without a cases.yaml. */
public final class FolderFormat implements ProblemFormat {
  @Override
  public boolean recognises(Path folder) {
    return CasesYaml.in(folder) != null;
  }

  @Override
  public Optional<String> markerFile() {
    return Optional.of(CasesYaml.NAME);
  }

  @Override
  public Problem load(Source source) {
    return CasesYaml.load(source);
  }
}
