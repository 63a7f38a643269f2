package judge.engine.spec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.model.spec.Spec;
import judge.support.text.Spelling;

/**
 * What kind of input to generate. A size that it does not mention is the greatest, and a value is
 * random.
 *
 * @param size from 1 to 100, which reaches the bounds
 * @param smallValues whether the size holds values down too, and not only counts and lengths
 */
public record Plan(int size, boolean smallValues, Map<String, Pick> picks) {
  public static final int FULL_SIZE = 100;

  /**
   * @param option which letter, word or line is the one that values equal; -1 for any
   */
  public record Pick(ValuePattern pattern, int option) {
    public Pick(ValuePattern pattern) {
      this(pattern, -1);
    }
  }

  /**
   * Something that a plan can decide.
   *
   * @param many whether an input has more than one value of it
   * @param options how many letters, words or lines it is one of
   */
  public record Part(String name, Kind kind, boolean many, int options) {}

  /** A shared size draws on one budget with another, as t and n do under a bound on their sum. */
  public enum Kind {
    SIZE,
    SHARED_SIZE,
    NUMBER,
    OPTION,
    GRAPH
  }

  public Plan with(Part part, Pick pick) {
    Map<String, Pick> more = new HashMap<>(picks);
    more.put(part.name, pick);
    return new Plan(size, smallValues, more);
  }

  public Plan with(Part part, ValuePattern pattern) {
    return with(part, new Pick(pattern));
  }

  /** The largest input of a size, with random values and as few tests as may be. */
  public static Plan largest(List<Part> parts, int size) {
    Plan plan = new Plan(size, /* smallValues= */ false, Map.of());
    for (Part part : parts) {
      plan =
          part.kind == Kind.SHARED_SIZE
              ? plan.with(part, part.name.contains("[") ? ValuePattern.LEAST : ValuePattern.ROOT)
              : plan;
    }
    return plan;
  }

  /** A plan in which each part is decided on its own. Half of the parts are left random. */
  public static Plan random(List<Part> parts, int size, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Plan plan = new Plan(size, size < 8 || random.nextInt(4) > 0, Map.of());
    for (Part part : parts) {
      List<Pick> picks = picksFor(part);
      boolean plain =
          part.kind == Kind.SIZE
              ? size == FULL_SIZE
              : part.kind != Kind.SHARED_SIZE && random.nextBoolean();
      plan =
          plain
              ? plan
              : plan.with(
                  part,
                  part.kind == Kind.SIZE
                      ? new Pick(random.nextBoolean() ? ValuePattern.GREATEST : ValuePattern.RANDOM)
                      : picks.get(random.nextInt(picks.size())));
    }
    return plan;
  }

  /** The picks that a setter would try for a part, the likeliest to hurt first. */
  public static List<Pick> picksFor(Part part) {
    List<Pick> picks = new ArrayList<>();
    String patterns =
        switch (part.kind) {
          case SIZE, SHARED_SIZE -> "GREATEST LEAST ROOT RANDOM";
          case GRAPH -> "GREATEST LEAST LARGE ROOT EQUAL MOSTLY_EQUAL SMALL RANDOM";
          case OPTION ->
              part.many ? "ALTERNATING ASCENDING DESCENDING DISTINCT FEW RANDOM" : "RANDOM";
          case NUMBER ->
              part.many
                  ? "GREATEST DISTINCT LEAST ASCENDING DESCENDING PRIMES CPP_COLLISIONS LARGE SMALL ALTERNATING FEW EQUAL PYTHON_COLLISIONS POWERS COMPOSITE MOSTLY_EQUAL ROOT RANDOM"
                  : "GREATEST LEAST PRIMES POWERS COMPOSITE LARGE SMALL ROOT RANDOM";
        };
    // Of a long alphabet, both ends stand for all.
    IntStream.range(0, part.options)
        .filter(option -> option < 6 || option == part.options - 1)
        .filter(option -> part.options <= 12 || option == 0 || option > 6)
        .forEach(
            option ->
                picks.addAll(
                    List.of(
                        new Pick(ValuePattern.EQUAL, option),
                        new Pick(ValuePattern.MOSTLY_EQUAL, option))));
    Stream.of(patterns.split(" ")).forEach(name -> picks.add(new Pick(ValuePattern.valueOf(name))));
    return picks;
  }

  static List<Part> partsOf(InputSpec spec) {
    Map<String, Part> parts = new LinkedHashMap<>();
    for (Variable name : spec.variables) {
      boolean many = name.block.loop() != spec.file;
      if (name.role.compareTo(Variable.Role.POSITION) >= 0
          || (name.role == Variable.Role.PRINTED
              && spec.rules.stream()
                  .anyMatch(
                      rule ->
                          rule.checked()
                              && rule.sign() == Rule.Sign.EQUAL
                              && rule.left() == name
                              && rule.last().orElseThrow() == name)
              && !name.isString())) {
        continue;
      } else if (name.isString() || !name.options.isEmpty()) {
        parts.put(
            name.name,
            new Part(
                name.name,
                Kind.OPTION,
                many || name.options.isEmpty(),
                name.options.isEmpty()
                    ? StringMaker.alphabet(name).length()
                    : name.options.size()));
      }
      Optional<Property> graph = name.properties.stream().filter(Property::isGraph).findFirst();
      if (name.options.isEmpty()) {
        String key = graph.map(Plan::keyOf).orElse(keyOf(spec, name));
        parts.put(
            key,
            new Part(
                key,
                graph.isPresent()
                    ? Kind.GRAPH
                    : !name.sizing
                        ? Kind.NUMBER
                        : sharesBudget(spec, name) ? Kind.SHARED_SIZE : Kind.SIZE,
                many,
                0));
      }
    }
    spec.blocks.stream()
        .flatMap(block -> block.items.stream())
        .filter(Item.Choice.class::isInstance)
        .map(Item.Choice.class::cast)
        .forEach(
            choice ->
                parts.put(
                    choice.name(),
                    new Part(
                        choice.name(), Kind.OPTION, /* many= */ true, choice.options().size())));
    return List.copyOf(parts.values());
  }

  /** The number of tests is marked, since one test is the plainest way to spend a budget. */
  static String keyOf(InputSpec spec, Variable name) {
    return name.label()
        + (spec.blocks.stream()
                .anyMatch(block -> block.kind == Block.Kind.TESTS && block.count == name)
            ? "[tests]"
            : "");
  }

  static String keyOf(Property graph) {
    return "(" + graph.names.get(0).name + ", " + graph.names.get(1).name + ")";
  }

  private static boolean sharesBudget(InputSpec spec, Variable name) {
    Stream<Expr> bounded =
        Stream.concat(
            spec.rules.stream().filter(Rule::checked).map(Rule::left),
            spec.variables.stream().map(other -> other.term));
    return bounded.anyMatch(
            expr ->
                expr.variables().anyMatch(name::equals)
                    && expr.variables().anyMatch(other -> other.sizing && other.slot > name.slot))
        || spec.variables.stream()
            .anyMatch(
                other ->
                    other.gatherers.stream()
                        .anyMatch(
                            sum ->
                                sum.role == Variable.Role.SUM
                                    && (other.sizing || other.block.below(sum.block).size() > 1)
                                    && other.block.below(sum.block).stream()
                                        .findFirst()
                                        .filter(block -> block.count == name)
                                        .isPresent()));
  }

  /** Throws {@link IllegalArgumentException} for a pick that would have no effect on the input. */
  public void requireFits(Spec source) {
    if (picks.isEmpty()) {
      return;
    }
    Map<String, Kind> kinds = new HashMap<>();
    partsOf(InputSpec.of(source)).forEach(part -> kinds.put(part.name, part.kind));
    picks.forEach(
        (name, pick) -> {
          if (kinds.get(Spelling.oneOf(name, kinds.keySet())) == Kind.GRAPH
              && !pick.pattern.shapesGraphs()) {
            throw new IllegalArgumentException(
                "the graph "
                    + name
                    + " has no shape '"
                    + pick.pattern.name().toLowerCase(Locale.ROOT)
                    + "'");
          }
        });
  }

  /** Reads the words of a from-spec recipe: a seed, a size and any patterns. */
  public static Plan parse(List<String> words) {
    if (words.size() < 2
        || !words.get(0).matches("\\d{1,18}")
        || !words.get(1).matches("(100|[1-9]\\d?)\\+?")) {
      throw new IllegalArgumentException("must start with a seed and a size from 1 to 100");
    }
    Map<String, Pick> picks = new HashMap<>();
    for (String word : words.subList(2, words.size())) {
      Matcher pick = Pattern.compile("(.+)=(\\w+)(?::(\\d{1,3}))?").matcher(word);
      if (!pick.matches()) {
        throw new IllegalArgumentException(
            "'" + word + "' is not a name with a pattern, such as a=distinct");
      }
      ValuePattern pattern = Spelling.constant(pick.group(2), ValuePattern.class);
      picks.put(
          pick.group(1),
          new Pick(pattern, pick.group(3) == null ? -1 : Integer.parseInt(pick.group(3))));
    }
    return new Plan(
        Integer.parseInt(words.get(1).replace("+", "")), !words.get(1).endsWith("+"), picks);
  }
}
