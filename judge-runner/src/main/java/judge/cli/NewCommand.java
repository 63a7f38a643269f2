package judge.cli;

import java.nio.file.Path;
import java.util.List;
import judge.command.newproblem.ProblemSkeleton;
import judge.command.newproblem.StarterSource;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Invocation;
import judge.support.text.SafeText;
import judge.support.text.ShellWords;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code judge new}. */
@Command(
    description = "Make a problem's folder, with an index, a sample and a solution.",
    footerHeading = "%nExamples:%n",
    footer = {"  judge new sum", "  judge new round-3/a --template ~/template.cpp"})
final class NewCommand implements Action {
  @Parameters(
      paramLabel = "NAME",
      description = "The folder. A name without a slash goes under ./cases if that is there.")
  private String name = "";

  @Mixin private StarterOptions starters = new StarterOptions();

  @Override
  public int execute(Terminal terminal) {
    if (name.isBlank() || !SafeText.line(name).equals(name)) {
      throw new BadInputException(
          "the name '" + SafeText.line(name) + "' is empty or has invisible characters");
    }
    Path folder =
        (name.contains("/") || name.matches("\\.\\.?")
                ? Invocation.current().path(name)
                : ProblemSkeleton.home().resolve(name))
            .toAbsolutePath()
            .normalize();
    StarterSource starter = starters.starter();
    new ProblemSkeleton(FileNames.base(folder), starter)
        .setting("limits: {time: 2s, memory: 256MiB}", "the time is CPU time")
        .sample("sample", "1 2\n", "3\n")
        .create(folder);
    String shown = FileNames.shown(folder);
    terminal.line(
        Style.GOOD.of("made"),
        Style.PLAIN.of(" " + shown + ": cases.yaml, sample.in, sample.ans, " + starter.name()));
    String program = RerunCommand.launcher();
    terminal.line(
        Style.FAINT.of("next: "),
        Style.PLAIN.of(
            ShellWords.join(
                List.of(program, "run", shown.startsWith("-") ? "./" + shown : shown, "--watch"))));
    return 0;
  }
}
