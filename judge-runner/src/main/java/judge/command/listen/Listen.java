package judge.command.listen;

import java.nio.file.Path;
import java.util.List;
import judge.command.newproblem.StarterSource;
import judge.report.terminal.Terminal;
import judge.support.concurrency.Interruption;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** {@code judge listen}: makes a folder for each problem that Competitive Companion sends. */
public final class Listen {
  /** When listening ends. */
  public enum Until {
    /** After one problem, or all of one contest's. */
    FIRST_BATCH,
    INTERRUPTED
  }

  private Listen() {}

  /**
   * @param port null for the first free one of those that the extension sends to
   */
  public static void forProblems(
      Path home, StarterSource starter, @Nullable Integer port, Until until, Terminal terminal) {
    AtomicFile.requireWritable(home.resolve(".judge-new"));
    List<Integer> ports = port == null ? CompanionServer.USUAL_PORTS : List.of(port);
    try (CompanionServer server =
        new CompanionServer(ports, new ProblemImporter(home, starter, terminal), terminal)) {
      terminal.note(
          "listening on "
              + server.address()
              + " for Competitive Companion; folders go to "
              + FileNames.shown(home)
              + "; Ctrl-C ends it");
      while (until == Until.INTERRUPTED || !server.hasBatch()) {
        Interruption.pause(100);
      }
    }
  }
}
