package judge.engine.build;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.process.Environments;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Job;
import judge.engine.process.ResourceLimits;
import judge.engine.process.Run;
import judge.engine.process.Runner;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Runs a language's compiler, or a tool's build script, under limits. */
record Compiler(Runner runner, Language language, Toolchain toolchain, Duration time) {
  private static final long MAX_TEXT = 8 * Units.MIB;

  /**
   * @throws CompileErrorException if the source is at fault
   */
  void compile(Workspace workspace, Path folder, @Nullable Path header) {
    List<String> sources =
        new ArrayList<>(header == null ? List.of() : List.of("-include", header.toString()));
    sources.addAll(workspace.units());
    Path script = folder.resolve("build");
    boolean scripted = language == Language.UNKNOWN;
    if (scripted ? Files.exists(script) : !language.compile().isEmpty()) {
      List<String> command =
          scripted
              ? List.of(script.toString())
              : toolchain.command(language.compile(), folder, workspace.main().orElse(""), sources);
      try (Run run = run(command, folder, header)) {
        if (!run.succeeded()) {
          throw failure(run, workspace.translate(run.output().text(65536) + run.errors()), folder);
        }
      }
    }
    if (scripted && !folder.resolve("run").toFile().setExecutable(true)) {
      throw new CompileErrorException("its build script made no file named run", "");
    }
  }

  /** Runs the compiler with these words in place of sources, and says whether it succeeded. */
  boolean tryCompile(Path folder, List<String> words) {
    try (Run run = run(toolchain.command(language.compile(), folder, "", words), folder, null)) {
      return run.succeeded();
    }
  }

  private Run run(List<String> command, Path folder, @Nullable Path header) {
    List<Path> reads = new ArrayList<>(toolchain.homes());
    if (header != null) {
      reads.add(requireNonNull(header.getParent()));
    }
    return runner.run(
        new Job(command, Environments.clean(), folder, Job.Use.SHARED, null, budget(), reads));
  }

  private ResourceLimits budget() {
    return new ResourceLimits(
        time, time, 2 * Units.GIB, 64 * Units.MIB, MAX_TEXT, MAX_TEXT, 512 * Units.MIB);
  }

  private RuntimeException failure(Run run, String text, Path folder) {
    boolean full =
        Stream.of(folder, Path.of(Environments.clean().getOrDefault("TMPDIR", "/tmp")))
            .anyMatch(place -> place.toFile().getUsableSpace() < 64 * Units.MIB);
    if (full && text.contains("No space left on device")) {
      return new JudgeFaultException(
          "cannot compile: no space left on the disk that holds the cache or temporary files");
    } else if (Language.Signs.find(language.signs().cannotStart(), text).isPresent()) {
      return new JudgeFaultException("the compiler cannot start: " + SafeText.ends(text, 4, 0));
    }
    return new CompileErrorException(
        "the compiler "
            + (run.exit().signal() == 0 && run.stop() == ExceededLimit.NONE ? "" : "was ")
            + run.ending(budget()),
        text);
  }
}
