package judge.engine.spec.constraint;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Origin;
import judge.model.spec.Scope;
import org.jspecify.annotations.Nullable;

/**
 * Collects the rules that only generating needs: what constraints imply, and what is assumed where
 * the spec is silent.
 */
public final class Bounds {
  /** The most values of one name, or letters of one string, in an input that is capped. */
  public static final long CAP = 5_000_000;

  /** Whether bounds may be added that recipes without the word 'reach' never had. */
  public final boolean reaching;

  private final SpecTree tree;
  private final StatedBounds stated;
  private final List<Rule> rules;
  private final List<Figure> caps = new ArrayList<>();
  private final Set<Name> sizes = new HashSet<>();
  private Layout layout;
  private @Nullable RuleIndex index;

  public Bounds(SpecTree tree, boolean reaching) {
    this.tree = tree;
    this.reaching = reaching;
    layout = tree.layout();
    rules = new ArrayList<>(tree.all(Rule.class));
    Set<Rule> numbering = new HashSet<>();
    tree.all(Property.class)
        .forEach(property -> property.group().numbering(property.origin()).forEach(numbering::add));
    stated =
        new StatedBounds(layout, rules.stream().filter(rule -> !numbering.contains(rule)).toList());
  }

  public Layout layout() {
    return layout;
  }

  /** The spec, with the sums that cap it. */
  public SpecTree tree() {
    return new SpecTree(
        tree.origin(),
        layout,
        Stream.concat(tree.constraints().stream(), caps.stream()).toList(),
        tree.readings());
  }

  /** The rules so far, and the ranges that they leave. */
  public RuleIndex known() {
    index = index == null ? new RuleIndex(layout, rules) : index;
    return index;
  }

  public List<Rule> stated() {
    return stated.rules();
  }

  public void add(Expr.Binary condition, Origin origin) {
    rules.add(Rule.of(condition, origin).asGuide());
    index = null;
  }

  public void atMost(Expr least, Expr most, Origin origin) {
    add(Operator.AT_MOST.of(least, most), origin);
  }

  /** Whether a written rule bounds the name from below. */
  public boolean statesLower(Name name) {
    return stated.of(name, layout.scopeOf(name), /* upper= */ false) != null;
  }

  /** The tightest bound on a name that stays the same all through a block. */
  public Expr limit(Name name, Scope scope, boolean upper) {
    Expr own = stated.of(name, scope, upper);
    Expr constant = Expr.of(upper ? known().high(name) : known().low(name));
    return own == null ? constant : (upper ? Operator.MIN : Operator.MAX).of(own, constant);
  }

  /** How many different values a name can have in a block. */
  Expr choices(Name name, Scope scope) {
    List<String> options = layout.type(name).options();
    return options.isEmpty()
        ? limit(name, scope, /* upper= */ true)
            .minus(limit(name, scope, /* upper= */ false))
            .plus(1)
        : Expr.of(options.size());
  }

  /** Whether the size of an input follows from the name. */
  public boolean isSize(Name name) {
    return sizes.contains(name);
  }

  public void markSize(Name name) {
    if (name.role != Name.Role.POSITION && sizes.add(name)) {
      stated().stream()
          .filter(rule -> rule.isEquation() && rule.names().contains(name))
          // That k divides n says nothing of how large k should be.
          .filter(rule -> !reaching || !rule.condition().uses(Operator.REMAINDER))
          .forEach(rule -> rule.names().forEach(this::markSize));
    }
  }

  /** Holds the values of a name, or its letters, to {@link #CAP} in the whole input. */
  public void cap(Name name) {
    boolean string = layout.type(name).isString();
    Expr term = string ? name : Expr.ONE;
    List<Scope> chain = layout.below(layout.scopeOf(name), layout.file());
    if (known()
            .high(
                chain.stream()
                    .map(scope -> Expr.of(known().high(scope.count)))
                    .reduce(term, Expr::times))
        <= CAP) {
      return;
    }
    Origin origin =
        new Origin(
            "at most "
                + CAP
                + (string ? " letters of " : " values of ")
                + name.text
                + " in a generated input",
            name.place);
    Expr fewest =
        fewestPasses(layout.scopeOf(name), layout.file(), Expr.ONE)
            .times(string ? limit(name, layout.file(), /* upper= */ false) : Expr.ONE);
    Name total = new Name(layout.size(), origin.text(), Name.Role.FIGURE, name.place);
    layout = layout.withAfter(total, layout.file(), name);
    caps.add(new Sum(total, term, name, origin));
    atMost(total, Expr.of(CAP), origin);
    atMost(fewest, total, origin);
  }

  /**
   * How often a block is passed at least in one repetition of an outer one, if each option is taken
   * so often.
   */
  Expr fewestPasses(Scope scope, Scope outer, Expr option) {
    return layout.below(scope, outer).stream()
        .map(
            one ->
                one.kind == Scope.Kind.OPTION
                    ? option
                    : one.count.names().stream().allMatch(name -> layout.isFixedIn(name, outer))
                        ? one.count
                        : Expr.of(known().low(one.count)))
        .reduce(Expr.ONE, Expr::times);
  }
}
