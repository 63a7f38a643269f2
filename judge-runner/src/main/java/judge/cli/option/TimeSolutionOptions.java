package judge.cli.option;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.command.common.SolutionChoice;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name any number of solutions, in the order in which they are written. */
public final class TimeSolutionOptions {
  private static final int MAX_SOLUTIONS = 26;

  @ArgGroup(multiplicity = "0..*")
  private List<SourceOrCommand> given = new ArrayList<>();

  @Mixin private SourcePathOption sourcePath = new SourcePathOption();

  private static final class SourceOrCommand {
    @Option(
        names = {"-s", "--source"},
        paramLabel = "SOURCE",
        description =
            "A source file or folder. Repeat it to compare with the first. Default: the problem's own solution.")
    private @Nullable Path source;

    @Option(
        names = {"-c", "--command"},
        paramLabel = "COMMAND",
        description = "A ready command, never given to a shell. May be repeated and mixed with -s.")
    private @Nullable String command;
  }

  public List<SolutionChoice> choices(BuildFlags building, Environment environment) {
    if (given.size() > MAX_SOLUTIONS) {
      throw new BadInputException("at most " + MAX_SOLUTIONS + " solutions can be timed together");
    }
    List<SourceOrCommand> named = given.isEmpty() ? List.of(new SourceOrCommand()) : given;
    return named.stream()
        .map(
            one ->
                new SolutionChoice(
                    one.source,
                    one.command,
                    sourcePath.folders(environment),
                    solution -> building.apply(solution, environment),
                    environment))
        .toList();
  }
}
