package judge.problem;

import java.util.List;

/** A member of a group: a case, or a smaller group. */
public sealed interface Part permits Case, Group {
  String name();

  /** Every case in this part, in judging order. */
  List<Case> cases();
}
