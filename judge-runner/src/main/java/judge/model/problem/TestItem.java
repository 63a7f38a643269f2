package judge.model.problem;

import java.util.List;

/** A member of a group: a case, or a smaller group. */
public sealed interface TestItem permits Case, CaseGroup {
  String name();

  /** Every case in this part, in judging order. */
  List<Case> cases();
}
