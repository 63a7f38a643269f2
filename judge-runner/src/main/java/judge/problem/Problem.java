package judge.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is known of a problem.
 *
 * @param location what the user named: the folder, or the zip that it was unpacked from
 * @param index its cases.yaml; null for a plain folder or a package
 * @param caseRules the rules for a case that is new, such as a generated one
 * @param submit its id at each real judge
 * @param rules null unless it is an ICPC package
 */
public record Problem(
    String name,
    String title,
    Path location,
    Path folder,
    @Nullable Path index,
    Group root,
    CaseRules caseRules,
    LimitTable limits,
    Tools tools,
    List<Listed> solutions,
    Map<String, String> submit,
    @Nullable PackageRules rules) {

  public List<Case> cases() {
    return root.cases();
  }

  public boolean scoring() {
    return rules != null && rules.scoring();
  }

  public Problem withRoot(Group other) {
    return new Problem(
        name, title, location, folder, index, other, caseRules, limits, tools, solutions, submit,
        rules);
  }

  public Problem withTools(Tools other) {
    return new Problem(
        name, title, location, folder, index, root, caseRules, limits, other, solutions, submit,
        rules);
  }

  /** The same problem with other limits for solutions. A time limit given here is never derived. */
  public Problem withLimits(Limits.Changes changes) {
    PackageRules timed = rules == null || changes.time() == null ? rules : rules.timed();
    return new Problem(
        name,
        title,
        location,
        folder,
        index,
        root,
        caseRules,
        limits.with(changes),
        tools,
        solutions,
        submit,
        timed);
  }

  /** The same problem with every case compared in this way, and no checker. */
  public Problem withComparison(Comparison comparison) {
    Group compared =
        root.map(
            c -> new Case(c.name(), c.input(), c.answer(), c.note(), c.rules().with(comparison)));
    return new Problem(
        name,
        title,
        location,
        folder,
        index,
        compared,
        caseRules.with(comparison),
        limits,
        tools.withoutCheckers(),
        solutions,
        submit,
        rules);
  }
}
