package judge.cli;

import java.util.List;
import judge.engine.judging.SolutionJudge;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.text.Spelling;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code judge shrink}. */
@Command(
    description = "Make a case that a solution fails as small as possible.",
    footerHeading = "%nExamples:%n",
    footer = "  judge shrink villa -s mine.cpp --case largest --save regression/small")
final class ShrinkCommand implements Action {
  @Option(
      names = "--case",
      paramLabel = "NAME",
      required = true,
      description = "The case to start from. It stays as it is.")
  private String name = "";

  @Mixin private StressOptions options = new StressOptions();

  @Override
  public int execute(Terminal terminal) {
    return options.execute(terminal, true, (stress, problem) -> stress.shrink(find(problem)));
  }

  private Case find(Problem problem) {
    SolutionJudge.requireCases(problem);
    List<String> names = problem.cases().stream().map(Case::name).toList();
    if (!names.contains(name)) {
      throw new BadInputException(
          problem.location(),
          "has no case '" + name + "'; the nearest is '" + Spelling.nearest(name, names) + "'");
    }
    return problem.cases().get(names.indexOf(name));
  }
}
