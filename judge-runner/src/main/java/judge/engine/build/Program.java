package judge.engine.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import judge.engine.process.Environments;
import judge.engine.process.Job;
import judge.engine.process.ResourceLimits;
import judge.model.problem.Limits;
import judge.support.files.Invocation;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * Something that can be run under any limits.
 *
 * @param command its words, in which {options} and the sizes are still to be filled in
 * @param reads the folders that it needs if it is sandboxed
 * @param ready whether it is a user's own command, which runs in the caller's folder and
 *     environment
 */
public record Program(
    Language language,
    List<String> command,
    List<String> options,
    List<Path> reads,
    boolean ready) {
  private static final long MIN_HEAP = 8 * Units.MIB;

  /**
   * The same program set to start quickly, for when its own time and memory are not being judged.
   */
  public Program asTool() {
    return language.toolOptions().isEmpty()
        ? this
        : new Program(language, command, language.toolOptions(), reads, ready);
  }

  public long stack(Limits limits) {
    return Objects.requireNonNullElse(limits.stack(), language.stack());
  }

  /** A runtime that limits its own heap may use its overhead and its stack beside that. */
  public ResourceLimits budget(Limits limits) {
    long memory =
        limits.memory() + (language.overhead() == 0 ? 0 : language.overhead() + stack(limits));
    // Such a runtime also sizes its own stacks, and would give the process's size to every thread.
    long stack = language.overhead() == 0 ? stack(limits) : 8 * Units.MIB;
    return new ResourceLimits(
        limits.time(),
        limits.wallCap(),
        memory,
        stack,
        limits.output(),
        Long.MAX_VALUE,
        Math.max(64 * Units.MIB, limits.output()));
  }

  /**
   * The job that runs it once. A ready command ignores the folder, unless {@code use} shares that.
   */
  public Job job(
      List<String> arguments, Limits limits, Path folder, Job.Use use, @Nullable Path input) {
    List<String> words = new ArrayList<>();
    for (String word : command) {
      if (word.equals("{options}")) {
        options.forEach(option -> words.add(sized(option, limits)));
      } else {
        words.add(ready ? word : sized(word, limits));
      }
    }
    words.addAll(arguments);
    boolean atHome = ready && use == Job.Use.SCRATCH;
    return new Job(
        words,
        ready ? Environments.callers() : Environments.clean(),
        atHome ? Invocation.current().folder() : folder,
        atHome ? Job.Use.CALLERS : use,
        input,
        budget(limits),
        reads);
  }

  private String sized(String word, Limits limits) {
    if (word.indexOf('{') < 0) {
      return word;
    }
    long heap = Math.max(MIN_HEAP, limits.memory()) / Units.KIB;
    long first = Math.min(heap, Units.GIB / Units.KIB);
    // A small young generation leaves the old one room for an array of most of the limit.
    return word.replace("{memory}", "" + heap)
        .replace("{first}", "" + first)
        .replace("{young}", "" + first / 8)
        .replace("{stack}", "" + Math.max(256, Math.min(stack(limits), Units.GIB) / Units.KIB));
  }
}
