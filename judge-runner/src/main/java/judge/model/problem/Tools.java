package judge.model.problem;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sources of a problem's own programs.
 *
 * @param solution what runs when no other is given, and the reference for new cases
 * @param checkers all must accept an output; with none, it is compared with the answer
 */
public record Tools(
    @Nullable Path solution,
    List<Helper> checkers,
    @Nullable Helper interactor,
    List<Helper> validators,
    @Nullable Path generator,
    @Nullable Path grader) {

  public static final Tools NONE = new Tools(null, List.of(), null, List.of(), null, null);

  /** The arguments that a helper takes and what its exit status means. */
  public enum Protocol {
    TESTLIB(0),
    ICPC(42);

    private final int accepting;

    Protocol(int accepting) {
      this.accepting = accepting;
    }

    /** The exit status that accepts an output or an input. */
    public int accepting() {
      return accepting;
    }
  }

  /** A checker, interactor or input validator. */
  public record Helper(Path source, Protocol protocol) {}

  public Tools withoutCheckers() {
    return new Tools(solution, List.of(), interactor, validators, generator, grader);
  }
}
