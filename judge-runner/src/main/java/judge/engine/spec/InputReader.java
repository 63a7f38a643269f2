package judge.engine.spec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Reads an input by a spec. Lines matter, but not the spaces within them, CRs, or empty lines. */
final class InputReader extends InputWalk {
  private static final int MAX_SEARCH_STEPS = 5000;

  private final String text;
  private final Reading.Depth depth;
  private final List<Reading.Token> tokens = new ArrayList<>();
  private final List<Reading.Series> series = new ArrayList<>();
  private final Reading.@Nullable Token[] latest;

  /** The rules on names that are not printed. */
  private final List<Rule> hiddenRules;

  private Reading.@Nullable Series tests;
  private int at;
  private int start;
  private int test;
  private int searchSteps;
  private boolean inLine;

  InputReader(InputSpec spec, byte[] input, Reading.Depth depth) {
    super(spec);
    this.text = new String(input, ISO_8859_1);
    this.depth = depth;
    at = text.startsWith("\u00ef\u00bb\u00bf") ? 3 : 0;
    latest = new Reading.Token[spec.variables.size()];
    hiddenRules =
        spec.rules.stream()
            .filter(
                rule ->
                    rule.checked()
                        && rule.variables().stream()
                            .anyMatch(name -> name.role == Variable.Role.HIDDEN))
            .toList();
  }

  Reading read() {
    pass(spec.file, 1);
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

  private static String quoted(String word) {
    return "'" + SafeText.line(SafeText.clip(SafeText.decode(word.getBytes(ISO_8859_1)), 40)) + "'";
  }

  private BrokenSpecException failure(int place, String cause) {
    return new BrokenSpecException(
        "line "
            + (1 + text.chars().limit(place).filter(letter -> letter == '\n').count())
            + ": "
            + cause);
  }

  @Override
  BrokenSpecException broken(String what, String constraint, String place) {
    return failure(
        start, what + " breaks '" + constraint + "' (" + place.replaceFirst(":\\d+$", "") + ")");
  }

  @Override
  void literal(String word) {
    takeWord(quoted(word));
    if (at - start != word.length() || !text.startsWith(word, start)) {
      at = start;
      throw unexpected(quoted(word));
    }
  }

  @Override
  void lineBreak(Item.Break kind) {
    if (kind == Item.Break.LINE_END && inLine && hasWord()) {
      throw unexpected("the end of the line");
    } else if (inLine || (kind == Item.Break.LINE_END && wordsAt(at).isEmpty())) {
      at = Math.min(text.length(), lineEnd(at) + 1);
    }
    inLine = false;
  }

  @Override
  void visit(Variable variable) {
    if (variable.role == Variable.Role.HIDDEN) {
      ranges.set(variable, -Ranges.ANY, Ranges.ANY);
      return;
    }
    takeWord(variable.name);
    for (int end = variable.line ? lineEnd(at) : at; end > at; end--) {
      at = text.charAt(end - 1) > ' ' ? end : at;
    }
    String string =
        variable.isString() || !variable.options.isEmpty() ? text.substring(start, at) : "";
    long value = variable.isString() ? string.length() : number(variable);
    checkLetters(variable, string);
    ranges.set(variable, value, value);
    check(variable);
    Property broken = brokenProperty(variable, variable.isString() ? hash(string) : value);
    if (broken != null) {
      throw broken(
          broken.pooled || variable.isString()
              ? variable.name
                  + " = "
                  + quoted(text.substring(start, at)).replaceAll("^'(-?\\d+)'$", "$1")
              : values(broken.names),
          broken.text,
          broken.place);
    }
    assign(variable, string);
    if (depth == Reading.Depth.ALL
        || (depth == Reading.Depth.TESTS && test == 0 && variable.block == spec.file)) {
      keep(
          variable,
          new Reading.Token(
              variable.name, start, at, value, !variable.isString() && variable.places == 0, test));
    }
  }

  private void keep(Variable variable, Reading.Token token) {
    latest[variable.slot] = token;
    tokens.add(token);
    if (variable.isString() && depth == Reading.Depth.ALL) {
      Expr length =
          variable.checks.stream()
              .filter(
                  rule ->
                      rule.sign() == Rule.Sign.EQUAL
                          && (rule.left() == variable || rule.right() == variable))
              .map(rule -> rule.left() == variable ? rule.right() : rule.left())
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

  private long number(Variable variable) {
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
                && value <= (Ranges.ANY - digit) / 10;
        value = value * 10 + digit;
      }
    }
    int places = point < 0 ? 0 : at - point - 1;
    if (!plain || places > variable.places || (value == 0 && first > start && point < 0)) {
      throw failure(
          start,
          variable.name
              + " = "
              + quoted(text.substring(start, at))
              + " is not "
              + (variable.places > 0
                  ? "a number with at most " + Units.count(variable.places, "decimal")
                  : "an integer of 64 bits; a string needs its letters, as in '"
                      + variable.name
                      + " in [a-z]', and a decimal needs 'is real(6)'"));
    }
    return Ranges.multiply(
        first > start ? -value : value, Ranges.power(10, variable.places - places));
  }

  private void checkLetters(Variable variable, String string) {
    if (!variable.options.isEmpty() && !variable.options.contains(string)) {
      throw failure(
          start,
          variable.name
              + " = "
              + quoted(string)
              + " is not one of "
              + SafeText.line(String.join(", ", variable.options)));
    }
    String letters = Objects.requireNonNullElse(variable.letters, "");
    long open = 0;
    for (int i = 0; i < string.length() && !letters.isEmpty(); i++) {
      open += string.charAt(i) == '(' ? 1 : -1;
      if (letters.indexOf(string.charAt(i)) < 0 && string.charAt(i) != ' ') {
        throw failure(
            start,
            variable.name
                + " has "
                + quoted(string.substring(i, i + 1))
                + " at place "
                + (i + 1)
                + ", which is not among its letters");
      } else if (variable.brackets && (open < 0 || (open > 0 && i == string.length() - 1))) {
        throw failure(
            start, "the brackets of " + variable.name + " = " + quoted(string) + " do not match");
      }
    }
  }

  @Override
  void check(Variable variable) {
    for (int i = 0; i < variable.checks.size(); i++) {
      Rule rule = variable.checks.get(i);
      if (rule.checked()
          && (!ranges.allows(rule)
              || (hiddenRules.contains(rule) && !hasHiddenValues(variable.slot)))) {
        throw broken(values(rule.variables()), rule.text(), rule.place());
      }
    }
  }

  private String values(List<Variable> variables) {
    return variables.stream()
        .filter(name -> ranges.low(name) == ranges.high(name))
        .map(
            name ->
                name.label()
                    + (name.block.kind == Block.Kind.LIST && name.role == Variable.Role.PRINTED
                        ? "_" + ranges.low(name.block.position)
                        : "")
                    + " = "
                    + name.show(ranges.low(name)))
        .collect(Collectors.joining(", "));
  }

  /**
   * Whether the names that are not printed can have values that meet the rules up to a slot. Ranges
   * that this narrows stay so.
   */
  private boolean hasHiddenValues(int slot) {
    List<Rule> rules =
        hiddenRules.stream()
            .filter(
                rule ->
                    rule.last().orElseThrow().slot <= slot
                        && rule.variables().stream().allMatch(name -> name.block.endSlot > slot))
            .toList();
    searchSteps = 0;
    return ranges.propagate(rules, any -> true) == null && search(rules, ranges);
  }

  private boolean search(List<Rule> rules, Ranges known) {
    Variable open =
        rules.stream()
            .flatMap(rule -> rule.variables().stream())
            .filter(name -> name.role == Variable.Role.HIDDEN && known.low(name) < known.high(name))
            .findFirst()
            .orElse(null);
    if (open == null || ++searchSteps > MAX_SEARCH_STEPS) {
      return true;
    }
    long middle = (known.low(open) >> 1) + (known.high(open) >> 1);
    for (boolean lower : List.of(true, false)) {
      Ranges half = new Ranges(keys.length);
      half.copy(known, spec.file);
      half.set(
          open,
          lower ? known.low(open) : Math.max(middle, known.low(open)) + 1,
          lower ? Math.max(middle, known.low(open)) : known.high(open));
      if (half.propagate(rules, any -> true) == null && search(rules, half)) {
        return true;
      }
    }
    return false;
  }

  @Override
  void repeat(Block block) {
    if (!block.open && !hiddenRules.isEmpty()) {
      hasHiddenValues(block.position.slot - 1);
    }
    long count = ranges.low(block.count);
    boolean list = block.kind == Block.Kind.LIST;
    boolean counted = !block.open && count == ranges.high(block.count);
    if (counted ? count < 0 : !block.open && !list) {
      throw failure(
          start,
          counted
              ? values(block.count.variables().toList()) + " makes a count negative"
              : "the spec does not say how many lines follow; use 'until'");
    }
    boolean kept =
        depth == Reading.Depth.ALL
            || (depth == Reading.Depth.TESTS && block.kind == Block.Kind.TESTS);
    Reading.Series items =
        kept
            ? new Reading.Series(
                list ? Reading.Series.Kind.VALUES : Reading.Series.Kind.LINES,
                new ArrayList<>(),
                new ArrayList<>(),
                counts(block.count),
                test)
            : null;
    long done = 0;
    // A repetition that reads nothing would be the same each time, however large its count.
    for (int before = -1;
        (counted ? done < count : list ? !inLine || hasWord() : continues(block, done))
            && before < at;
        done++) {
      before = at;
      test += block.kind == Block.Kind.TESTS ? 1 : 0;
      int first = tokens.size();
      int begin = list ? 0 : nextLine();
      pass(block, done + 1);
      if (items != null) {
        items.bounds().add(list ? start : begin);
        items.firstTokens().add(first);
      }
    }
    if (items != null) {
      items.bounds().add(block.kind == Block.Kind.TESTS ? nextLine() : at);
      items.firstTokens().add(tokens.size());
      series.add(items);
    }
    if (block.kind == Block.Kind.TESTS) {
      tests = items;
      test = 0;
    }
    close(block, counted, done);
  }

  private void close(Block block, boolean counted, long done) {
    if (block.closing != null && !block.closing.isEmpty()) {
      block.closing.forEach(this::literal);
      lineBreak(Item.Break.LINE_END);
    } else if (!counted
        && !block.open
        && !(ranges.narrow(block.count, done, done) && hasHiddenValues(block.position.slot - 1))) {
      throw failure(start, "the spec does not allow " + Units.count(done, "value") + " here");
    }
  }

  private boolean continues(Block block, long done) {
    int next = nextLine();
    if (next == text.length() || block.closing == null) {
      return next < text.length();
    }
    return block.closing.isEmpty() ? next == at || done == 0 : !wordsAt(next).equals(block.closing);
  }

  private Map<Reading.Token, LongUnaryOperator> counts(Expr size) {
    Map<Reading.Token, LongUnaryOperator> counts = new LinkedHashMap<>();
    for (Variable variable : size.variables().distinct().toList()) {
      Reading.Token token = latest[variable.slot];
      Expr alone =
          size.variables()
              .distinct()
              .filter(other -> other != variable)
              .reduce(
                  size,
                  (expr, other) -> expr.replace(other, new Expr.Constant(ranges.low(other))),
                  (a, b) -> a);
      if (token != null) {
        counts.put(
            token, value -> new Ranges(0).low(alone.replace(variable, new Expr.Constant(value))));
      }
    }
    return counts;
  }

  @Override
  void choose(Item.Choice choice) {
    List<String> words = wordsAt(nextLine());
    Block option =
        choice.options().stream()
            .filter(one -> mismatches(one, words) < 2)
            .min(Comparator.comparingInt(one -> mismatches(one, words)))
            .orElseThrow(() -> unexpected("one of the lines that the spec lists"));
    pass(option, 1);
    Property nesting = brokenNesting(option);
    if (nesting != null) {
      throw broken(quoted(words.get(0)), nesting.text, nesting.place);
    }
  }

  /**
   * 2 if a line lacks the option's fixed words, 1 if it has another number of words, and else 0.
   */
  private static int mismatches(Block option, List<String> words) {
    List<Item> items =
        option.items.stream()
            .filter(item -> !(item instanceof Variable name) || name.role == Variable.Role.PRINTED)
            .toList();
    for (int i = 0; i < items.size() - 1; i++) {
      if (items.get(i) instanceof Block || (items.get(i) instanceof Variable name && name.line)) {
        return 0;
      } else if (items.get(i) instanceof Item.Literal literal
          && (i >= words.size() || !literal.text().equals(words.get(i)))) {
        return 2;
      }
    }
    return items.size() - 1 == words.size() ? 0 : 1;
  }
}
