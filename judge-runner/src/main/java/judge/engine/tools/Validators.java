package judge.engine.tools;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import judge.engine.compile.Tool;
import judge.engine.judging.DraftCase;
import judge.engine.judging.Session;
import judge.engine.spec.InputSpec;
import judge.model.problem.CaseRules;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * A problem's spec, and all of its input validators that this machine can run. Safe for many
 * threads.
 */
public final class Validators {
  private final Session session;
  private final @Nullable InputSpec spec;
  private final List<InputValidator> all = new ArrayList<>();

  /**
   * Builds them. Where the problem allows it, one in a language that is not installed is skipped
   * with a warning.
   */
  public Validators(Session session, Problem problem, Consumer<String> warnings) {
    this.session = session;
    spec = problem.spec() == null ? null : InputSpec.of(problem.spec());
    for (Tools.Helper helper : problem.tools().validators()) {
      Optional<String> reason =
          problem.judging().has(JudgingRules.Rule.OPTIONAL_VALIDATORS)
              ? session.whyCannotRun(problem, helper.source())
              : Optional.empty();
      if (reason.isPresent()) {
        warnings.accept(
            "judge: not using " + FileNames.shown(helper.source()) + ": " + reason.get());
      } else {
        all.add(new InputValidator(session, problem, helper));
      }
    }
  }

  public boolean isEmpty() {
    return all.isEmpty() && spec == null;
  }

  public @Nullable InputSpec spec() {
    return spec;
  }

  /** The reason given by the first validator that rejects the input; empty if all accept it. */
  public Optional<String> whyInvalid(DraftCase draft) {
    return isEmpty()
        ? Optional.empty()
        : draft.asCase(session, testCase -> whyInvalid(testCase.input(), draft.rules()));
  }

  public Optional<String> whyInvalid(Path input, CaseRules rules) {
    return spec == null
        ? whyAValidatorRefuses(input, rules)
        : spec.whyInvalid(input).or(() -> whyAValidatorRefuses(input, rules));
  }

  public Optional<String> whyAValidatorRefuses(Path input, CaseRules rules) {
    for (InputValidator validator : all) {
      Optional<String> rejection = validator.whyInvalid(input, rules);
      if (rejection.isPresent()) {
        return rejection;
      }
    }
    return Optional.empty();
  }

  public List<Tool> tools() {
    return all.stream().map(InputValidator::tool).toList();
  }
}
