package judge.engine.search;

import java.util.List;
import judge.engine.compile.Tool;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.Generator;
import judge.model.problem.Problem;
import judge.model.problem.ToolCall;
import judge.support.text.SafeText;

/**
 * The inputs that programs print. Where there are several generators, the seed chooses one. Safe
 * for many threads.
 */
public final class GeneratorInputs implements InputSource {
  private final Problem problem;
  private final List<ToolCall> calls;
  private final List<Generator> generators;

  /**
   * @throws ToolFailureException if a generator does not compile
   */
  public GeneratorInputs(Session session, Problem problem, List<ToolCall> calls) {
    this.problem = problem;
    this.calls = calls;
    generators =
        calls.stream().map(call -> new Generator(session, problem, call.source())).toList();
  }

  @Override
  public InputSource in(Session other) {
    return new GeneratorInputs(other, problem, calls);
  }

  @Override
  public List<Tool> tools() {
    return generators.stream().map(Generator::tool).distinct().toList();
  }

  @Override
  public boolean takesSize() {
    return calls.stream()
        .anyMatch(call -> !call.withSeedAndSize(0, 1).equals(call.withSeedAndSize(0, 2)));
  }

  @Override
  public byte[] generate(GeneratorArguments arguments) {
    try {
      return generators.get(choose(arguments)).input(call(arguments).arguments());
    } catch (ToolFailureException e) {
      throw new ToolFailureException(
          e.getMessage() + "\nit was run with " + describe(arguments), "");
    }
  }

  /** As in "seed 7, size 3", with the whole command where that has other words. */
  @Override
  public String describe(GeneratorArguments arguments) {
    boolean plain = calls.get(choose(arguments)).arguments().isEmpty();
    return "seed "
        + arguments.seed()
        + (takesSize() ? ", size " + arguments.size() : "")
        + (plain ? "" : " [" + SafeText.line(call(arguments).toString()) + "]");
  }

  private ToolCall call(GeneratorArguments arguments) {
    return calls.get(choose(arguments)).withSeedAndSize(arguments.seed(), arguments.size());
  }

  private int choose(GeneratorArguments arguments) {
    return (int) (arguments.seed() % calls.size());
  }
}
