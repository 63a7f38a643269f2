package judge.command.time;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.Program;
import judge.engine.compile.language.Language;
import judge.engine.judging.Session;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.model.problem.BuildOptions;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.result.Usage;
import judge.model.timing.RunSeries;
import judge.support.files.AtomicFile;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/** What a language costs before a solution does anything: the runs of an empty program. */
final class StartUp {
  private static final String NAME = "empty";

  private final RunLog log;

  /** A language that has no empty program, or whose empty program fails, has no figure. */
  StartUp(Session session, Problem problem, Language language) {
    Limits limits = problem.limits().of(language.id());
    Optional<Program> program = build(session, problem, language);
    log =
        new RunLog(
            NAME, List.of(NAME), any -> program.flatMap(empty -> run(session, empty, limits)));
    program.ifPresent(empty -> run(session, empty, limits));
  }

  void runOnce() {
    log.run(NAME);
  }

  @Nullable RunSeries series() {
    return log.series().get(NAME);
  }

  private static Optional<Program> build(Session session, Problem problem, Language language) {
    if (language.empty() == null) {
      return Optional.empty();
    }
    Path source = session.scratch().newPath().resolve("Main." + language.extensions().get(0));
    AtomicFile.write(source, language.empty() + "\n");
    Solution empty =
        new Solution(
            NAME,
            source,
            List.of(),
            BuildOptions.DEFAULT.withLanguage(language.id()),
            /* named= */ true);
    try {
      return session.whyCannotRun(problem, empty).isPresent()
          ? Optional.empty()
          : Optional.of(session.build(problem, empty));
    } catch (CompileErrorException e) {
      return Optional.empty();
    }
  }

  private static Optional<Usage> run(Session session, Program program, Limits limits) {
    try (Scratch.Folder folder = session.scratch().newFolder();
        Run run =
            session
                .runner()
                .run(program.job(List.of(), limits, folder.path(), Job.Use.SCRATCH, null))) {
      return run.succeeded() ? Optional.of(run.usage()) : Optional.empty();
    }
  }
}
