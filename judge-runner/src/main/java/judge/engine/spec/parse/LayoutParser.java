package judge.engine.spec.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.model.spec.Block;
import judge.model.spec.Expr;
import judge.model.spec.Item;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Scope;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;

/** Reads a spec's layout, and sets its constraints aside for when all the names are known. */
final class LayoutParser {
  private static final int MAX_DEPTH = 8;
  private static final int MAX_NAMES = 100;

  /** A block that is still being read. */
  private record OpenBlock(Scope scope, List<Item> items, @Nullable OpenBlock parent, int depth) {
    /** The name with this text that has one value all through the block. */
    Optional<Name> visible(String text) {
      return close().names().stream()
          .filter(name -> name.text.equals(text))
          .findFirst()
          .or(() -> parent == null ? Optional.empty() : parent.visible(text));
    }

    Block close() {
      return new Block(scope, items);
    }
  }

  final Layout layout;
  final List<SpecWords> constraints = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final SpecWords words;
  private int ids;
  private int choices;

  LayoutParser(Spec spec) {
    words = SpecWords.of(spec);
    OpenBlock file =
        new OpenBlock(
            new Scope(ids++, Scope.Kind.FILE, Expr.ONE, null), new ArrayList<>(), null, 0);
    statements(file);
    if (!words.atEnd()) {
      throw words.peek(0).error("this '}' closes nothing");
    } else if (file.items.isEmpty()) {
      throw new BadInputException(
          spec.origin()
              + ": the spec has no layout; start with the lines of the input, as in 'n; a[n]'");
    }
    layout = new Layout(file.close(), Map.of());
  }

  private OpenBlock open(
      OpenBlock parent, Scope.Kind kind, Expr count, Scope.@Nullable Until until) {
    return new OpenBlock(
        new Scope(ids++, kind, count, until), new ArrayList<>(), parent, parent.depth + 1);
  }

  private void statements(OpenBlock block) {
    while (!words.atEnd() && !words.sees("}")) {
      SpecWords statement = words.statement();
      if (words.skip(";")) {
        continue;
      } else if (block.items.size() > 4 * MAX_NAMES) {
        throw words.peek(0).error("a block may have at most " + 4 * MAX_NAMES + " words and lines");
      } else if (statement.isConstraint()) {
        constraints.add(statement);
        words.pass(statement);
      } else if (words.sees("one") && words.peek(1).is("of")) {
        choice(block);
      } else if (words.peek(statement.all().size()).is("times", "tests", "until")) {
        repetition(block, statement.all().isEmpty());
      } else {
        line(block);
      }
      if (!words.sees(";") && !words.sees("}")) {
        throw words.unexpected("the end of the statement");
      }
    }
  }

  private void repetition(OpenBlock parent, boolean uncounted) {
    SpecWords.Word first = words.peek(0);
    // A spec that starts with "t tests" can only mean that t is the first line.
    if (names.isEmpty() && parent.depth == 0 && first.isName() && words.peek(1).is("tests")) {
      declare(first.text(), Name.Role.PRINTED, parent, first);
      parent.items.add(Item.Break.LINE_END);
    }
    Expr count =
        uncounted
            ? declare(
                "the number of " + (words.sees("tests") ? "tests" : "repetitions"),
                Name.Role.HIDDEN,
                parent,
                first)
            : count(parent);
    boolean tests = words.skip("tests");
    if (parent.depth == MAX_DEPTH) {
      throw first.error("blocks may be nested at most " + MAX_DEPTH + " deep");
    } else if (tests
        && (parent.depth > 0
            || parent.items.stream()
                .anyMatch(
                    item ->
                        item instanceof Block other && other.scope().kind == Scope.Kind.TESTS))) {
      throw first.error("a spec has one block of tests, outside all others; write 'times' here");
    } else if (uncounted || !tests) {
      words.expect(uncounted ? "until" : "times");
    }
    OpenBlock block =
        open(
            parent,
            tests ? Scope.Kind.TESTS : Scope.Kind.TIMES,
            count,
            uncounted ? new Scope.Until(words.skip("end") ? null : closing()) : null);
    brace();
    statements(block);
    if (!words.skip("}")) {
      throw first.error("this block has no closing '}'");
    } else if (block.items.stream().allMatch(Item.Break.EMPTY_LINE::equals)) {
      throw first.error("this block holds no line of the input");
    }
    parent.items.add(block.close());
  }

  private void brace() {
    while (words.sees(";") && !words.atEnd()) {
      words.next();
    }
    words.expect("{");
  }

  private List<String> closing() {
    List<String> line = new ArrayList<>();
    do {
      line.addAll(
          literal()
              .orElseThrow(() -> words.unexpected("numbers, quoted words or 'end' after 'until'")));
    } while (!words.sees("{") && !words.sees(";"));
    return List.copyOf(line);
  }

  private Optional<List<String>> literal() {
    String minus = words.sees("-") && words.peek(1).isNumber() ? words.next().text() : "";
    if (words.peek(0).isNumber()) {
      return Optional.of(List.of(minus + words.next().text()));
    }
    return words.peek(0).isQuoted()
        ? Optional.of(
            Stream.of(SpecWords.bytesOf(words.next().inside()).split("[\\x00- ]+"))
                .filter(word -> !word.isEmpty())
                .toList())
        : Optional.empty();
  }

  private void choice(OpenBlock parent) {
    words.next();
    words.next();
    brace();
    List<Block> options = new ArrayList<>();
    while (!words.skip("}")) {
      if (words.atEnd()) {
        throw words.unexpected("'}'");
      } else if (!words.skip("|") && !words.skip(";")) {
        OpenBlock option = open(parent, Scope.Kind.OPTION, Expr.ONE, null);
        line(option);
        options.add(option.close());
      }
    }
    if (options.size() < 2
        || options.size() > MAX_NAMES
        || options.stream().anyMatch(option -> option.items().contains(Item.Break.EMPTY_LINE))) {
      throw words
          .peek(-1)
          .error(
              "'one of' needs from 2 to "
                  + MAX_NAMES
                  + " lines that are not empty, with '|' between them");
    }
    parent.items.add(
        new Item.Choice("lines" + (choices++ == 0 ? "" : " of choice " + choices), options));
  }

  private void line(OpenBlock block) {
    int before = block.items.size();
    SpecWords.Word first = words.peek(0);
    do {
      Optional<List<String>> literal = literal();
      if (literal.isPresent()) {
        literal.get().forEach(text -> block.items.add(new Item.Literal(text)));
        continue;
      } else if (words.sees(".") || words.sees("\\dots")) {
        throw words.peek(0).error("a list is written with its length, as in a[n]");
      } else if (!words.peek(0).isName()) {
        throw words.unexpected(
            words.sees("i")
                ? "another name, since i is a position"
                : words.sees("sum")
                    ? "a line, or a constraint with its sign, as in sum n <= 2e5"
                    : "a name, a number or a quoted word");
      }
      SpecWords.Word name = words.next();
      OpenBlock outer = words.sees("[") ? list(block) : block;
      if (outer != block && words.sees("[")) {
        matrix(block, outer.scope.count, name, name == first);
        return;
      }
      value(name, outer);
      block.items.addAll(outer == block ? List.of() : List.of(outer.close()));
    } while (!endsLine());
    block.items.add(block.items.size() == before ? Item.Break.EMPTY_LINE : Item.Break.LINE_END);
  }

  private boolean endsLine() {
    return words.peek(0).is(";", "}", "|");
  }

  private OpenBlock list(OpenBlock parent) {
    words.expect("[");
    Expr count = count(parent);
    words.expect("]");
    return open(parent, Scope.Kind.LIST, count, null);
  }

  private void matrix(OpenBlock parent, Expr height, SpecWords.Word name, boolean startsLine) {
    OpenBlock rows = open(parent, Scope.Kind.TIMES, height, null);
    OpenBlock row = list(rows);
    if (!startsLine || !endsLine() || parent.scope.kind == Scope.Kind.OPTION) {
      throw name.error("a matrix has lines of its own and two sizes; put ';' before and after it");
    }
    value(name, row);
    rows.items.addAll(List.of(row.close(), Item.Break.LINE_END));
    parent.items.add(rows.close());
  }

  private void value(SpecWords.Word name, OpenBlock block) {
    if (block.visible(name.text()).isPresent()) {
      throw name.error(
          "'"
              + name.text()
              + "' is already used above; give this value another name, or if this is a constraint, write a comparison such as n % k = 0");
    }
    declare(name.text(), Name.Role.PRINTED, block, name);
  }

  private Name declare(String text, Name.Role role, OpenBlock block, SpecWords.Word word) {
    if (names.size() >= MAX_NAMES) {
      throw word.error("a spec may have at most " + MAX_NAMES + " names");
    }
    Name name = new Name(ids++, text, role, word.place());
    names.add(text);
    block.items.add(name);
    return name;
  }

  /**
   * A count may use the values before it that are still in force, and names that are not printed.
   */
  private Expr count(OpenBlock block) {
    Operand count =
        new ExprParser(words) {
          @Override
          Operand name() {
            SpecWords.Word word = words.next();
            return Operand.of(
                word.is("i")
                    ? (block.scope.kind == Scope.Kind.OPTION ? requireNonNull(block.parent) : block)
                        .scope
                        .position
                    : !names.contains(word.text())
                        ? declare(word.text(), Name.Role.HIDDEN, block, word)
                        : block
                            .visible(word.text())
                            .orElseThrow(
                                () ->
                                    word.error(
                                        "'"
                                            + word.text()
                                            + "' has many values, so it cannot count anything here")),
                0);
          }
        }.sum();
    if (count.places() > 0) {
      throw words.peek(-1).error("a count must be a whole number");
    } else if (count.expr() instanceof Expr.Constant constant && constant.value() < 0) {
      throw words.peek(-1).error("a count cannot be negative");
    }
    return count.expr();
  }
}
