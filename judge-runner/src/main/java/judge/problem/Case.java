package judge.problem;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One test. Only an interactive problem's case may have no answer file. */
public record Case(String name, Path input, @Nullable Path answer, String note, CaseRules rules)
    implements Part {
  @Override
  public List<Case> cases() {
    return List.of(this);
  }
}
