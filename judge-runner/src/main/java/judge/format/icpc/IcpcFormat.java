package judge.format.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import judge.engine.build.Source;
import judge.format.ProblemFormat;
import judge.model.problem.Problem;

/** The ICPC problem package format, legacy or current. */
public final class IcpcFormat implements ProblemFormat {
  /** DOMjudge's older packages have no problem.yaml. */
  @Override
  public boolean recognises(Path folder) {
    return Files.isRegularFile(folder.resolve("problem.yaml"))
        || (Files.isDirectory(folder.resolve("data/secret"))
            && (Files.isDirectory(folder.resolve("submissions"))
                || Files.exists(folder.resolve("domjudge-problem.ini"))));
  }

  @Override
  public Problem load(Source source) {
    return new IcpcPackage(source.folder()).problem(source.location());
  }
}
