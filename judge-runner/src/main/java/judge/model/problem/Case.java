package judge.model.problem;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One test. Only an interactive problem's case may have no answer file.
 *
 * @param sample whether the statement shows it
 */
public record Case(
    String name, Path input, @Nullable Path answer, String note, CaseRules rules, boolean sample)
    implements TestItem {
  public Case(String name, Path input, @Nullable Path answer, String note, CaseRules rules) {
    this(name, input, answer, note, rules, /* sample= */ false);
  }

  public Case asSample(boolean isSample) {
    return new Case(name, input, answer, note, rules, isSample);
  }

  public Case withRules(CaseRules other) {
    return new Case(name, input, answer, note, other, sample);
  }

  @Override
  public List<Case> cases() {
    return List.of(this);
  }
}
