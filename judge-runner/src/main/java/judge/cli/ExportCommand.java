package judge.cli;

import java.nio.file.Path;
import judge.cli.option.JudgingOptions;
import judge.cli.option.SourcePathOption;
import judge.command.export.Exporter;
import judge.engine.judging.Session;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code judge export}. */
@Command(
    description =
        "Write a problem as an ICPC package for DOMjudge and Kattis, or as a plain folder.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge export villa --to icpc -o villa.zip",
      "  judge export task --to folder -o copy"
    })
final class ExportCommand implements Action {
  @Parameters(paramLabel = "PROBLEM", description = "A folder, a zip, or a name under ./cases.")
  private String name = "";

  @Option(
      names = "--to",
      paramLabel = "icpc|folder",
      required = true,
      description = "The format to write.")
  private Exporter.Target target = Exporter.Target.ICPC;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "PATH",
      required = true,
      description = "A new folder, or a new zip.")
  private Path out = Path.of("");

  @Mixin private JudgingOptions judging = new JudgingOptions();
  @Mixin private SourcePathOption sourcePath = new SourcePathOption();

  @Override
  public int execute(Terminal terminal, Environment environment) {
    try (Session session = judging.open(terminal, environment)) {
      return new Exporter(
              session, judging.loader(session, terminal), terminal, judging.rerun(environment))
          .export(name, target, out)
          .exitStatus();
    }
  }
}
