package judge.model.problem;

import java.util.HashMap;
import java.util.Map;

/** A problem's limits: for solutions, where a language has its own, and for the problem's tools. */
public record LimitTable(Limits general, Map<String, Limits> byLanguage, Limits tools) {

  public Limits of(String language) {
    return byLanguage.getOrDefault(language, general);
  }

  /** The same table with the changes made for solutions in every language. */
  public LimitTable with(Limits.Changes changes) {
    Map<String, Limits> changed = new HashMap<>(byLanguage);
    changed.replaceAll((language, limits) -> limits.with(changes));
    return new LimitTable(general.with(changes), Map.copyOf(changed), tools);
  }
}
