package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sources of a problem's own programs.
 *
 * @param solution what runs when no other is given, and the reference for new cases
 * @param reference what gives the answers for stress, hack and add, in place of the solution
 * @param checkers all must accept an output; with none, it is compared with the answer
 * @param pipes how an interactor in the cms protocol, which CMS calls a manager, reaches the
 *     solution
 * @param generatorCall the generator of random inputs, which takes a seed and a size
 * @param groupScorer combines the results of a group's parts; the ICPC format calls it a grader
 * @param caseGenerators calls of the cases' own generators, with {seed} in them, that can stand in
 *     for a generator of random inputs
 * @param dataFiles what generators and validators find in their working folder
 */
@RecordBuilder
public record Tools(
    @Nullable Path solution,
    @Nullable Path reference,
    List<Helper> checkers,
    @Nullable Helper interactor,
    Pipes pipes,
    List<Helper> validators,
    @Nullable ToolCall generatorCall,
    @Nullable Path groupScorer,
    List<ToolCall> caseGenerators,
    List<Path> dataFiles)
    implements ToolsBuilder.With {

  public static final Tools NONE =
      new Tools(
          null,
          null,
          List.of(),
          null,
          Pipes.ONE_ON_STREAMS,
          List.of(),
          null,
          null,
          List.of(),
          List.of());

  /**
   * @param asArguments whether a solution is told its pipes' names, and does not get them as its
   *     streams
   * @param numbered whether it is also told which of the processes it is
   * @param printsOutput whether the manager prints an output for the checker, in place of an
   *     outcome
   */
  public record Pipes(int processes, boolean asArguments, boolean numbered, boolean printsOutput) {
    public static final Pipes ONE_ON_STREAMS =
        new Pipes(1, /* asArguments= */ false, /* numbered= */ false, /* printsOutput= */ false);
  }

  /** The arguments that a helper takes and what its exit status means. */
  public enum Protocol {
    TESTLIB(0),
    ICPC(42),
    CMS(0),
    CPH(0);

    private final int accepting;

    Protocol(int accepting) {
      this.accepting = accepting;
    }

    /** The exit status that accepts an output or an input. */
    public int accepting() {
      return accepting;
    }
  }

  /**
   * A checker, interactor or input validator, with any arguments of its own.
   *
   * @param variables what is added to a validator's environment
   */
  public record Helper(
      Path source, Protocol protocol, List<String> arguments, Map<String, String> variables) {
    public Helper(Path source, Protocol protocol, List<String> arguments) {
      this(source, protocol, arguments, Map.of());
    }

    public Helper(Path source, Protocol protocol) {
      this(source, protocol, List.of());
    }

    public static Helper of(ToolCall call, Protocol protocol) {
      return new Helper(call.source(), protocol, call.arguments());
    }

    /** Whether, as an interactor, it gets none of a case's files: it holds its own tests. */
    public boolean selfContained() {
      return protocol == Protocol.TESTLIB && !arguments.isEmpty() && !namesFiles();
    }

    /** Whether it is a testing tool that starts the solution itself. */
    public boolean startsSolution() {
      return arguments.stream().anyMatch(word -> word.contains("{solution}"));
    }

    /** Whether its arguments say where a case's files go. */
    public boolean namesFiles() {
      return arguments.stream().anyMatch(word -> word.matches("(?s).*\\{(input|output|answer)}.*"));
    }
  }

  /** The source of the generator of random inputs. */
  public @Nullable Path generator() {
    return generatorCall == null ? null : generatorCall.source();
  }

  /** The sources of the programs that take part in judging a solution. */
  public List<Path> judges() {
    Stream<Path> helpers =
        Stream.concat(checkers.stream(), Stream.ofNullable(interactor)).map(Helper::source);
    return Stream.concat(helpers, Stream.ofNullable(groupScorer)).toList();
  }

  public Tools withoutCheckers() {
    return withCheckers(List.of());
  }
}
