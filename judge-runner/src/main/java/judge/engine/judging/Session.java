package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import judge.engine.cache.Cache;
import judge.engine.cache.Memo;
import judge.engine.compile.Builder;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.Program;
import judge.engine.compile.Source;
import judge.engine.compile.Tool;
import judge.engine.compile.language.Languages;
import judge.engine.compile.language.Toolchains;
import judge.engine.process.Runner;
import judge.engine.process.sandbox.Sandbox;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.concurrency.Tasks;
import judge.support.files.FileNames;
import judge.support.files.Scratch;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** What one command judges with: its scratch folder, runner, builds and worker threads. */
public final class Session implements AutoCloseable {
  // Generated cases are far larger than builds, so they have a cache and a bound of their own.
  private static final long MAX_CASE_BYTES = 4 * Units.GIB;
  private static final int MAX_CASE_ENTRIES = 20_000;

  private final int jobs;
  private final Languages languages;
  private final Scratch scratch;
  private final Runner runner;
  private final @Nullable Sandbox sandbox;
  private final Cache cache;
  private final AtomicReference<@Nullable Cache> caseCache;
  private final Memo<List<Object>, Tool> tools;
  private final Toolchains toolchains;
  private final Builder builder;
  private final Tasks workers;
  private final CleanFiles cleanFiles;
  private final OutputStore outputStore;
  private final RetryAloneLock retryAlone;
  private final DuplicateCases duplicates;
  private final AtomicInteger solutionsInProgress;

  public Session(int jobs, boolean sandbox) {
    this(jobs, sandbox, Runner::forThisPlatform);
  }

  /** A session whose programs are started by the given runner. */
  public Session(int jobs, boolean sandbox, Function<Scratch, Runner> runners) {
    this.jobs = jobs;
    languages = new Languages();
    scratch = new Scratch();
    try {
      Runner plain = runners.apply(scratch);
      runner = sandbox ? new Sandbox(plain, scratch) : plain;
      this.sandbox = runner instanceof Sandbox started ? started : null;
      cache = Cache.open(scratch);
      toolchains = new Toolchains(plain, cache, sandbox);
    } catch (RuntimeException e) {
      scratch.close();
      throw e;
    }
    builder = new Builder(languages, toolchains, cache, runner);
    workers = new Tasks(jobs);
    cleanFiles = new CleanFiles(scratch);
    outputStore = new OutputStore(cache);
    retryAlone = new RetryAloneLock();
    duplicates = new DuplicateCases();
    solutionsInProgress = new AtomicInteger();
    tools = new Memo<>();
    caseCache = new AtomicReference<>();
  }

  private Session(Session shared, Runner runner) {
    this.runner = runner;
    jobs = shared.jobs;
    languages = shared.languages;
    scratch = shared.scratch;
    sandbox = shared.sandbox;
    cache = shared.cache;
    toolchains = shared.toolchains;
    builder = shared.builder;
    workers = shared.workers;
    cleanFiles = shared.cleanFiles;
    outputStore = shared.outputStore;
    retryAlone = shared.retryAlone;
    duplicates = shared.duplicates;
    solutionsInProgress = shared.solutionsInProgress;
    tools = shared.tools;
    caseCache = shared.caseCache;
  }

  /**
   * A view of this session that starts programs, but not compilers, with another runner. Do not
   * close it.
   */
  public Session withRunner(Runner other) {
    return new Session(this, other);
  }

  /** Keeps a folder, such as one with answers, from sandboxed programs. */
  public void hide(Path folder) {
    if (sandbox != null) {
      sandbox.hide(folder);
    }
  }

  /**
   * Builds a solution.
   *
   * @throws CompileErrorException if it does not compile
   */
  public Program build(Problem problem, Solution solution) {
    if (solution.source() == null) {
      return builder.ready(solution.command());
    }
    return builder.build(Source.ofSolution(problem, solution));
  }

  /**
   * Builds one of a problem's own programs, such as its "generator", once for each session.
   *
   * @throws ToolFailureException if it does not compile
   */
  public Tool tool(Problem problem, String role, Path source) {
    Limits limits = problem.limits().tools();
    return tools.get(
        List.of(role, source, problem.folder(), limits),
        () -> buildTool(problem, role, source, limits));
  }

  private Tool buildTool(Problem problem, String role, Path source, Limits limits) {
    try {
      return new Tool(role, source, builder.build(Source.ofTool(problem, source)), limits);
    } catch (CompileErrorException e) {
      throw new ToolFailureException(
          "the " + role + " " + FileNames.shown(source) + " does not compile: " + e.headline(),
          e.text());
    }
  }

  /** Why this machine cannot build the solution at all, if it cannot. */
  public Optional<String> whyCannotRun(Problem problem, Solution solution) {
    return builder.whyCannotRun(Source.ofSolution(problem, solution));
  }

  /** Why this machine cannot build the tool at all, if it cannot. */
  public Optional<String> whyCannotRun(Problem problem, Path tool) {
    return builder.whyCannotRun(Source.ofTool(problem, tool));
  }

  String toolchain(Problem problem, Solution solution) {
    return builder.toolchain(Source.ofSolution(problem, solution));
  }

  public int jobs() {
    return jobs;
  }

  public Languages languages() {
    return languages;
  }

  public Toolchains toolchains() {
    return toolchains;
  }

  public Scratch scratch() {
    return scratch;
  }

  public Runner runner() {
    return runner;
  }

  public Cache cache() {
    return cache;
  }

  /** The cache of generated cases, which is opened when it is first needed. */
  public Cache caseCache() {
    synchronized (caseCache) {
      return requireNonNull(
          caseCache.updateAndGet(
              open ->
                  open == null
                      ? Cache.open(scratch, "cases", MAX_CASE_BYTES, MAX_CASE_ENTRIES)
                      : open));
    }
  }

  public Builder builder() {
    return builder;
  }

  /** As many threads as there are jobs. Work given to them must not wait for other such work. */
  public Tasks workers() {
    return workers;
  }

  public CleanFiles cleanFiles() {
    return cleanFiles;
  }

  OutputStore outputStore() {
    return outputStore;
  }

  RetryAloneLock retryAlone() {
    return retryAlone;
  }

  DuplicateCases duplicates() {
    return duplicates;
  }

  /** How many solutions are being judged at once. */
  AtomicInteger solutionsInProgress() {
    return solutionsInProgress;
  }

  @Override
  public void close() {
    try (scratch;
        cache) {
      workers.close();
      Cache cases = caseCache.get();
      if (cases != null) {
        cases.close();
      }
    }
  }
}
