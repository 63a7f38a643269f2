package judge.engine.spec.infer;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.spec.InputSpec;
import judge.engine.spec.constraint.SpecBuilder;
import judge.model.spec.Block;
import judge.model.spec.Expr;
import judge.model.spec.Item;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Origin;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;
import judge.support.files.BadInputException;

/** A layout that fits some samples, with the names and the types that their values suggest. */
final class GuessedLayout {
  static final Origin ORIGIN = new Origin("", "the inferred spec");
  private static final int MAX_TAGS = 6;
  private static final int MIN_ROWS_FOR_EACH_NUMBER_TAG = 20;
  private static final Pattern DECIMAL = Pattern.compile("-?(0|[1-9]\\d{0,8})(\\.\\d{1,9})?");

  final List<InputText> samples;
  final SpecBuilder spec;

  /** The values of each printed name, as they are written. */
  final Map<Name, List<InputText.Token>> seen = new LinkedHashMap<>();

  /** For each string, the name that is its length. */
  final Map<Name, Name> lengths = new LinkedHashMap<>();

  private final Map<Name, List<InputText.Token>> matched = new HashMap<>();
  private final Map<Name, Name> renamed = new HashMap<>();
  private final Map<Name, ValueType> types = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final Set<Name> counts = new HashSet<>();
  private final boolean independent;
  private int ids;

  /** Lower for a likelier one. */
  double cost;

  /**
   * @param independent whether the repetitions that the first line counts are sub-tests
   */
  GuessedLayout(LayoutSearch.Fit fit, List<InputText> samples, boolean independent) {
    this.samples = samples;
    this.independent = independent;
    cost = fit.cost();
    samples.forEach(text -> new LineMatcher(text, matched).takes(fit.root().items()));
    new Layout(fit.root(), Map.of()).scopes().forEach(scope -> counts.addAll(scope.count.names()));
    spec = new SpecBuilder(new Layout(named(fit.root(), /* single= */ true), types));
    for (Name name : layout().names()) {
      if (name.role == Name.Role.HIDDEN
          && layout().scopes().stream()
              .noneMatch(scope -> scope.until != null && scope.count == name)) {
        spec.rule(Operator.AT_MOST.of(Expr.ONE, name), ORIGIN);
      }
    }
    seen.keySet().forEach(this::findLength);
    // A number that is the length of a string speaks for a layout, and a name that is now a number
    // and now a word against it.
    cost -=
        Math.min(
            1.5,
            0.5
                * lengths.keySet().stream()
                    .flatMap(name -> requireNonNull(seen.get(name)).stream())
                    .map(InputText.Token::length)
                    .filter(length -> length > 1)
                    .distinct()
                    .count());
    cost += 1.5 * seen.keySet().stream().filter(this::isMixed).count();
  }

  Layout layout() {
    return spec.layout();
  }

  InputSpec build() {
    return new InputSpec(spec.build(ORIGIN.place()));
  }

  /** Whether every sample meets the spec with something more. */
  boolean holds(Consumer<SpecBuilder> more) {
    try {
      SpecBuilder trial = spec.copy();
      more.accept(trial);
      InputSpec built = new InputSpec(trial.build(ORIGIN.place()));
      // The first may be large, and the others refute as well.
      return IntStream.range(0, samples.size())
          .allMatch(i -> built.whyInvalid(samples.get((i + 1) % samples.size()).bytes()).isEmpty());
    } catch (BadInputException e) {
      return false;
    }
  }

  boolean keep(Consumer<SpecBuilder> more) {
    boolean holds = holds(more);
    if (holds) {
      more.accept(spec);
    }
    return holds;
  }

  /** Whether a sub-test has one value of it. */
  boolean isSingle(Name name) {
    return layout().loops(layout().scopeOf(name)).isEmpty()
        && layout().tests().filter(tests -> tests.count == name).isEmpty();
  }

  boolean isInteger(Name name) {
    return layout().type(name).equals(ValueType.INTEGER);
  }

  private Block named(Block block, boolean single) {
    Scope old = block.scope();
    Scope.Kind kind =
        old.kind == Scope.Kind.TESTS && old.until == null && !independent
            ? Scope.Kind.TIMES
            : old.kind;
    Scope scope =
        new Scope(
            ids++,
            kind,
            old.count.map(
                part -> part instanceof Name name ? requireNonNull(renamed.get(name)) : part),
            old.until);
    renamed.put(old.position, scope.position);
    Optional<Item.Choice> choice = old.kind == Scope.Kind.TIMES ? tagged(block) : Optional.empty();
    if (choice.isPresent()) {
      return new Block(scope, List.of(choice.get()));
    }
    List<Item> items = new ArrayList<>();
    for (int i = 0; i < block.items().size(); i++) {
      Item item = block.items().get(i);
      Item next = block.items().get(Math.min(i + 1, block.items().size() - 1));
      if (item instanceof Name name
          && name.role == Name.Role.HIDDEN
          && next instanceof Block list
          && list.scope().kind == Scope.Kind.LIST
          && !values(list).stream().allMatch(InputText.Token::isNumber)) {
        items.add(name("s text", values(list), ValueType.WORD.withLine(true)));
        i++;
      } else if (item instanceof Name name) {
        boolean countsTests =
            old.kind == Scope.Kind.FILE
                && independent
                && block.items().stream()
                    .anyMatch(
                        other ->
                            other instanceof Block tests && tests.scope().kind == Scope.Kind.TESTS);
        String usual =
            countsTests
                ? "t"
                : old.kind == Scope.Kind.LIST ? "a b c d" : single ? "n m k q" : "u v w x y z";
        items.add(
            name.role == Name.Role.HIDDEN
                ? new Name(ids++, free(countsTests ? "tests" : "len"), name.role, ORIGIN.place())
                : value(usual, matched.getOrDefault(name, List.of()), counts.contains(name)));
        renamed.put(name, (Name) items.get(items.size() - 1));
      } else {
        items.add(
            item instanceof Block inner
                ? named(inner, inner.scope().kind == Scope.Kind.TESTS && independent)
                : item);
      }
    }
    InputText first = samples.get(0);
    if (scope.closingLine() != null
        && first.filled.get(first.filled.size() - 2).end()
            < first.filled.get(first.filled.size() - 1).start()) {
      items.add(Item.Break.EMPTY_LINE);
    }
    return new Block(scope, items);
  }

  private List<InputText.Token> values(Block list) {
    return matched.getOrDefault(list.names().get(0), List.of());
  }

  /** Rows as a choice of lines, where their first word says what follows, as in queries. */
  private Optional<Item.Choice> tagged(Block rows) {
    boolean free = rows.names().stream().anyMatch(name -> name.role == Name.Role.HIDDEN);
    if (!free
        && (rows.items().stream().anyMatch(Block.class::isInstance) || rows.names().size() < 2)) {
      return Optional.empty();
    }
    List<InputText.Token> tokens =
        free
            ? values((Block) rows.items().get(1))
            : matched.getOrDefault(rows.names().get(0), List.of());
    Set<InputText.Token> own = Collections.newSetFromMap(new IdentityHashMap<>());
    own.addAll(tokens);
    Map<String, List<InputText.Line>> byTag =
        byTag(
            samples.stream()
                .flatMap(text -> text.filled.stream())
                .filter(line -> own.contains(line.first()))
                .toList());
    if (byTag.isEmpty()
        || (!free
            && tokens.size()
                < byTag.size() * (tokens.get(0).isNumber() ? MIN_ROWS_FOR_EACH_NUMBER_TAG : 3))) {
      // The first test alone may have looked like queries.
      cost += free && tokens.stream().allMatch(InputText.Token::isNumber) ? 2 : 0;
      return Optional.empty();
    }
    List<Block> options = new ArrayList<>();
    byTag.forEach(
        (tag, lines) -> {
          List<Item> items = new ArrayList<>(List.of(new Item.Literal(tag)));
          Scope option = new Scope(ids++, Scope.Kind.OPTION, Expr.ONE, null);
          IntStream.range(1, lines.get(0).width())
              .forEach(
                  column ->
                      items.add(
                          value(
                              "u v w x y z",
                              lines.stream().map(line -> line.tokens().get(column)).toList(),
                              /* counts= */ false)));
          items.add(Item.Break.LINE_END);
          options.add(new Block(option, items));
        });
    return Optional.of(new Item.Choice("lines", options));
  }

  /**
   * The lines by their first word, if that is one of a few that each say how many words follow;
   * else none.
   */
  static Map<String, List<InputText.Line>> byTag(List<InputText.Line> lines) {
    Map<String, List<InputText.Line>> byTag =
        lines.stream()
            .collect(
                Collectors.groupingBy(
                    line -> line.first().text(), TreeMap::new, Collectors.toList()));
    boolean tagged =
        byTag.size() > 1
            && byTag.size() <= MAX_TAGS
            && (byTag.keySet().stream().allMatch(tag -> tag.matches("[0-6]"))
                || byTag.keySet().stream().allMatch(tag -> tag.matches("[!#-/:-~]+")))
            && (byTag.size() < lines.size()
                || lines.stream()
                    .flatMap(line -> line.tokens().stream().skip(1))
                    .allMatch(InputText.Token::isNumber))
            && byTag.values().stream()
                .allMatch(
                    alike ->
                        alike.stream()
                            .allMatch(
                                line ->
                                    line.width() == alike.get(0).width()
                                        && line.width() <= LineGuesses.MAX_FIELDS + 1));
    return tagged ? byTag : Map.of();
  }

  private Name value(String usual, List<InputText.Token> tokens, boolean counts) {
    // Numbers of ones and zeros that are not just powers of ten are binary strings.
    boolean binary =
        !counts
            && tokens.stream().allMatch(token -> token.text().matches("[01]+"))
            && tokens.stream()
                    .filter(token -> !token.text().matches("1?0*"))
                    .mapToInt(token -> token.length() - 2)
                    .sum()
                > 1;
    if (binary) {
      return name("s p", tokens, ValueType.WORD);
    } else if (tokens.stream().allMatch(InputText.Token::isNumber)) {
      return name(usual, tokens, ValueType.INTEGER);
    } else if (!tokens.stream().allMatch(token -> DECIMAL.matcher(token.text()).matches())) {
      return name("s p", tokens, ValueType.WORD);
    }
    int places =
        tokens.stream().mapToInt(token -> new BigDecimal(token.text()).scale()).max().orElseThrow();
    return name(usual, tokens, ValueType.INTEGER.withPlaces(places));
  }

  private Name name(String usual, List<InputText.Token> tokens, ValueType type) {
    Name name = new Name(ids++, free(usual), Name.Role.PRINTED, ORIGIN.place());
    types.put(name, type);
    seen.put(name, tokens);
    return name;
  }

  private String free(String choices) {
    List<String> usual = List.of(choices.split(" "));
    return Stream.concat(
            usual.stream(),
            Stream.iterate(2, number -> number + 1).map(number -> usual.get(0) + number))
        .filter(taken::add)
        .findFirst()
        .orElseThrow();
  }

  /** In "3 3" above a grid, the number that does not count its rows counts its columns. */
  private void findLength(Name name) {
    List<InputText.Token> tokens = requireNonNull(seen.get(name));
    Layout layout = layout();
    Scope scope = layout.scopeOf(name);
    boolean digits =
        isInteger(name)
            && tokens.stream().anyMatch(token -> token.length() > 2)
            && layout.scopes().stream().noneMatch(other -> other.count.names().contains(name));
    if (!digits && !layout.type(name).isString()) {
      return;
    }
    List<Name> before =
        seen.keySet().stream()
            .takeWhile(other -> other != name)
            .filter(
                other ->
                    isInteger(other)
                        && layout.isFixedIn(other, scope)
                        && requireNonNull(seen.get(other)).stream()
                            .anyMatch(token -> token.value() == tokens.get(0).length()))
            .sorted(
                Comparator.comparing((Name other) -> scope.count.names().contains(other))
                    .thenComparing(lengths::containsValue))
            .toList();
    for (Name length : before) {
      if (keep(
          more -> {
            more.type(
                name, digits ? ValueType.INTEGER.withLetters("0123456789") : layout.type(name));
            more.rule(Operator.EQUAL.of(name, length), ORIGIN);
          })) {
        lengths.put(name, length);
        return;
      }
    }
  }

  private boolean isMixed(Name name) {
    List<InputText.Token> tokens = requireNonNull(seen.get(name));
    return !lengths.containsKey(name)
        && !layout().type(name).line()
        && 4 * tokens.stream().filter(InputText.Token::isNumber).count() >= tokens.size()
        && layout().type(name).isString()
        && tokens.stream().anyMatch(token -> !token.text().matches("\\d+"));
  }

  /** The letters of a string; none unless all are ASCII. */
  String letters(Name name) {
    int[] letters =
        requireNonNull(seen.get(name)).stream()
            .flatMapToInt(token -> token.text().chars())
            .distinct()
            .sorted()
            .toArray();
    return IntStream.of(letters).anyMatch(letter -> letter > '~')
        ? ""
        : new String(letters, 0, letters.length);
  }
}
