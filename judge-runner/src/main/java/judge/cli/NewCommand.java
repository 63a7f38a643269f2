package judge.cli;

import judge.cli.option.StarterOptions;
import judge.command.common.ExitStatus;
import judge.command.newproblem.NewProblem;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code judge new}. */
@Command(
    description = "Make a problem's folder, with a cases.yaml, a sample and a solution.",
    footerHeading = "%nExamples:%n",
    footer = {"  judge new sum", "  judge new round-3/a --template ~/template.cpp"})
final class NewCommand implements Action {
  @Parameters(
      paramLabel = "NAME",
      description = "The folder. A name without a slash goes under ./cases if that is there.")
  private String name = "";

  @Option(
      names = "--subtasks",
      description = "Start a problem to set, with subtasks, a grader and generated cases.")
  private boolean subtasks;

  @Mixin private StarterOptions starters = new StarterOptions();

  @Override
  public int execute(Terminal terminal, Environment environment) {
    if (subtasks) {
      NewProblem.createWithSubtasks(name, terminal, environment);
    } else {
      NewProblem.create(name, starters.starter(environment), terminal, environment);
    }
    return ExitStatus.OK;
  }
}
