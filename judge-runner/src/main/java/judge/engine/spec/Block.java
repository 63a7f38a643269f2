package judge.engine.spec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Items of a layout that are repeated together. Only the parser and {@link InputSpec} change one.
 */
final class Block implements Item {
  /** A list's items stand on one line, and an option is one of a choice's lines. */
  enum Kind {
    FILE,
    TESTS,
    TIMES,
    LIST,
    OPTION
  }

  final Kind kind;
  final @Nullable Block parent;
  final Expr count;
  final List<Item> items = new ArrayList<>();

  /** What a constraint calls i. */
  final Variable position;

  /** The properties that hold within each of its repetitions. */
  final List<Property> properties = new ArrayList<>();

  /** The rules that bear on generating what is in it. */
  final List<Rule> rules = new ArrayList<>();

  /** Those of the rules that can give another range in each repetition. */
  final List<Rule> linkingRules = new ArrayList<>();

  /** The words of the line that ends it, none for an empty line; null if it has no such line. */
  @Nullable List<String> closing;

  /** Whether only the closing line or the end of the file tells how often it repeats. */
  boolean open;

  /** The slot after those of all the variables in it, which start at that of its position. */
  int endSlot;

  Block(Kind kind, @Nullable Block parent, Expr count) {
    this.kind = kind;
    this.parent = parent;
    this.count = count;
    position = new Variable("i", Variable.Role.POSITION, this, "");
  }

  boolean contains(@Nullable Block other) {
    return other != null && (other == this || contains(other.parent));
  }

  /** The sub-test that it is part of, or else the file. */
  Block test() {
    return kind == Kind.TESTS || parent == null ? this : parent.test();
  }

  Block file() {
    return parent == null ? this : parent.file();
  }

  /** The innermost block that repeats it. */
  Block loop() {
    return kind == Kind.OPTION ? requireNonNull(parent) : this;
  }

  /** The blocks from just within an outer one down to this one. */
  List<Block> below(Block outer) {
    List<Block> chain = this == outer || parent == null ? new ArrayList<>() : parent.below(outer);
    if (this != outer && parent != null) {
      chain.add(this);
    }
    return chain;
  }

  /** Puts a variable before or after the item that is, or holds, another. */
  void insert(Variable added, Variable neighbour, int offset) {
    int index = 0;
    while (!holds(items.get(index), neighbour)) {
      index++;
    }
    items.add(index + offset, added);
  }

  private static boolean holds(Item item, Variable variable) {
    return item == variable
        || (item instanceof Block block && block.contains(variable.block))
        || (item instanceof Choice choice
            && choice
                .options()
                .contains(
                    variable.block.kind == Kind.LIST ? variable.block.parent : variable.block));
  }

  /**
   * Adds the blocks and the variables in it, in the order of the input, which gives each its slot.
   */
  void collect(List<Block> blocks, List<Variable> variables) {
    blocks.add(this);
    position.slot = variables.size();
    variables.add(position);
    for (Item item : items) {
      if (item instanceof Variable variable) {
        variable.slot = variables.size();
        variables.add(variable);
      } else if (item instanceof Block inner) {
        inner.collect(blocks, variables);
      } else if (item instanceof Choice choice) {
        choice.options().forEach(option -> option.collect(blocks, variables));
      }
    }
    endSlot = variables.size();
  }
}
