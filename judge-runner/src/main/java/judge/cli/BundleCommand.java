package judge.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.bundle.Bundle;
import judge.bundle.Bundler;
import judge.bundle.Demands;
import judge.bundle.JudgeSettings;
import judge.bundle.Unfit;
import judge.files.BadInput;
import judge.files.Names;
import judge.judging.Session;
import judge.load.Problems;
import judge.problem.Problem;
import judge.report.Terminal;
import judge.text.Visible;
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
        throw new BadInput(
            problem.location(), "names no solution of its own; give one with -s SOURCE");
      }
      return chosen;
    }

    Bundle bundle(Path entry, JudgeSettings judge, Terminal terminal) {
      Demands demands = Demands.of(judge);
      Integer level = JudgingOptions.parse("--java", java, Demands::parseLevel);
      terminal.progress("bundling " + Names.shown(entry));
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
    } catch (Unfit e) {
      terminal.note("judge: " + e.getMessage());
      return 1;
    }
  }

  private Bundle bundle(JudgeSettings settings, Terminal terminal) {
    if (problem == null && sources.source != null) {
      return sources.bundle(sources.source, settings, terminal);
    }
    List<Path> found = Problems.locate(problem == null ? List.of() : List.of(problem));
    if (found.size() > 1) {
      throw new BadInput("name one problem, or a source with -s");
    }
    try (Session session = new Session(1, false)) {
      return sources.bundle(sources.of(session.load(found.get(0))), settings, terminal);
    }
  }

  private void write(Bundle bundle, Terminal terminal) {
    if (output != null && !output.toString().equals("-")) {
      bundle.writeTo(output);
      terminal.note("judge: wrote " + Names.shown(output) + " (" + bundle.summary() + ")");
    } else if (Terminal.isTerminal(1)) {
      Visible.decode(bundle.bytes()).lines().forEach(terminal::line);
    } else {
      terminal.bytes(bundle.bytes());
    }
  }
}
