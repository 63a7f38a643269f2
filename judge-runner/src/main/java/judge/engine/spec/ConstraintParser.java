package judge.engine.spec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.support.files.BadInputException;
import judge.support.text.SafeText;

/** Reads a spec's constraints into the types of its names, its properties and its rules. */
final class ConstraintParser {
  private static final String PROPERTIES =
      "distinct sorted permutation tree simple connected acyclic nested brackets line word real";
  private static final int MAX_RULES = 1000;

  final List<Rule> rules = new ArrayList<>();
  private final LayoutParser layout;
  private final List<Variable> unplaced = new ArrayList<>();

  ConstraintParser(LayoutParser layout) {
    this.layout = layout;
    layout.file.collect(new ArrayList<>(), new ArrayList<>());
    // Arithmetic must know which names are strings and decimals, so those statements come first.
    for (boolean typing : List.of(true, false)) {
      for (SpecWords statement : layout.constraints) {
        if (statement.hasAny(List.of("in", "is")) == typing) {
          anchors(statement).forEach(anchor -> read(statement.rewound(), anchor, typing));
        }
      }
    }
    placeHiddenNames();
  }

  /** A statement is read once for each place of a name that stands in several. */
  private List<Block> anchors(SpecWords statement) {
    List<Block> blocks =
        layout.names.stream()
            .filter(name -> statement.hasAny(List.of(name.name)) && named(name.name).size() > 1)
            .map(name -> name.block)
            .distinct()
            .toList();
    return blocks.isEmpty() ? List.of(layout.file) : blocks;
  }

  private List<Variable> named(String name) {
    return Stream.concat(layout.names.stream(), unplaced.stream())
        .filter(other -> other.name.equals(name))
        .toList();
  }

  private Variable resolve(SpecWords.Word word, Block anchor) {
    if (word.text().equals("i")) {
      return layout.file.position;
    } else if (word.text().contains("{")) {
      throw word.error(
          "only the subscript i is understood; for an order of values, write 'is sorted' or 'is distinct'");
    } else if (named(word.text()).isEmpty()) {
      unplaced.add(new Variable(word.text(), Variable.Role.HIDDEN, layout.file, word.place()));
    }
    return Collections.min(
        named(word.text()),
        Comparator.comparing((Variable name) -> !name.block.contains(anchor))
            .thenComparing(name -> !anchor.contains(name.block)));
  }

  private void read(SpecWords words, Block anchor, boolean typing) {
    if (typing) {
      type(words, anchor);
    } else {
      boolean wrapped =
          words.written().matches("\\([^)]*[<>=≤≥≦≠\\\\].*\\)\\W*") && words.skip("(");
      ExprParser arithmetic = new ExprParser(words, word -> resolve(word, anchor));
      do {
        chain(words, arithmetic);
      } while (words.skip(",") && !words.atEnd());
      if (wrapped) {
        words.expect(")");
      }
    }
    words.skip(".");
    if (!words.atEnd()) {
      throw words.unexpected("the end of the constraint");
    }
  }

  private void chain(SpecWords words, ExprParser arithmetic) {
    String place = words.peek(0).place();
    List<List<ExprParser.Scaled>> groups = new ArrayList<>();
    List<String> signs = new ArrayList<>();
    while (true) {
      List<ExprParser.Scaled> group = new ArrayList<>(List.of(arithmetic.sum()));
      // In "1 <= u, v <= n" the comma joins two names; in "n <= 5, m <= 9" it ends a constraint.
      while (words.sees(",")
          && (signs.isEmpty()
              || (!words.peek(-1).isNumber()
                  && !words.peek(-1).text().matches("[})]")
                  && (words.peek(1).isName() || words.peek(1).text().equals("|"))))) {
        words.next();
        group.add(arithmetic.sum());
      }
      groups.add(group);
      if (!SpecWords.COMPARISONS.contains(words.peek(0).text())) {
        break;
      } else if (group.size() > 1
          && !signs.isEmpty()
          && (signs.size() > 1
              ? groups.get(1).size() == 1
              : groups.get(0).get(0).expr().variables().findAny().isPresent())) {
        throw words
            .peek(0)
            .error(
                "the comma before this may end a constraint or join two names; write two constraints, with ';' between them");
      }
      signs.add(words.next().text());
    }
    if (signs.isEmpty()) {
      throw words.unexpected("a comparison");
    }
    for (int i = 0; i < signs.size(); i++) {
      for (ExprParser.Scaled left : groups.get(i)) {
        // A name of another option says nothing of this one, so the chain goes on past it.
        int next = i + 1;
        while (next < groups.size()
            && !link(left, signs.get(i), groups.get(next), words.written(), place)) {
          next++;
        }
      }
    }
  }

  private boolean link(
      ExprParser.Scaled left,
      String sign,
      List<ExprParser.Scaled> rights,
      String text,
      String place) {
    boolean linked = false;
    for (ExprParser.Scaled right : rights) {
      int places = Math.max(left.places(), right.places());
      Rule.Sign kind =
          sign.equals("=")
              ? Rule.Sign.EQUAL
              : sign.equals("!=")
                  ? Rule.Sign.UNEQUAL
                  : sign.endsWith("=") ? Rule.Sign.AT_MOST : Rule.Sign.BELOW;
      Rule rule =
          sign.startsWith(">")
              ? new Rule(right.at(places), kind, left.at(places), text, place, /* checked= */ true)
              : new Rule(left.at(places), kind, right.at(places), text, place, /* checked= */ true);
      Block block = rule.last().map(last -> last.block).orElse(layout.file);
      if (rule.variables().stream()
          .anyMatch(
              name ->
                  name.block.kind == Block.Kind.OPTION
                      && block.kind == Block.Kind.OPTION
                      && name.block != block)) {
        continue;
      }
      linked = true;
      // A pasted "1 <= i <= n" says only that a list has n values.
      boolean bare =
          rule.variables().contains(layout.file.position) && block.loop() == block.test();
      rule = rule.replace(layout.file.position, block.loop().position);
      if (!bare && !rules.contains(rule)) {
        rules.add(rule);
      }
      if (rules.size() > MAX_RULES) {
        throw new BadInputException(
            place + ": a spec may have at most " + MAX_RULES + " comparisons");
      }
    }
    return linked;
  }

  private void type(SpecWords words, Block anchor) {
    boolean pooled = words.peek(1).text().equals("(") && words.skip("all");
    boolean tuple = words.skip("(");
    List<SpecWords.Word> subjects = new ArrayList<>();
    do {
      subjects.add(words.next());
    } while (words.skip(","));
    if (tuple) {
      words.expect(")");
    }
    if (tuple && subjects.size() == 2 && subjects.stream().noneMatch(SpecWords.Word::isName)) {
      words.expect("is");
      words.expect("nested");
      nested(subjects, words);
      return;
    }
    List<Variable> names = subjects.stream().map(word -> printed(word, anchor)).toList();
    if (words.skip("in")) {
      SpecWords.Word set = words.next();
      names.forEach(name -> allow(name, set));
      return;
    }
    words.expect("is");
    words.skip("a");
    do {
      SpecWords.Word kind = words.next();
      if (!List.of(PROPERTIES.split(" ")).contains(kind.text())) {
        throw kind.error("expected one of: " + PROPERTIES.replace(" ", ", "));
      } else if (kind.text().equals("real")) {
        if (!words.skip("(") || !words.peek(0).text().matches("\\d|1[0-5]")) {
          throw kind.error("say how many decimals it has, up to 15, as in real(6)");
        }
        int places = Integer.parseInt(words.next().text());
        names.forEach(name -> name.places = places);
        words.expect(")");
      } else if (kind.text().matches("brackets|line|word")) {
        for (Variable name : names) {
          name.line |= kind.text().equals("line");
          name.brackets |= kind.text().equals("brackets");
          name.letters = name.brackets ? "()" : Objects.requireNonNullElse(name.letters, "");
        }
      } else {
        (tuple ? List.of(names) : names.stream().map(List::of).toList())
            .forEach(together -> property(together, pooled, kind, words.written()));
      }
    } while (words.skip(","));
  }

  private Variable printed(SpecWords.Word word, Block anchor) {
    if (named(word.text()).stream().noneMatch(name -> name.role == Variable.Role.PRINTED)) {
      throw notInLayout(word.written().strip(), word.place());
    }
    return resolve(word, anchor);
  }

  private BadInputException notInLayout(String name, String place) {
    List<String> known =
        layout.names.stream()
            .filter(other -> other.role == Variable.Role.PRINTED)
            .map(other -> other.name)
            .distinct()
            .toList();
    return new BadInputException(
        place
            + ": '"
            + SafeText.line(name)
            + "' is not in the layout, whose names are "
            + String.join(", ", known));
  }

  private static void allow(Variable name, SpecWords.Word set) {
    if (set.text().matches("(?s)\\\\?\\{.*}")) {
      name.options =
          Stream.of(
                  LayoutParser.bytesOf(set.text().replaceAll("^\\\\?\\{|\\\\?}$", ""))
                      .split(",", -1))
              .map(word -> word.strip().replaceAll("^([\"'])(.+)\\1$", "$2"))
              .distinct()
              .toList();
      name.letters =
          name.options.stream().allMatch(word -> word.matches("0|-?[1-9]\\d{0,17}")) ? null : "";
      if (name.options.stream().anyMatch(word -> !word.matches("[^\\x00- ]+"))) {
        throw set.error("write words with commas between them, as in {add, del}");
      }
      return;
    } else if (!set.text().matches("\\[[ -~]+]")
        || set.text().matches("\\[\\s*-?\\d[^,]*,\\s*-?\\w.*")) {
      throw set.error(
          "expected ASCII letters, as in [a-z], or words, as in {add, del}; a range of numbers is written 1 <= x <= 5");
    }
    StringBuilder letters = new StringBuilder();
    Matcher part = Pattern.compile("(\\w)-(\\w)|\\\\?(.)").matcher(set.inside());
    while (part.find()) {
      (part.group(1) == null
              ? part.group(3).chars()
              : IntStream.rangeClosed(part.group(1).charAt(0), part.group(2).charAt(0)))
          .filter(letter -> letters.indexOf(Character.toString(letter)) < 0)
          .forEach(letters::appendCodePoint);
    }
    if (letters.toString().isBlank()) {
      throw set.error("this holds no letter");
    }
    name.letters = letters.toString();
  }

  private void property(List<Variable> names, boolean pooled, SpecWords.Word word, String text) {
    Property.Kind kind = Property.Kind.valueOf(word.text().toUpperCase(Locale.ROOT));
    Block scope = names.get(0).block.test();
    Property property =
        scope.properties.stream()
            .filter(
                known -> known.names.equals(names) && known.pooled == (pooled || names.size() == 1))
            .findFirst()
            .orElseGet(() -> new Property(names, pooled, word.place()));
    boolean ofPairs = kind.compareTo(Property.Kind.TREE) >= 0;
    if (kind == Property.Kind.NESTED
        || Set.copyOf(names).size() < names.size()
        || (kind != Property.Kind.DISTINCT
            && (ofPairs ? property.pooled || names.size() != 2 : !property.pooled))) {
      throw word.error(
          "'"
              + word.text()
              + "' is said of "
              + (kind == Property.Kind.NESTED
                  ? "two words, as in (\"push\", \"pop\")"
                  : ofPairs ? "a pair, as in (u, v)" : "one name"));
    } else if (names.stream()
        .anyMatch(name -> pooled ? name.block.test() != scope : name.block != names.get(0).block)) {
      throw word.error("these names do not stand together in the layout");
    } else if (property.kinds.isEmpty()) {
      scope.properties.add(property);
      names.forEach(name -> name.properties.add(property));
    }
    property.text =
        property.text.isEmpty() || property.text.equals(text) ? text : property.text + "; " + text;
    property.kinds.add(kind);
    property.kinds.addAll(
        kind == Property.Kind.TREE
            ? List.of(Property.Kind.CONNECTED)
            : kind == Property.Kind.PERMUTATION ? List.of(Property.Kind.DISTINCT) : List.of());
  }

  private void nested(List<SpecWords.Word> pair, SpecWords words) {
    List<Block> blocks = new ArrayList<>();
    layout.file.collect(blocks, new ArrayList<>());
    Property property = new Property(List.of(), /* pooled= */ false, pair.get(0).place());
    property.kinds.add(Property.Kind.NESTED);
    property.text = words.written();
    property.words =
        pair.stream()
            .map(word -> word.isQuoted() ? LayoutParser.bytesOf(word.inside()) : word.text())
            .toList();
    List<Block> options =
        property.words.stream()
            .map(
                word ->
                    blocks.stream()
                        .filter(
                            block ->
                                block.kind == Block.Kind.OPTION
                                    && block.items.get(0).equals(new Item.Literal(word)))
                        .findFirst()
                        .orElseThrow(
                            () ->
                                pair.get(0)
                                    .error(
                                        "'nested' is said of the first words of two lines in a 'one of'")))
            .toList();
    options.get(0).test().properties.add(property);
  }

  /** A name that is not printed is chosen just before the first value that depends on it. */
  private void placeHiddenNames() {
    for (Variable counting : layout.names) {
      // Only the end of a line can show how many values there are without a number that says so.
      boolean countsLines =
          counting.block.items.stream()
              .anyMatch(
                  item ->
                      item instanceof Block block
                          && block.kind != Block.Kind.LIST
                          && block.count.variables().anyMatch(counting::equals));
      if (counting.role == Variable.Role.HIDDEN
          && rules.stream()
              .noneMatch(
                  rule ->
                      rule.variables().contains(counting)
                          && (!countsLines || rule.sign() == Rule.Sign.EQUAL))) {
        throw notInLayout(counting.name, counting.place);
      }
    }
    while (!unplaced.isEmpty()) {
      Variable hidden =
          unplaced.stream()
              .filter(name -> firstLinked(name).isPresent())
              .findFirst()
              .orElse(unplaced.get(0));
      List<Rule> own = rules.stream().filter(rule -> rule.variables().contains(hidden)).toList();
      Variable first =
          firstLinked(hidden)
              .filter(
                  any ->
                      (own.size() > 1 || own.get(0).sign() == Rule.Sign.EQUAL)
                          && layout.names.stream()
                              .noneMatch(name -> name.name.equalsIgnoreCase(hidden.name)))
              .orElseThrow(() -> notInLayout(hidden.name, hidden.place));
      hidden.block = first.block;
      first.block.insert(hidden, first, 0);
      unplaced.remove(hidden);
      layout.file.collect(new ArrayList<>(), new ArrayList<>());
    }
  }

  private Optional<Variable> firstLinked(Variable hidden) {
    return rules.stream()
        .map(Rule::variables)
        .filter(names -> names.contains(hidden))
        .flatMap(List::stream)
        .filter(name -> !unplaced.contains(name) && name.role != Variable.Role.POSITION)
        .min(Comparator.comparingInt(name -> name.slot));
  }
}
