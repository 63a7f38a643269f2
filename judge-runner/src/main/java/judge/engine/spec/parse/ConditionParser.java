package judge.engine.spec.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.spec.constraint.LongSet;
import judge.engine.spec.constraint.Ranges;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;

/** Reads comparisons, their chains, and what joins them. */
class ConditionParser extends OperandParser {
  static final String SPLIT_THE_CHAIN =
      "write each comparison of the chain as a constraint of its own, in the same order";
  static final List<String> OF_A_NUMBER = List.of("even", "odd", "prime");

  ConditionParser(SpecParser context, SpecWords words, Scope anchor) {
    super(context, words, anchor);
  }

  /** Reads conditions with commas between them, and gives all that must hold. */
  final List<Expr.Binary> conditions() {
    List<Expr.Binary> all = new ArrayList<>();
    do {
      List<Expr.Binary> first = conjunction();
      while (words.skip("or")) {
        first = List.of(Operator.OR.of(joined(first), joined(conjunction())));
      }
      all.addAll(first);
    } while (words.skip(",") && !words.atEnd());
    return all;
  }

  @Override
  final Expr.Binary condition() {
    return joined(conditions());
  }

  private Expr.Binary joined(List<Expr.Binary> conditions) {
    return conditions.stream()
        .reduce(Operator.AND::of)
        .orElseThrow(() -> origin.error("these names stand in different lines of a 'one of'"));
  }

  private List<Expr.Binary> conjunction() {
    List<Expr.Binary> all = new ArrayList<>();
    do {
      int end = words.sees("(") ? words.closing(0) : 0;
      List<SpecWords.Word> inside = IntStream.range(1, end).mapToObj(words::peek).toList();
      if (words.with(inside).isConstraint()
          && words.peek(end + 1).is(";", ",", ".", ")", "and", "or")) {
        countTerm();
        words.next();
        all.addAll(closed(conditions(), ")"));
      } else if (isTuple(inside) && words.peek(end + 1).is("=", "!=")) {
        all.add(tuples());
      } else {
        all.addAll(chain());
      }
    } while (words.skip("and"));
    return all;
  }

  private static boolean isTuple(List<SpecWords.Word> inside) {
    int depth = 0;
    for (SpecWords.Word word : inside) {
      depth += word.is("(") ? 1 : word.is(")") ? -1 : 0;
      if (depth == 0 && word.is(",")) {
        return true;
      }
    }
    return false;
  }

  private Expr.Binary tuples() {
    List<Operand> left = tuple();
    String sign = words.next().text();
    List<Operand> right = tuple();
    if (left.size() != right.size()) {
      throw origin.error("both sides must have as many values");
    }
    return IntStream.range(0, left.size())
        .mapToObj(i -> compare(left.get(i), sign, right.get(i)))
        .reduce((sign.equals("=") ? Operator.AND : Operator.OR)::of)
        .orElseThrow();
  }

  private List<Operand> tuple() {
    List<Operand> values = new ArrayList<>();
    words.expect("(");
    do {
      values.add(sum());
    } while (words.skip(","));
    return closed(values, ")");
  }

  private List<Expr.Binary> chain() {
    List<List<Operand>> groups = new ArrayList<>();
    List<String> signs = new ArrayList<>();
    while (true) {
      List<Operand> group = new ArrayList<>(List.of(sum()));
      // In "1 <= u, v <= n" the comma joins two names; in "n <= 5, m <= 9" it ends a constraint.
      while (words.sees(",") && (signs.isEmpty() || joinsNames(groups))) {
        words.next();
        group.add(sum());
      }
      groups.add(group);
      if (!SpecWords.COMPARISONS.contains(words.peek(0).text())) {
        break;
      } else if (group.size() > 1
          && !signs.isEmpty()
          && (signs.size() > 1 || !groups.get(0).get(0).expr().names().isEmpty())) {
        throw context.misreadings.refusal(
            words.peek(0),
            "the comma before this may end a constraint or join two names; write two constraints, with ';' between them",
            SPLIT_THE_CHAIN);
      }
      signs.add(words.next().text());
    }
    if (signs.isEmpty()) {
      return described(groups.get(0));
    } else if (signs.size() > 1 && signs.contains("!=")) {
      throw context.misreadings.refusal(
          words.all().get(0),
          "in a chain, != leaves open what else is compared; write it as a constraint of its own, as in: 1 <= u, v <= n; u != v",
          SPLIT_THE_CHAIN + ", as in: 1 <= u; u != v; v <= n");
    }
    List<Expr.Binary> links = new ArrayList<>();
    for (int i = 0; i < signs.size(); i++) {
      for (Operand left : groups.get(i)) {
        // A name of another option says nothing of this one, so the chain goes on past it.
        int before = links.size();
        for (int next = i + 1; next < groups.size() && links.size() == before; next++) {
          for (Operand right : groups.get(next)) {
            links.addAll(
                standApart(left.expr().plus(right.expr()))
                    ? List.of()
                    : List.of(compare(left, signs.get(i), right)));
          }
          if (links.size() > before && !signs.get(next - 1).equals(signs.get(i))) {
            throw context.misreadings.refusal(
                words.all().get(0),
                "a line of the 'one of' lacks a name of this chain, so either sign may be meant for it; give its value another name and a bound of its own",
                SPLIT_THE_CHAIN + ", and one with the first sign that skips the missing name");
          }
        }
      }
    }
    return links;
  }

  private boolean joinsNames(List<List<Operand>> before) {
    SpecWords.Word next = words.peek(1);
    if (words.peek(-1).isNumber()
        || words.peek(-1).isQuoted()
        || words.peek(-1).is("}", ")")
        || !(next.isName() || next.is("|"))) {
      return false;
    }
    // As in "1 <= u, v <= n, u != v", a name that comes again starts another constraint.
    boolean again =
        before.stream()
            .flatMap(List::stream)
            .flatMap(operand -> operand.expr().names().stream())
            .anyMatch(name -> next.is(name.text));
    if (again && before.size() > 1) {
      context.misreadings.changed(next, "starting another constraint", SPLIT_THE_CHAIN);
    }
    return !again || before.size() == 1;
  }

  /** Whether it has names from two lines of a choice. */
  private boolean standApart(Expr expr) {
    Layout layout = spec.layout();
    List<Name> names = expr.names().stream().filter(name -> !Subscripts.isRunning(name)).toList();
    Scope last = layout.last(names).map(layout::scopeOf).orElse(layout.file());
    return last.kind == Scope.Kind.OPTION
        && names.stream()
            .map(layout::scopeOf)
            .anyMatch(scope -> scope.kind == Scope.Kind.OPTION && scope != last);
  }

  /** Reads what follows 'is' or 'in'. */
  private List<Expr.Binary> described(List<Operand> subjects) {
    if (words.skip("in")) {
      SpecWords.Word set = words.next();
      return subjects.stream().map(subject -> among(subject, set)).toList();
    } else if (!words.skip("is")) {
      throw words.unexpected("a comparison");
    }
    words.skip("a");
    if (!OF_A_NUMBER.contains(words.peek(0).text())) {
      throw words.unexpected(
          "even, odd or prime; any other property is said of plain names, in a statement of its own");
    }
    SpecWords.Word word = words.next();
    return subjects.stream().map(subject -> described(subject, word)).toList();
  }

  static Expr.Binary described(Operand subject, SpecWords.Word word) {
    if (!subject.isNumber() || subject.places() > 0) {
      throw word.error("'" + word.text() + "' is said of a whole number");
    }
    return word.is("prime")
        ? Operator.PRIME.of(subject.expr(), Expr.ZERO)
        : Operator.EQUAL.of(
            Operator.REMAINDER.of(subject.expr(), Expr.of(2)),
            word.is("odd") ? Expr.ONE : Expr.ZERO);
  }

  private Expr.Binary among(Operand subject, SpecWords.Word set) {
    Optional<List<String>> ends = ValueSets.range(set);
    if (ends.isPresent()) {
      SpecWords bounds =
          context.names.spelledOut(SpecWords.within(set, String.join(" <= ", ends.get())));
      ConditionParser parser = new ConditionParser(context, bounds, spec.layout().file());
      Operand low = parser.closed(parser.sum(), "<=");
      return Operator.AND.of(compare(low, "<=", subject), compare(subject, "<=", parser.whole()));
    }
    ValueType type = ValueSets.type(set, ValueType.INTEGER, context.misreadings);
    if (type.options().isEmpty() && subject.sort() != Operand.Sort.LETTER) {
      throw set.error("only one letter can be in these here, as in s_1 in [1-9]");
    }
    List<String> options =
        type.options().isEmpty() ? List.of(type.alphabet().split("")) : type.options();
    return options.stream()
        .map(
            option -> compare(subject, "=", new Operand(Expr.ZERO, 0, Operand.Sort.QUOTED, option)))
        .reduce(Operator.OR::of)
        .orElseThrow();
  }

  /** Reads arithmetic that nothing may follow. */
  private Operand whole() {
    Operand value = sum();
    if (!words.atEnd()) {
      throw words.unexpected("the end of the range");
    }
    return value;
  }

  @Override
  final Expr.Binary compare(Operand left, String sign, Operand right) {
    if (sign.startsWith(">")) {
      return compare(right, sign.replace('>', '<'), left);
    }
    Operator operator =
        Stream.of(Operator.values())
            .filter(one -> one.symbol.equals(sign))
            .findFirst()
            .orElseThrow();
    if (!left.isNumber() || !right.isNumber()) {
      return operator.of(asText(left, operator, right), asText(right, operator, left));
    }
    // A whole number is below 5/2 if it is below 3, and 5/2 is at most that number if 3 is.
    Operand rounded = operator == Operator.BELOW ? right : left;
    if (operator.orders() && rounded.sort() == Operand.Sort.FRACTION) {
      context.misreadings.changed(
          new SpecWords.Word("", "", origin.text(), origin.place()),
          "dividing exactly",
          "write floor(…) around the division");
      return rounded == left
          ? compare(left.roundedUp(), sign, right)
          : compare(left, sign, right.roundedUp());
    }
    int places = Math.max(left.places(), right.places());
    return operator.of(left.at(places), right.at(places));
  }

  /** One side of a comparison that has a letter, a string or a quoted word. */
  private Expr asText(Operand side, Operator operator, Operand other) {
    boolean digit =
        side.expr() instanceof Expr.Constant constant
            && side.isNumber()
            && side.places() == 0
            && constant.value() >= 0
            && constant.value() <= 9;
    String text = digit ? Long.toString(Ranges.valueOf(side.expr())) : side.text();
    boolean literal = side.sort() == Operand.Sort.QUOTED;
    if (other.sort() == Operand.Sort.LETTER && (digit || literal) && text.length() == 1) {
      Layout layout = spec.layout();
      String letters =
          layout.type((Name) layout.scopeOf(other.expr().names().get(0)).count).letters();
      if (operator == Operator.UNEQUAL
          && !requireNonNull(letters).isEmpty()
          && !letters.contains(text)) {
        throw origin.error(
            "'"
                + origin.text()
                + "' constrains nothing, as that is not among the letters of "
                + other.text());
      }
      return Expr.of(text.charAt(0));
    } else if (literal && other.sort() == Operand.Sort.STRING) {
      return Expr.of(LongSet.hash(text));
    } else if (literal && other.isNumber() && other.places() == 0 && text.matches("-?\\d{1,18}")) {
      return Expr.of(Long.parseLong(text));
    } else if (side.sort() == Operand.Sort.STRING
        && !operator.orders()
        && (other.sort() == Operand.Sort.STRING || other.sort() == Operand.Sort.QUOTED)) {
      return hashOf(side, other);
    } else if (side.sort() == Operand.Sort.LETTER
        || (side.isNumber() && other.sort() == Operand.Sort.QUOTED)) {
      return side.expr();
    }
    numeric(
        side.sort() == Operand.Sort.STRING
            ? side
            : other.sort() == Operand.Sort.STRING ? other : Operand.of(Expr.ZERO, 0));
    throw origin.error(
        "a letter is compared with a letter, as in s_1 != \"0\", and a string needs its letters, as in 's in [a-z]'");
  }

  private Expr hashOf(Operand string, Operand other) {
    Name name = string.expr().names().get(0);
    if (!(string.expr() instanceof Expr.Element element)) {
      return spec.hash(name, origin);
    } else if (other.sort() == Operand.Sort.QUOTED
        && other.text().length() == 1
        && spec.layout().type(name).options().isEmpty()) {
      throw origin.error(
          "'%1$s' has rows, so a letter of it has two positions, as in %1$s_{i,1} or %1$s_{i,j}"
              .formatted(name.text));
    }
    return new Expr.Element(spec.hash(name, origin), element.indices());
  }
}
