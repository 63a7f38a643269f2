package judge.command.submit;

import java.time.Duration;
import java.util.Objects;
import judge.command.profile.JudgeSettings;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;

/**
 * Where and how to submit. A null leaves the choice to the problem or the judge's settings.
 *
 * @param id the problem's id at the judge
 * @param verdictTimeout how long to wait for the verdict
 * @param browserPort where the browser's extension asks for the bundle; null to do without it
 * @param force whether to go on when the local cases fail
 */
public record SubmitOptions(
    @Nullable String judge,
    @Nullable String id,
    @Nullable String contest,
    @Nullable Duration verdictTimeout,
    Sending sending,
    boolean force,
    @Nullable Integer browserPort) {
  public static final int USUAL_BROWSER_PORT = BrowserHandOver.USUAL_PORT;

  public enum Sending {
    DRY_RUN,
    AFTER_ASKING,
    WITHOUT_ASKING
  }

  /**
   * The judge that was named, or else the only one with an id for the problem, or else its 'as'.
   */
  String judgeFor(Problem problem) {
    if (judge != null) {
      return judge;
    }
    if (problem.submit().size() == 1) {
      return problem.submit().keySet().iterator().next();
    }
    if (problem.as() != null) {
      return problem.as();
    }
    throw new BadInputException("name the judge with --to, as in --to codeforces");
  }

  Destination destination(JudgeSettings settings, Problem problem, Environment environment) {
    String known = id != null ? id : problem.submit().get(settings.name());
    if (known == null && ClientFactory.of(settings).isPresent()) {
      throw new BadInputException(
          Objects.requireNonNullElse(problem.settingsFile(), problem.location()),
          "has no id for %s; give --id, or write 'submit: {%s: ID}' in %s"
              .formatted(settings.name(), settings.name(), problem.caseStore().settingsName()));
    }
    return new Destination(
        new UserSettings(settings, environment),
        Objects.requireNonNullElse(known, ""),
        contest,
        verdictTimeout);
  }
}
