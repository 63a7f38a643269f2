package judge.engine.spec.parse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.constraint.SpecBuilder;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;
import judge.support.files.BadInputException;

/** Finds what the names in a constraint stand for, and places those that are not printed. */
final class Names {
  private static final Pattern GLUED_INDEX = Pattern.compile("(.+?)([ijk]{1,2})");

  private final SpecBuilder spec;
  private final Misreadings misreadings;
  private final Set<String> declaredHidden = new HashSet<>();
  private final List<Name> unplaced = new ArrayList<>();

  /**
   * For the first to be placed, a sum stands where its last term does. Stored recipes depend on
   * that.
   */
  private boolean placedOne;

  Names(SpecBuilder spec, Misreadings misreadings) {
    this.spec = spec;
    this.misreadings = misreadings;
  }

  void declareHidden(SpecWords.Word word) {
    if (isPrinted(word.text())) {
      throw word.error("'" + word.text() + "' is in the layout, so it is printed");
    }
    declaredHidden.add(word.text());
  }

  /** A name that stands in several places is here once for each. */
  private List<Name> named(String text) {
    return spec.layout().names().stream()
        .filter(
            name ->
                name.text.equals(text)
                    && (name.role == Name.Role.PRINTED || name.role == Name.Role.HIDDEN))
        .toList();
  }

  boolean isKnown(String text) {
    return declaredHidden.contains(text)
        || named(text).stream().anyMatch(name -> !unplaced.contains(name));
  }

  private boolean isPrinted(String text) {
    return named(text).stream().anyMatch(name -> name.role == Name.Role.PRINTED);
  }

  /** A statement is read once for each place of a name that stands in several. */
  List<Scope> anchors(SpecWords statement) {
    Layout layout = spec.layout();
    List<Scope> scopes =
        layout.printed().stream()
            .filter(name -> statement.hasAny(List.of(name.text)) && named(name.text).size() > 1)
            .map(layout::scopeOf)
            .distinct()
            .toList();
    return scopes.isEmpty() ? List.of(layout.file()) : scopes;
  }

  Name resolve(SpecWords.Word word, Scope anchor) {
    if (named(word.text()).isEmpty()) {
      unplaced.add(spec.hidden(word.text(), word.place()));
    }
    Layout layout = spec.layout();
    return Collections.min(
        named(word.text()),
        Comparator.comparing((Name name) -> !layout.isFixedIn(name, anchor))
            .thenComparing(name -> !layout.contains(anchor, layout.scopeOf(name))));
  }

  Name printed(SpecWords.Word word, Scope anchor) {
    if (!isPrinted(word.text())) {
      throw notInLayout(word.shown(), word.place(), "");
    }
    return resolve(word, anchor);
  }

  private BadInputException notInLayout(String name, String place, String mend) {
    List<String> known =
        spec.layout().printed().stream().map(other -> other.text).distinct().toList();
    return new BadInputException(
        place
            + ": '"
            + name
            + "' is not in the layout, whose names are "
            + String.join(", ", known)
            + mend);
  }

  /**
   * The statement with subscripts apart from their names, and with what copying has glued together
   * apart again.
   */
  SpecWords spelledOut(SpecWords statement) {
    List<SpecWords.Word> spelled = new ArrayList<>();
    for (SpecWords words = statement.rewound(); !words.atEnd(); ) {
      SpecWords.Word word = words.next();
      String[] parts = word.text().split("_", 2);
      if (word.is("are") && !isKnown("are")) {
        spelled.add(word.as("is", ""));
      } else if (!word.isName() || isKnown(word.text()) || isSyntax(words)) {
        spelled.add(word);
      } else if (parts.length == 2 && isPrinted(parts[0])) {
        String index = parts[1] + (word.subscript().isEmpty() ? "" : "_" + word.subscript());
        misreadings.changed(word, "a position of " + parts[0], hiddenSpelling(word));
        spelled.add(word.as(parts[0], index.replaceFirst("^\\{(.*)}$", "$1")));
      } else {
        spelled.addAll(unglued(word, words));
      }
    }
    return statement.with(spelled);
  }

  private static boolean isSyntax(SpecWords words) {
    SpecWords.Word word = words.peek(-1);
    return word.is("and", "or", "of", "each") || words.sees("(") || words.peek(-2).is("is", "are");
  }

  private static String hiddenSpelling(SpecWords.Word word) {
    return "add '" + word.text() + " is hidden'";
  }

  private List<SpecWords.Word> unglued(SpecWords.Word word, SpecWords rest) {
    Matcher indexed = GLUED_INDEX.matcher(word.text());
    boolean subscripted =
        indexed.matches()
            && isPrinted(indexed.group(1))
            && indexed.group(2).chars().noneMatch(letter -> isKnown(Character.toString(letter)));
    List<String> factors = List.of(word.text().split(""));
    String list = word.text().substring(0, 1);
    if (subscripted) {
      String index = indexed.group(2);
      String written = word.written();
      if (rest.sees(",")
          && rest.peek(1).written().matches("[jk]")
          && !isKnown(rest.peek(1).text())) {
        written += rest.next().written() + rest.peek(0).written();
        index += rest.next().text();
      } else if (rest.peek(0).written().matches("[-+−–]")
          && rest.peek(1).written().matches("\\d")) {
        String step = rest.peek(0).text() + rest.peek(1).text();
        throw misreadings.refusal(
            word,
            "copying loses subscripts; write %1$s_{%2$s%3$s} for a neighbour, or %1$s_%2$s%3$s"
                .formatted(indexed.group(1), index, step),
            hiddenSpelling(word));
      }
      misreadings.changed(word, indexed.group(1) + "_" + index, hiddenSpelling(word));
      return List.of(new SpecWords.Word(indexed.group(1), index, written, word.place()));
    } else if (factors.size() < 2 || !word.subscript().isEmpty()) {
      return List.of(word);
    } else if (hasPositions(list)
        && (word.text().substring(1).matches("\\d+") || isKnown(word.text().substring(1)))) {
      String index = word.text().substring(1);
      misreadings.changed(word, "a position or a product", hiddenSpelling(word));
      throw word.error(
          "'%1$s%2$s' is not in the layout; write %1$s_%2$s for a position, or %1$s*%2$s or %1$s^%2$s"
              .formatted(list, index));
    } else if (isPrinted(list) && word.text().matches(".[23]")) {
      misreadings.changed(word, "a power or a fraction", hiddenSpelling(word));
      throw word.error(
          "'%s' is not in the layout; copying loses superscripts and fractions, so write %s^%3$s or %2$s/%3$s"
              .formatted(word.text(), list, factors.get(1)));
    } else if (!factors.stream().allMatch(this::isPrinted)) {
      return List.of(word);
    }
    misreadings.changed(word, String.join("*", factors), hiddenSpelling(word));
    // Only the last factor takes a power.
    String product = String.join("*", factors);
    List<SpecWords.Word> spelled = new ArrayList<>();
    SpecWords.within(word, rest.sees("^") ? product : "(" + product + ")")
        .all()
        .forEach(
            part ->
                spelled.add(
                    new SpecWords.Word(
                        part.text(), "", spelled.isEmpty() ? word.written() : "", word.place())));
    return spelled;
  }

  private boolean hasPositions(String text) {
    Layout layout = spec.layout();
    return named(text).stream().anyMatch(name -> layout.scopeOf(name).kind == Scope.Kind.LIST);
  }

  /** A name that is not printed is chosen just before the first value that depends on it. */
  void placeHidden() {
    Layout layout = spec.layout();
    for (Scope scope : layout.scopes()) {
      for (Name count : scope.until == null ? scope.count.names() : List.<Name>of()) {
        // Only the end of a line can show how many values there are without a number that says so.
        if (count.role == Name.Role.HIDDEN
            && rulesOn(count)
                .noneMatch(
                    rule -> scope.kind == Scope.Kind.LIST || rule.operator() == Operator.EQUAL)) {
          throw notInLayout(count.text, count.place, "");
        }
      }
    }
    Set<Name> tied = new HashSet<>(layout.names());
    unplaced.stream().filter(name -> !declaredHidden.contains(name.text)).forEach(tied::remove);
    for (int round = 0; round < unplaced.size(); round++) {
      spec.rules().stream()
          .filter(
              rule ->
                  rule.operator() == Operator.EQUAL
                      && rule.names().stream()
                          .anyMatch(name -> name.role != Name.Role.POSITION && tied.contains(name)))
          .forEach(rule -> tied.addAll(rule.names()));
    }
    while (!unplaced.isEmpty()) {
      Name hidden =
          unplaced.stream()
              .filter(name -> firstLinked(name).isPresent())
              .findFirst()
              .orElse(unplaced.get(0));
      Optional<Name> first =
          firstLinked(hidden)
              .filter(
                  any ->
                      layout.printed().stream()
                          .noneMatch(name -> name.text.equalsIgnoreCase(hidden.text)));
      if (first.isEmpty() || !tied.contains(hidden)) {
        throw notInLayout(
            hidden.text,
            hidden.place,
            first.isEmpty()
                ? ""
                : "; for a value that is chosen but not printed, add '"
                    + hidden.text
                    + " is hidden'");
      }
      spec.placeBefore(hidden, first.get());
      unplaced.remove(hidden);
      placedOne = true;
    }
  }

  private Stream<Rule> rulesOn(Name name) {
    return spec.rules().stream().filter(rule -> rule.names().contains(name));
  }

  private Optional<Name> firstLinked(Name hidden) {
    return rulesOn(hidden)
        .flatMap(rule -> rule.names().stream())
        .filter(name -> !unplaced.contains(name) && name.role != Name.Role.POSITION)
        .min(
            Comparator.comparingInt(
                name -> spec.layout().order(placedOne ? name : spec.source(name))));
  }
}
