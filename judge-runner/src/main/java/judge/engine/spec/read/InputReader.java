package judge.engine.spec.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static judge.engine.spec.read.ValueWords.quoted;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Constraint;
import judge.engine.spec.constraint.Group;
import judge.engine.spec.constraint.LongSet;
import judge.engine.spec.constraint.Property;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.constraint.RuleIndex;
import judge.engine.spec.constraint.SpecTree;
import judge.model.spec.Block;
import judge.model.spec.Expr;
import judge.model.spec.Item;
import judge.model.spec.Name;
import judge.model.spec.Origin;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Reads an input by a spec. Lines matter, but not the spaces within them, CRs, or empty lines. */
public final class InputReader extends InputWalk {

  private final String text;
  private final Reading.Depth depth;
  private final List<Reading.Token> tokens = new ArrayList<>();
  private final List<Reading.Series> series = new ArrayList<>();
  private final Reading.@Nullable Token[] latest;

  private final HiddenValues hidden;

  // By id.
  private final ValueType[] types;
  private final @Nullable Block[] letters;

  private Reading.@Nullable Series tests;
  private int at;
  private int start;
  private int test;

  private boolean inLine;

  public InputReader(SpecTree tree, RuleIndex rules, byte[] input, Reading.Depth depth) {
    super(tree, rules, new Ranges(tree.layout().size()));
    this.text = new String(input, ISO_8859_1);
    this.depth = depth;
    at = text.startsWith("\u00ef\u00bb\u00bf") ? 3 : 0;
    hidden = new HiddenValues(rules);
    latest = new Reading.Token[layout.size()];
    types = new ValueType[layout.size()];
    letters = new Block[layout.size()];
    for (Name name : layout.names()) {
      types[name.id] = layout.type(name);
      letters[name.id] = types[name.id].isString() ? layout.letters(name).orElse(null) : null;
    }
  }

  /**
   * @throws BrokenSpecException naming the line and the value
   */
  public Reading read() {
    pass(layout.root(), 1);
    if (nextLine() < text.length()) {
      throw unexpected("the end of the input");
    }
    return new Reading(text, tokens, series, tests);
  }

  /** Where the next line that is not empty starts, or the end. */
  private int nextLine() {
    int line = at;
    for (int i = at; i < text.length(); i++) {
      if (text.charAt(i) > ' ') {
        return line;
      }
      line = text.charAt(i) == '\n' ? i + 1 : line;
    }
    return text.length();
  }

  /** Moves to the line's next word, and says whether there is one. */
  private boolean hasWord() {
    while (at < text.length() && text.charAt(at) <= ' ' && text.charAt(at) != '\n') {
      at++;
    }
    return at < text.length() && text.charAt(at) != '\n';
  }

  private void takeWord(String wanted) {
    at = inLine ? at : nextLine();
    inLine = true;
    if (!hasWord()) {
      throw unexpected(wanted);
    }
    start = at;
    while (at < text.length() && text.charAt(at) > ' ') {
      at++;
    }
  }

  private int lineEnd(int from) {
    return text.indexOf('\n', from) < 0 ? text.length() : text.indexOf('\n', from);
  }

  private List<String> wordsAt(int from) {
    return Stream.of(text.substring(from, lineEnd(from)).split("[\\x00- ]+"))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private BrokenSpecException unexpected(String wanted) {
    at = inLine ? at : nextLine();
    String found =
        hasWord()
            ? quoted(wordsAt(at).get(0))
            : at == text.length() ? "the end of the input" : "the end of the line";
    return failure(at, "expected " + wanted + ", but found " + found);
  }

  private BrokenSpecException failure(int place, String cause) {
    return new BrokenSpecException(
        "line "
            + (1 + text.chars().limit(place).filter(letter -> letter == '\n').count())
            + ": "
            + cause);
  }

  @Override
  protected BrokenSpecException broken(@Nullable String what, Constraint constraint) {
    Origin origin = constraint.origin();
    String cause =
        what == null && constraint instanceof Rule rule
            ? new ValueWords(layout, ranges).of(rule.condition())
            : what;
    return failure(
        start,
        cause
            + " breaks '"
            + origin.text()
            + "' ("
            + origin.place().replaceFirst(":\\d+$", "")
            + ")");
  }

  @Override
  protected void literal(String word) {
    takeWord(quoted(word));
    if (at - start != word.length() || !text.startsWith(word, start)) {
      at = start;
      throw unexpected(quoted(word));
    }
  }

  @Override
  protected void lineBreak(Item.Break kind) {
    if (kind == Item.Break.LINE_END && inLine && hasWord()) {
      throw unexpected("the end of the line");
    } else if (inLine || (kind == Item.Break.LINE_END && wordsAt(at).isEmpty())) {
      at = Math.min(text.length(), lineEnd(at) + 1);
    }
    inLine = false;
  }

  @Override
  protected void visit(Name name) {
    ValueType type = types[name.id];
    if (name.role == Name.Role.HIDDEN) {
      ranges.set(name, -Arithmetic.ANY, Arithmetic.ANY);
      return;
    } else if (name.role == Name.Role.LETTER) {
      take(name, text.charAt(start + (int) ranges.low(layout.scopeOf(name).position) - 1), "");
      return;
    }
    takeWord(name.text);
    for (int end = type.line() ? lineEnd(at) : at; end > at; end--) {
      at = text.charAt(end - 1) > ' ' ? end : at;
    }
    String string = type.isString() || !type.options().isEmpty() ? text.substring(start, at) : "";
    long value = type.isString() ? string.length() : number(name, type);
    checkLetters(name, type, string);
    take(name, value, string);
    Block spelt = letters[name.id];
    for (int position = 1; spelt != null && position <= value; position++) {
      pass(spelt, position);
    }
    if (depth == Reading.Depth.ALL
        || (depth == Reading.Depth.TESTS && test == 0 && layout.scopeOf(name) == layout.file())) {
      keep(
          name,
          new Reading.Token(name, start, at, value, !type.isString() && type.places() == 0, test));
    }
  }

  private void take(Name name, long value, String string) {
    ranges.set(name, value, value);
    check(name);
    boolean isString = types[name.id].isString();
    Property broken =
        brokenProperty(name, isString && hasProperties() ? LongSet.hash(string) : value);
    if (broken != null) {
      Group group = broken.group();
      throw broken(
          isString
              ? name.text + " = " + quoted(string)
              : new ValueWords(layout, ranges)
                  .of(
                      (group.pooled() ? List.of(name) : group.names())
                          .stream().<Expr>map(one -> one).reduce(Expr::plus).orElseThrow()),
          broken);
    }
    assign(name, string);
  }

  private void keep(Name name, Reading.Token token) {
    latest[name.id] = token;
    tokens.add(token);
    if (types[name.id].isString() && depth == Reading.Depth.ALL) {
      Expr length =
          Stream.of(rules.checks(name))
              .filter(Rule::isEquation)
              .map(rule -> rule.opposite(name))
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(Expr.ONE);
      series.add(
          new Reading.Series(
              Reading.Series.Kind.LETTERS,
              IntStream.rangeClosed(start, at).boxed().toList(),
              List.of(),
              counts(length),
              test));
    }
  }

  private long number(Name name, ValueType type) {
    int first = text.charAt(start) == '-' ? start + 1 : start;
    int point = -1;
    long value = 0;
    boolean plain = first < at;
    for (int i = first; i < at && plain; i++) {
      int digit = text.charAt(i) - '0';
      if (text.charAt(i) == '.' && point < 0 && i > first && i + 1 < at) {
        point = i;
      } else {
        plain =
            digit >= 0
                && digit <= 9
                && (i != first + 1 || value > 0)
                && value <= (Arithmetic.ANY - digit) / 10;
        value = value * 10 + digit;
      }
    }
    int places = point < 0 ? 0 : at - point - 1;
    if (!plain || places > type.places() || (value == 0 && first > start && point < 0)) {
      throw failure(
          start,
          name.text
              + " = "
              + quoted(text.substring(start, at))
              + " is not "
              + (type.places() > 0
                  ? "a number with at most " + Units.count(type.places(), "decimal")
                  : "an integer of 64 bits; a string needs its letters, as in '"
                      + name.text
                      + " in [a-z]', and a decimal needs 'is real(6)'"));
    }
    return Arithmetic.multiply(
        first > start ? -value : value, Arithmetic.power(10, type.places() - places));
  }

  private void checkLetters(Name name, ValueType type, String string) {
    if (!type.options().isEmpty() && !type.options().contains(string)) {
      throw failure(
          start,
          name.text
              + " = "
              + quoted(string)
              + " is not one of "
              + SafeText.line(String.join(", ", type.options())));
    }
    String letters = Objects.requireNonNullElse(type.letters(), "");

    for (int i = 0; i < string.length() && !letters.isEmpty(); i++) {

      if (letters.indexOf(string.charAt(i)) < 0 && string.charAt(i) != ' ') {
        throw failure(
            start,
            name.text
                + " has "
                + quoted(string.substring(i, i + 1))
                + " at place "
                + (i + 1)
                + ", which is not among its letters");
      }
    }
    if (!type.isWellFormed(string)) {
      throw failure(
          start, "the brackets of " + name.text + " = " + quoted(string) + " do not match");
    }
  }

  @Override
  protected void check(Name name) {
    for (Rule rule : rules.checks(name)) {
      if (rule.checked()
          && (!ranges.allows(rule)
              || (hidden.bearOn(rule) && !hidden.exist(layout.order(name) + 1, ranges)))) {
        throw broken(null, rule);
      }
    }
  }

  @Override
  protected void repeat(Block block) {
    Scope scope = block.scope();
    if (scope.until == null && !ranges.knows(scope.count)) {
      hidden.exist(layout.order(scope.position), ranges);
    }
    long count = ranges.low(scope.count);
    boolean list = scope.kind == Scope.Kind.LIST;
    boolean counted = scope.until == null && count == ranges.high(scope.count);
    if (counted ? count < 0 : scope.until == null && !list) {
      throw failure(
          start,
          counted
              ? new ValueWords(layout, ranges).of(scope.count) + " makes a count negative"
              : "the spec does not say how many lines follow; use 'until'");
    }
    boolean kept =
        depth == Reading.Depth.ALL
            || (depth == Reading.Depth.TESTS && scope.kind == Scope.Kind.TESTS);
    Reading.Series items =
        kept
            ? new Reading.Series(
                list ? Reading.Series.Kind.VALUES : Reading.Series.Kind.LINES,
                new ArrayList<>(),
                new ArrayList<>(),
                counts(scope.count),
                test)
            : null;
    long done = 0;
    // A repetition that reads nothing would be the same each time, however large its count.
    for (int before = -1;
        (counted
                ? done < count
                : list ? !inLine || hasWord() : continues(scope.closingLine(), done))
            && before < at;
        done++) {
      before = at;
      test += scope.kind == Scope.Kind.TESTS ? 1 : 0;
      int first = tokens.size();
      int begin = list ? 0 : nextLine();
      pass(block, done + 1);
      if (items != null) {
        items.bounds().add(list ? start : begin);
        items.firstTokens().add(first);
      }
    }
    if (items != null) {
      items.bounds().add(scope.kind == Scope.Kind.TESTS ? nextLine() : at);
      items.firstTokens().add(tokens.size());
      series.add(items);
    }
    if (scope.kind == Scope.Kind.TESTS) {
      tests = items;
      test = 0;
    }
    close(scope, counted, done);
  }

  private void close(Scope scope, boolean counted, long done) {
    List<String> closing = scope.closingLine();
    if (closing != null && !closing.isEmpty()) {
      closing.forEach(this::literal);
      lineBreak(Item.Break.LINE_END);
    } else if (!counted
        && scope.until == null
        && !(ranges.narrow(scope.count, done, done)
            && hidden.exist(layout.order(scope.position), ranges))) {
      throw failure(start, "the spec does not allow " + Units.count(done, "value") + " here");
    }
  }

  private boolean continues(@Nullable List<String> closing, long done) {
    int next = nextLine();
    if (next == text.length() || closing == null) {
      return next < text.length();
    }
    return closing.isEmpty() ? next == at || done == 0 : !wordsAt(next).equals(closing);
  }

  private Map<Reading.Token, LongUnaryOperator> counts(Expr size) {
    Map<Reading.Token, LongUnaryOperator> counts = new LinkedHashMap<>();
    for (Name name : size.names()) {
      Reading.Token token = latest[name.id];
      Expr alone =
          size.map(
              part ->
                  part instanceof Name other && other != name ? Expr.of(ranges.low(other)) : part);
      if (token != null) {
        counts.put(token, value -> Ranges.valueOf(alone.replace(name, Expr.of(value))));
      }
    }
    return counts;
  }

  @Override
  protected void choose(Item.Choice choice) {
    List<String> words = wordsAt(nextLine());
    Block option =
        choice.options().stream()
            .filter(one -> mismatches(one, words) < 2)
            .min(Comparator.comparingInt(one -> mismatches(one, words)))
            .orElseThrow(() -> unexpected("one of the lines that the spec lists"));
    pass(option, 1);
    Name position = option.scope().position;
    Property nesting = brokenProperty(position, position.id);
    if (nesting != null) {
      throw broken(quoted(words.get(0)), nesting);
    }
    assign(position, "");
  }

  /**
   * 2 if a line lacks the option's fixed words, 1 if it has another number of words, and else 0.
   */
  private int mismatches(Block option, List<String> words) {
    List<Item> items =
        option.items().stream()
            .filter(
                item ->
                    item instanceof Name name
                        ? name.role == Name.Role.PRINTED
                        : !(item instanceof Block block
                            && block.scope().kind == Scope.Kind.LETTERS))
            .toList();
    for (int i = 0; i < items.size() - 1; i++) {
      if (items.get(i) instanceof Block
          || (items.get(i) instanceof Name name && types[name.id].line())) {
        return 0;
      } else if (items.get(i) instanceof Item.Literal literal
          && (i >= words.size() || !literal.text().equals(words.get(i)))) {
        return 2;
      }
    }
    return items.size() - 1 == words.size() ? 0 : 1;
  }
}
