package judge.cli.option;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.command.config.Config;
import judge.support.files.Environment;
import picocli.CommandLine.Option;

/** The --source-path option. {@link JudgingOptions} also hands it to the problem's own programs. */
public final class SourcePathOption {
  static final String NAME = "--source-path";

  @Option(
      names = NAME,
      paramLabel = "DIR",
      description =
          "A library folder with headers, Python modules or Java classes.  May be repeated.")
  private List<Path> folders = new ArrayList<>();

  /** Those that were typed, or else config.yaml's. */
  public List<Path> folders(Environment environment) {
    return Config.sourcePath(folders, environment);
  }

  public List<Path> typed() {
    return folders;
  }
}
