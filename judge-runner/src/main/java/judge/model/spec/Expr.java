package judge.model.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Whole-number arithmetic and conditions on the names of a spec. */
public sealed interface Expr permits Name, Expr.Constant, Expr.Binary, Expr.Element {
  Expr ZERO = of(0);
  Expr ONE = of(1);

  /** A number. */
  record Constant(long value) implements Expr {}

  /** Two expressions and what joins them. */
  record Binary(Operator operator, Expr left, Expr right) implements Expr {}

  /**
   * The value of a name at one position, with an index from 1 for each block that repeats the name.
   */
  record Element(Name name, List<Expr> indices) implements Expr {}

  static Expr of(long value) {
    return new Constant(value);
  }

  /** Itself and all that is in it, from left to right. */
  default Stream<Expr> parts() {
    return collect(new ArrayList<>()).stream();
  }

  private List<Expr> collect(List<Expr> parts) {
    parts.add(this);
    if (this instanceof Binary both) {
      both.right.collect(both.left.collect(parts));
    } else if (this instanceof Element element) {
      element.indices.forEach(index -> index.collect(parts));
    }
    return parts;
  }

  default <T extends Expr> List<T> parts(Class<T> kind) {
    return parts().filter(kind::isInstance).map(kind::cast).distinct().toList();
  }

  /** Its names, with those of which it takes an element. */
  default List<Name> names() {
    List<Name> names = new ArrayList<>();
    for (Expr part : collect(new ArrayList<>())) {
      if ((part instanceof Element element ? element.name : part) instanceof Name name
          && !names.contains(name)) {
        names.add(name);
      }
    }
    return names;
  }

  /** The names of which it takes an element. */
  default List<Name> indexedNames() {
    List<Name> names = new ArrayList<>();
    for (Expr part : collect(new ArrayList<>())) {
      if (part instanceof Element element && !names.contains(element.name)) {
        names.add(element.name);
      }
    }
    return names;
  }

  default boolean uses(Operator... operators) {
    return parts()
        .anyMatch(
            part -> part instanceof Binary both && List.of(operators).contains(both.operator));
  }

  /** The expression with each part changed, the innermost first. */
  default Expr map(UnaryOperator<Expr> change) {
    return change.apply(
        this instanceof Binary both
            ? both.operator.of(both.left.map(change), both.right.map(change))
            : this instanceof Element element
                ? new Element(
                    element.name, element.indices.stream().map(index -> index.map(change)).toList())
                : this);
  }

  default Expr replace(Name old, Expr other) {
    return map(part -> part == old ? other : part);
  }

  default Expr plus(long amount) {
    return amount == 0 ? this : plus(of(amount));
  }

  default Expr plus(Expr other) {
    return Operator.PLUS.of(this, other);
  }

  default Expr minus(Expr other) {
    return Operator.MINUS.of(this, other);
  }

  default Expr times(Expr other) {
    return equals(ONE) ? other : other.equals(ONE) ? this : Operator.TIMES.of(this, other);
  }
}
