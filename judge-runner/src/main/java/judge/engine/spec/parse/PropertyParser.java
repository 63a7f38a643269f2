package judge.engine.spec.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.spec.constraint.PropertyKind;
import judge.engine.spec.constraint.SpecBuilder;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Origin;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;

/**
 * Reads a statement that says what plain names are: first their types, and once all types are
 * known, their properties.
 */
final class PropertyParser {
  private static final List<String> TYPES = List.of("brackets", "line", "word", "real", "hidden");
  private static final List<String> OTHERS = List.of("nested", "rearranged");

  private final SpecParser context;
  private final SpecBuilder spec;
  private final SpecWords words;
  private final Scope anchor;
  private final Origin origin;
  private final boolean acrossRows;
  private final boolean pooled;
  private final boolean tuple;
  private final List<SpecWords.Word> subjects = new ArrayList<>();

  /** Reads the subjects. */
  PropertyParser(SpecParser context, SpecWords statement, Scope anchor) {
    this.context = context;
    this.anchor = anchor;
    spec = context.spec;
    words = statement.rewound();
    origin = words.origin();
    acrossRows = words.peek(1).is("(") && words.skip("all");
    tuple = words.skip("(");
    boolean twice = acrossRows && words.skip("(");
    pooled = acrossRows && !twice;
    do {
      subjects.add(words.next());
    } while (words.skip(","));
    for (int open = twice ? 2 : tuple ? 1 : 0; open > 0; open--) {
      words.expect(")");
    }
  }

  /** Whether the words from a place on are plain names, and then 'is' or 'in'. */
  static boolean startsAt(SpecWords words, int ahead) {
    int at = ahead + (words.peek(ahead).is("all") && words.peek(ahead + 1).is("(") ? 1 : 0);
    int open = 0;
    for (; words.peek(at).is("("); at++) {
      open++;
    }
    while (isPlain(words.peek(at), open > 0) && words.peek(at + 1).is(",")) {
      at += 2;
    }
    int last = at;
    return isPlain(words.peek(last), open > 0)
        && IntStream.rangeClosed(1, open).allMatch(i -> words.peek(last + i).is(")"))
        && words.peek(last + open + 1).is("is", "in");
  }

  private static boolean isPlain(SpecWords.Word word, boolean inTuple) {
    return (word.isName() && word.subscript().matches("[ijk, ]*"))
        || (inTuple && (word.isQuoted() || word.isNumber()));
  }

  /** Whether a word after a comma or 'and' goes on with the properties before it. */
  static boolean isProperty(SpecWords.Word word) {
    return word.is("non", "strictly", "pairwise") || known().contains(word.text());
  }

  private static List<String> known() {
    return Stream.of(
            PropertyKind.ALL.stream().map(PropertyKind::word).toList(),
            OTHERS,
            ConditionParser.OF_A_NUMBER,
            TYPES)
        .flatMap(List::stream)
        .toList();
  }

  private List<Name> names() {
    return subjects.stream().map(word -> context.names.printed(word, anchor)).toList();
  }

  /** Whether it is an arithmetic condition after all, as a range of numbers is. */
  boolean isRange() {
    return words.sees("in") && ValueSets.range(words.peek(1)).isPresent();
  }

  void readTypes() {
    if (words.skip("in")) {
      SpecWords.Word set = words.next();
      names().forEach(name -> spec.type(name, among(name, set)));
      SpecParser.requireEnd(words);
    } else {
      read(/* types= */ true);
    }
  }

  void readProperties() {
    if (!words.sees("in")) {
      read(/* types= */ false);
    }
  }

  private ValueType among(Name name, SpecWords.Word set) {
    ValueType type = ValueSets.type(set, spec.layout().type(name), context.misreadings);
    if (set.text().matches("\\[\\d-\\d]")
        && spec.layout().scopeOf(name).kind == Scope.Kind.LIST
        && !subjects.get(0).subscript().isEmpty()
        && !context.isMeasured(name.text)) {
      throw context.misreadings.refusal(
          set,
          "write "
              + set.text().replace("-", "..")
              + " for numbers, or leave out the subscript for strings of digits",
          "leave out the subscript");
    } else if (!set.text().contains("{")) {
      return type;
    } else if (type.isString()
        && type.options().stream().anyMatch(word -> word.matches("-?\\d+"))
        && type.options().stream()
            .anyMatch(
                word ->
                    context.names.isKnown(word.replace("-", ""))
                        && !set.text().matches(".*[\"'].*"))) {
      throw set.error(
          "write '"
              + name.text
              + " = … or "
              + name.text
              + " = …' for the value of a name, or put the words in quotes");
    } else if (context.isMeasured(name.text)
        && type.options().stream().allMatch(word -> word.matches("[!-~]"))) {
      // Nobody bounds the length of one letter, or the absolute value of a digit.
      context.misreadings.changed(
          set, "the letters of a string", "write abs(" + name.text + ") for |" + name.text + "|");
      return type.withLetters(String.join("", type.options())).withOptions(List.of());
    }
    return type;
  }

  private void read(boolean types) {
    words.expect("is");
    do {
      words.skip("a");
      if (words.peek(0).is("strictly", "pairwise")) {
        words.next();
      }
      SpecWords.Word word = words.next();
      String text =
          word.is("non") && words.skip("-")
              ? "non-" + words.next().text()
              : word.text().replaceFirst("^non", "non-");
      word = word.as(word.is("permutation") && words.skip("of") ? "rearranged" : text, "");
      if (!known().contains(word.text())) {
        throw word.error("expected one of: " + String.join(", ", known()));
      }
      SpecWords.Word argument =
          word.is("real") ? places(word) : word.is("rearranged") ? words.next() : word;
      if (types && TYPES.contains(word.text())) {
        type(word, argument);
      } else if (!types && !TYPES.contains(word.text())) {
        property(word, argument);
      }
    } while (words.skip(",") || words.skip("and"));
    SpecParser.requireEnd(words);
  }

  private SpecWords.Word places(SpecWords.Word real) {
    if (!words.skip("(") || !words.peek(0).text().matches("\\d|1[0-5]") || !words.peek(1).is(")")) {
      throw real.error("say how many decimals it has, up to 15, as in real(6)");
    }
    words.next();
    words.next();
    return words.peek(-2);
  }

  private void type(SpecWords.Word word, SpecWords.Word argument) {
    for (Name name : word.is("hidden") ? List.<Name>of() : names()) {
      ValueType type = spec.layout().type(name);
      boolean brackets = type.brackets() || word.is("brackets");
      spec.type(
          name,
          word.is("real")
              ? type.withPlaces(Integer.parseInt(argument.text()))
              : type.withLine(type.line() || word.is("line"))
                  .withBrackets(brackets)
                  .withLetters(brackets ? "()" : Objects.requireNonNullElse(type.letters(), "")));
    }
  }

  private void property(SpecWords.Word word, SpecWords.Word argument) {
    if (word.is("nested")) {
      nested(word);
      return;
    }
    List<Name> names =
        ConditionParser.OF_A_NUMBER.contains(word.text())
            ? subjects.stream().map(subject -> context.names.resolve(subject, anchor)).toList()
            : names();
    Layout layout = spec.layout();
    if (word.is("rearranged")) {
      names.forEach(name -> rearranged(name, context.names.printed(argument, anchor)));
    } else if (ConditionParser.OF_A_NUMBER.contains(word.text())) {
      for (Name name : names) {
        Operand.Sort sort =
            layout.type(name).isString() ? Operand.Sort.STRING : Operand.Sort.NUMBER;
        spec.rule(
            ConditionParser.described(
                new Operand(name, layout.type(name).places(), sort, name.text), word),
            origin);
      }
    } else if (tuple || names.size() == 1) {
      context.property(word, names, pooled, acrossRows, origin);
    } else {
      String each =
          names.stream()
              .map(name -> "all(" + name.text + ") is " + word.text())
              .collect(Collectors.joining("; "));
      String list = names.stream().map(name -> name.text).collect(Collectors.joining(", "));
      context.misreadings.changed(
          subjects.get(1), "standing in one list with the name before it", "write '" + each + "'");
      if (names.stream().anyMatch(name -> !layout.loops(layout.scopeOf(name)).isEmpty())) {
        throw word.error(
            "write '%s' for each list alone, all(%2$s) for all values together, (%2$s) for tuples, or != for the values of one line"
                .formatted(each.replaceAll("all\\((.*?)\\)", "$1"), list));
      }
      context.property(word, names, /* pooled= */ true, /* acrossRows= */ true, origin);
    }
  }

  private void rearranged(Name one, Name other) {
    boolean strings = spec.layout().type(one).isString();
    if (one == other
        || strings != spec.layout().type(other).isString()
        || (strings
            && !(spec.layout().type(one).options().isEmpty()
                && spec.layout().type(other).options().isEmpty()))) {
      throw origin.error(
          "'rearranged' is said of two lists of numbers, or of two strings that have their letters, as in: s, t in [a-z]");
    }
    List<Name> both =
        Stream.of(one, other).map(name -> strings ? spec.letters(name) : name).toList();
    Layout layout = spec.layout();
    Name later = layout.last(both).orElseThrow();
    Name earlier = both.get(1 - both.indexOf(later));
    Scope own = layout.scopeOf(later);
    Scope shared = layout.common(layout.scopeOf(earlier), own);
    if (shared == own
        || shared == layout.scopeOf(earlier)
        || layout.scopeOf(earlier).kind == Scope.Kind.OPTION) {
      throw origin.error("'rearranged' is said of two lists that stand one after the other");
    }
    // One list may be rearranged in each of many rows, and a matrix as a whole.
    List<Scope> chain = layout.below(own, shared);
    spec.rearranged(
        earlier,
        later,
        layout.parent(
            chain.get(
                Math.max(0, chain.size() - layout.below(layout.scopeOf(earlier), shared).size()))),
        origin);
  }

  private void nested(SpecWords.Word word) {
    if (!tuple || subjects.size() != 2 || subjects.stream().anyMatch(SpecWords.Word::isName)) {
      throw word.error("'nested' is said of two words, as in (\"push\", \"pop\")");
    }
    spec.nested(context.option(subjects.get(0)), context.option(subjects.get(1)), origin);
  }
}
