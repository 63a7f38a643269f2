package judge.engine.compile;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.BiConsumer;
import judge.engine.compile.language.Language;
import judge.engine.process.sandbox.Sandbox;
import judge.model.problem.Problem;

/**
 * Decides which programs run in the sandbox.
 *
 * @param consent returns only if the user lets a package's programs run with no sandbox; it is told
 *     why there is none
 */
public record Sandboxing(Scope scope, BiConsumer<Problem, String> consent) {
  public static final Sandboxing NONE = new Sandboxing(Scope.NOTHING, (problem, why) -> {});

  public static final Sandboxing EVERYTHING = new Sandboxing(Scope.EVERYTHING, NONE.consent);

  /** What is sandboxed. */
  public enum Scope {
    EVERYTHING,
    /** The programs that a package or a zip brings. */
    PACKAGES,
    NOTHING
  }

  boolean applies(Source source, Language language, Sandbox sandbox) {
    if (scope != Scope.PACKAGES || !source.hasBroughtCode(language)) {
      return scope == Scope.EVERYTHING;
    }
    Optional<String> unavailable = sandbox.whyUnavailable();
    unavailable.ifPresent(why -> consent.accept(requireNonNull(source.problem()), why));
    return unavailable.isEmpty();
  }
}
