package judge.engine.spec;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.support.files.BadInputException;

/**
 * One comparison of a spec.
 *
 * @param text the constraint that it is part of, as written
 * @param checked false if it only guides generating, as a default bound does
 */
record Rule(Expr left, Sign sign, Expr right, String text, String place, boolean checked) {
  /** How the left side stands to the right. */
  enum Sign {
    AT_MOST,
    BELOW,
    EQUAL,
    UNEQUAL
  }

  static Rule guide(Expr least, Expr most, String text, String place) {
    return new Rule(least, Sign.AT_MOST, most, text, place, /* checked= */ false);
  }

  List<Variable> variables() {
    return Stream.concat(left.variables(), right.variables()).distinct().toList();
  }

  Optional<Variable> last() {
    return variables().stream().max(Comparator.comparingInt(variable -> variable.slot));
  }

  Rule replace(Variable old, Expr other) {
    return new Rule(
        left.replace(old, other), sign, right.replace(old, other), text, place, checked);
  }

  BadInputException cannotBeMet() {
    return new BadInputException(
        place + ": no input can meet '" + text + "' together with the rest of the spec");
  }
}
