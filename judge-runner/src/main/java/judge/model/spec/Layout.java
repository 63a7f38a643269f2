package judge.model.spec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The lines of an input as a tree of blocks, and the type of each name. It answers what stands
 * where.
 */
public final class Layout {
  private final Block root;
  private final Map<Name, ValueType> types;
  private final List<Name> names = new ArrayList<>();
  private final List<Item.Choice> choices = new ArrayList<>();
  private final Map<Scope, Block> blocks = new LinkedHashMap<>();
  private final Map<Scope, Scope> parents = new HashMap<>();
  private final Map<Name, Scope> scopes = new HashMap<>();
  private final Map<Scope, Integer> ends = new HashMap<>();
  private final int[] order;

  /** A name that has no type is an integer. */
  public Layout(Block root, Map<Name, ValueType> types) {
    this.root = root;
    this.types = Map.copyOf(types);
    collect(root);
    order = new int[1 + names.stream().mapToInt(name -> name.id).max().orElseThrow()];
    for (int i = 0; i < names.size(); i++) {
      order[names.get(i).id] = i;
    }
  }

  private void collect(Block block) {
    blocks.put(block.scope(), block);
    names.add(block.scope().position);
    scopes.put(block.scope().position, block.scope());
    for (Item item : block.items()) {
      if (item instanceof Name name) {
        names.add(name);
        scopes.put(name, block.scope());
      } else if (item instanceof Item.Choice choice) {
        choices.add(choice);
      }
      for (Block inner : blocksOf(item)) {
        parents.put(inner.scope(), block.scope());
        collect(inner);
      }
    }
    ends.put(block.scope(), names.size());
  }

  private static List<Block> blocksOf(Item item) {
    return item instanceof Block block
        ? List.of(block)
        : item instanceof Item.Choice choice ? choice.options() : List.of();
  }

  public Block root() {
    return root;
  }

  public Scope file() {
    return root.scope();
  }

  /** The length of a table with a place for each id, which is also the first id that is free. */
  public int size() {
    return order.length;
  }

  /** All names in the order of the input. */
  public List<Name> names() {
    return Collections.unmodifiableList(names);
  }

  public List<Name> printed() {
    return names.stream().filter(name -> name.role == Name.Role.PRINTED).toList();
  }

  /** The names of a block, and of the blocks in it. */
  public List<Name> namesIn(Scope scope) {
    return names().subList(order(scope.position), requireNonNull(ends.get(scope)));
  }

  public List<Scope> scopes() {
    return List.copyOf(blocks.keySet());
  }

  public List<Item.Choice> choices() {
    return Collections.unmodifiableList(choices);
  }

  public Optional<Scope> tests() {
    return blocks.keySet().stream().filter(scope -> scope.kind == Scope.Kind.TESTS).findFirst();
  }

  public Block block(Scope scope) {
    return requireNonNull(blocks.get(scope));
  }

  public ValueType type(Name name) {
    return types.getOrDefault(name, ValueType.INTEGER);
  }

  /** What a constraint calls the name's value. */
  public String label(Name name) {
    return type(name).isString() ? "|" + name.text + "|" : name.text;
  }

  public int order(Name name) {
    return order[name.id];
  }

  public Optional<Name> last(Collection<Name> some) {
    return some.stream().max(Comparator.comparingInt(this::order));
  }

  public Scope scopeOf(Name name) {
    return requireNonNull(scopes.get(name));
  }

  /** The file is its own parent. */
  public Scope parent(Scope scope) {
    return parents.getOrDefault(scope, scope);
  }

  public boolean contains(Scope outer, Scope inner) {
    return outer == inner || (inner != file() && contains(outer, parent(inner)));
  }

  /** Whether the name has one value all through a repetition of the block. */
  public boolean isFixedIn(Name name, Scope scope) {
    return contains(scopeOf(name), scope);
  }

  /** The innermost block that holds both. */
  public Scope common(Scope first, Scope second) {
    return contains(first, second) ? first : common(parent(first), second);
  }

  /** The sub-test that a block is part of, or else the file. */
  public Scope test(Scope scope) {
    return scope.kind == Scope.Kind.TESTS || scope == file() ? scope : test(parent(scope));
  }

  /** The innermost block that repeats it. */
  public Scope loop(Scope scope) {
    return scope.kind == Scope.Kind.OPTION ? parent(scope) : scope;
  }

  /** The blocks from just within an outer one down to this one. */
  public List<Scope> below(Scope scope, Scope outer) {
    List<Scope> chain = new ArrayList<>();
    for (Scope at = scope; at != outer && at != file(); at = parent(at)) {
      chain.add(0, at);
    }
    return chain;
  }

  /** The blocks that repeat this one, the outermost first. */
  public List<Scope> repeats(Scope scope) {
    return below(scope, file()).stream().filter(one -> one.kind != Scope.Kind.OPTION).toList();
  }

  /** Those of them that are within a sub-test. */
  public List<Scope> loops(Scope scope) {
    return repeats(scope).stream().filter(one -> one.kind != Scope.Kind.TESTS).toList();
  }

  /** The indices of the current repetition of a block. */
  public List<Expr> positions(Scope scope) {
    return repeats(scope).stream().<Expr>map(one -> one.position).toList();
  }

  /**
   * How often a block is passed in one repetition of an outer one; null if that is not known
   * beforehand.
   */
  public @Nullable Expr passes(Scope scope, Scope outer) {
    List<Scope> chain = below(scope, outer);
    return chain.stream()
            .allMatch(
                one ->
                    one.kind != Scope.Kind.OPTION
                        && one.count.names().stream().allMatch(name -> isFixedIn(name, outer)))
        ? chain.stream().map(one -> one.count).reduce(Expr.ONE, Expr::times)
        : null;
  }

  /** The block of a string's letters, if it has one. */
  public Optional<Block> letters(Name string) {
    return blocks.values().stream()
        .filter(block -> block.scope().kind == Scope.Kind.LETTERS && block.scope().count == string)
        .findFirst();
  }

  public Layout withType(Name name, ValueType type) {
    Map<Name, ValueType> more = new HashMap<>(types);
    more.put(name, type);
    return new Layout(root, more);
  }

  /**
   * Puts an item in a block, just before the item that is or holds a name. It leaves any other
   * place that it had.
   */
  public Layout withBefore(Item added, Scope scope, Name neighbour) {
    return new Layout(with(root, added, scope, neighbour, 0), types);
  }

  public Layout withAfter(Item added, Scope scope, Name neighbour) {
    return new Layout(with(root, added, scope, neighbour, 1), types);
  }

  private Block with(Block block, Item added, Scope scope, Name neighbour, int offset) {
    List<Item> items = new ArrayList<>();
    // A block's position comes before all its items.
    int index = 0;
    for (Item item : block.items()) {
      if (item == neighbour
          || blocksOf(item).stream()
              .anyMatch(inner -> contains(inner.scope(), scopeOf(neighbour)))) {
        index = items.size() + offset;
      }
      List<Block> inner =
          blocksOf(item).stream().map(one -> with(one, added, scope, neighbour, offset)).toList();
      if (item != added) {
        items.add(
            item instanceof Item.Choice choice
                ? new Item.Choice(choice.name(), inner)
                : inner.isEmpty() ? item : inner.get(0));
      }
    }
    if (block.scope() == scope) {
      items.add(index, added);
    }
    return new Block(block.scope(), items);
  }
}
