package judge.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import judge.author.Skeleton;
import judge.author.Starter;
import judge.files.BadInput;
import judge.files.Names;
import judge.report.Terminal;
import judge.report.Terminal.Style;
import judge.text.Visible;
import judge.text.Words;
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
    if (name.isBlank() || !Visible.line(name).equals(name)) {
      throw new BadInput(
          "the name '" + Visible.line(name) + "' is empty or has invisible characters");
    }
    Path folder =
        (name.contains("/") || name.matches("\\.\\.?")
                ? Path.of(name)
                : Skeleton.home().resolve(name))
            .toAbsolutePath()
            .normalize();
    Starter starter = starters.starter();
    new Skeleton(Names.base(folder), starter)
        .setting("limits: {time: 2s, memory: 256MiB}", "the time is CPU time")
        .sample("sample", "1 2\n", "3\n")
        .create(folder);
    String shown = Names.shown(folder);
    terminal.line(
        Style.GOOD.of("made"),
        Style.PLAIN.of(" " + shown + ": cases.yaml, sample.in, sample.ans, " + starter.name()));
    String program = Objects.requireNonNullElse(System.getenv("JUDGE_COMMAND"), "judge");
    terminal.line(
        Style.FAINT.of("next: "),
        Style.PLAIN.of(
            Words.join(
                List.of(program, "run", shown.startsWith("-") ? "./" + shown : shown, "--watch"))));
    return 0;
  }
}
