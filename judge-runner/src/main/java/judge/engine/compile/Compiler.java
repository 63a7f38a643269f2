package judge.engine.compile;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Toolchain;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Job;
import judge.engine.process.ProgramVariables;
import judge.engine.process.ResourceLimits;
import judge.engine.process.Run;
import judge.engine.process.Runner;
import judge.model.problem.Limits;
import judge.support.files.AtomicFile;
import judge.support.files.Environment;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Runs a language's compiler, or a tool's build script, under limits. */
public record Compiler(
    Runner runner, Environment environment, Language language, Toolchain toolchain, Duration time) {
  private static final long MAX_TEXT = 8 * Units.MIB;

  /**
   * What came of one run.
   *
   * @param ending how it ended, as in "exited with status 1"
   * @param limited whether a limit ended it
   * @param unstartable whether its status is that of a program that was not found or cannot run
   */
  public record Outcome(
      boolean succeeded, String text, String ending, boolean limited, boolean unstartable) {
    public static final Outcome NOTHING_TO_DO =
        new Outcome(/* succeeded= */ true, "", "", /* limited= */ false, /* unstartable= */ false);

    public Outcome withText(String other) {
      return new Outcome(succeeded, other, ending, limited, unstartable);
    }
  }

  /**
   * @param variables more of them for the compiler
   * @param reads the folders that it needs beyond its own, if it is sandboxed
   * @throws JudgeFaultException if this machine is plainly why it failed
   */
  public Outcome run(
      List<String> command, Path folder, Map<String, String> variables, List<Path> reads) {
    Map<String, String> all = new HashMap<>(ProgramVariables.forCompilers(environment));
    all.putAll(variables);
    try (Run run =
        runner.run(
            toolchain.place(
                new Job(command, all, folder, Job.Use.SHARED, null, limits(), List.of()), reads))) {
      String text = run.output().text(65536) + run.errors();
      if (!run.succeeded()) {
        requireWorkingHost(run, text, folder);
      }
      boolean limited = run.stop() != ExceededLimit.NONE;
      return new Outcome(
          run.succeeded(),
          text,
          (run.exit().signal() == 0 && !limited ? "" : "was ") + run.ending(limits()),
          limited,
          !limited && (run.exit().status() == 126 || run.exit().status() == 127));
    }
  }

  /** Runs the command on these words in place of sources, with no library. */
  public Outcome run(CompileCommand command, Path folder, String main, List<String> sources) {
    return run(
        toolchain.command(command.words(), folder, main, sources, "."),
        folder,
        Map.of(),
        List.of());
  }

  /** Whether the command builds the language's empty program, as any working compiler does. */
  Optional<Outcome> tryEmptyProgram(CompileCommand command, Path folder) {
    String empty = language.empty();
    if (empty == null) {
      return Optional.empty();
    }
    String name = "Main." + language.extension();
    Path trial = folder.resolve("judge-trial");
    AtomicFile.write(trial.resolve(name), empty + "\n");
    try {
      Folders.open(trial, /* write= */ true);
      return Optional.of(run(command, trial, name, List.of("./" + name)));
    } finally {
      Folders.delete(trial);
    }
  }

  /**
   * The same compiler with the time that a problem's tools get, for what is kept for later builds.
   */
  public Compiler unhurried() {
    return new Compiler(runner, environment, language, toolchain, Limits.FOR_TOOLS.compile());
  }

  private ResourceLimits limits() {
    return new ResourceLimits(
        time, time, 2 * Units.GIB, 64 * Units.MIB, MAX_TEXT, MAX_TEXT, 512 * Units.MIB);
  }

  private void requireWorkingHost(Run run, String text, Path folder) {
    if (text.contains("No space left on device")
        && Stream.of(folder, environment.pathIn("TMPDIR").orElse(Path.of("/tmp")))
            .anyMatch(place -> place.toFile().getUsableSpace() < 64 * Units.MIB)) {
      throw new JudgeFaultException(
          "cannot compile: no space left on the disk that holds the cache or temporary files");
    } else if (Language.Signs.find(language.signs().cannotStart(), text).isPresent()) {
      throw cannotStart(text);
    }
    Optional<String> limit = run.diagnosis().hostLimit();
    if (limit.isPresent()) {
      throw new JudgeFaultException("cannot compile: " + limit.get());
    }
  }

  JudgeFaultException cannotStart(String text) {
    return new JudgeFaultException(
        "the compiler for "
            + language.name()
            + " cannot start: "
            + SafeText.ends(text.strip(), 4, 2));
  }
}
