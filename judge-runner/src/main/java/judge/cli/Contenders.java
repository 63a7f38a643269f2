package judge.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** The options that name any number of solutions, in the order in which they are written. */
final class Contenders {
  private static final int MAX_SOLUTIONS = 26;

  @ArgGroup(multiplicity = "0..*")
  private List<Contender> given = new ArrayList<>();

  @Option(
      names = "--source-path",
      paramLabel = "DIR",
      description = "Where Java sources' other classes are. May be repeated.")
  private List<Path> sourcePath = new ArrayList<>();

  private static final class Contender {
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

  List<Solution> of(Problem problem) {
    if (given.size() > MAX_SOLUTIONS) {
      throw new BadInputException("at most " + MAX_SOLUTIONS + " solutions can be timed together");
    }
    List<Contender> named = given.isEmpty() ? List.of(new Contender()) : given;
    return named.stream()
        .map(one -> SolutionOptions.resolve(problem, one.source, one.command, sourcePath))
        .toList();
  }
}
