package judge.format.icpc;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.engine.compile.Source;
import judge.format.FolderEntries;
import judge.format.ProblemFormat;
import judge.model.problem.Problem;

/** The ICPC problem package format, legacy or current. */
public final class IcpcFormat implements ProblemFormat {
  private static final Pattern GENERATED_DATA = Pattern.compile("(?m)^data *:");

  /** DOMjudge's older packages have no problem.yaml. */
  @Override
  public boolean recognises(Path folder) {
    // Hydro exports a problem.yaml too, beside a testdata folder.
    boolean hydro =
        Files.isDirectory(folder.resolve("testdata")) && !Files.exists(folder.resolve("data"));
    return (Files.exists(folder.resolve("problem.yaml"), LinkOption.NOFOLLOW_LINKS) && !hydro)
        || (Files.isDirectory(folder.resolve("data/secret"))
            && (Files.isDirectory(folder.resolve("submissions"))
                || Files.isDirectory(folder.resolve("output_validators"))))
        || (Files.isDirectory(folder.resolve("data"))
            && (Files.exists(folder.resolve("domjudge-problem.ini"))
                || GENERATED_DATA
                    .matcher(FolderEntries.head(folder.resolve("generators/generators.yaml")))
                    .find()));
  }

  @Override
  public Optional<String> markerFile() {
    return Optional.of("problem.yaml");
  }

  @Override
  public Problem load(Source source) {
    return new IcpcPackage(source).problem();
  }
}
