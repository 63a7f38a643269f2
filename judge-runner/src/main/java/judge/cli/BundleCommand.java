package judge.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.command.bundle.Bundle;
import judge.command.bundle.BundleRejectedException;
import judge.command.bundle.Bundler;
import judge.command.bundle.JudgeSettings;
import judge.command.bundle.SubmissionRules;
import judge.engine.judging.Session;
import judge.format.Formats;
import judge.format.ProblemLocator;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Invocation;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code judge bundle}. */
@Command(
    description = "Write the one source file that a real judge accepts.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge bundle villa --for uva",
      "  judge bundle -s Solution.java --source-path lib --for hdu -o Main.java",
      "  judge bundle -s Solution.java --for kattis --java 17"
    })
final class BundleCommand implements Action {
  /** What goes into a bundle, for this command and for submit. */
  static final class Sources {
    @Option(
        names = {"-s", "--source"},
        paramLabel = "SOURCE",
        description =
            "A source file, or a folder of Java sources. Default: the problem's own solution.")
    @Nullable Path source;

    @Option(
        names = "--source-path",
        paramLabel = "DIR",
        description = "Where a Java source's other classes are. May be repeated.")
    List<Path> sourcePath = new ArrayList<>();

    @Option(
        names = "--java",
        paramLabel = "N",
        description = "The Java level, in place of the judge's.")
    private @Nullable String java;

    Path of(Problem problem) {
      Path chosen = source != null ? source : problem.tools().solution();
      if (chosen == null) {
        throw new BadInputException(
            problem.location(), "names no solution of its own; give one with -s SOURCE");
      }
      return chosen;
    }

    Bundle bundle(Path entry, JudgeSettings judge, Terminal terminal) {
      SubmissionRules demands = SubmissionRules.of(judge);
      Integer level = JudgingOptions.parse("--java", java, SubmissionRules::parseLevel);
      terminal.progress("bundling " + FileNames.shown(entry));
      Bundle bundle =
          Bundler.bundle(entry, sourcePath, level == null ? demands : demands.atLevel(level));
      bundle.notes().forEach(note -> terminal.note("judge: " + note));
      return bundle;
    }
  }

  @Parameters(
      arity = "0..1",
      paramLabel = "PROBLEM",
      description = "A folder, or a name under ./cases. Not needed with -s.")
  private @Nullable String problem;

  @Option(
      names = "--for",
      required = true,
      paramLabel = "JUDGE",
      description = "uva, hdu, poj, kattis, domjudge, or one from your judges.yaml.")
  private String judge = "";

  @Mixin private Sources sources = new Sources();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write or replace. Default: standard output.")
  private @Nullable Path output;

  @Override
  public int execute(Terminal terminal) {
    try {
      write(bundle(JudgeSettings.load(judge), terminal), terminal);
      return 0;
    } catch (BundleRejectedException e) {
      terminal.note("judge: " + e.getMessage());
      return 1;
    }
  }

  private Bundle bundle(JudgeSettings settings, Terminal terminal) {
    if (problem == null && sources.source != null) {
      return sources.bundle(sources.source, settings, terminal);
    }
    List<Path> found = ProblemLocator.locate(problem == null ? List.of() : List.of(problem));
    if (found.size() > 1) {
      throw new BadInputException("name one problem, or a source with -s");
    }
    try (Session session = new Session(1, false)) {
      return sources.bundle(sources.of(Formats.load(session, found.get(0))), settings, terminal);
    }
  }

  private void write(Bundle bundle, Terminal terminal) {
    if (output != null && !output.equals(Invocation.current().path("-"))) {
      bundle.writeTo(output);
      terminal.note("judge: wrote " + FileNames.shown(output) + " (" + bundle.summary() + ")");
    } else if (terminal.isTerminal(1)) {
      SafeText.decode(bundle.bytes()).lines().forEach(terminal::line);
    } else {
      terminal.bytes(bundle.bytes());
    }
  }
}
