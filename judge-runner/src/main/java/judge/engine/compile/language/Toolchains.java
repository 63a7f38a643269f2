package judge.engine.compile.language;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.cache.Cache;
import judge.engine.cache.CacheKey;
import judge.engine.process.Executables;
import judge.engine.process.Job;
import judge.engine.process.ProgramVariables;
import judge.engine.process.ResourceLimits;
import judge.engine.process.Run;
import judge.engine.process.Runner;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.TextFiles;

/** Finds compilers and runtimes, and asks each for its version once. */
public final class Toolchains {

  private final Runner runner;
  private final Cache cache;
  private final Environment environment;
  private final Executables executables;
  private final Map<String, Optional<Toolchain>> found = new ConcurrentHashMap<>();

  /**
   * Versions are asked outside the sandbox: these are the user's own programs, which may be shims.
   */
  public Toolchains(Environment environment, Runner runner, Cache cache) {
    this.environment = environment;
    this.executables = new Executables(environment);
    this.runner = runner;
    this.cache = cache;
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
      return Optional.of(new Toolchain(programs, "", null));
    } else if (command.isEmpty()) {
      command.addAll(List.of(language.programs().get(0), "--version"));
    }
    Path asked =
        Optional.ofNullable(programs.get(command.get(0)))
            .or(() -> executables.find(command.get(0)))
            .orElse(null);
    if (asked == null) {
      return Optional.empty();
    }
    command.set(0, asked.toString());
    // The judge's own JDK need not be asked, which would take as long as a start.
    boolean own = command.size() == 2 && asked.startsWith(System.getProperty("java.home"));
    Function<Path, String> version =
        any ->
            own
                ? FileNames.stem(asked) + " " + System.getProperty("java.version")
                : ask(command).orElse("version unknown");
    // A binary's version changes only with its file. A shim may stand for anything.
    boolean fixed = !isShim(asked);
    return Optional.of(
        new Toolchain(
            programs,
            fixed
                ? cache.get(new CacheKey().add(command.toString()).addStamp(asked), version).note()
                : version.apply(asked),
            null));
  }

  private Optional<Path> locate(String name, Language language) {
    // The judge's own JDK is known to work, and keeps javac and java in step.
    Optional<Path> program =
        Optional.of(name)
            .filter(any -> name.matches("[\\w.+-]+"))
            .flatMap(
                any ->
                    executables.find(
                        Path.of(System.getProperty("java.home"), "bin", name).toString()))
            .or(() -> executables.find(name));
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
              .flatMap(executables::find);
    }
    return program;
  }

  /**
   * The toolchain as it is used in the sandbox.
   *
   * @param others more languages whose programs it may start, as a build script does
   */
  public Toolchain inSandbox(Toolchain toolchain, List<Language> others) {
    Map<String, Path> programs = new TreeMap<>(toolchain.programs());
    programs.replaceAll((name, program) -> withinReach(program));
    Set<Path> homes = new LinkedHashSet<>();
    Stream.concat(Stream.of(toolchain), others.stream().flatMap(other -> of(other).stream()))
        .forEach(
            one -> one.programs().forEach((name, program) -> homes.addAll(homes(name, program))));
    return new Toolchain(programs, toolchain.version(), List.copyOf(homes));
  }

  /** A link keeps its name, by which some programs know their job, if the sandbox can follow it. */
  private static Path withinReach(Path program) {
    Path real = Folders.real(program);
    Path folder = Folders.real(requireNonNull(program.getParent()));
    return virtualEnvironment(program).isPresent()
            || (real.startsWith("/usr") && folder.startsWith("/usr"))
        ? program
        : real;
  }

  private static Optional<Path> virtualEnvironment(Path program) {
    return Optional.of(program.resolveSibling("..").normalize())
        .filter(folder -> Files.exists(folder.resolve("pyvenv.cfg")));
  }

  /**
   * The folder that a program was installed in, its settings, and the packages that the user added
   * to it.
   */
  private List<Path> homes(String name, Path program) {
    Path real = Folders.real(program);
    Path bin = real.getParent();
    Path home = bin != null && bin.endsWith("bin") ? bin.getParent() : null;
    // ~/bin and ~/.local/bin belong to the user, not to a toolchain.
    boolean own =
        home != null
            && !Folders.real(environment.home()).startsWith(home)
            && !home.endsWith(".local")
            && Files.isDirectory(home.resolve("lib"));
    List<Path> homes = new ArrayList<>(virtualEnvironment(program).stream().toList());
    homes.add(own ? requireNonNull(home) : real);
    String stem = FileNames.base(Path.of(name)).replaceFirst("[\\d.]+$", "");
    Stream.of(Path.of("/etc"), environment.home().resolve(".local/lib"))
        .flatMap(folder -> Folders.list(folder).stream())
        .filter(
            entry ->
                FileNames.base(entry).matches(Pattern.quote(stem) + "[\\d.]*(\\.cfg|\\.conf)?")
                    && Files.exists(entry))
        .forEach(homes::add);
    return homes;
  }

  /** The first line that a command prints, if it succeeds. */
  private Optional<String> ask(List<String> command) {
    try (Run run =
        runner.run(
            new Job(
                command,
                ProgramVariables.callers(environment),
                environment.folder(),
                Job.Use.CALLERS,
                null,
                ResourceLimits.FOR_HELPERS,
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
    return TextFiles.start(program, 2).equals("#!");
  }
}
