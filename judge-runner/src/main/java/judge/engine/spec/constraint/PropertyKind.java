package judge.engine.spec.constraint;

import java.util.List;
import java.util.Optional;
import judge.model.spec.Origin;

/** A word that may follow 'is', what it is said of, and the property that it makes. */
public record PropertyKind(String word, Subject subject, Factory factory) {
  /** What a property can be said of. */
  public enum Subject {
    /** Numbers, strings, or tuples of them. */
    ANYTHING,
    NUMBERS,
    /** A pair of numbers, whose range is that of the vertices. */
    EDGES
  }

  /**
   * Makes a property. It may give it a group with narrower bounds, which the group's other
   * properties then share.
   */
  public interface Factory {
    Property make(Group group, Origin origin);
  }

  public static final List<PropertyKind> ALL =
      List.of(
          new PropertyKind("distinct", Subject.ANYTHING, Distinct::new),
          new PropertyKind("sorted", Subject.NUMBERS, Ordered.of(true, false)),
          new PropertyKind("increasing", Subject.NUMBERS, Ordered.of(true, true)),
          new PropertyKind("decreasing", Subject.NUMBERS, Ordered.of(false, true)),
          new PropertyKind("non-decreasing", Subject.NUMBERS, Ordered.of(true, false)),
          new PropertyKind("non-increasing", Subject.NUMBERS, Ordered.of(false, false)),
          new PropertyKind("permutation", Subject.NUMBERS, Permutation::new),
          new PropertyKind("tree", Subject.EDGES, Connected.of(true)),
          new PropertyKind("simple", Subject.EDGES, SimpleGraph::new),
          new PropertyKind("connected", Subject.EDGES, Connected.of(false)),
          new PropertyKind("acyclic", Subject.EDGES, Acyclic::new));

  public static Optional<PropertyKind> named(String word) {
    return ALL.stream().filter(kind -> kind.word.equals(word)).findFirst();
  }
}
