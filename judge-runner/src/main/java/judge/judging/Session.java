package judge.judging;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import judge.build.BuildFailure;
import judge.build.Builder;
import judge.build.Cache;
import judge.build.Languages;
import judge.build.Program;
import judge.build.Source;
import judge.build.Tool;
import judge.build.Toolchains;
import judge.files.Names;
import judge.load.Problems;
import judge.problem.Limits;
import judge.problem.Problem;
import judge.process.Runner;
import judge.process.Sandbox;
import judge.process.Scratch;
import judge.process.Tasks;

/** What one command judges with: its scratch folder, runner, builds and worker threads. */
public final class Session implements AutoCloseable {
  private final int jobs;
  private final Languages languages;
  private final Scratch scratch;
  private final Runner runner;
  private final Cache cache;
  private final Toolchains toolchains;
  private final Builder builder;
  private final Tasks workers;
  private final CleanFiles cleanFiles;
  private final Keeper keeper;
  private final Turns turns = new Turns();
  private final Twins twins = new Twins();
  private final AtomicInteger walkers = new AtomicInteger();

  public Session(int jobs, boolean sandbox) {
    this.jobs = jobs;
    languages = new Languages();
    scratch = new Scratch();
    try {
      Runner plain = Runner.forThisPlatform(scratch);
      runner = sandbox ? new Sandbox(plain, scratch) : plain;
      cache = Cache.open(scratch);
      toolchains = new Toolchains(plain, cache, sandbox);
    } catch (RuntimeException e) {
      scratch.close();
      throw e;
    }
    builder = new Builder(languages, toolchains, cache, runner);
    workers = new Tasks(jobs);
    cleanFiles = new CleanFiles(scratch);
    keeper = new Keeper(cache);
  }

  /** Loads a problem, which may have no cases yet. */
  public Problem load(Path location) {
    Problem problem = Problems.load(location, languages.ids(), scratch::newPath);
    if (runner instanceof Sandbox sandbox) {
      sandbox.hide(problem.folder());
    }
    return problem;
  }

  /**
   * Builds a solution.
   *
   * @throws BuildFailure if it does not compile
   */
  public Program build(Problem problem, Solution solution) {
    if (solution.source() == null) {
      return builder.ready(solution.command());
    }
    return builder.build(
        solution.toBuild(problem), language -> problem.limits().of(language.id()).compile());
  }

  /**
   * Builds one of a problem's own programs, such as its "generator".
   *
   * @throws ToolFailure if it does not compile
   */
  public Tool tool(Problem problem, String role, Path source) {
    Limits limits = problem.limits().tools();
    try {
      return new Tool(
          role,
          source,
          builder.build(Source.ofTool(problem, source), language -> limits.compile()),
          limits);
    } catch (BuildFailure e) {
      throw new ToolFailure(
          "the " + role + " " + Names.shown(source) + " does not compile: " + e.headline(),
          e.text());
    }
  }

  /** Why this machine cannot build the solution at all, if it cannot. */
  public Optional<String> obstacle(Problem problem, Solution solution) {
    return builder.obstacle(solution.toBuild(problem));
  }

  /** Why this machine cannot build the tool at all, if it cannot. */
  public Optional<String> obstacle(Problem problem, Path tool) {
    return builder.obstacle(Source.ofTool(problem, tool));
  }

  String toolchain(Problem problem, Solution solution) {
    return builder.toolchain(solution.toBuild(problem));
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

  /** As many threads as there are jobs. Work given to them must not wait for other such work. */
  public Tasks workers() {
    return workers;
  }

  public CleanFiles cleanFiles() {
    return cleanFiles;
  }

  Keeper keeper() {
    return keeper;
  }

  Turns turns() {
    return turns;
  }

  Twins twins() {
    return twins;
  }

  /** How many solutions are being judged at once. */
  AtomicInteger walkers() {
    return walkers;
  }

  @Override
  public void close() {
    try (scratch;
        cache) {
      workers.close();
    }
  }
}
