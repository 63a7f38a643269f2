package judge.engine.compile;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.compile.language.Language;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.model.problem.Limits;
import judge.support.files.FileNames;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/** One of a problem's own programs, with the limits that it runs under. */
public record Tool(String role, Path source, Program program, Limits limits) {

  /** The job that runs it in a folder that it may read and write. */
  public Job job(List<String> arguments, Path folder, @Nullable Path input) {
    return program.job(arguments, limits, folder, Job.Use.SHARED, input);
  }

  /**
   * How the run broke down, if it did: a limit, a signal, or an uncaught exception, whose exit
   * status would otherwise pass for an answer: 1, or even 0 if it ended only its own thread.
   */
  public Optional<String> breakdown(Run run) {
    Language.Signs signs = program.language().signs();
    if (run.stop() != ExceededLimit.NONE || run.exit().crashed()) {
      return Optional.of(this + " was " + run.ending(program.budget(limits)));
    } else if (run.exit().status() > 3) {
      return Optional.empty();
    }
    return Stream.of(signs.uncaught(), signs.outOfMemory(), signs.cannotStart())
        .limit(run.exit().succeeded() ? 1 : 3)
        .flatMap(sign -> Language.Signs.find(sign, run.errors()).stream())
        .findFirst()
        .map(line -> this + " crashed: " + SafeText.clip(line, 200));
  }

  /** As in "the checker tools/Checker.java". */
  @Override
  public String toString() {
    return "the " + role + " " + FileNames.shown(source);
  }
}
