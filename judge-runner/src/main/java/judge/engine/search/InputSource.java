package judge.engine.search;

import java.util.List;
import java.util.Optional;
import judge.engine.compile.Tool;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;

/** Where a search gets its inputs. Safe for many threads. */
public interface InputSource {
  /**
   * @throws ToolFailureException if a generator fails
   */
  byte[] generate(GeneratorArguments arguments);

  /** The same for a search; empty if these arguments give no input. */
  default Optional<Candidate> candidate(GeneratorArguments arguments) {
    return Optional.of(new Candidate(generate(arguments), this, arguments, null, ""));
  }

  /** As in "seed 7, size 3". */
  String describe(GeneratorArguments arguments);

  /** Whether a smaller size can give a smaller input. */
  default boolean takesSize() {
    return true;
  }

  /** How the inputs of the largest size stayed below the bounds, if they did. */
  default Optional<String> shortfall() {
    return Optional.empty();
  }

  /** The programs that make the inputs; none for a spec. */
  default List<Tool> tools() {
    return List.of();
  }

  /** The same source, with its programs started by another session's runner. */
  default InputSource in(Session other) {
    return this;
  }
}
