package judge.command.profile;

import java.util.List;
import judge.engine.compile.Source;
import judge.engine.judging.Session;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.report.terminal.Terminal;
import judge.support.text.SafeText;

/** Says as which judge a solution is built, and what of that judge cannot be matched here. */
public final class ProfileNotes {
  private ProfileNotes() {}

  /** Prints nothing for a problem that has no judge's profile applied. */
  public static void show(Session session, Problem problem, Solution solution, Terminal terminal) {
    show(session, problem, solution, terminal, /* inFull= */ false);
  }

  /**
   * @param inFull whether to list what cannot be matched
   */
  public static void show(
      Session session, Problem problem, Solution solution, Terminal terminal, boolean inFull) {
    if (problem.as() == null) {
      return;
    }
    JudgeProfile judge = new JudgeProfile(JudgeSettings.load(problem.as(), session.environment()));
    if (solution.source() == null) {
      terminal.note("judge: a ready command is not built, so it cannot be run as " + judge.name());
      return;
    }
    Source source = Source.ofSolution(problem, solution);
    session
        .builder()
        .language(source)
        .ifPresent(
            language ->
                session
                    .toolchains()
                    .of(language)
                    .ifPresent(
                        toolchain -> {
                          List<String> unmatched =
                              language
                                  .family()
                                  .unmatched(source.overrides(language), language, toolchain);
                          terminal.note(
                              "judge: as %s, with the local %s%s"
                                  .formatted(
                                      judge.describe(language.extension()),
                                      SafeText.line(toolchain.version()),
                                      unmatched.isEmpty()
                                          ? ""
                                          : inFull
                                              ? "; not matched here: "
                                                  + String.join("; ", unmatched)
                                              : "; 'judge run -v' lists what differs"));
                        }));
  }
}
