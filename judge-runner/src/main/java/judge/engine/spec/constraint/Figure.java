package judge.engine.spec.constraint;

import java.util.SplittableRandom;
import judge.model.spec.Name;
import judge.model.spec.Scope;
import org.jspecify.annotations.Nullable;

/**
 * A value that is worked out from many others, such as their sum. It has a name in the layout,
 * after the last of them.
 */
public non-sealed interface Figure extends Constraint {
  Name name();

  /** The name at each of whose values it gathers. */
  Name source();

  /** What it has gathered before the first value. */
  default long start() {
    return 0;
  }

  /**
   * @param string the source's value, if that is a string
   */
  default long gather(long sofar, Ranges ranges, String string) {
    return sofar;
  }

  /** The values for which the rules on it must hold. */
  default long[] results(long gathered, Ranges ranges) {
    return new long[] {gathered};
  }

  /** What keeps the values of one generated input on course for it; null if nothing needs to. */
  default @Nullable Steering steering(Bounds bounds) {
    return null;
  }

  /** How a figure is shared among the values. */
  enum Sharing {
    /** No value takes more than its share. */
    EVEN,
    /** A value may take twice its share. */
    LOOSE,
    /** The first values take what they like, and are the ones that are counted. */
    FIRST,
    /** Nothing is demanded of a value until the rest could not make up for it. */
    LAST
  }

  /** Narrows values as they are generated, so that a figure ends within its range. */
  interface Steering {
    Figure figure();

    boolean bearsOn(Name name);

    default void enter(Scope scope, Ranges ranges) {}

    /** Returns false if the figure can no longer end within its range. */
    boolean narrow(
        Name name, Ranges ranges, long gathered, Sharing sharing, SplittableRandom random);

    /** Whether it only picks out some of the values, as a count does. */
    default boolean picksOut() {
      return true;
    }
  }
}
