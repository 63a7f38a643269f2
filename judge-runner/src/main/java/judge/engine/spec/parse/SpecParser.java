package judge.engine.spec.parse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.spec.constraint.Group;
import judge.engine.spec.constraint.PropertyKind;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.SpecBuilder;
import judge.engine.spec.constraint.SpecTree;
import judge.model.spec.Expr;
import judge.model.spec.Item;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Origin;
import judge.model.spec.Scope;
import judge.model.spec.Spec;
import judge.model.spec.ValueType;
import judge.support.files.BadInputException;

/** Turns the text of a spec into its tree. */
public final class SpecParser {
  final SpecBuilder spec;
  final Misreadings misreadings;
  final Names names;
  private final List<SpecWords> statements = new ArrayList<>();

  private SpecParser(LayoutParser layout, Misreadings misreadings) {
    this.misreadings = misreadings;
    spec = new SpecBuilder(layout.layout);
    names = new Names(spec, misreadings);
    for (SpecWords statement : layout.constraints) {
      if (statement.hasAny(List.of("is")) && statement.hasAny(List.of("hidden"))) {
        statement.all().stream()
            .takeWhile(word -> !word.is("is"))
            .filter(SpecWords.Word::isName)
            .forEach(names::declareHidden);
      }
    }
    layout.constraints.forEach(statement -> split(names.spelledOut(statement)));
  }

  /**
   * @param stored whether it is the spec of a recipe without the word 'reach'
   * @throws BadInputException naming the place, if the spec is malformed
   */
  public static SpecTree parse(Spec source, boolean stored) {
    SpecParser parser = new SpecParser(new LayoutParser(source), new Misreadings(stored));
    // Arithmetic must know which names are strings and decimals.
    parser.eachProperty(PropertyParser::readTypes);
    parser.eachProperty(PropertyParser::readProperties);
    parser.checkTypes();
    parser.statements.stream()
        .filter(statement -> !parser.isProperty(statement))
        .forEach(parser::readCondition);
    parser.names.placeHidden();
    return parser.spec.build(source.origin());
  }

  /**
   * Parts what is said of plain names from the conditions beside it, as in "n <= 5, s in [a-z]".
   */
  private void split(SpecWords statement) {
    List<SpecWords.Word> part = new ArrayList<>();
    int depth = 0;
    for (SpecWords words = statement.rewound(); !words.atEnd(); ) {
      SpecWords.Word word = words.next();
      depth += word.is("(") ? 1 : word.is(")") ? -1 : 0;
      if (depth == 0
          && word.is(",", "and")
          && !statement.hasAny(List.of("or"))
          && statement.with(part).isConstraint()
          && (PropertyParser.startsAt(words, 0)
              || (PropertyParser.startsAt(statement.with(part), 0)
                  && !PropertyParser.isProperty(words.peek(words.sees("a") ? 1 : 0))))) {
        statements.add(statement.with(part));
        part = new ArrayList<>();
      } else {
        part.add(word);
      }
    }
    statements.addAll(part.isEmpty() ? List.of() : List.of(statement.with(part)));
  }

  private boolean isProperty(SpecWords statement) {
    return PropertyParser.startsAt(statement.rewound(), 0)
        && !statement.hasAny(List.of("or"))
        && !new PropertyParser(this, statement, spec.layout().file()).isRange();
  }

  private void eachProperty(Consumer<PropertyParser> step) {
    for (SpecWords statement : statements) {
      if (isProperty(statement)) {
        names
            .anchors(statement)
            .forEach(anchor -> step.accept(new PropertyParser(this, statement, anchor)));
      }
    }
  }

  /** The line of a choice that starts with a word. */
  Scope option(SpecWords.Word word) {
    Item first = new Item.Literal(word.isQuoted() ? SpecWords.bytesOf(word.inside()) : word.text());
    return spec.layout().choices().stream()
        .flatMap(choice -> choice.options().stream())
        .filter(option -> option.items().get(0).equals(first))
        .findFirst()
        .orElseThrow(() -> word.error("no line of a 'one of' starts with " + word.shown()))
        .scope();
  }

  /** Whether a constraint has the name between bars. */
  boolean isMeasured(String name) {
    return statements.stream()
        .anyMatch(
            statement ->
                Collections.indexOfSubList(
                        statement.all().stream().map(SpecWords.Word::text).toList(),
                        List.of("|", name, "|"))
                    >= 0);
  }

  private void checkTypes() {
    Layout layout = spec.layout();
    for (Scope scope : layout.scopes()) {
      for (Name name : scope.kind == Scope.Kind.LETTERS ? List.<Name>of() : scope.count.names()) {
        if (layout.type(name).isString() || layout.type(name).places() > 0) {
          throw new BadInputException(
              name.place + ": '" + name.text + "' counts something, so it must be a whole number");
        }
      }
    }
    for (Name name : layout.printed()) {
      if (name.text.matches("(?i)s|str|string|word|row")
          && isMeasured(name.text)
          && layout.type(name).equals(ValueType.INTEGER)) {
        throw new BadInputException(
            "%2$s: '%1$s' is an integer, so |%1$s| is no length; give a string its letters, as in '%1$s in [a-z]', or write abs(%1$s)"
                .formatted(name.text, name.place));
      }
    }
  }

  static void requireEnd(SpecWords words) {
    words.skip(".");
    if (!words.atEnd()) {
      throw words.unexpected("the end of the constraint");
    }
  }

  private void readCondition(SpecWords statement) {
    misreadings.checkPasted(statement, spec);
    statement.all().stream()
        .filter(word -> word.text().startsWith("[") && word.text().contains(".."))
        .forEach(
            set ->
                misreadings.changed(
                    set, "a range of numbers", "write " + ValueSets.escaped(set.inside())));
    boolean constrains = false;
    for (Scope anchor : names.anchors(statement)) {
      List<Expr.Binary> conditions =
          new ConditionParser(this, statement.rewound(), anchor).conditions();
      requireEnd(statement);
      for (Expr.Binary condition : conditions) {
        constrains |= add(condition, statement);
      }
    }
    if (!constrains) {
      misreadings.constrainsNothing(
          statement.origin(),
          statement.hasAny(List.of("i")) ? ", since i is each position; leave it out" : "");
    }
  }

  /** Returns whether the condition is on some value. */
  private boolean add(Expr.Binary written, SpecWords statement) {
    Origin origin = statement.origin();
    SpecWords.Word first = statement.all().get(0);
    if (written.operator() == Operator.AND) {
      return add((Expr.Binary) written.left(), statement)
          | add((Expr.Binary) written.right(), statement);
    }
    if (written.operator() == Operator.UNEQUAL
        && written.left() instanceof Name one
        && written.right() instanceof Name other
        && Stream.of(one, other)
            .allMatch(
                name ->
                    name.role == Name.Role.PRINTED
                        && spec.layout().scopeOf(name).kind == Scope.Kind.LIST)
        && one != other) {
      String each = one.text + "_i != " + other.text + "_i";
      throw misreadings.refusal(
          first,
          "write "
              + each
              + " if the lists differ at every position, or count("
              + each
              + ") >= 1 if they are not the same",
          "write " + each);
    }
    List<Name> differing = Subscripts.saidToDiffer(written);
    if (!differing.isEmpty()) {
      property(
          first.as("distinct", ""),
          differing.stream().map(spec::source).toList(),
          /* pooled= */ false,
          /* acrossRows= */ false,
          origin);
      return true;
    } else if (!(Subscripts.tie(written, spec, misreadings, statement)
        instanceof Expr.Binary condition)) {
      if (!isWholeRangeOfI(written)) {
        misreadings.constrainsNothing(
            origin, " with its range of i; to spare some positions, write 'i = 1 or …'");
      }
      return false;
    } else {
      Optional<Name> ordered =
          Stream.of(condition.left(), condition.right())
              .filter(side -> condition.operator().orders() && isAfterNeighbour(side, condition))
              .map(Name.class::cast)
              .findFirst();
      if (ordered.isPresent()) {
        boolean strict = condition.operator() == Operator.BELOW;
        String kind =
            ordered.get() == condition.right()
                ? strict ? "increasing" : "non-decreasing"
                : strict ? "decreasing" : "non-increasing";
        property(
            first.as(kind, ""),
            List.of(ordered.get()),
            /* pooled= */ true,
            /* acrossRows= */ false,
            origin);
        return true;
      } else if (!condition.names().isEmpty()
          && condition.operator().compares()
          && Misreadings.difference(condition.left(), condition.right()).isPresent()) {
        misreadings.constrainsNothing(
            origin, ", or cannot be met: its names cancel out. A neighbour is written a_{i+1}");
      }
      spec.rule(condition, origin);
      return !condition.names().isEmpty() || Ranges.valueOf(condition) == 0;
    }
  }

  /**
   * Whether a comparison only says that i starts at 1, or ends where a list does, as the end of
   * "p_i < i <= n" does.
   */
  private boolean isWholeRangeOfI(Expr.Binary link) {
    return link.operator() == Operator.AT_MOST
        && (link.left().equals(Expr.ONE)
            || (Subscripts.isRunning(link.left())
                && spec.layout().scopes().stream()
                    .anyMatch(
                        scope ->
                            !spec.layout().loops(scope).isEmpty()
                                && Misreadings.difference(link.right(), scope.count).orElse(-1)
                                    == 0)));
  }

  /** Whether a side is a name, and the other side its value just before. */
  private boolean isAfterNeighbour(Expr side, Expr.Binary condition) {
    if (!(side instanceof Name name)
        || name.role == Name.Role.POSITION
        || spec.layout().type(name).isString()
        || spec.layout().loops(spec.layout().scopeOf(name)).isEmpty()) {
      return false;
    }
    List<Expr> before = new ArrayList<>(spec.layout().positions(spec.layout().scopeOf(name)));
    before.add(before.remove(before.size() - 1).plus(-1));
    return new Expr.Element(name, before)
        .equals(side == condition.left() ? condition.right() : condition.left());
  }

  /** On rows a property holds within each, and on one string it is said of the letters. */
  void property(
      SpecWords.Word word, List<Name> written, boolean pooled, boolean acrossRows, Origin origin) {
    PropertyKind kind = PropertyKind.named(word.text()).orElseThrow();
    boolean ofLetters =
        !acrossRows
            && written.size() == 1
            && spec.layout().type(written.get(0)).isString()
            && spec.layout().type(written.get(0)).options().isEmpty()
            && spec.layout().loops(spec.layout().scopeOf(written.get(0))).isEmpty()
            && !word.is("permutation");
    List<Name> names = ofLetters ? List.of(spec.letters(written.get(0))) : written;
    Layout layout = spec.layout();
    Scope own = layout.scopeOf(names.get(0));
    List<Scope> loops = layout.loops(own);
    boolean ofRows = !acrossRows && loops.size() > 1;
    boolean oneList = pooled || names.size() == 1;
    String list = written.stream().map(name -> name.text).collect(Collectors.joining(", "));
    if (Set.copyOf(names).size() < names.size()
        || (kind.subject() == PropertyKind.Subject.EDGES
            ? oneList || names.size() != 2
            : kind.subject() == PropertyKind.Subject.NUMBERS && !oneList)) {
      throw word.error(
          "'"
              + word.text()
              + "' is said of "
              + (kind.subject() == PropertyKind.Subject.EDGES
                  ? "a pair, as in (u, v)"
                  : "one name"));
    } else if (names.stream()
        .map(layout::scopeOf)
        .anyMatch(scope -> pooled ? layout.test(scope) != layout.test(own) : scope != own)) {
      throw word.error("these names do not stand together in the layout");
    } else if (kind.subject() != PropertyKind.Subject.ANYTHING
        && names.stream().anyMatch(name -> layout.type(name).isString())) {
      throw word.error(
          "strings can only be distinct; for the letters of each, write s_{i,j} <= s_{i,j+1}");
    } else if (ofRows || ofLetters) {
      misreadings.changed(
          word,
          ofRows ? "holding within each row" : "said of the letters",
          "write all(" + (oneList ? list : "(" + list + ")") + ")");
      spec.reading(
          ofRows
              ? "'" + origin.text() + "' holds within each row, where all(…) would hold across them"
              : "'" + origin.text() + "' is said of the letters");
    } else if (loops.isEmpty()
        && (names.size() == 1 || !pooled)
        && kind.subject() != PropertyKind.Subject.EDGES) {
      misreadings.constrainsNothing(
          origin,
          ", since a sub-test has only one "
              + (oneList ? list : "(" + list + "); values that differ are all(" + list + ")"));
    }
    spec.property(
        kind,
        Group.of(
            names, pooled, ofRows ? layout.parent(loops.get(loops.size() - 1)) : layout.test(own)),
        origin);
  }
}
