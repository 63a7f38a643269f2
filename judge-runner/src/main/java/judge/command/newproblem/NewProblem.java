package judge.command.newproblem;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.WindowsNames;
import judge.support.text.SafeText;
import judge.support.text.ShellWords;

/** {@code judge new}: makes a problem's folder with a cases.yaml, a sample and a solution. */
public final class NewProblem {
  private NewProblem() {}

  public static void create(
      String name, StarterSource starter, Terminal terminal, Environment environment) {
    Path folder = folder(name, terminal, environment);
    new ProblemSkeleton(FileNames.base(folder), starter)
        .setting("limits: {time: 2s, memory: 256MiB}", "the time is CPU time")
        .sample("sample", "1 2\n", "3\n")
        .create(folder);
    terminal.line(
        Style.GOOD.of("made"),
        Style.PLAIN.of(
            " "
                + FileNames.shown(folder)
                + ": cases.yaml, sample.in, sample.ans, "
                + starter.name()));
    List<String> next =
        List.of(
            RerunCommand.launcher(environment), "run", RerunCommand.argument(folder), "--watch");
    terminal.line(Style.FAINT.of("next: "), Style.PLAIN.of(ShellWords.join(next)));
  }

  private static Path folder(String name, Terminal terminal, Environment environment) {
    if (name.isBlank() || !SafeText.line(name).equals(name)) {
      throw new BadInputException(
          "the name '" + SafeText.line(name) + "' is empty or has invisible characters");
    } else if (name.contains("/") || name.contains(File.separator) || name.matches("\\.\\.?")) {
      Path folder = environment.path(name).normalize();
      WindowsNames.check(
          "name", FileNames.base(folder), warning -> terminal.note("judge: " + warning));
      return folder;
    }
    WindowsNames.check("name", name, warning -> terminal.note("judge: " + warning));
    return ProblemSkeleton.home(environment).resolve(name);
  }
}
