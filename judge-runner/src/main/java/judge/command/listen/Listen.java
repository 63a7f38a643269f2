package judge.command.listen;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import judge.command.config.Config;
import judge.command.newproblem.StarterSource;
import judge.command.profile.JudgeProfile;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.Sandboxing;
import judge.engine.judging.Session;
import judge.format.Formats;
import judge.model.problem.BuildOptions;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.report.terminal.Terminal;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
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
      Path home,
      StarterSource starter,
      @Nullable Integer port,
      Until until,
      Terminal terminal,
      Environment environment) {
    AtomicFile.requireWritable(home.resolve(".judge-new"));
    List<Integer> ports = port == null ? CompanionServer.USUAL_PORTS : List.of(port);
    ProblemImporter importer = new ProblemImporter(home, starter, terminal);
    try (CompanionServer server = new CompanionServer(ports, importer, terminal)) {
      terminal.note(
          "listening on "
              + server.address()
              + " for Competitive Companion; folders go to "
              + FileNames.shown(home)
              + "; Ctrl-C ends it");
      while (until == Until.INTERRUPTED || !server.hasBatch()) {
        Interruption.pause(100);
        warm(importer.made, environment);
      }
    }
    warm(importer.made, environment);
  }

  /**
   * Has the header or archive for the new problems' language made while the user reads the
   * statements.
   */
  private static void warm(Queue<Path> made, Environment environment) {
    Path folder = made.poll();
    made.clear();
    if (folder == null) {
      return;
    }
    try (Session session = new Session(environment, /* jobs= */ 1, Sandboxing.NONE)) {
      Problem problem =
          JudgeProfile.applyOwn(Formats.load(session, folder, null, Set.of()), environment);
      Solution own = Solution.own(problem);
      session.build(
          problem,
          own.withOptions(
              own.options()
                  .withFlags(new Config(environment).flags(requireNonNull(own.source())))
                  .with(BuildOptions.Mode.ONLY_ASK_FOR_AIDS)));
    } catch (CancelledException
        | CompileErrorException
        | BadInputException
        | JudgeFaultException e) {
      // The first run says what is wrong, if anything is.
      return;
    }
  }
}
