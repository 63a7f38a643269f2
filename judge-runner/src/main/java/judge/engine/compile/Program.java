package judge.engine.compile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.cache.CacheKey;
import judge.engine.compile.language.DebugFindings;
import judge.engine.compile.language.Family;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Toolchain;
import judge.engine.process.Job;
import judge.engine.process.ResourceLimits;
import judge.engine.process.sandbox.SandboxRefusal;
import judge.model.problem.BuildOverrides;
import judge.model.problem.Limits;
import judge.model.result.Detail;
import judge.support.files.FileNames;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A resolved program: its language, files, entry point and fingerprint, and how to run it under any
 * limits.
 */
public final class Program {
  private static final long MIN_HEAP = 8 * Units.MIB;
  // About what Node.js takes beside its heap.
  private static final long RUNTIME_MIB = 52;
  // A sanitizer's own tables take about half of this, however small the limit is.
  private static final long MIN_DEBUG_MEMORY = 256 * Units.MIB;

  private final Language language;
  private final List<String> command;
  private final List<String> options;
  private final Toolchain toolchain;
  private final Build build;
  private final boolean sizedVariables;

  /**
   * @param command its words, in which {options} and the sizes are still to be filled in
   */
  Program(
      Language language,
      List<String> command,
      List<String> options,
      Toolchain toolchain,
      Build build) {
    this.language = language;
    this.command = command;
    this.options = options;
    this.toolchain = toolchain;
    this.build = build;
    sizedVariables =
        build.folder() != null
            && language.environment().stream()
                .anyMatch(variable -> variable.replace("{library}", "").contains("{"));
  }

  public Language language() {
    return language;
  }

  public List<String> command() {
    return command;
  }

  public Toolchain toolchain() {
    return toolchain;
  }

  /** Whether it is a user's own command, which runs in the caller's folder and environment. */
  public boolean ready() {
    return build.callersFolder() != null;
  }

  /** Whether the judge built it from a source. */
  public boolean built() {
    return build.folder() != null;
  }

  public boolean debug() {
    return build.traits().contains(Build.Trait.DEBUG);
  }

  /** The least that its static data takes, where the linker has said; else 0. */
  public long staticBytes() {
    return build.traits().contains(Build.Trait.HUGE_STATICS) ? 2 * Units.GIB : 0;
  }

  /** Changes with anything that made the program, but not with where its files lie. */
  public String fingerprint() {
    return new CacheKey()
        .add(
            build.origin().fingerprint()
                + (built() ? language.run() : command)
                + options
                + build.judge().macros())
        .finish();
  }

  /** The user's files that the build read, the source's own first. */
  public List<Path> files() {
    return build.origin().files().stream()
        .filter(file -> !language.imports().always().contains(FileNames.base(file)))
        .toList();
  }

  /** Those of its files that it was not given, and cannot do without. */
  public List<Path> imports() {
    return build.origin().imports();
  }

  /** The class, or the file of the build, at which it starts. */
  public String entryPoint() {
    return build.origin().entryPoint();
  }

  /** The user's file that holds its entry point; empty if only the linker knows which that is. */
  public Optional<Path> entryFile() {
    return Optional.ofNullable(build.origin().entryFile());
  }

  /** Says so if standard error shows that the sandbox is why the program failed. */
  public Optional<String> sandboxRefusal(String errors) {
    return Optional.ofNullable(toolchain.homes())
        .flatMap(
            homes ->
                SandboxRefusal.in(
                    errors,
                    Stream.concat(homes.stream(), Stream.ofNullable(build.folder())).toList()));
  }

  /** The copies of its own files and of those that the problem adds, by relative name. */
  public Map<String, Path> ownFiles() {
    return build.ownFiles();
  }

  /** What to tell the user once about the build, such as a debug build's warnings. */
  public List<Detail> notes() {
    return build.notes();
  }

  /** Its standard error with the user's own paths, and without a sanitizer's legend. */
  public String readable(String errors) {
    return build.names().translate(debug() ? DebugFindings.shorten(errors, build.names()) : errors);
  }

  /** What a debug build found wrong in a run, led by the user's file and line. */
  public Optional<String> finding(String errors) {
    return debug() ? language.family().finding(errors, language, build.names()) : Optional.empty();
  }

  /** The command that opens a case in gdb, for a native debug build. */
  public List<Detail> debugger(List<String> arguments, Path input) {
    return debug() && language.family().opensInGdb()
        ? List.of(
            new Detail(
                "open it in gdb", DebugFindings.gdbCommand(command.get(0), arguments, input)))
        : List.of();
  }

  /**
   * The same program set to start quickly, for when its own time and memory are not being judged.
   */
  public Program asTool() {
    return language.toolOptions().isEmpty()
        ? this
        : new Program(language, command, language.toolOptions(), toolchain, build);
  }

  public Program withCommand(List<String> words) {
    return new Program(language, words, options, toolchain, build);
  }

  /** The limits that it is held to: for a debug build, more than the problem's. */
  public Limits limits(Limits problems) {
    int times = language.debug().memory();
    if (!debug() || times * language.debug().time() == 1) {
      return problems;
    }
    return problems.with(
        new Limits.Changes(
            problems.time().multipliedBy(language.debug().time()),
            Math.max(MIN_DEBUG_MEMORY, problems.memory() * times),
            null,
            stack(problems) * times,
            null));
  }

  public long stack(Limits limits) {
    return stack(limits, language, build.judge().stack());
  }

  public static long stack(Limits limits, Language language, long judges) {
    long usual =
        judges == 0
            ? language.stack()
            : judges == BuildOverrides.STACK_AS_MEMORY ? limits.memory() : judges;
    return Objects.requireNonNullElse(limits.stack(), usual);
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
    List<String> words = new ArrayList<>(sized(command, limits));
    words.addAll(arguments);
    Map<String, String> environment = build.environment();
    if (sizedVariables) {
      environment = new HashMap<>(environment);
      environment.replaceAll((name, value) -> sized(value, limits));
    }
    Job job =
        toolchain.place(
            new Job(words, environment, folder, use, input, budget(limits), List.of()),
            Stream.ofNullable(build.folder()).toList());
    if (build.callersFolder() != null && use == Job.Use.SCRATCH) {
      return job.withFolder(build.callersFolder()).withUse(Job.Use.CALLERS);
    }
    return build.workingFiles().placeFor(job).withProgramFolder(build.folder());
  }

  /** A command of its language, with the runtime's options and the sizes filled in. */
  public List<String> sized(List<String> template, Limits limits) {
    List<String> words = new ArrayList<>();
    for (String word : template) {
      if (word.equals("{options}")) {
        runtimeOptions().forEach(option -> words.add(sized(option, limits)));
      } else {
        words.add(ready() ? word : sized(word, limits));
      }
    }
    return words;
  }

  private List<String> runtimeOptions() {
    List<String> all = new ArrayList<>(options);
    List<String> macros = build.judge().macros();
    if (macros != null && all.removeIf(option -> option.startsWith("-D" + Family.ONLINE_JUDGE))) {
      macros.forEach(
          property -> all.add("-D" + property + (property.contains("=") ? "" : "=true")));
    }
    all.addAll(debug() ? language.debug().options() : List.of());
    all.removeIf(
        option -> option.startsWith("-DLOCAL=") && build.traits().contains(Build.Trait.NO_LOCAL));
    return all;
  }

  private String sized(String word, Limits limits) {
    if (word.indexOf('{') < 0) {
      return word;
    }
    long heap = Math.max(MIN_HEAP, limits.memory() - build.judge().heapReserve()) / Units.KIB;
    long first = Math.min(heap, Units.GIB / Units.KIB);
    long stack = Math.max(256, Math.min(stack(limits), Units.GIB) / Units.KIB);
    // A small young generation leaves the old one room for an array of most of the limit.
    return word.replace("{memory}", "" + heap)
        .replace("{memory-inner-mib}", "" + (heap / 1024 - Math.min(RUNTIME_MIB, heap / 1024 / 4)))
        .replace("{first}", "" + first)
        .replace("{young}", "" + first / 8)
        .replace("{stack}", "" + stack)
        .replace("{stack-bytes}", "" + stack * Units.KIB)
        .replace("{stack-inner}", "" + (stack - 128));
  }
}
