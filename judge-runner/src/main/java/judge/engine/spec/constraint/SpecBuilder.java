package judge.engine.spec.constraint;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import judge.model.spec.Block;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Origin;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * Puts constraints on a layout, and gives the layout the figures that they speak of. The parser and
 * inference both build with it.
 */
public final class SpecBuilder {
  private static final int MAX_RULES = 1000;

  /** A property, which is made once the rules have given its group bounds. */
  private record Pending(Group group, boolean edges, PropertyKind.Factory factory, Origin origin) {}

  private final List<Rule> rules = new ArrayList<>();
  private final List<Figure> figures = new ArrayList<>();
  private final List<Pending> properties = new ArrayList<>();
  private final Set<String> readings = new LinkedHashSet<>();
  private final Map<Name, Name> eachValues = new HashMap<>();
  private Layout layout;

  public SpecBuilder(Layout layout) {
    this.layout = layout;
  }

  public SpecBuilder copy() {
    SpecBuilder copy = new SpecBuilder(layout);
    copy.rules.addAll(rules);
    copy.figures.addAll(figures);
    copy.properties.addAll(properties);
    copy.readings.addAll(readings);
    copy.eachValues.putAll(eachValues);
    return copy;
  }

  public Layout layout() {
    return layout;
  }

  public List<Rule> rules() {
    return Collections.unmodifiableList(rules);
  }

  public void type(Name name, ValueType type) {
    layout = layout.withType(name, type);
  }

  /** Notes which of two readings of a constraint is in use. */
  public void reading(String words) {
    readings.add(words);
  }

  public void rule(Expr.Binary condition, Origin origin) {
    if (!rules.contains(Rule.of(condition, origin))) {
      rules.add(Rule.of(condition, origin));
    }
    if (rules.size() > MAX_RULES) {
      throw origin.error("a spec may have at most " + MAX_RULES + " comparisons");
    }
  }

  public void property(PropertyKind kind, Group group, Origin origin) {
    properties.add(
        new Pending(group, kind.subject() == PropertyKind.Subject.EDGES, kind.factory(), origin));
  }

  /** Of two options of a choice, the second never outnumbers the first. */
  public void nested(Scope opening, Scope closing, Origin origin) {
    properties.add(
        new Pending(
            Group.of(List.of(opening.position, closing.position), true, layout.test(opening)),
            false,
            Nested::new,
            origin));
  }

  /** The later of two lists has the values of the earlier, within each repetition of a block. */
  public void rearranged(Name earlier, Name later, Scope scope, Origin origin) {
    int depth = layout.repeats(layout.common(layout.scopeOf(earlier), scope)).size();
    properties.add(
        new Pending(
            Group.of(List.of(later), true, scope),
            false,
            (group, same) -> new Rearranged(group, earlier, depth, origin),
            origin));
  }

  /** A name that is not printed. It is chosen first, until it is placed. */
  public Name hidden(String text, String place) {
    Name name = new Name(layout.size(), text, Name.Role.HIDDEN, place);
    placeBefore(name, layout.file().position);
    return name;
  }

  public void placeBefore(Name hidden, Name neighbour) {
    layout = layout.withBefore(hidden, layout.scopeOf(neighbour), neighbour);
  }

  private Name figure(String text, Scope scope, Name after, int places, Origin origin) {
    if (layout.size() > 2 * MAX_RULES) {
      throw origin.error("a spec may have at most " + MAX_RULES + " sums and counts");
    }
    Name name = new Name(layout.size(), text, Name.Role.FIGURE, origin.place());
    layout =
        layout.withAfter(name, scope, after).withType(name, ValueType.INTEGER.withPlaces(places));
    return name;
  }

  private <T extends Figure> Name once(Class<T> kind, Predicate<T> same, Supplier<T> maker) {
    return figures.stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .filter(same)
        .map(Figure::name)
        .findFirst()
        .orElseGet(
            () -> {
              figures.add(maker.get());
              return figures.get(figures.size() - 1).name();
            });
  }

  /**
   * @param text what a message calls it
   */
  public Name sum(String text, Expr term, int places, Scope scope, Origin origin) {
    Name last = layout.last(term.names()).orElseThrow();
    Name name = figure(text, scope, last, places, origin);
    figures.add(new Sum(name, term, last, origin));
    return name;
  }

  public Name letterCount(Name string, char letter, Origin origin) {
    String text = "count(" + string.text + ", \"" + letter + "\")";
    return once(
        LetterCount.class,
        count -> count.source() == string && count.letter() == letter,
        () ->
            new LetterCount(
                figure(text, layout.test(layout.scopeOf(string)), string, 0, origin),
                string,
                letter,
                origin));
  }

  public Name extreme(String text, Name source, boolean greatest, Scope scope, Origin origin) {
    Name name = figure(text, scope, source, layout.type(source).places(), origin);
    figures.add(new Extreme(name, source, greatest, origin));
    return name;
  }

  /** What stands for a whole string in a comparison. */
  public Name hash(Name string, Origin origin) {
    Name name =
        once(
            StringHash.class,
            hash -> hash.source() == string,
            () ->
                new StringHash(
                    figure(string.text, layout.scopeOf(string), string, 0, origin),
                    string,
                    origin));
    type(name, ValueType.INTEGER.withHash(true));
    return name;
  }

  /** The name from which a figure is worked out; any other name is its own source. */
  public Name source(Name name) {
    return figures.stream()
        .filter(figure -> figure.name() == name)
        .map(Figure::source)
        .findFirst()
        .orElse(name);
  }

  /** How often each value of a list occurs in a sub-test. */
  public Name eachValue(Name list, Origin origin) {
    if (layout.loops(layout.scopeOf(list)).isEmpty()
        || layout.scopeOf(list).kind == Scope.Kind.OPTION) {
      throw origin.error("'each' counts the values of a list, which '" + list.text + "' is not");
    } else if (!eachValues.containsKey(list)) {
      Scope scope = layout.test(layout.scopeOf(list));
      Name name = figure("the count of a value of " + list.text, scope, list, 0, origin);
      List<Long> options = LongStream.of(layout.type(list).optionValues()).boxed().toList();
      properties.add(
          new Pending(
              Group.of(List.of(list), true, scope),
              false,
              (group, same) -> {
                if (options.isEmpty() && (group.lower() == null || group.upper() == null)) {
                  throw origin.error(
                      "'each' needs the range of the values, as in 1 <= " + list.text + " <= n");
                }
                return new EachValue(name, group, options, origin);
              },
              origin));
      eachValues.put(list, name);
    }
    return requireNonNull(eachValues.get(list));
  }

  /** The name that is each letter of a string in turn, as its code. */
  public Name letters(Name string) {
    if (layout.letters(string).isEmpty()) {
      Name letter = new Name(layout.size(), string.text, Name.Role.LETTER, string.place);
      List<String> codes =
          layout.type(string).alphabet().chars().mapToObj(Integer::toString).toList();
      layout =
          layout
              .withAfter(
                  new Block(
                      new Scope(letter.id + 1, Scope.Kind.LETTERS, string, null), List.of(letter)),
                  layout.scopeOf(string),
                  string)
              .withType(letter, ValueType.INTEGER.withOptions(codes));
    }
    return layout.letters(string).orElseThrow().names().get(0);
  }

  /**
   * @throws BadInputException if a constraint lacks what it needs
   */
  public SpecTree build(String origin) {
    SpecBuilder done = copy();
    List<Rule> stated = new ArrayList<>();
    for (Rule rule : rules) {
      List<Rule> inForce = done.inForce(rule);
      stated.addAll(inForce);
      stated.addAll(
          inForce.get(0).condition().equals(rule.condition())
              ? List.of()
              : List.of(rule.asGuide()));
    }
    List<Constraint> all = new ArrayList<>(stated);
    StatedBounds bounds = new StatedBounds(done.layout, stated);
    properties.stream()
        .sorted(Comparator.comparingInt(property -> layout.order(property.group.scope().position)))
        .collect(Collectors.groupingBy(Pending::group, LinkedHashMap::new, Collectors.toList()))
        .forEach((group, together) -> all.addAll(make(group.measured(bounds), together)));
    all.addAll(done.figures);
    return new SpecTree(origin, done.layout, all, List.copyOf(readings));
  }

  private static List<Constraint> make(Group measured, List<Pending> together) {
    Group group = measured.withGraph(together.stream().anyMatch(Pending::edges));
    List<Constraint> made = new ArrayList<>();
    for (Pending property : together) {
      Group own = property.factory.make(group, property.origin).group();
      if (own.numbered() && !group.numbered()) {
        own.numbering(property.origin).forEach(made::add);
      }
      group = own;
    }
    for (Pending property : together) {
      if (property.edges && (group.lower() == null || group.upper() == null)) {
        throw property.origin.error(
            "a graph needs the range of its vertices, as in 1 <= u, v <= n");
      }
      made.add(property.factory.make(group, property.origin));
    }
    return made;
  }

  /**
   * The rule in terms of values that are in force when its last name is read. An earlier list that
   * is as long is compared position by position, and any other by its least and its greatest value.
   */
  private List<Rule> inForce(Rule rule) {
    Scope scope = layout.last(rule.names()).map(layout::scopeOf).orElse(layout.file());
    Name earlier =
        rule.condition().parts(Name.class).stream()
            .filter(name -> !layout.isFixedIn(name, scope))
            .findFirst()
            .orElse(null);
    if (earlier == null) {
      boolean fixed =
          rule.condition().parts(Name.class).stream()
                  .allMatch(name -> layout.loops(layout.scopeOf(name)).isEmpty())
              && rule.stored().size() == 1;
      return List.of(
          fixed
              ? new Rule(
                  rule.condition(),
                  rule.origin(),
                  /* checked= */ true,
                  Expr.ONE,
                  rule.condition().parts(Expr.Element.class))
              : rule);
    }
    Scope own = layout.scopeOf(earlier);
    Scope shared = layout.common(own, scope);
    if (Stream.of(own, scope)
        .allMatch(
            one -> one != shared && layout.below(one, shared).get(0).kind == Scope.Kind.OPTION)) {
      throw rule.origin()
          .error(
              "'"
                  + earlier.text
                  + "' stands in another line of the 'one of' than the rest of this constraint");
    }
    Expr.Element aligned = samePosition(earlier, scope);
    if (aligned != null) {
      Name position = (Name) aligned.indices().get(aligned.indices().size() - 1);
      Name same =
          figure(
              layout.label(earlier),
              layout.scopeOf(position),
              position,
              layout.type(earlier).places(),
              rule.origin());
      figures.add(new SamePosition(same, aligned, rule.origin()));
      return inForce(rule.replace(earlier, same));
    }
    boolean linear =
        rule.operator().orders()
            && !rule.leavesGaps()
            && rule.stored().isEmpty()
            && rule.condition().parts().filter(earlier::equals).count() == 1;
    if (earlier.role == Name.Role.POSITION
        || !(linear
            || (rule.opposite(earlier) != null
                && (rule.operator().orders() || rule.operator() == Operator.EQUAL)))) {
      throw rule.origin()
          .error(
              "the values of '"
                  + earlier.text
                  + "' do not stand with the others here, so it can only be one side of <, <= or =");
    }
    List<Rule> both = new ArrayList<>();
    for (boolean greatest : List.of(false, true)) {
      both.addAll(
          inForce(
              rule.replace(
                  earlier,
                  extreme(layout.label(earlier), earlier, greatest, shared, rule.origin()))));
    }
    return both;
  }

  /**
   * The value of an earlier list at the position that a later block has reached; null unless the
   * two are repeated alike.
   */
  public Expr.@Nullable Element samePosition(Name earlier, Scope later) {
    Scope shared = layout.common(layout.scopeOf(earlier), later);
    List<Scope> own = layout.below(layout.scopeOf(earlier), shared);
    List<Scope> other = layout.below(later, shared);
    boolean alike =
        earlier.role != Name.Role.POSITION
            && !own.isEmpty()
            && own.size() <= other.size()
            && IntStream.range(0, own.size())
                .allMatch(
                    i ->
                        own.get(i).kind != Scope.Kind.OPTION
                            && other.get(i).kind != Scope.Kind.OPTION
                            && own.get(i).count.equals(other.get(i).count));
    return alike ? new Expr.Element(earlier, layout.positions(other.get(own.size() - 1))) : null;
  }
}
