package judge.engine.spec.generate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import judge.engine.spec.constraint.Bounds;
import judge.engine.spec.constraint.Group;
import judge.engine.spec.constraint.Property;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Scope;
import judge.model.spec.Spec;

/** Has the values of each group made when the walk comes to them, and hands them out. */
final class PreparedValues {
  private static final int MAX_SWAPS = 30;

  /**
   * A group with all its properties, and whether its values are still to be made in this sub-test
   * or row.
   */
  private static final class Entry {
    final Group group;
    final List<Property> properties = new ArrayList<>();
    final List<NameSource> sources;
    final NameSource leader;
    boolean due;

    Entry(Group group, List<NameSource> sources, Layout layout) {
      this.group = group;
      this.sources = sources;
      leader =
          Collections.min(sources, Comparator.comparingInt(source -> layout.order(source.name)));
    }
  }

  /** By id, how many of its prepared values each name has had. */
  final int[] taken;

  private final InputGenerator generator;
  private final BoundedSpec spec;
  private final Ranges ranges;
  private final SplittableRandom random;
  private final Entry[] entries;
  private final Ranges trial;

  PreparedValues(
      InputGenerator generator, BoundedSpec spec, Ranges ranges, SplittableRandom random) {
    this.generator = generator;
    this.spec = spec;
    this.ranges = ranges;
    this.random = random;
    taken = new int[spec.layout().size()];
    trial = ranges.copy();
    Map<Group, Entry> byGroup = new LinkedHashMap<>();
    for (Property property : spec.tree.all(Property.class)) {
      List<NameSource> sources = property.group().names().stream().map(generator::source).toList();
      if (property.group().size() != null
          && sources.stream().noneMatch(source -> source.type.isString())) {
        byGroup
            .computeIfAbsent(property.group(), group -> new Entry(group, sources, spec.layout()))
            .properties
            .add(property);
      }
    }
    for (Entry pool : spec.bounds.reaching ? List.copyOf(byGroup.values()) : List.<Entry>of()) {
      // A list with properties of its own is made first, and takes on those of a pool that it is
      // part of.
      byGroup.values().stream()
          .filter(
              own ->
                  own != pool
                      && pool.group.pooled()
                      && own.sources.size() == 1
                      && pool.sources.size() > 1
                      && pool.sources.contains(own.leader))
          .toList()
          .forEach(
              own -> {
                own.properties.addAll(pool.properties);
                byGroup.remove(pool.group);
              });
    }
    for (Name name :
        spec.bounds.stated().stream().flatMap(rule -> rule.stored().stream()).distinct().toList()) {
      // A list with rules on its positions is planned as a whole once choosing one by one has
      // failed.
      NameSource source = generator.source(name);
      if (name.isChosen()
          && !source.type.isString()
          && byGroup.keySet().stream().noneMatch(group -> group.names().contains(name))) {
        Group list =
            Group.of(List.of(name), /* pooled= */ true, spec.layout().parent(source.scope))
                .withSize(source.scope.count);
        byGroup.put(list, new Entry(list, List.of(source), spec.layout()));
      }
    }
    entries = byGroup.values().toArray(Entry[]::new);
  }

  void start(Scope scope) {
    for (Entry entry : entries) {
      if (entry.group.scope() == scope) {
        entry.due = true;
        entry.sources.stream()
            .filter(any -> spec.bounds.reaching)
            .forEach(source -> prepare(source, new long[0], /* unordered= */ false));
      }
    }
  }

  /**
   * Values are made as their block is entered, so that the names before them in a row can make way.
   */
  void enter(Scope scope, boolean again) {
    for (Entry entry : entries) {
      if (entry.due
          && spec.bounds.reaching
          && entry.leader.scope == scope
          && scope != entry.group.scope()
          && (again || !entry.properties.isEmpty())) {
        make(entry);
      }
    }
  }

  /**
   * A recipe without the word 'reach' has them made at their first name, unless a value came before
   * that.
   */
  void visit(NameSource source) {
    for (Entry entry : entries) {
      if (entry.due
          && !spec.bounds.reaching
          && !entry.properties.isEmpty()
          && entry.sources.get(0) == source
          && (entry.leader == source || !entry.group.pooled())
          && source.options.length == 0) {
        make(entry);
      }
    }
  }

  private void make(Entry entry) {
    entry.due = false;
    if (!hasNext(entry.sources.get(0))
        && entry.sources.stream().noneMatch(source -> source.picker.isWished())
        && ranges.low(requireNonNull(entry.group.size()))
            <= (spec.capped ? 2 * Bounds.CAP : Spec.MAX_INPUT_BYTES / 2)) {
      new GroupMaker(generator, spec, entry.group, ranges, random).make(entry.properties, this);
    }
  }

  void prepare(NameSource source, long[] values, boolean unordered) {
    source.prepared = values;
    source.unordered = unordered;
    taken[source.name.id] = 0;
  }

  boolean hasNext(NameSource source) {
    return taken[source.name.id] < source.prepared.length;
  }

  /** Whether a prepared value is on offer after so many picks have failed. */
  boolean offers(NameSource source, int picks) {
    return picks == 0
        || (source.unordered
            && picks <= MAX_SWAPS
            && taken[source.name.id] + 1 < source.prepared.length);
  }

  /**
   * The next value, or after a failure a later one in its place. For one of some options, its
   * index.
   */
  long offer(NameSource source, int picks) {
    int next = taken[source.name.id];
    if (picks > 0) {
      ListMaker.swap(source.prepared, next, random.nextInt(next + 1, source.prepared.length));
    }
    return source.options.length == 0
        ? source.prepared[next]
        : source.optionOf(source.prepared[next]);
  }

  /** Narrows a name to the values that suit the prepared values after it in its row. */
  void makeWayForLater(NameSource source) {
    Rule[] linking = spec.rules.linking(source.scope);
    if (linking.length == 0 || hasNext(source)) {
      return;
    }
    for (Entry entry : entries) {
      for (NameSource later : entry.sources) {
        if (later.scope == source.scope
            && hasNext(later)
            && spec.layout().order(later.name) > spec.layout().order(source.name)) {
          long value = later.prepared[taken[later.name.id]];
          trial.take(ranges);
          if (trial.narrow(later.name, value, value) && trial.propagate(linking) == null) {
            ranges.set(source.name, trial.low(source.name), trial.high(source.name));
          }
        }
      }
    }
  }
}
