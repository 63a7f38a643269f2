package judge.engine.spec.generate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.constraint.Sum;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;

/**
 * Something that a plan can decide.
 *
 * @param many whether an input has more than one value of it
 * @param options how many letters, words or lines it is one of
 * @param countsTests whether it is the number of sub-tests
 */
public record Part(String name, Kind kind, boolean many, int options, boolean countsTests) {
  // A search asks for them at every input.
  private static final Map<List<Object>, List<Pick>> PICKS = new ConcurrentHashMap<>();

  /** What is decided. */
  public enum Kind {
    SIZE,
    /** It draws on one budget with a later size, as t does with n under a bound on their sum. */
    SHARED_SIZE,
    /** One number in a sub-test, with a bound of its own and none from another name. */
    PARAMETER,
    NUMBER,
    OPTION,
    GRAPH
  }

  public boolean isSize() {
    return kind == Kind.SIZE || kind == Kind.SHARED_SIZE;
  }

  /** The picks that a setter would try, the likeliest to hurt first. */
  public List<Pick> picks() {
    return PICKS.computeIfAbsent(List.of(kind, many, options), any -> listPicks());
  }

  private List<Pick> listPicks() {
    if (kind == Kind.GRAPH) {
      return List.of(GraphShape.values());
    }
    String patterns =
        isSize()
            ? "GREATEST " + (kind == Kind.SIZE ? "LEAST" : "FEWEST") + " ROOT RANDOM"
            : kind == Kind.OPTION
                ? many ? "ALTERNATING ASCENDING DESCENDING DISTINCT FEW RANDOM" : "RANDOM"
                : many
                    ? "GREATEST DISTINCT LEAST ASCENDING DESCENDING PRIMES CPP_COLLISIONS LARGE SMALL ALTERNATING FEW EQUAL PYTHON_COLLISIONS POWERS COMPOSITE MOSTLY_EQUAL ROOT RANDOM"
                    : "GREATEST LEAST PRIMES POWERS COMPOSITE LARGE SMALL ROOT RANDOM";
    // Of a long alphabet, both ends stand for all.
    Stream<Pick> equal =
        IntStream.range(0, options)
            .filter(option -> option == 0 || option == options - 1 || (option < 6 && options <= 12))
            .boxed()
            .flatMap(
                option ->
                    Stream.of(
                        new Pick.Values(ValuePattern.EQUAL, option),
                        new Pick.Values(ValuePattern.MOSTLY_EQUAL, option)));
    return Stream.concat(
            equal, Stream.of(patterns.split(" ")).map(ValuePattern::valueOf).map(Pick::of))
        .toList();
  }

  static List<Part> of(BoundedSpec spec) {
    Layout layout = spec.layout();
    Map<String, Part> parts = new LinkedHashMap<>();
    for (Name name : layout.names()) {
      ValueType type = layout.type(name);
      boolean many = layout.loop(layout.scopeOf(name)) != layout.file();
      boolean follows =
          name.role == Name.Role.PRINTED
              && !type.isString()
              && Stream.of(spec.rules.checks(name))
                  .anyMatch(rule -> rule.checked() && rule.isEquation() && rule.left() == name);
      if (follows || !name.isChosen() || name.role == Name.Role.LETTER) {
        continue;
      } else if (type.isString() || !type.options().isEmpty()) {
        int options = type.options().isEmpty() ? type.alphabet().length() : type.options().size();
        parts.put(
            name.text,
            new Part(
                name.text,
                Kind.OPTION,
                many || type.options().isEmpty(),
                options,
                /* countsTests= */ false));
      }
      if (type.options().isEmpty()) {
        boolean countsTests = layout.tests().filter(tests -> tests.count == name).isPresent();
        parts.put(
            spec.partName(name),
            new Part(spec.partName(name), kind(spec, name), many, 0, countsTests));
      }
    }
    layout
        .choices()
        .forEach(
            choice ->
                parts.put(
                    choice.name(),
                    new Part(
                        choice.name(),
                        Kind.OPTION,
                        /* many= */ true,
                        choice.options().size(),
                        /* countsTests= */ false)));
    return List.copyOf(parts.values());
  }

  private static Kind kind(BoundedSpec spec, Name name) {
    Layout layout = spec.layout();
    if (spec.graphOf(name).isPresent()) {
      return Kind.GRAPH;
    } else if (spec.bounds.isSize(name)) {
      return sharesBudget(spec, name) ? Kind.SHARED_SIZE : Kind.SIZE;
    }
    boolean free =
        spec.bounds.stated().stream()
            .noneMatch(
                rule ->
                    rule.operator().orders()
                        && rule.left() == name
                        && !rule.right().names().isEmpty());
    return free && layout.loops(layout.scopeOf(name)).isEmpty() ? Kind.PARAMETER : Kind.NUMBER;
  }

  private static boolean sharesBudget(BoundedSpec spec, Name name) {
    Layout layout = spec.layout();
    List<Sum> sums = spec.tree.all(Sum.class);
    boolean inOneBound =
        Stream.concat(
                spec.rules.all().stream().filter(Rule::checked).map(Rule::left),
                sums.stream().map(Sum::term))
            .map(Expr::names)
            .anyMatch(
                names ->
                    names.contains(name)
                        && names.stream()
                            .anyMatch(
                                other ->
                                    spec.bounds.isSize(other)
                                        && layout.order(other) > layout.order(name)));
    return inOneBound
        || sums.stream()
            .anyMatch(
                sum -> {
                  List<Scope> chain =
                      layout.below(layout.scopeOf(sum.source()), layout.scopeOf(sum.name()));
                  return !chain.isEmpty()
                      && chain.get(0).count == name
                      && (spec.bounds.isSize(sum.source()) || chain.size() > 1);
                });
  }
}
