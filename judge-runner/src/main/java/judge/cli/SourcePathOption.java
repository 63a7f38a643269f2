package judge.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The --source-path option. {@link JudgingOptions} also hands it to the problem's own programs. */
final class SourcePathOption {
  static final String NAME = "--source-path";

  @Option(
      names = NAME,
      paramLabel = "DIR",
      description =
          "A library folder with headers, Python modules or Java classes.  May be repeated.")
  private List<Path> folders = new ArrayList<>();

  List<Path> typed() {
    return folders;
  }
}
