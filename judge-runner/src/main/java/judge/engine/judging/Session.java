package judge.engine.judging;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import judge.engine.cache.Cache;
import judge.engine.cache.Memo;
import judge.engine.compile.Builder;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.Program;
import judge.engine.compile.Sandboxing;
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
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** What one command judges with: its scratch folder, runner, builds and worker threads. */
public final class Session implements AutoCloseable {
  // Generated cases are far larger than builds, so they have a cache and a bound of their own.
  private static final long MAX_CASE_BYTES = 4 * Units.GIB;
  private static final int MAX_CASE_ENTRIES = 20_000;

  private final Shared shared;
  private final Runner runner;

  /** What all views of a session have in common. */
  private static final class Shared {
    final Environment environment;
    final int jobs;
    final Scratch scratch;
    final Sandbox sandbox;
    final Cache cache;
    final Builder builder;
    final Tasks workers;
    final OutputStore outputStore;
    final Memo<List<Object>, Tool> tools = new Memo<>();
    final Map<Path, String> stamps = new ConcurrentHashMap<>();
    final RetryAloneLock retryAlone = new RetryAloneLock();
    final DuplicateCases duplicates = new DuplicateCases();
    final AtomicInteger solutionsInProgress = new AtomicInteger();
    @Nullable Cache caseCache;

    Shared(
        Environment environment,
        int jobs,
        Sandboxing sandboxing,
        Function<Scratch, Runner> runners) {
      this.environment = environment;
      this.jobs = jobs;
      scratch = new Scratch(environment);
      try {
        sandbox = new Sandbox(runners.apply(scratch), environment);
        Optional<String> unavailable =
            sandboxing.scope() == Sandboxing.Scope.EVERYTHING
                ? sandbox.whyUnavailable()
                : Optional.empty();
        if (unavailable.isPresent()) {
          throw new JudgeFaultException(unavailable.get());
        }
        cache = Cache.open(scratch, environment);
        builder = new Builder(environment, cache, sandbox, sandboxing);
      } catch (RuntimeException e) {
        scratch.close();
        throw e;
      }
      workers = new Tasks(jobs);
      outputStore = new OutputStore(cache);
    }
  }

  public Session(Environment environment, int jobs, Sandboxing sandboxing) {
    this(environment, jobs, sandboxing, scratch -> Runner.forThisPlatform(scratch, environment));
  }

  /** A session whose programs are started by the given runner. */
  public Session(
      Environment environment, int jobs, Sandboxing sandboxing, Function<Scratch, Runner> runners) {
    shared = new Shared(environment, jobs, sandboxing, runners);
    runner = shared.sandbox;
  }

  private Session(Shared shared, Runner runner) {
    this.shared = shared;
    this.runner = runner;
  }

  /**
   * A view of this session that starts programs, but not compilers, with another runner. Do not
   * close it.
   */
  public Session withRunner(Runner other) {
    return new Session(shared, other);
  }

  /**
   * Builds a solution.
   *
   * @throws CompileErrorException if it does not compile
   */
  public Program build(Problem problem, Solution solution) {
    return solution.source() == null
        ? builder().ready(solution.command())
        : builder().build(Source.ofSolution(problem, solution));
  }

  /**
   * Builds one of a problem's own programs, such as its "generator", once for each session.
   *
   * @throws ToolFailureException if it does not compile
   */
  public Tool tool(Problem problem, String role, Path source) {
    Limits limits = problem.limits().tools();
    return shared.tools.get(
        List.of(role, source, problem.folder(), limits),
        () -> {
          try {
            return new Tool(role, source, builder().build(Source.ofTool(problem, source)), limits);
          } catch (CompileErrorException e) {
            throw new ToolFailureException(
                "the "
                    + role
                    + " "
                    + FileNames.shown(source)
                    + " does not compile: "
                    + e.headline(),
                e.text());
          }
        });
  }

  /** Why this machine cannot build the solution at all, if it cannot. */
  public Optional<String> whyCannotRun(Problem problem, Solution solution) {
    return builder().whyCannotRun(Source.ofSolution(problem, solution));
  }

  /** Why this machine cannot build the tool at all, if it cannot. */
  public Optional<String> whyCannotRun(Problem problem, Path tool) {
    return builder().whyCannotRun(Source.ofTool(problem, tool));
  }

  public Environment environment() {
    return shared.environment;
  }

  public int jobs() {
    return shared.jobs;
  }

  public Languages languages() {
    return builder().languages();
  }

  public Toolchains toolchains() {
    return builder().toolchains();
  }

  public Scratch scratch() {
    return shared.scratch;
  }

  public Runner runner() {
    return runner;
  }

  public Sandbox sandbox() {
    return shared.sandbox;
  }

  public Cache cache() {
    return shared.cache;
  }

  /** The cache of generated cases, which is opened when it is first needed. */
  public Cache caseCache() {
    synchronized (shared) {
      if (shared.caseCache == null) {
        shared.caseCache =
            Cache.open(scratch(), environment(), "cases", MAX_CASE_BYTES, MAX_CASE_ENTRIES);
      }
      return shared.caseCache;
    }
  }

  public Builder builder() {
    return shared.builder;
  }

  /** As many threads as there are jobs. Work given to them must not wait for other such work. */
  public Tasks workers() {
    return shared.workers;
  }

  public CleanFiles cleanFiles() {
    return new CleanFiles(scratch());
  }

  /** The state in which this session first saw a case's file. */
  String firstStamp(Path file) {
    return shared.stamps.computeIfAbsent(file, FileStates::stamp);
  }

  OutputStore outputStore() {
    return shared.outputStore;
  }

  RetryAloneLock retryAlone() {
    return shared.retryAlone;
  }

  DuplicateCases duplicates() {
    return shared.duplicates;
  }

  /** How many solutions are being judged at once. */
  AtomicInteger solutionsInProgress() {
    return shared.solutionsInProgress;
  }

  @Override
  public void close() {
    try (shared.scratch;
        shared.cache) {
      shared.workers.close();
      if (shared.caseCache != null) {
        shared.caseCache.close();
      }
    }
  }
}
