package judge.engine.spec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.SplittableRandom;
import judge.support.concurrency.Interruption;
import judge.support.files.BadInputException;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * Generates one input by a plan. Each value is chosen within the range that the rules still leave
 * it.
 */
public final class InputGenerator extends InputWalk {
  /**
   * @param description what kind of input it is, as in "n = 200000, a all distinct"
   */
  public record Generated(byte[] input, String description) {}

  private static final int MAX_ATTEMPTS = 200;
  private static final int MAX_PICKS = 60;

  /** What is kept for each variable while an input is made. */
  private final class Source {
    final ValuePicker picker;
    final @Nullable ValuePicker letters;
    final @Nullable StringMaker strings;
    final List<Budget> budgets = new ArrayList<>();
    final List<Variable> sums = new ArrayList<>();
    final LongQueue prepared = new LongQueue();
    final LongSummaryStatistics seen = new LongSummaryStatistics();

    /** How far the size lets it stray from the smallest value of its range. */
    final long reach;

    Source(Variable variable) {
      picker =
          picker(
              variable.properties.stream()
                  .filter(Property::isGraph)
                  .map(Plan::keyOf)
                  .findFirst()
                  .orElse(variable.options.isEmpty() ? Plan.keyOf(spec, variable) : variable.name),
              variable.sizing && variable.options.isEmpty()
                  ? ValuePattern.GREATEST
                  : ValuePattern.RANDOM);
      boolean spelt = variable.isString() && variable.options.isEmpty();
      letters = spelt ? picker(variable.name, ValuePattern.RANDOM) : null;
      strings = spelt ? new StringMaker(variable, random) : null;
      double span = (double) settled.high(variable) - (double) settled.low(variable);
      long least =
          variable.sizing
              ? plan.size() * 3L / 4 + 1
              : Ranges.multiply(plan.size() + 3L, Ranges.power(10, variable.places));
      // An exponent or a count of few values must grow more slowly than one of thousands.
      long slow =
          variable.role == Variable.Role.HIDDEN && span <= Long.SIZE
              ? (long) Math.ceil(span * plan.size() / Plan.FULL_SIZE) + 1
              : least;
      reach =
          plan.size() == Plan.FULL_SIZE || (!variable.sizing && !plan.smallValues())
              ? Ranges.ANY
              : Math.max(
                  Math.min(least, slow),
                  (long) Math.pow(span, (double) plan.size() / Plan.FULL_SIZE));
    }
  }

  private final Plan plan;
  private final SplittableRandom random;
  private final Ranges settled;
  private final Source[] sources;
  private final Ranges[] entered;
  private final long[] counts;
  private final List<Budget> budgets = new ArrayList<>();
  private final Map<String, ValuePicker> pickers = new LinkedHashMap<>();
  private final StringBuilder text = new StringBuilder();
  private boolean inLine;

  private InputGenerator(InputSpec spec, Plan plan, SplittableRandom random) {
    super(spec);
    this.plan = plan;
    this.random = random;
    settled = spec.settle();
    ranges.copy(settled, spec.file);
    sources = spec.variables.stream().map(Source::new).toArray(Source[]::new);
    entered = new Ranges[keys.length];
    counts = new long[keys.length];
    counts[0] = 1;
    for (Variable last : spec.variables) {
      for (Variable sum :
          last.gatherers.stream().filter(gatherer -> gatherer.role == Variable.Role.SUM).toList()) {
        Budget budget = new Budget(sum, last, settled);
        budgets.add(budget);
        spec.variables.stream()
            .filter(budget::bearsOn)
            .forEach(
                name -> {
                  sources[name.slot].budgets.add(budget);
                  sources[name.slot].sums.add(sum);
                });
      }
    }
  }

  /** Early choices can leave a later value none. Each new attempt then follows less of the plan. */
  static Generated generate(InputSpec spec, Plan plan, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Plan tried = plan;
    for (int attempt = 1; ; attempt++) {
      Interruption.check();
      InputGenerator generator = new InputGenerator(spec, tried, random);
      try {
        return generator.run();
      } catch (BrokenSpecException e) {
        if (attempt == MAX_ATTEMPTS
            || (attempt > MAX_ATTEMPTS / 10 && generator.text.length() > Units.MIB)) {
          throw new BadInputException(String.valueOf(e.getMessage()));
        }
        int size =
            attempt < 4
                ? plan.size()
                : attempt < 30 ? Math.max(1, tried.size() * 7 / 8) : 1 + random.nextInt(40);
        tried = new Plan(size, plan.smallValues() && attempt < 12, tried.picks());
        for (Plan.Part part : spec.parts()) {
          tried =
              random.nextInt(part.kind().compareTo(Plan.Kind.NUMBER) < 0 ? 12 : 4) < attempt
                  ? tried.with(
                      part,
                      attempt > 40 && random.nextBoolean()
                          ? ValuePattern.LEAST
                          : ValuePattern.RANDOM)
                  : tried;
        }
      }
    }
  }

  private Generated run() {
    pass(spec.file, 1);
    return new Generated(text.toString().getBytes(ISO_8859_1), description());
  }

  private ValuePicker picker(String key, ValuePattern usual) {
    return pickers.computeIfAbsent(
        key, any -> new ValuePicker(plan.picks().getOrDefault(key, new Plan.Pick(usual)), random));
  }

  private void propagate(Block block, List<Rule> rules) {
    Rule broken =
        rules.isEmpty()
            ? null
            : ranges.propagate(rules, rule -> spec.isInForce(rule, block, ranges));
    if (broken != null) {
      throw broken("", broken.text(), broken.place());
    }
  }

  @Override
  BrokenSpecException broken(String what, String constraint, String place) {
    return new BrokenSpecException(
        place
            + ": no input was found that meets '"
            + constraint
            + "' together with the rest of the spec; if there is one, leave this constraint to a generator or a validator");
  }

  @Override
  void check(Variable variable) {
    Rule broken = brokenRule(variable);
    if (broken != null) {
      throw broken("", broken.text(), broken.place());
    }
  }

  private @Nullable Rule brokenRule(Variable variable) {
    for (int i = 0; i < variable.checks.size(); i++) {
      if (variable.checks.get(i).checked() && !ranges.allows(variable.checks.get(i))) {
        return variable.checks.get(i);
      }
    }
    return null;
  }

  @Override
  void literal(String word) {
    space().append(word);
  }

  private StringBuilder space() {
    text.append(inLine ? " " : "");
    inLine = true;
    return text;
  }

  @Override
  void lineBreak(Item.Break kind) {
    text.append('\n');
    inLine = false;
    if (text.length() > InputSpec.MAX_INPUT_BYTES) {
      throw new BadInputException(
          spec.source().origin()
              + ": a generated input may have at most "
              + Units.size(InputSpec.MAX_INPUT_BYTES));
    }
  }

  @Override
  void repeat(Block block) {
    Block parent = requireNonNull(block.parent);
    propagate(parent, parent.rules);
    long count = ranges.low(block.count);
    if (count > Guides.MAX_VALUES) {
      throw broken(
          "",
          "at most " + Guides.MAX_VALUES + " repetitions in a generated input",
          block
              .count
              .variables()
              .map(name -> name.place)
              .findFirst()
              .orElse(spec.source().origin()));
    }
    String closing = block.closing == null ? "" : String.join(" ", block.closing) + "\n";
    Ranges atEntry = count > 0 ? enter(block, count) : ranges;
    for (long position = 1; position <= count; position++) {
      int start = text.length();
      ranges.copy(atEntry, block);
      pass(block, position);
      if (closing.length() > 1
          && text.length() >= start + closing.length()
          && text.substring(start, start + closing.length()).equals(closing)) {
        throw broken("", "no test starts with the closing line", ((Variable) block.count).place);
      }
    }
    ranges.copy(atEntry, block);
    text.append(closing);
  }

  private Ranges enter(Block block, long count) {
    int slot = block.position.slot;
    counts[slot] = count;
    ranges.set(block.position, 1, count);
    propagate(block, block.rules);
    budgets.forEach(budget -> budget.enter(block, ranges));
    entered[slot] = entered[slot] == null ? new Ranges(keys.length) : entered[slot];
    entered[slot].copy(ranges, block);
    return entered[slot];
  }

  @Override
  void choose(Item.Choice choice) {
    List<Block> options = choice.options();
    Block loop = options.get(0).loop();
    int first =
        (int)
            picker(choice.name(), ValuePattern.RANDOM)
                .next(
                    0,
                    options.size() - 1L,
                    ranges.low(loop.position) - 1,
                    counts[loop.position.slot]);
    for (int tried = 0; tried < options.size(); tried++) {
      Block option = options.get((first + tried) % options.size());
      // An option may be impossible here, as a range of two is in a list of one.
      if (ranges.propagate(option.rules, rule -> spec.isInForce(rule, option, ranges)) == null
          && brokenNesting(option) == null) {
        counts[option.position.slot] = 1;
        budgets.forEach(budget -> budget.enter(option, ranges));
        pass(option, 1);
        return;
      }
    }
    throw broken("", "one of", spec.source().origin());
  }

  @Override
  void visit(Variable variable) {
    Source source = sources[variable.slot];
    Block block = variable.block;
    propagate(block, block.parent == null ? block.rules : block.linkingRules);
    prepare(variable, source);
    for (int i = 0; i < source.budgets.size(); i++) {
      Variable sum = source.sums.get(i);
      ValuePattern pattern = source.picker.pick.pattern();
      int fairness = pattern == ValuePattern.GREATEST ? 1 : pattern == ValuePattern.RANDOM ? 2 : 0;
      if (!source.budgets.get(i).narrow(variable, ranges, gathered[sum.slot], counts, fairness)) {
        throw broken(
            "", sum.checks.stream().map(Rule::text).findFirst().orElse(sum.name), sum.place);
      }
    }
    long low = ranges.low(variable);
    long high = ranges.high(variable);
    for (int picks = 0; ; picks++) {
      long value =
          picks == 0 ? wish(variable, source, low, high) : another(variable, low, high, picks);
      String string = variable.options.isEmpty() ? "" : variable.options.get((int) value);
      value =
          variable.options.isEmpty()
              ? value
              : variable.isString() ? string.length() : Long.parseLong(string);
      ranges.set(variable, value, value);
      Rule rule = brokenRule(variable);
      boolean fits = rule == null && value >= low && value <= high;
      string =
          fits && source.strings != null ? spell(variable, source, (int) value, picks) : string;
      Property property =
          fits ? brokenProperty(variable, variable.isString() ? hash(string) : value) : null;
      if (fits && property == null) {
        write(variable, source, value, string);
        return;
      } else if (picks == MAX_PICKS) {
        throw property != null
            ? broken("", property.text, property.place)
            : broken(
                "",
                rule == null ? variable.name : rule.text(),
                rule == null ? variable.place : rule.place());
      }
    }
  }

  private void write(Variable variable, Source source, long value, String string) {
    source.seen.accept(value);
    assign(variable, string);
    if (variable.role != Variable.Role.PRINTED) {
      return;
    } else if (variable.isString() || variable.places > 0) {
      space().append(variable.isString() ? string : variable.show(value));
    } else {
      space().append(value);
    }
  }

  /** The value that the plan asks for; for one of some words, its index. */
  private long wish(Variable variable, Source source, long low, long high) {
    Block loop = variable.block.loop();
    long index = Math.max(0, ranges.low(loop.position) - 1);
    long count = counts[loop.position.slot];
    if (!variable.options.isEmpty()) {
      return source.picker.next(0, variable.options.size() - 1L, index, count);
    } else if (!source.prepared.isEmpty()) {
      return source.prepared.remove();
    }
    long centre = Math.max(low, Math.min(high, 0));
    long value =
        source.picker.next(
            Math.max(low, Ranges.add(centre, -source.reach)),
            Math.min(high, Ranges.add(centre, source.reach)),
            index,
            count);
    return variable.brackets ? value + value % 2 : value;
  }

  /** The nearest value that the rules allow, first to the wish and then to random ones. */
  private long another(Variable variable, long low, long high, int picks) {
    if (!variable.options.isEmpty()) {
      return random.nextInt(variable.options.size());
    }
    long near = Math.max(low, Math.min(high, ranges.low(variable)));
    // A string that must differ from the others needs new letters before it needs another length.
    long from =
        picks <= 2
            ? near
            : variable.sizing && picks < MAX_PICKS / 2
                ? ValuePicker.between(
                    random, Math.max(low, near - picks), Math.min(high, Ranges.add(near, picks)))
                : ValuePicker.between(random, low, high);
    boolean upwards = picks % 2 == 0;
    Ranges trial = new Ranges(keys.length);
    trial.copy(ranges, spec.file);
    trial.set(variable, upwards ? from : low, upwards ? high : from);
    return trial.propagate(variable.checks, any -> true) != null
        ? from
        : upwards ? trial.low(variable) : trial.high(variable);
  }

  private String spell(Variable variable, Source source, int length, int picks) {
    Block scope = variable.block.test();
    long strings = 1;
    long later = 0;
    List<Block> chain = variable.gatherers.isEmpty() ? List.of() : variable.block.below(scope);
    for (int i = chain.size() - 1; i >= 0; i--) {
      long count = counts[chain.get(i).position.slot];
      later += strings * (count - ranges.low(chain.get(i).position));
      strings *= count;
    }
    long shortest =
        chain.isEmpty() || entered[variable.block.position.slot] == null
            ? length
            : entered[variable.block.position.slot].low(variable);
    StringMaker maker = requireNonNull(source.strings);
    if (later == strings - 1) {
      maker.start(length + later * shortest, ranges, scope.rules);
    }
    return maker.make(
        length,
        later * shortest,
        picks == 0
            ? requireNonNull(source.letters)
            : new ValuePicker(new Plan.Pick(ValuePattern.RANDOM), random));
  }

  /** Before the first value of a list or graph that has a property, chooses all of them. */
  private void prepare(Variable variable, Source source) {
    for (int i = 0; i < variable.properties.size() && source.prepared.isEmpty(); i++) {
      Property property = variable.properties.get(i);
      if (property.size == null
          || property.names.get(0) != variable
          || !variable.options.isEmpty()
          || !checkOf(property).isEmpty()
          || ranges.low(property.size) > 2 * Guides.MAX_VALUES) {
        continue;
      }
      int size = (int) ranges.low(property.size);
      long low = property.lower == null ? ranges.low(variable) : ranges.low(property.lower);
      long high = property.upper == null ? ranges.high(variable) : ranges.high(property.upper);
      long centre = Math.max(low, Math.min(high, 0));
      long reach = property.isGraph() ? Ranges.ANY : Math.max(source.reach, 2L * size);
      long[] values =
          WholeLists.of(
              property,
              size,
              Math.max(low, Ranges.add(centre, -reach)),
              Math.min(high, Ranges.add(centre, reach)),
              source.picker,
              random);
      boolean together = property.names.stream().allMatch(name -> name.block == variable.block);
      for (int at = 0;
          at + 1 < values.length && together && property.pooled && property.order != 0;
          at += 2) {
        long first = values[at];
        boolean ordered = Long.signum(values[at + 1] - first) == property.order;
        values[at] = ordered ? first : values[at + 1];
        values[at + 1] = ordered ? values[at + 1] : first;
      }
      property.names.forEach(name -> sources[name.slot].prepared.clear());
      for (int at = 0; at < values.length; at++) {
        sources[property.names.get(at % property.names.size()).slot].prepared.add(values[at]);
      }
    }
  }

  private String description() {
    InputDescription description = new InputDescription();
    for (Variable name : spec.variables) {
      Source source = sources[name.slot];
      description.add(
          name,
          source.seen,
          source.picker.pick,
          source.letters == null ? null : source.letters.pick);
    }
    spec.blocks.stream()
        .flatMap(block -> block.items.stream())
        .filter(Item.Choice.class::isInstance)
        .map(Item.Choice.class::cast)
        .forEach(
            choice -> description.add(choice, picker(choice.name(), ValuePattern.RANDOM).pick));
    return description.text();
  }
}
