package judge.engine.spec.generate;

import java.util.ArrayList;
import java.util.List;
import judge.engine.spec.constraint.Property;
import judge.model.spec.Item;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;

/**
 * One sequence of choices in an input. A letter, a word from a set and a line of a choice each
 * count as their index.
 *
 * @param name for a choice, the position of the block that repeats it
 * @param part what a plan calls it
 * @param grouped whether a property ties its values together, so that free ones would not do
 * @param low the least value that it has in any input; likewise {@code high}
 */
public record Slot(
    Name name, Kind kind, String part, Scope loop, boolean grouped, long low, long high) {
  /** What is chosen. */
  public enum Kind {
    /** A count or a string's length. */
    SIZE,
    NUMBER,
    WORD,
    LETTER,
    LINE
  }

  /** Whether a sub-test has more than one value of it. */
  public boolean many() {
    return kind == Kind.LETTER || (loop.kind != Scope.Kind.FILE && loop.kind != Scope.Kind.TESTS);
  }

  static List<Slot> of(BoundedSpec spec) {
    Layout layout = spec.layout();
    List<Slot> slots = new ArrayList<>();
    for (Name name : layout.printed()) {
      ValueType type = layout.type(name);
      Scope loop = layout.loop(layout.scopeOf(name));
      boolean grouped =
          spec.tree.all(Property.class).stream()
              .anyMatch(property -> property.group().names().contains(name));
      if (!type.options().isEmpty()) {
        slots.add(
            new Slot(name, Kind.WORD, name.text, loop, grouped, 0, type.options().size() - 1));
        continue;
      }
      slots.add(
          new Slot(
              name,
              spec.bounds.isSize(name) ? Kind.SIZE : Kind.NUMBER,
              spec.partName(name),
              loop,
              grouped,
              spec.rules.low(name),
              spec.rules.high(name)));
      if (type.isString()) {
        slots.add(
            new Slot(name, Kind.LETTER, name.text, loop, grouped, 0, type.alphabet().length() - 1));
      }
    }
    for (Item.Choice choice : layout.choices()) {
      Scope loop = layout.parent(choice.options().get(0).scope());
      slots.add(
          new Slot(
              loop.position,
              Kind.LINE,
              choice.name(),
              loop,
              /* grouped= */ false,
              0,
              choice.options().size() - 1));
    }
    return List.copyOf(slots);
  }
}
