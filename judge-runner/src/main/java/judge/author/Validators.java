package judge.author;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.files.Names;
import judge.judging.InputValidator;
import judge.judging.Session;
import judge.problem.Problem;
import judge.problem.Tools;
import judge.report.Terminal;

/** All of a problem's input validators that this machine can run. Safe for many threads. */
public final class Validators {
  private final Session session;
  private final List<InputValidator> all = new ArrayList<>();

  /** Builds them. A package's validator in a language that is not installed is left out, aloud. */
  public Validators(Session session, Problem problem, Terminal terminal) {
    this.session = session;
    for (Tools.Helper helper : problem.tools().validators()) {
      Optional<String> obstacle =
          problem.rules() == null ? Optional.empty() : session.obstacle(problem, helper.source());
      if (obstacle.isPresent()) {
        terminal.note("judge: not using " + Names.shown(helper.source()) + ": " + obstacle.get());
      } else {
        all.add(new InputValidator(session, problem, helper));
      }
    }
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  /** Why the first that refuses the input does so. */
  public Optional<String> objection(Draft draft) {
    return draft.asCase(
        session,
        testCase ->
            all.stream()
                .flatMap(one -> one.objection(testCase.input(), draft.rules()).stream())
                .findFirst());
  }
}
