package judge.command.stress;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import judge.command.add.CaseWriter;
import judge.command.stress.shrink.InputShape;
import judge.command.stress.shrink.Shrinker;
import judge.engine.judging.Session;
import judge.model.problem.Case;
import judge.report.terminal.Terminal;
import judge.support.concurrency.CancelledException;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Shrinks a failure, shows it, and saves it or keeps it in the cache. */
final class FailureHandler {
  private static final Duration MAX_SAMPLING = Duration.ofSeconds(5);
  private static final String ORIGINAL_ENDING = ".original.txt";

  private final Testers testers;
  private final Session session;
  private final Target target;
  private final Stress.FailureOptions options;
  private final @Nullable RandomTester random;
  private final Terminal terminal;
  private final FailureView view;

  /**
   * @param random null if there is no generator, or no use for one
   */
  FailureHandler(
      Testers testers,
      Stress.FailureOptions options,
      @Nullable RandomTester random,
      Terminal terminal) {
    this.testers = testers;
    this.session = testers.session();
    this.target = testers.target();
    this.options = options;
    this.random = random;
    this.terminal = terminal;
    this.view = new FailureView(terminal, target, options.rerun());
  }

  /**
   * @param origin where the failure came from, for the note of a saved case
   * @param maxSize the largest size that the generator may be asked for
   */
  void handle(TestedInput found, String origin, int maxSize) {
    TestedInput best = options.budget().isZero() ? found : shrink(found, maxSize);
    // A signal may have interrupted this thread, which would close the files that it now writes.
    Thread.interrupted();
    boolean edited = best != found && best.arguments() == null;
    boolean unvalidated = edited && !testers.ordinary().hasValidator();
    CachedCase kept = CachedCase.of(session, best.input(), best.draft().answer());
    view.show(best, testers.ordinary().explain(best, kept.input()), unvalidated);
    Path original = unvalidated ? CachedCase.of(session, found.input(), null).input() : null;
    CaseWriter writer = options.writer();
    if (writer == null) {
      view.kept(kept, original);
      return;
    }
    try {
      String from =
          best.arguments() == null || random == null
              ? origin
              : "Found by stress with " + random.source().describe(best.arguments());
      String shrunk =
          unvalidated ? ", then shrunk and not validated. " : edited ? ", then shrunk. " : ". ";
      Case added =
          writer.fill(
              best.draft(),
              from + shrunk + solutionName() + " got " + best.verdict() + ".",
              terminal);
      view.saved(added, unvalidated ? saveBeside(added, found.input()) : null);
    } catch (BadInputException | JudgeFaultException e) {
      view.kept(kept, original);
      throw e;
    }
  }

  private String solutionName() {
    Path source = target.solution().source();
    return source == null ? target.solution().label() : FileNames.base(source);
  }

  /** Writes the input that was shrunk under a name that makes no case, and replaces no file. */
  private static Path saveBeside(Case added, byte[] input) {
    String stem = FileNames.stem(added.input());
    Path file = added.input().resolveSibling(stem + ORIGINAL_ENDING);
    for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
      file = added.input().resolveSibling(stem + "." + number + ORIGINAL_ENDING);
    }
    AtomicFile.write(file, input);
    return file;
  }

  private TestedInput shrink(TestedInput found, int maxSize) {
    FailureShrinker shrinker = new FailureShrinker(testers, found, terminal);
    String ending;
    try {
      ending = run(shrinker, maxSize) ? "" : "out of time; --shrink-for gives it more";
    } catch (CancelledException e) {
      ending = "interrupted";
    }
    view.shrunk(found, shrinker, ending);
    return shrinker.best();
  }

  /** Returns false if time ran out. */
  private boolean run(FailureShrinker shrinker, int maxSize) {
    TestedInput found = shrinker.best();
    GeneratorArguments arguments =
        Objects.requireNonNullElse(found.arguments(), new GeneratorArguments(0, maxSize));
    String reason = "inputs of more than " + Units.size(Shrinker.MAX_BYTES) + " are not edited";
    if (found.input().length <= Shrinker.MAX_BYTES) {
      if (testers.ordinary().hasValidator()) {
        return shrinker.edit(null, options.budget());
      }
      List<byte[]> samples = samples(found.input(), arguments.seed(), maxSize);
      String from =
          Units.count(samples.size(), random == null ? "stored input" : "generated input");
      InputShape shape = InputShape.learn(samples);
      if (shape.isKnown()) {
        terminal.line("no validator: keeping to the shape of " + from);
        return shrinker.edit(shape, options.budget());
      }
      reason =
          "there is no validator, and no shape could be learned from "
              + from
              + " (see --validator)";
    }
    if (random == null || !random.source().takesSize()) {
      terminal.line("nothing smaller can be tried: " + reason);
      return true;
    }
    terminal.line("trying only smaller generator sizes: " + reason);
    return shrinker.regenerate(random, arguments, options.budget());
  }

  private List<byte[]> samples(byte[] failing, long seed, int maxSize) {
    terminal.progress("learning the shape of a valid input");
    ShapeSamples samples = new ShapeSamples(failing);
    if (random == null) {
      samples.addStored(target.problem());
    } else {
      Duration time = Collections.min(List.of(MAX_SAMPLING, options.budget().dividedBy(4)));
      samples.addGenerated(session, random.fastestSource(), seed, maxSize, time);
    }
    return samples.all();
  }
}
