package judge.command.common;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import judge.engine.compile.Sandboxing;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import judge.support.text.Units;

/**
 * Asks whether a package's programs may run on a machine that has no sandbox, and remembers a yes.
 */
public final class PackageTrust {
  private final Path file;
  private final Terminal terminal;
  private final Set<Path> refused = new HashSet<>();
  private volatile boolean needed;

  public PackageTrust(Environment environment, Terminal terminal) {
    this.file = environment.config().resolve("trusted-packages.txt");
    this.terminal = terminal;
  }

  /** Sandboxes what packages bring, and asks where that cannot be done. */
  public Sandboxing sandboxing() {
    return new Sandboxing(Sandboxing.Scope.PACKAGES, this::require);
  }

  /** Whether a package has met a machine with no sandbox. */
  public boolean wasNeeded() {
    return needed;
  }

  private synchronized void require(Problem problem, String whyNoSandbox) {
    needed = true;
    Path location = Folders.real(problem.location());
    // Another download may take a zip's name. A folder may be one that its owner is editing.
    String line =
        (problem.isZipped() ? FileStates.sha256(location) + " " : "")
            + SafeText.line(location.toString());
    String known = Files.exists(file) ? TextFiles.read(file, 16 * Units.MIB) : "";
    if (known.lines().anyMatch(line::equals)) {
      return;
    }
    String cause = "brings programs of its own, which run in the sandbox, but " + whyNoSandbox;
    if (!terminal.isTerminal(0)
        || !refused.add(location)
        || !terminal.confirm(
            "judge: "
                + FileNames.shown(problem.location())
                + " "
                + cause
                + "\nRun them as you, now and from now on, with access to all your files?")) {
      throw new BadInputException(
          problem.location(), cause + "\nIf you trust them with your files, add --no-sandbox.");
    }
    AtomicFile.write(
        file, known + (known.isEmpty() || known.endsWith("\n") ? "" : "\n") + line + "\n");
  }
}
