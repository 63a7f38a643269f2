package judge.engine.spec.read;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Constraint;
import judge.engine.spec.constraint.Figure;
import judge.engine.spec.constraint.Group;
import judge.engine.spec.constraint.LongList;
import judge.engine.spec.constraint.LongSet;
import judge.engine.spec.constraint.Property;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.constraint.RuleIndex;
import judge.engine.spec.constraint.SpecTree;
import judge.engine.spec.constraint.StoredValues;
import judge.model.spec.Block;
import judge.model.spec.Item;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Scope;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a spec's layout value by value, and holds each against the constraints. Reading and
 * generating both do this, so a generated input has passed the same checks as any other.
 */
public abstract class InputWalk {
  /** The values so far break the spec. */
  public static final class BrokenSpecException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BrokenSpecException(String message) {
      super(message, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    }
  }

  /** Hears of each value that has passed its checks, with those of sums and of a choice's lines. */
  public interface Listener {
    /**
     * @param string the value, if it is a string or one of some options
     */
    void took(Name name, String string, Ranges ranges);
  }

  /** A property, and its check in the current sub-test or row. */
  private static final class Watch {
    final Property property;
    final Name[] names;
    final boolean pooled;
    Property.@Nullable Check check;
    long entries;

    /** While its values are known to have the property, the entries that the check was spared. */
    @Nullable LongList trusted;

    Watch(Property property) {
      this.property = property;
      names = property.group().names().toArray(Name[]::new);
      pooled = property.group().pooled();
    }

    void reset() {
      check = null;
      trusted = null;
    }
  }

  /** One level of a name's stored values. */
  private record Level(StoredValues values, int index) {}

  /** What happens at a name's value, or at a block whose position it is. */
  private static final class Hooks {
    /** The properties of which the value completes an entry, and those that end with the block. */
    Watch[] entries = {};

    Watch[] ends = {};
    Figure[] gatherers = {};
    Level[] levels = {};
    UndecidedRule[] undecided = {};
    UndecidedRule[] decided = {};
    @Nullable Figure figure;
  }

  protected final Layout layout;
  protected final RuleIndex rules;
  protected final Ranges ranges;

  /** By id, what each figure has so far. */
  protected final long[] gathered;

  /** By id, the last value or, for a string, its hash. */
  private final long[] keys;

  private final Hooks[] hooks;
  private final List<Watch> watches = new ArrayList<>();
  private @Nullable Listener listener;

  /**
   * @param later the ranges of the values that are still to come
   */
  protected InputWalk(SpecTree tree, RuleIndex rules, Ranges later) {
    this.rules = rules;
    layout = tree.layout();
    ranges = later;
    gathered = new long[layout.size()];
    keys = new long[layout.size()];
    hooks = new Hooks[layout.size()];
    Arrays.setAll(hooks, any -> new Hooks());
    for (Constraint constraint : tree.constraints()) {
      if (constraint instanceof Property property) {
        watch(new Watch(property));
      }
      if (constraint instanceof Figure figure) {
        hooks[figure.name().id].figure = figure;
        hooks[figure.source().id].gatherers = plus(hooks[figure.source().id].gatherers, figure);
        gathered[figure.name().id] = figure.start();
      }
      List<Name> stored = constraint.stored();
      stored.forEach(this::store);
      if (constraint instanceof Rule rule && rule.checked() && !stored.isEmpty()) {
        UndecidedRule undecided = new UndecidedRule(rule, layout);
        Name last = layout.last(rule.names()).orElseThrow();
        Hooks test = hooks[layout.test(layout.scopeOf(last)).position.id];
        hooks[last.id].undecided = plus(hooks[last.id].undecided, undecided);
        test.decided = plus(test.decided, undecided);
      }
    }
  }

  private static <T> T[] plus(T[] array, T added) {
    T[] longer = Arrays.copyOf(array, array.length + 1);
    longer[array.length] = added;
    return longer;
  }

  private void watch(Watch watch) {
    Group group = watch.property.group();
    watches.add(watch);
    for (Name name :
        watch.pooled ? group.names() : List.of(layout.last(group.names()).orElseThrow())) {
      hooks[name.id].entries = plus(hooks[name.id].entries, watch);
    }
    hooks[group.scope().position.id].ends = plus(hooks[group.scope().position.id].ends, watch);
  }

  private void store(Name name) {
    List<Scope> repeats = layout.repeats(layout.scopeOf(name));
    if (ranges.stored(name) == null) {
      StoredValues values = new StoredValues(repeats, ranges.low(name), ranges.high(name));
      ranges.store(name, values);
      for (int level = 0; level < repeats.size(); level++) {
        Hooks block = hooks[repeats.get(level).position.id];
        block.levels = plus(block.levels, new Level(values, level));
      }
    }
  }

  public final void listen(Listener heard) {
    listener = heard;
  }

  /** Gives a name that is chosen its value, by {@link #assign}. */
  protected abstract void visit(Name name);

  protected abstract void literal(String text);

  protected abstract void lineBreak(Item.Break kind);

  /** Calls {@link #pass} for each repetition. */
  protected abstract void repeat(Block block);

  protected abstract void choose(Item.Choice choice);

  /** Fails unless the rules that end at this name hold. */
  protected abstract void check(Name name);

  /**
   * @param what the fact that breaks the constraint; null if the values of a rule's names do
   */
  protected abstract BrokenSpecException broken(@Nullable String what, Constraint constraint);

  /** Hears that a repetition of a block starts. */
  protected void started(Scope scope) {}

  /** Goes through a block's items once. The letters of a string are left to its visit. */
  protected final void pass(Block block, long position) {
    ranges.set(block.scope().position, position, position);
    for (Level level : hooks[block.scope().position.id].levels) {
      level.values.begin(level.index, position);
    }
    started(block.scope());
    List<Item> items = block.items();
    for (int i = 0; i < items.size(); i++) {
      Item item = items.get(i);
      if (item instanceof Name name) {
        if (name.role == Name.Role.FIGURE) {
          release(requireNonNull(hooks[name.id].figure));
        } else {
          visit(name);
        }
      } else if (item instanceof Item.Break kind) {
        lineBreak(kind);
      } else if (item instanceof Item.Choice choice) {
        choose(choice);
      } else if (item instanceof Item.Literal literal) {
        literal(literal.text());
      } else if (((Block) item).scope().kind != Scope.Kind.LETTERS) {
        repeat((Block) item);
      }
    }
    end(hooks[block.scope().position.id]);
  }

  private void end(Hooks block) {
    for (Watch watch : block.ends) {
      Optional<String> wrong =
          watch.trusted != null ? Optional.empty() : checkOf(watch).whatIsWrong();
      if (wrong.isPresent()) {
        throw broken(wrong.get() + ", which", watch.property);
      }
      watch.reset();
    }
    for (UndecidedRule undecided : block.decided) {
      if (!undecided.holds(ranges)) {
        throw broken(null, undecided.rule);
      }
      undecided.clear();
    }
  }

  private Property.Check checkOf(Watch watch) {
    Property.Check check = watch.check == null ? watch.property.check(ranges) : watch.check;
    watch.check = check;
    return check;
  }

  /** Spares the checks of a group whose values were made to pass them. */
  public final void trust(Group group) {
    watches.stream()
        .filter(watch -> watch.property.group().equals(group) && watch.property.isMetByProposal())
        .forEach(watch -> watch.trusted = new LongList());
  }

  /**
   * Has the checks on a name catch up, as it is about to get a value that was not made for them.
   */
  protected final void distrust(Name name) {
    for (Watch watch : watches) {
      LongList spared = watch.trusted;
      if (spared != null && watch.property.group().names().contains(name)) {
        watch.trusted = null;
        for (int at = 0; at < spared.size(); at += 2) {
          checkOf(watch).add(spared.get(at), spared.get(at + 1));
        }
      }
    }
  }

  /** A number that grows with each entry of a property that outlasts a repetition of the block. */
  protected final long lastingEntries(Scope scope) {
    long entries = 0;
    for (int i = 0; i < watches.size(); i++) {
      Scope own = watches.get(i).property.group().scope();
      entries +=
          own != scope && layout.order(own.position) < layout.order(scope.position)
              ? watches.get(i).entries
              : 0;
    }
    return entries;
  }

  /** Forgets what was checked within a repetition of a block that is given up. */
  protected final void abandon(Scope scope) {
    for (int id : rules.ids(scope)) {
      Stream.of(hooks[id].ends).forEach(Watch::reset);
      Stream.of(hooks[id].decided).forEach(UndecidedRule::clear);
    }
  }

  /** Whether a string needs its hash for a key. */
  protected final boolean hasProperties() {
    return !watches.isEmpty();
  }

  /**
   * The property that the name would break with this key: a value, a string's hash, or the id of an
   * option's position.
   */
  protected final @Nullable Property brokenProperty(Name name, long key) {
    keys[name.id] = key;
    for (Watch watch : hooks[name.id].entries) {
      if (watch.trusted == null && !checkOf(watch).allows(first(watch, name), second(watch))) {
        return watch.property;
      }
    }
    return null;
  }

  private long first(Watch watch, Name name) {
    long key = keys[watch.pooled ? name.id : watch.names[0].id];
    for (int i = 1; !watch.pooled && i < watch.names.length - 1; i++) {
      key = LongSet.pair(key, keys[watch.names[i].id]);
    }
    return key;
  }

  private long second(Watch watch) {
    return watch.pooled ? 0 : keys[watch.names[watch.names.length - 1].id];
  }

  /** Takes a value that has been checked, and the string of which it is the length. */
  protected final void assign(Name name, String string) {
    if (listener != null) {
      listener.took(name, string, ranges);
    }
    Hooks own = hooks[name.id];
    for (Watch watch : own.entries) {
      if (watch.trusted == null) {
        checkOf(watch).add(first(watch, name), second(watch));
      } else {
        watch.trusted.add(first(watch, name));
        watch.trusted.add(second(watch));
      }
      watch.entries++;
    }
    for (UndecidedRule undecided : own.undecided) {
      undecided.note(ranges);
    }
    StoredValues stored = ranges.stored(name);
    if (stored != null) {
      stored.add(ranges.low(name));
    }
    for (Figure figure : own.gatherers) {
      gathered[figure.name().id] = figure.gather(gathered[figure.name().id], ranges, string);
    }
  }

  private void release(Figure figure) {
    Name name = figure.name();
    long[] results = figure.results(gathered[name.id], ranges);
    gathered[name.id] = figure.start();
    ranges.set(name, -Arithmetic.ANY, Arithmetic.ANY);
    for (long result : results) {
      ranges.set(name, result, result);
      check(name);
    }
    if (results.length > 0) {
      assign(name, "");
    }
  }
}
