package judge.engine.process;

import java.nio.file.Path;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/** What the runners of all platforms share: each job gets private files, each run a diagnosis. */
public abstract class LocalRunner implements Runner {
  // Python names a lack of memory as such, and makes so many system calls that tracing it takes
  // long.
  private static final Pattern OTHER_CAUSE =
      Pattern.compile(
          "\\n(Recursion|Index|Key|Value|Type|Name|Attribute|ZeroDivision|Assertion|EOF)Error\\b[^\\n]*\\s*\\z");

  protected final Scratch scratch;
  private final ProgramCopies programs;

  public LocalRunner(Scratch scratch) {
    this.scratch = scratch;
    programs = new ProgramCopies(scratch);
  }

  /** Runs a job whose files are already private. */
  protected abstract Run execute(Job job);

  protected abstract InteractiveRun execute(
      Job solution, Job interactor, InteractiveRun.Options options);

  protected abstract HostLimits hostLimits();

  /**
   * Runs the job again, with any partner that it talked to, to find the largest request for memory
   * that the system refuses it. Returns 0 if there is none, or if this platform cannot tell.
   */
  protected long traceRefusedBytes(Job job, @Nullable Job partner) {
    return 0;
  }

  @Override
  public final Run run(Job job) {
    try (PrivateFiles files = privateFiles(job)) {
      return diagnosed(job, files.withOriginalPaths(execute(files.job())), null);
    }
  }

  @Override
  public final InteractiveRun interact(
      Job solution, Job interactor, InteractiveRun.Options options) {
    try (PrivateFiles solutions = privateFiles(solution);
        PrivateFiles interactors = privateFiles(interactor)) {
      InteractiveRun both = execute(solutions.job(), interactors.job(), options);
      return new InteractiveRun(
          diagnosed(solution, solutions.withOriginalPaths(both.solution()), interactor),
          diagnosed(interactor, interactors.withOriginalPaths(both.interactor()), solution),
          both.interactorFirst(),
          both.transcript());
    }
  }

  protected final PrivateFiles privateFiles(Job job) {
    return new PrivateFiles(job, this::copyInput, programs);
  }

  protected PrivateFiles.InputCopy copyInput(Path input) {
    return PrivateFiles.copy(input, scratch.newPath());
  }

  private Run diagnosed(Job job, Run run, @Nullable Job partner) {
    if (run.stop() != ExceededLimit.NONE || run.exit().succeeded()) {
      return run;
    }
    // A user's own command may have effects, so only a crash is worth repeating it for.
    boolean repeatable =
        run.exit().crashed()
            || (job.use() != Job.Use.CALLERS && !OTHER_CAUSE.matcher(run.errors()).find());
    LongSupplier refusedBytes = () -> repeatable ? traceRefusedBytes(job, partner) : 0;
    return run.withDiagnosis(new FailureDiagnosis(job.limits(), run, hostLimits(), refusedBytes))
        .withFileLimitSeen();
  }

  @Override
  public final long stackCeiling() {
    return hostLimits().stack();
  }
}
