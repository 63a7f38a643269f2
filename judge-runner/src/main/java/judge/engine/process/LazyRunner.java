package judge.engine.process;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes a runner when the first program is due, so that its native library loads while a problem is
 * read.
 */
public final class LazyRunner implements Runner {
  private final Supplier<Runner> maker;
  private @Nullable Runner made;

  public LazyRunner(Supplier<Runner> maker) {
    this.maker = maker;
  }

  private synchronized Runner runner() {
    if (made == null) {
      made = maker.get();
    }
    return made;
  }

  @Override
  public Run run(Job job) {
    return runner().run(job);
  }

  @Override
  public InteractiveRun interact(Job solution, Job interactor, InteractiveRun.Options options) {
    return runner().interact(solution, interactor, options);
  }

  @Override
  public boolean canStart() {
    return runner().canStart();
  }

  @Override
  public Optional<ResidentProcess> start(Job job) {
    return runner().start(job);
  }

  @Override
  public boolean measures() {
    return runner().measures();
  }

  @Override
  public long stackCeiling() {
    return runner().stackCeiling();
  }
}
