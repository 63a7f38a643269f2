package judge.engine.spec;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the values of some names have together within a sub-test, such as being distinct or a tree.
 */
final class Property {
  /** NESTED is of two words that open lines, as push and pop do. */
  enum Kind {
    DISTINCT,
    SORTED,
    PERMUTATION,
    TREE,
    SIMPLE,
    CONNECTED,
    ACYCLIC,
    NESTED
  }

  final List<Variable> names;

  /** Whether the names' values make one list, and not a list of tuples. */
  final boolean pooled;

  final Set<Kind> kinds = EnumSet.noneOf(Kind.class);
  final String place;
  String text = "";
  List<String> words = List.of();

  /** The least and the greatest value that the constraints allow, where they say. */
  @Nullable Expr lower;

  @Nullable Expr upper;

  /** How many values or tuples there are, if that is known before the first. */
  @Nullable Expr size;

  /** For a pair: 1 if the first is never above the second, -1 for the reverse, and else 0. */
  int order;

  Property(List<Variable> names, boolean pooled, String place) {
    this.names = names;
    this.pooled = pooled || names.size() == 1;
    this.place = place;
  }

  boolean has(Kind kind) {
    return kinds.contains(kind);
  }

  boolean isGraph() {
    return has(Kind.SIMPLE) || has(Kind.CONNECTED) || has(Kind.ACYCLIC);
  }

  /** Whether the variable's value completes an entry. */
  boolean endsAt(Variable variable) {
    return pooled || names.stream().allMatch(name -> name.slot <= variable.slot);
  }
}
