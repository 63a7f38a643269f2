package judge.model.spec;

import java.util.List;

/** Items of a layout that are repeated together. */
public record Block(Scope scope, List<Item> items) implements Item {
  public Block {
    items = List.copyOf(items);
  }

  /** The names that stand directly in it. */
  public List<Name> names() {
    return items.stream().filter(Name.class::isInstance).map(Name.class::cast).toList();
  }
}
