package judge.engine.spec;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a spec's layout value by value, and holds each against the constraints. Reading and
 * generating both do this, so a generated input has passed the same checks as any other.
 */
abstract class InputWalk {
  /** The values so far break the spec. */
  static final class BrokenSpecException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BrokenSpecException(String message) {
      super(message, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    }
  }

  final InputSpec spec;
  final Ranges ranges;

  /** By slot, what each gatherer has so far. */
  final long[] gathered;

  /** By slot, the last value or, for a string, its hash. */
  final long[] keys;

  private final boolean[] hasGathered;
  private final LongQueue[] aligned;
  private final Map<Property, PropertyCheck> checks = new IdentityHashMap<>();

  InputWalk(InputSpec spec) {
    this.spec = spec;
    int slots = spec.variables.size();
    ranges = new Ranges(slots);
    gathered = new long[slots];
    keys = new long[slots];
    hasGathered = new boolean[slots];
    aligned = Stream.generate(LongQueue::new).limit(slots).toArray(LongQueue[]::new);
  }

  /** Gives a printed or hidden variable its value, by {@link #assign}. */
  abstract void visit(Variable variable);

  abstract void literal(String text);

  abstract void lineBreak(Item.Break kind);

  /** Calls {@link #pass} for each repetition. */
  abstract void repeat(Block block);

  abstract void choose(Item.Choice choice);

  /** Fails unless the rules that end at this variable hold. */
  abstract void check(Variable variable);

  /**
   * @param what the value or fact that breaks the constraint
   */
  abstract BrokenSpecException broken(String what, String constraint, String place);

  /** Goes through a block's items once. */
  final void pass(Block block, long position) {
    ranges.set(block.position, position, position);
    for (int i = 0; i < block.items.size(); i++) {
      Item item = block.items.get(i);
      if (item instanceof Variable variable) {
        if (variable.role.compareTo(Variable.Role.SUM) < 0) {
          visit(variable);
        } else {
          release(variable);
        }
      } else if (item instanceof Item.Break kind) {
        lineBreak(kind);
      } else if (item instanceof Block inner) {
        repeat(inner);
      } else if (item instanceof Item.Choice choice) {
        choose(choice);
      } else {
        literal(((Item.Literal) item).text());
      }
    }
    for (int i = 0; i < block.properties.size(); i++) {
      Property property = block.properties.get(i);
      Optional<String> wrong = checkOf(property).whatIsWrong();
      if (wrong.isPresent()) {
        throw broken(wrong.get() + ", which", property.text, property.place);
      }
      checks.remove(property);
    }
  }

  final PropertyCheck checkOf(Property property) {
    PropertyCheck check = checks.get(property);
    return check != null
        ? check
        : checks.computeIfAbsent(property, any -> new PropertyCheck(property, ranges));
  }

  /** The nesting that an option would break by coming next. If it breaks none, it is counted. */
  final @Nullable Property brokenNesting(Block option) {
    for (Property property : option.test().properties) {
      if (property.has(Property.Kind.NESTED)
          && option.items.get(0) instanceof Item.Literal first
          && !checkOf(property).takes(first.text())) {
        return property;
      }
    }
    return null;
  }

  /**
   * The property that the variable would break with this value, or with a string that has this
   * hash.
   */
  final @Nullable Property brokenProperty(Variable variable, long key) {
    keys[variable.slot] = key;
    for (int i = 0; i < variable.properties.size(); i++) {
      Property property = variable.properties.get(i);
      if (property.endsAt(variable) && !checkOf(property).allows(variable, keys)) {
        return property;
      }
    }
    return null;
  }

  static long hash(String string) {
    long hash = 0;
    for (int i = 0; i < string.length(); i++) {
      hash = LongSet.pair(hash, string.charAt(i));
    }
    return hash;
  }

  /** Takes a value that has been checked, and the string of which it is the length. */
  final void assign(Variable variable, String string) {
    for (int i = 0; i < variable.properties.size(); i++) {
      if (variable.properties.get(i).endsAt(variable)) {
        checkOf(variable.properties.get(i)).add(variable, keys);
      }
    }
    for (int i = 0; i < variable.gatherers.size(); i++) {
      Variable gatherer = variable.gatherers.get(i);
      int slot = gatherer.slot;
      long term =
          gatherer.role == Variable.Role.COUNT
              ? string
                  .chars()
                  .filter(letter -> letter == requireNonNull(gatherer.letters).charAt(0))
                  .count()
              : ranges.low(gatherer.term);
      switch (gatherer.role) {
        case ALIGNED -> aligned[slot].add(term);
        case LEAST -> gathered[slot] = hasGathered[slot] ? Math.min(gathered[slot], term) : term;
        case GREATEST -> gathered[slot] = hasGathered[slot] ? Math.max(gathered[slot], term) : term;
        default -> gathered[slot] = Ranges.add(gathered[slot], term);
      }
      hasGathered[slot] = true;
    }
  }

  private void release(Variable gatherer) {
    int slot = gatherer.slot;
    long value =
        gatherer.role == Variable.Role.ALIGNED && !aligned[slot].isEmpty()
            ? aligned[slot].remove()
            : gathered[slot];
    // An empty list has no least value, so every rule on that holds.
    boolean none =
        !hasGathered[slot]
            && (gatherer.role == Variable.Role.LEAST || gatherer.role == Variable.Role.GREATEST);
    ranges.set(gatherer, none ? -Ranges.ANY : value, none ? Ranges.ANY : value);
    gathered[slot] = 0;
    hasGathered[slot] = false;
    check(gatherer);
  }
}
