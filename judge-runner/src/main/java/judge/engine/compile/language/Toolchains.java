package judge.engine.compile.language;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import judge.engine.cache.Cache;
import judge.engine.cache.CacheKey;
import judge.engine.process.Environments;
import judge.engine.process.Executables;
import judge.engine.process.Job;
import judge.engine.process.ResourceLimits;
import judge.engine.process.Run;
import judge.engine.process.Runner;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Invocation;
import judge.support.text.Units;

/** Finds compilers and runtimes, and asks each for its version once. */
public final class Toolchains {
  private static final Duration TIMEOUT = Duration.ofSeconds(20);

  private final Runner runner;
  private final Cache cache;
  private final boolean sandboxed;
  private final Map<String, Optional<Toolchain>> found = new ConcurrentHashMap<>();

  /** The runner is never the sandbox: these are the user's own programs, which may be shims. */
  public Toolchains(Runner runner, Cache cache, boolean sandboxed) {
    this.runner = runner;
    this.cache = cache;
    this.sandboxed = sandboxed;
  }

  /** Empty if the language is not installed. */
  public Optional<Toolchain> of(Language language) {
    return found.computeIfAbsent(language.id(), id -> find(language));
  }

  /** Says which programs a language lacks and how to get them. */
  public static String missing(Language language) {
    return language.name()
        + " is not installed: it needs a working "
        + String.join(" and ", language.programs())
        + " on PATH"
        + (language.install().isEmpty() ? "" : " (" + language.install() + ")");
  }

  private Optional<Toolchain> find(Language language) {
    Map<String, Path> programs = new TreeMap<>();
    for (String name : language.programs()) {
      Optional<Path> program = locate(name, language);
      if (program.isEmpty()) {
        return Optional.empty();
      }
      programs.put(name, program.get());
    }
    List<String> command = new ArrayList<>(language.version());
    if (programs.isEmpty()) {
      return Optional.of(new Toolchain(programs, ""));
    } else if (command.isEmpty()) {
      command.addAll(List.of(language.programs().get(0), "--version"));
    }
    Path asked =
        Optional.ofNullable(programs.get(command.get(0)))
            .or(() -> Executables.find(command.get(0)))
            .orElse(null);
    if (asked == null) {
      return Optional.empty();
    }
    command.set(0, asked.toString());
    Function<Path, String> version = any -> ask(command).orElse("version unknown");
    // A binary's version changes only with its file. A shim may stand for anything.
    boolean fixed = !isShim(asked);
    return Optional.of(
        new Toolchain(
            programs,
            fixed
                ? cache.get(new CacheKey().add(command.toString()).addStamp(asked), version).note()
                : version.apply(asked)));
  }

  private Optional<Path> locate(String name, Language language) {
    // The judge's own JDK is known to work, and keeps javac and java in step.
    Optional<Path> program =
        Optional.of(name)
            .filter(any -> name.matches("[\\w.+-]+"))
            .flatMap(
                any ->
                    Executables.find(
                        Path.of(System.getProperty("java.home"), "bin", name).toString()))
            .or(() -> Executables.find(name));
    if (program.isPresent()
        && !language.locate().isEmpty()
        && language.locate().get(0).equals(name)
        && isShim(program.get())) {
      // A version manager's shim would be timed with the solution, and cannot run in a sandbox.
      List<String> command = new ArrayList<>(language.locate());
      command.set(0, program.get().toString());
      program =
          ask(command)
              .map(path -> Files.isDirectory(Path.of(path)) ? path + "/bin/" + name : path)
              .flatMap(Executables::find);
    }
    return sandboxed ? program.map(Toolchains::withinReach) : program;
  }

  /** A link keeps its name, by which some programs know their job, if the sandbox can follow it. */
  private static Path withinReach(Path program) {
    Path real = Folders.real(program);
    return real.startsWith("/usr")
            && Folders.real(requireNonNull(program.getParent())).startsWith("/usr")
        ? program
        : real;
  }

  /** The first line that a command prints, if it succeeds. */
  private Optional<String> ask(List<String> command) {
    ResourceLimits budget =
        new ResourceLimits(
            TIMEOUT, TIMEOUT, 2 * Units.GIB, 8 * Units.MIB, Units.MIB, Units.MIB, Units.GIB);
    try (Run run =
        runner.run(
            new Job(
                command,
                Environments.callers(),
                Invocation.current().folder(),
                Job.Use.CALLERS,
                null,
                budget,
                List.of()))) {
      return run.succeeded()
          ? (run.output().text(4096) + run.errors()).strip().lines().findFirst()
          : Optional.empty();
    }
  }

  private static boolean isShim(Path program) {
    if (Folders.real(program).endsWith("ccache")
        || FileNames.base(program).equalsIgnoreCase("py.exe")
        || Files.exists(program.resolveSibling("rustup.exe"))
        || Files.exists(program.resolveSibling("rustup"))) {
      return true;
    }
    try (InputStream in = Files.newInputStream(program)) {
      return in.read() == '#' && in.read() == '!';
    } catch (IOException e) {
      return false;
    }
  }
}
