package judge.cli.option;

import java.nio.file.Files;
import java.nio.file.Path;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option by which a command that judges nothing is told which problem of a round is meant. */
public final class RoundSourceOption {
  @Option(
      names = {"-s", "--source"},
      paramLabel = "SOURCE",
      description = "The source whose problem is meant, where a folder holds several.")
  private @Nullable Path source;

  public @Nullable Path path() {
    if (source != null && !Files.exists(source)) {
      throw new BadInputException(source, "no such file or folder");
    }
    return source;
  }
}
