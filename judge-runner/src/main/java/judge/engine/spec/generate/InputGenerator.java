package judge.engine.spec.generate;

import static java.util.Objects.requireNonNull;
import static judge.engine.spec.constraint.Arithmetic.multiply;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import judge.engine.spec.constraint.Bounds;
import judge.engine.spec.constraint.Budget;
import judge.engine.spec.constraint.Constraint;
import judge.engine.spec.constraint.Figure;
import judge.engine.spec.constraint.LongSet;
import judge.engine.spec.constraint.Property;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.read.InputWalk;
import judge.model.spec.Block;
import judge.model.spec.Item;
import judge.model.spec.Name;
import judge.model.spec.Origin;
import judge.model.spec.Scope;
import judge.support.concurrency.Interruption;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at an input. It walks the layout, and tries a repetition again where its first values
 * left a later one none.
 */
final class InputGenerator extends InputWalk {

  private static final int RETRIES_BEFORE_RANDOM = 8;
  private static final int CHECK_EVERY = 256;

  private final BoundedSpec spec;
  private final boolean reaching;
  private final Plan asked;
  private final int size;
  private final Retries retries;
  private final SplittableRandom random;
  private final Pickers pickers;
  private final List<Figure.Steering> steerings = new ArrayList<>();
  private final List<Budget> budgets = new ArrayList<>();
  private final Map<Scope, EarlyChoices> early = new HashMap<>();
  private final PreparedValues groups;
  private final ValueChooser chooser;

  // By id.
  private final NameSource[] sources;
  private final @Nullable StringMaker[] strings;
  private final @Nullable Ranges[] entered;

  private final GeneratedText text;

  // The string that the plan asks for, and what the constraints on its letters have made of it so
  // far.
  private String wished = "";
  private final StringBuilder spelt = new StringBuilder();

  /** Which retry is under way, of the whole input or of the innermost repetition that has one. */
  private int retry;

  private long work;

  /**
   * @param asked the plan of the first attempt, against which the input is measured
   */
  InputGenerator(BoundedSpec spec, Plan asked, Plan plan, Retries retries, int retry) {
    super(spec.tree, spec.rules, spec.rules.settled());
    this.spec = spec;
    this.asked = asked;
    size = plan.size();
    this.retries = retries;
    this.retry = retry;
    reaching = spec.bounds.reaching;
    text = new GeneratedText(spec);
    random = retries.random;
    pickers = new Pickers(plan, random);
    sources = new NameSource[layout.size()];
    strings = new StringMaker[layout.size()];
    entered = new Ranges[layout.size()];
    for (Name name : layout.names()) {
      sources[name.id] = new NameSource(spec, name, plan, pickers);
      strings[name.id] =
          sources[name.id].letters == null ? null : new StringMaker(spec, name, random);
    }
    for (Figure figure :
        spec.tree.all(Figure.class).stream()
            .sorted(Comparator.comparingInt(one -> layout.order(one.source())))
            .toList()) {
      Figure.Steering steering = figure.steering(spec.bounds);
      if (steering != null) {
        steerings.add(steering);
        layout.names().stream()
            .filter(steering::bearsOn)
            .forEach(name -> source(name).steerings.add(steering));
      }
      if (steering instanceof Budget budget) {
        budgets.add(budget);
      }
    }
    groups = new PreparedValues(this, spec, ranges, random);
    chooser = new ValueChooser(spec, ranges, random);
  }

  Generated run() {
    Interruption.check();
    pass(layout.root(), 1);
    InputDescription description = new InputDescription(spec, this::source, pickers);
    String shortfall =
        layout.names().stream()
            .flatMap(name -> source(name).shortfall(spec).stream())
            .collect(Collectors.joining(", "));
    return new Generated(
        text.bytes(),
        description.text(),
        shortfall.isEmpty() ? null : "the largest input that was found has " + shortfall);
  }

  /** About how many bytes it has made, with those that it threw away at once. */
  long length() {
    return Math.max(work, text.length());
  }

  int written() {
    return text.length();
  }

  NameSource source(Name name) {
    return sources[name.id];
  }

  List<Budget> budgets() {
    return budgets;
  }

  long gathered(Figure.Steering steering) {
    return gathered[steering.figure().name().id];
  }

  void propagate(Rule[] some) {
    Rule broken = ranges.propagate(some);
    if (broken != null) {
      throw unmet(broken.origin());
    }
  }

  private static BrokenSpecException unmet(Origin origin) {
    return new BrokenSpecException(
        origin.place()
            + ": no input was found that meets '"
            + origin.text()
            + (origin.text().matches(".*(?<![\\w{,])i\\b.*") ? "', where i counts from 1," : "'")
            + " together with the rest of the spec; if there is one, leave this constraint to a generator or a validator");
  }

  @Override
  protected BrokenSpecException broken(@Nullable String what, Constraint constraint) {
    return unmet(constraint.origin());
  }

  @Override
  protected void check(Name name) {
    Rule broken = ranges.broken(rules.checks(name));
    if (broken != null) {
      throw unmet(broken.origin());
    }
  }

  @Override
  protected void literal(String word) {
    text.word().append(word);
  }

  @Override
  protected void lineBreak(Item.Break kind) {
    text.endLine();
  }

  @Override
  protected void started(Scope scope) {
    groups.start(scope);
    if (reaching && (scope.kind == Scope.Kind.FILE || scope.kind == Scope.Kind.TESTS)) {
      early
          .computeIfAbsent(scope, any -> new EarlyChoices(this, spec, scope, ranges))
          .choose(size == Plan.FULL_SIZE, () -> retries.slack(retry));
    }
  }

  @Override
  protected void repeat(Block block) {
    Scope scope = block.scope();
    Scope parent = layout.parent(scope);
    propagate(rules.within(parent));
    long count = ranges.low(scope.count);
    if (spec.capped && count > Bounds.CAP) {
      throw unmet(
          new Origin(
              "at most " + Bounds.CAP + " repetitions in a generated input",
              scope.count.names().stream()
                  .map(name -> name.place)
                  .findFirst()
                  .orElse(spec.tree.origin())));
    }
    text.foresee(multiply(count, spec.width(scope)), parent, !spec.sharesASum(scope), ranges);
    String closing = scope.closingLine() == null ? "" : String.join(" ", scope.closingLine());
    Ranges atEntry = count > 0 ? enter(scope, count) : ranges;
    Mark mark =
        reaching && (scope.kind == Scope.Kind.TESTS || scope.kind == Scope.Kind.TIMES)
            ? new Mark()
            : null;
    int[] ids = rules.ids(scope);
    for (long position = 1; position <= count; position++) {
      if (position % CHECK_EVERY == 0) {
        Interruption.check();
      }
      ranges.take(atEntry, ids);
      if (mark == null) {
        passOnce(block, position, closing);
      } else {
        passUntilMet(block, position, closing, mark);
      }
    }
    ranges.take(atEntry, ids);
    if (scope.closingLine() != null) {
      literal(closing);
      text.endLine();
    }
  }

  private void passOnce(Block block, long position, String closing) {
    int start = text.length();
    pass(block, position);
    if (!closing.isEmpty() && text.hasLineAt(start, closing)) {
      throw unmet(
          new Origin("no test starts with the closing line", ((Name) block.scope().count).place));
    }
  }

  /** What a repetition changes, as it was before. */
  private final class Mark {
    final Ranges known = ranges.copy();
    final long[] sums = gathered.clone();
    final int[] taken = groups.taken.clone();
    int retried;
  }

  private void passUntilMet(Block block, long position, String closing, Mark mark) {
    Scope scope = block.scope();
    int start = text.length();
    long before = work;
    int outer = retry;
    long entries = lastingEntries(scope);
    mark.known.take(ranges);
    System.arraycopy(gathered, 0, mark.sums, 0, gathered.length);
    System.arraycopy(groups.taken, 0, mark.taken, 0, mark.taken.length);
    for (int own = 1; ; own++) {
      try {
        passOnce(block, position, closing);
        if (own > 1) {
          // A pattern that fails again and again is given up.
          vary(
              scope,
              any ->
                  ++mark.retried > RETRIES_BEFORE_RANDOM * rules.ids(scope).length
                      ? ValuePattern.RANDOM
                      : null);
        }
        retry = outer;
        return;
      } catch (BrokenSpecException e) {
        retries.discard(Retries.OVERHEAD + work - before, length());
        work = before;
        if (lastingEntries(scope) != entries || !retries.allows(own, /* whole= */ false)) {
          throw e;
        }
      }
      abandon(scope);
      text.cut(start);
      ranges.take(mark.known);
      System.arraycopy(mark.sums, 0, gathered, 0, gathered.length);
      System.arraycopy(mark.taken, 0, groups.taken, 0, mark.taken.length);
      retry = own;
      vary(scope, source -> retries.pattern(retry, source.scope != scope));
    }
  }

  private void vary(Scope scope, Function<NameSource, @Nullable ValuePattern> pattern) {
    for (int id : rules.ids(scope)) {
      sources[id].vary(pattern.apply(sources[id]), random);
    }
  }

  private Ranges enter(Scope scope, long count) {
    ranges.set(scope.position, 1, count);
    propagate(rules.within(scope));
    steerings.forEach(steering -> steering.enter(scope, ranges));
    groups.enter(scope, retry > 0);
    for (Budget budget : budgets) {
      if (reaching && budget.startsAt(scope) && !groups.hasNext(source(budget.figure().source()))) {
        chooser.fixSum(budget.figure(), source(budget.figure().source()), count);
      }
    }

    Ranges atEntry = Objects.requireNonNullElseGet(entered[scope.position.id], ranges::copy);
    atEntry.take(ranges);
    entered[scope.position.id] = atEntry;
    return atEntry;
  }

  @Override
  protected void choose(Item.Choice choice) {
    List<Block> options = choice.options();
    Scope loop = layout.parent(options.get(0).scope());
    ValuePicker picker = pickers.of(choice);
    int first =
        reaching && retry > 1
            ? random.nextInt(options.size())
            : (int)
                picker.next(
                    0, options.size() - 1L, ranges.low(loop.position) - 1, ranges.low(loop.count));
    for (int i = 0; reaching && i < options.size(); i++) {
      first = source(options.get(i).scope().position).isOwed(gathered, ranges) ? i : first;
    }
    for (int tried = 0; tried < options.size(); tried++) {
      Block option = options.get((first + tried) % options.size());
      Name position = option.scope().position;
      if (reaching && source(position).isSpent(gathered, ranges)) {
        continue;
      }
      // An option may be impossible here, as a range of two is in a list of one.
      if (ranges.propagate(rules.within(option.scope())) == null
          && brokenProperty(position, position.id) == null) {
        steerings.forEach(steering -> steering.enter(option.scope(), ranges));
        if (!source(position).isSpent(gathered, ranges)) {
          pass(option, 1);
          assign(position, "");
          return;
        }
      }
    }
    throw unmet(new Origin("one of", spec.tree.origin()));
  }

  /** Narrows a name by some rules, and by the figures that it adds to. */
  void narrow(NameSource source, Rule[] some) {
    propagate(some);
    groups.visit(source);
    for (int i = 0; i < source.steerings.size(); i++) {
      Figure.Steering steering = source.steerings.get(i);
      Figure.Sharing sharing =
          reaching && groups.hasNext(source) ? Figure.Sharing.LAST : source.sharing(steering);
      if (!steering.narrow(source.name, ranges, gathered(steering), sharing, random)) {
        throw unmet(steering.figure().origin());
      }
    }
  }

  /** Whether the first plan asked for a size to be at its bound. */
  boolean aimsHigh(NameSource source) {
    return source.size
        && !source.planned.isWished()
        && asked.size() == Plan.FULL_SIZE
        && source.options.length == 0
        && asked.picks().getOrDefault(source.part, Pick.of(ValuePattern.GREATEST)).pattern()
            == ValuePattern.GREATEST;
  }

  void noteAim(NameSource source, long high) {
    if (aimsHigh(source)) {
      source.possible.accept(high);
    }
  }

  long wish(NameSource source, long low, long high) {
    return source.wish(
        low,
        high,
        Math.max(0, ranges.low(source.loop.position) - 1),
        ranges.low(source.loop.count));
  }

  @Override
  protected void visit(Name name) {
    NameSource source = sources[name.id];
    narrow(
        source,
        source.scope.kind == Scope.Kind.FILE
            ? rules.within(source.scope)
            : rules.linking(source.scope));
    if (reaching) {
      groups.makeWayForLater(source);
      chooser.lookAhead(source, retry > 0 ? entered[source.scope.position.id] : null);
    }
    long low = ranges.low(name);
    long high = ranges.high(name);
    if (source.size
        && source.scope.kind != Scope.Kind.FILE
        && source.scope.kind != Scope.Kind.TESTS) {
      noteAim(source, high);
    }
    boolean prepared = groups.hasNext(source);
    for (int picks = 0; ; picks++) {
      work += Retries.PICK;
      boolean offered = prepared && groups.offers(source, picks);
      if (prepared && !offered) {
        distrust(name);
      }
      long pick =
          offered
              ? groups.offer(source, picks)
              : picks > 0
                  ? chooser.another(source, low, high, picks)
                  : name.role == Name.Role.LETTER
                      ? source.optionOf(wished.charAt(spelt.length()))
                      : wish(source, low, high);
      long value = source.options.length == 0 ? pick : source.options[(int) pick];
      ranges.set(name, value, value);
      Constraint broken = ranges.broken(rules.checks(name));
      if (broken == null && value >= low && value <= high) {
        String string =
            !source.type.isString()
                ? ""
                : source.options.length > 0
                    ? source.type.options().get((int) pick)
                    : spell(source, (int) value, picks);
        broken =
            brokenProperty(
                name, source.type.isString() && hasProperties() ? LongSet.hash(string) : value);
        if (broken == null) {
          groups.taken[name.id] += prepared ? 1 : 0;
          write(source, value, string);
          return;
        }
      }
      if (picks >= ValueChooser.MAX_PICKS
          && !(reaching && broken instanceof Property && source.type.isString() && keepsTrying())) {
        throw unmet(broken == null ? new Origin(name.text, name.place) : broken.origin());
      }
    }
  }

  /** The last few of all the strings that there are take many draws to hit. */
  private boolean keepsTrying() {
    retries.discard(Retries.PICK, text.length());
    return retries.allows(0, /* whole= */ false);
  }

  private String spell(NameSource source, int length, int picks) {
    StringMaker maker = requireNonNull(strings[source.name.id]);
    Ranges atEntry = entered[source.scope.position.id];
    text.foresee(ranges.low(source.name), source.scope, source.steerings.isEmpty(), ranges);
    // Letters that rules tie together may meet a count only by following their pattern.
    boolean counting = !reaching || maker.letters == null || retry == 0 || retry % 2 == 1;
    wished =
        maker.make(
            counting,
            length,
            atEntry == null ? length : atEntry.low(source.name),
            picks == 0
                ? requireNonNull(source.letters)
                : new ValuePicker(Pick.of(ValuePattern.RANDOM), random),
            ranges);
    if (maker.letters == null) {
      return wished;
    }
    spelt.setLength(0);
    repeat(maker.letters);
    if (!source.type.isWellFormed(spelt.toString())) {
      throw unmet(
          new Origin(
              source.name.text + " is " + (source.type.line() ? "line" : "brackets"),
              source.name.place));
    }
    return spelt.toString();
  }

  private void write(NameSource source, long value, String string) {
    source.took(value);
    assign(source.name, string);
    if (source.name.role == Name.Role.LETTER) {
      spelt.append((char) value);
    } else if (source.name.role == Name.Role.HIDDEN) {
      return;
    } else if (source.type.isString() || source.type.places() > 0) {
      text.word().append(source.type.isString() ? string : source.type.show(value));
    } else {
      text.word().append(value);
    }
  }
}
