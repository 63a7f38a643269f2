package judge.engine.spec.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import judge.engine.spec.constraint.SpecBuilder;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Origin;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Reads the operands of a constraint: arithmetic on names, positions, strings, sums and counts. */
abstract class OperandParser extends ExprParser {
  final SpecParser context;
  final SpecBuilder spec;
  final Origin origin;
  private final Scope anchor;

  /**
   * The block of rows, if the term that is being read has named a whole row, as a_i does in a
   * matrix.
   */
  private @Nullable Scope row;

  /**
   * @param anchor the block whose names are meant, where one stands in several places
   */
  OperandParser(SpecParser context, SpecWords words, Scope anchor) {
    super(words);
    this.context = context;
    this.anchor = anchor;
    spec = context.spec;
    origin = words.origin();
  }

  /** Reads a whole condition, up to a closing bracket. */
  abstract Expr.Binary condition();

  abstract Expr.Binary compare(Operand left, String sign, Operand right);

  @Override
  final Operand name() {
    SpecWords.Word word = words.next();
    Name running = Subscripts.RUNNING.get(word.text());
    if (running != null
        && (word.is("i") || (!context.names.isKnown(word.text()) && isInASubscript(word.text())))) {
      return Operand.of(running, 0);
    }
    Name name = context.names.resolve(word, anchor);
    List<Expr> indices = subscripts(word);
    while (words.skip("[")) {
      do {
        indices.add(index(sum()));
      } while (words.skip(","));
      words.expect("]");
    }
    return element(word, name, indices);
  }

  private boolean isInASubscript(String letter) {
    return isSubscript()
        || words.hasAny(List.of("["))
        || words.all().stream().anyMatch(word -> word.subscript().contains(letter));
  }

  /** Whether these words are themselves a subscript. */
  boolean isSubscript() {
    return false;
  }

  private List<Expr> subscripts(SpecWords.Word word) {
    String text = word.subscript();
    List<Expr> indices = new ArrayList<>();
    if (text.isEmpty()) {
      return indices;
    } else if (text.matches("[ijk, ]+")
        && text.chars().anyMatch(letter -> context.names.isKnown(Character.toString(letter)))) {
      context.misreadings.changed(
          word, "one position of " + word.text(), "leave out the subscript");
    }
    boolean glued = text.matches("[A-Za-z]{2,3}|[ijk]( +[ijk])+") && !context.names.isKnown(text);
    SpecWords inner =
        context.names.spelledOut(
            SpecWords.within(
                word, glued ? String.join(",", text.replace(" ", "").split("")) : text));
    ConditionParser parser =
        new ConditionParser(context, inner, anchor) {
          @Override
          boolean isSubscript() {
            return true;
          }
        };
    do {
      countTerm();
      indices.add(index(parser.sum()));
    } while (inner.skip(","));
    if (!inner.atEnd()) {
      throw inner.unexpected("the end of the subscript");
    }
    return indices;
  }

  private Expr index(Operand index) {
    if (numeric(index).places() > 0
        || (index.expr() instanceof Expr.Constant constant && constant.value() < 1)) {
      throw words.peek(-1).error("positions are whole numbers, and start at 1");
    }
    return index.expr();
  }

  private Operand element(SpecWords.Word word, Name named, List<Expr> written) {
    ValueType type = spec.layout().type(named);
    boolean running = written.stream().allMatch(Subscripts::isRunning);
    // In |s_i| the index may be that of a sub-test.
    boolean measured = running && words.peek(-2).is("|") && words.sees("|");
    boolean letter =
        type.isString()
            && type.options().isEmpty()
            && !measured
            && written.size() > spec.layout().loops(spec.layout().scopeOf(named)).size();
    Name name = letter ? spec.letters(named) : named;
    Layout layout = spec.layout();
    Scope scope = layout.scopeOf(name);
    int loops = layout.loops(scope).size();
    Operand.Sort sort =
        letter ? Operand.Sort.LETTER : type.isString() ? Operand.Sort.STRING : Operand.Sort.NUMBER;
    if (running && !written.isEmpty() && written.size() < loops) {
      row = layout.loops(scope).get(written.size() - 1);
    }
    if (running && (written.size() < loops || loops == 0 || scope.kind == Scope.Kind.OPTION)) {
      return new Operand(name, type.places(), sort, name.text);
    } else if ((!running && written.size() > loops) || scope.kind == Scope.Kind.OPTION) {
      throw word.error(
          "'"
              + name.text
              + "' has "
              + (scope.kind == Scope.Kind.OPTION
                  ? "no positions, as it stands in a 'one of'"
                  : loops == 0
                      ? "one value here; a string needs its letters, as in '"
                          + name.text
                          + " in [a-z]'"
                      : "only " + Units.count(loops, "subscript")));
    } else if (written.size() < loops) {
      spec.reading(word.shown() + " is a position within each row");
    }
    List<Expr> indices = new ArrayList<>(layout.positions(scope));
    for (int back = 1; back <= Math.min(loops, written.size()); back++) {
      Expr index = written.get(written.size() - back);
      if (Misreadings.difference(index, layout.repeats(scope).get(indices.size() - back).count)
              .orElse(0)
          > 0) {
        throw word.error("'" + word.shown() + "' is past the end of " + name.text);
      }
      indices.set(indices.size() - back, index);
    }
    return new Operand(
        new Expr.Element(name, List.copyOf(indices)), type.places(), sort, name.text);
  }

  @Override
  final @Nullable Operand special() {
    SpecWords.Word word = words.peek(0);
    if (word.isQuoted()) {
      return new Operand(
          Expr.ZERO, 0, Operand.Sort.QUOTED, SpecWords.bytesOf(words.next().inside()));
    }
    row = word.is("sum", "total", "count", "min", "max") ? null : row;
    if (word.is("sum", "total")) {
      return total(words.next());
    } else if (!words.peek(1).is("(")
        || !(word.is("count")
            || (word.is("min", "max") && words.peek(3).is(")") && words.peek(2).isName()))) {
      return null;
    }
    words.next();
    words.next();
    return closed(word.is("count") ? count(word) : extreme(word), ")");
  }

  private Operand total(SpecWords.Word word) {
    if (!context.names.isKnown("of")) {
      words.skip("of");
    }
    Operand term = numeric(product(/* dividing= */ false));
    if (words.sees("%") || words.sees("/")) {
      context.misreadings.changed(
          words.peek(0), "acting on the whole sum", "put the term in brackets, as in sum (a % 2)");
    }
    Name sum = gather(word, "the sum", term);
    for (int ahead = 1;
        words.peek(0).is("+", "-", ",", "and")
            && !words.peek(ahead).is(";", "sum", "total", "count", "min", "max")
            && !SpecWords.COMPARISONS.contains(words.peek(ahead).text());
        ahead++) {
      SpecWords.Word next = words.peek(ahead);
      if (next.isName()
          && context.names.isKnown(next.text())
          && words.all().stream()
              .limit(words.all().indexOf(word))
              .noneMatch(
                  before ->
                      words.peek(0).is(",", "and")
                          && SpecWords.COMPARISONS.contains(before.text()))) {
        Name other = context.names.resolve(next, anchor);
        if (!spec.layout().isFixedIn(other, spec.layout().scopeOf(sum))
            && other != spec.source(sum)) {
          throw context.misreadings.refusal(
              next,
              "this is outside the sum; write sum (n + m) to add both, or sum n, sum m to bound each",
              "compare it in a constraint of its own");
        }
      }
    }
    return Operand.of(sum, term.places());
  }

  private Name gather(SpecWords.Word word, String text, Operand written) {
    Expr tied = Subscripts.tie(written.expr(), spec, context.misreadings, words);
    Layout layout = spec.layout();
    Name last =
        layout
            .last(tied == null ? List.of() : tied.names())
            .orElseThrow(() -> word.error("'" + word.text() + "' needs a name after it"));
    Scope inner = layout.scopeOf(last);
    if (!requireNonNull(tied).parts().allMatch(part -> isKnownAt(part, last))) {
      throw word.error("'" + word.text() + "' can add only printed values that stand together");
    }
    Expr term =
        tied.map(
            part ->
                part instanceof Name name && !layout.isFixedIn(name, inner)
                    ? requireNonNull(spec.samePosition(name, inner))
                    : part);
    Scope scope = word.is("total") ? layout.file() : over(word, inner);
    if (word.is("sum") && scope.kind == Scope.Kind.TESTS) {
      spec.reading(
          "in '"
              + origin.text()
              + "', sum adds within each sub-test, where total would add over the file");
    } else if (word.is("sum") && row == null && layout.loops(inner).size() > 1) {
      spec.reading("in '" + origin.text() + "', sum adds all the rows together");
    }
    return spec.sum(text, term, written.places(), scope, origin);
  }

  /** The block within which a figure gathers the values of an inner one. */
  private Scope over(SpecWords.Word word, Scope inner) {
    if (row == null || !spec.layout().contains(row, inner) || row == inner) {
      return inner.kind == Scope.Kind.TESTS ? spec.layout().file() : spec.layout().test(inner);
    }
    context.misreadings.changed(word, "being of each row", "leave out the subscript");
    spec.reading(
        "'"
            + origin.text()
            + "' holds for each row, where it would be of all rows without the subscript");
    return row;
  }

  /** Whether a part of a term has its value by the time that the term's last name has. */
  private boolean isKnownAt(Expr part, Name last) {
    Layout layout = spec.layout();
    Scope inner = layout.scopeOf(last);
    if (part instanceof Expr.Element element) {
      List<Expr> own = layout.positions(layout.scopeOf(element.name()));
      Scope shared = layout.common(layout.scopeOf(element.name()), inner);
      return shared == layout.test(shared)
          || IntStream.range(0, own.size())
              .allMatch(
                  i -> Misreadings.difference(element.indices().get(i), own.get(i)).orElse(1) <= 0);
    }
    return !(part instanceof Name name)
        || (name.role != Name.Role.HIDDEN
            && (name.role != Name.Role.FIGURE || layout.scopeOf(name) == inner)
            && (layout.isFixedIn(name, inner) || spec.samePosition(name, inner) != null));
  }

  private Operand extreme(SpecWords.Word function) {
    context.names.printed(words.peek(0), anchor);
    Name name = name().expr().names().get(0);
    Layout layout = spec.layout();
    Scope scope = layout.scopeOf(name);
    if (layout.type(name).isString()
        || scope == layout.file()
        || !words.peek(-1).subscript().matches("[ijk, ]*")) {
      throw function.error(function.text() + " takes a list of numbers, or several numbers");
    }
    Scope over = over(function, scope);
    return Operand.of(
        spec.extreme(
            function.text() + "(" + name.text + ")", name, function.is("max"), over, origin),
        layout.type(name).places());
  }

  /**
   * Of a line of a choice, of a letter in strings, of one value or of each in a list, or of the
   * places where a condition holds.
   */
  private Operand count(SpecWords.Word word) {
    if (words.peek(1).is(")") && !words.peek(0).isName()) {
      Scope option = context.option(words.next());
      return Operand.of(
          spec.sum("the count", option.position, 0, spec.layout().test(option), origin), 0);
    } else if (!words.peek(0).isName() || !words.peek(1).is(",")) {
      return Operand.of(gather(word, "the count", Operand.of(condition(), 0)), 0);
    }
    SpecWords.Word counted = words.next();
    Name name = context.names.printed(counted, anchor);
    ValueType type = spec.layout().type(name);
    boolean spelt = type.isString() && type.options().isEmpty();
    List<Scope> loops = spec.layout().loops(spec.layout().scopeOf(name));
    int subscripts = counted.subscript().replaceAll("[, ]", "").length();
    row =
        subscripts > 0 && subscripts < loops.size() + (spelt ? 1 : 0)
            ? loops.get(subscripts - 1)
            : null;
    if (!counted.subscript().matches("[ijk, ]*") || (row != null && words.peek(1).is("each"))) {
      throw counted.error(
          "write " + name.text + " here, or " + name.text + "_i to count one value in each row");
    }
    Scope ownRow = row;
    words.next();
    if (!context.names.isKnown("each") && words.skip("each")) {
      if (type.isString() && (!spelt || requireNonNull(type.letters()).isEmpty())) {
        throw word.error(
            "'each' counts numbers, or the letters of a string that has its own, as in s in [a-z]");
      }
      return Operand.of(spec.eachValue(spelt ? spec.letters(name) : name, origin), 0);
    }
    Operand value = sum();
    row = ownRow;
    if (spelt
        && value.expr() instanceof Expr.Constant digit
        && value.sort() == Operand.Sort.NUMBER) {
      value = new Operand(Expr.ZERO, 0, Operand.Sort.QUOTED, Long.toString(digit.value()));
    }
    if (spelt && (value.sort() != Operand.Sort.QUOTED || !value.text().matches("[ -~]"))) {
      throw word.error(
          "count takes a string and one quoted letter, as in: row in [.S]; count(row, \"S\") = 1");
    } else if (spelt && row != null) {
      return Operand.of(
          gather(
              word,
              "the count",
              Operand.of(
                  Operator.EQUAL.of(spec.letters(name), Expr.of(value.text().charAt(0))), 0)),
          0);
    } else if (spelt) {
      return Operand.of(spec.letterCount(name, value.text().charAt(0), origin), 0);
    }
    Expr.Binary equal =
        compare(
            new Operand(
                name,
                type.places(),
                type.isString() ? Operand.Sort.STRING : Operand.Sort.NUMBER,
                name.text),
            "=",
            value);
    return Operand.of(gather(word, "the count", Operand.of(equal, 0)), 0);
  }
}
