package judge.command.stress;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import judge.command.profile.ProfileNotes;
import judge.engine.compile.CompileErrorException;
import judge.engine.judging.Session;
import judge.engine.search.SearchBuilds;
import judge.engine.search.Target;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Subtask;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/**
 * What a search works with.
 *
 * @param rules those of the inputs that are generated
 * @param isolated whether every run gets a process of its own
 * @param shrinkTime how long a failure may be shrunk; null for as long as the command usually
 *     allows
 */
@RecordBuilder
public record SearchSetup(
    Session session,
    Problem problem,
    Solution solution,
    CaseRules rules,
    boolean isolated,
    @Nullable Duration shrinkTime,
    RerunCommand rerun,
    Terminal terminal)
    implements SearchSetupBuilder.With {
  static final Duration USUAL_SHRINK_TIME = Duration.ofMinutes(1);

  /** Builds the programs, or shows why the solution does not compile. */
  Optional<SearchBuilds> build(Target target, UnaryOperator<Problem> vetReference) {
    ProfileNotes.show(session, problem, solution, terminal);
    terminal.progress("building " + solution.label() + " and the problem's tools");
    try {
      return Optional.of(new SearchBuilds(session, target, isolated, vetReference, terminal::note));
    } catch (CompileErrorException e) {
      view().doesNotCompile(e);
      return Optional.empty();
    }
  }

  StressView view() {
    return new StressView(terminal, problem, solution);
  }

  /** The same within a subtask's constraints. */
  public SearchSetup within(Subtask subtask) {
    return withProblem(problem.within(subtask));
  }
}
