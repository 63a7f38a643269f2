package judge.engine.spec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;

/** Reads a spec's layout, and sets its constraints aside for when all the names are known. */
final class LayoutParser {
  static final int MAX_DEPTH = 8;
  static final int MAX_NAMES = 100;

  final Block file = new Block(Block.Kind.FILE, null, Expr.ONE);

  /** The names of the layout in order. One that stands in several places is here once for each. */
  final List<Variable> names = new ArrayList<>();

  final List<SpecWords> constraints = new ArrayList<>();
  private final SpecWords words;
  private int choices;

  LayoutParser(Spec spec) {
    words = SpecWords.of(spec);
    statements(file);
    if (!words.atEnd()) {
      throw words.peek(0).error("this '}' closes nothing");
    } else if (file.items.isEmpty()) {
      throw new BadInputException(
          spec.origin()
              + ": the spec has no layout; start with the lines of the input, as in 'n; a[n]'");
    }
  }

  private void statements(Block block) {
    while (!words.atEnd() && !words.sees("}")) {
      SpecWords statement = words.statement();
      String opener = words.peek(statement.all().size()).text();
      if (words.skip(";")) {
        continue;
      } else if (block.items.size() > 4 * MAX_NAMES) {
        throw words.peek(0).error("a block may have at most " + 4 * MAX_NAMES + " words and lines");
      } else if (statement.hasAny(SpecWords.COMPARISONS) || statement.hasAny(List.of("in", "is"))) {
        constraints.add(statement);
        words.pass(statement);
      } else if (words.sees("one") && words.peek(1).text().equals("of")) {
        choice(block);
      } else if (List.of("times", "tests", "until").contains(opener)) {
        repetition(block, statement.all().isEmpty());
      } else {
        line(block);
      }
      if (!words.sees(";") && !words.sees("}")) {
        throw words.unexpected("the end of the statement");
      }
    }
  }

  private void repetition(Block parent, boolean open) {
    SpecWords.Word first = words.peek(0);
    // A spec that starts with "t tests" can only mean that t is the first line.
    if (names.isEmpty()
        && parent == file
        && first.isName()
        && words.peek(1).text().equals("tests")) {
      names.add(declare(first.text(), Variable.Role.PRINTED, file, first));
      file.items.add(Item.Break.LINE_END);
    }
    Expr count =
        open
            ? declare(
                "the number of " + (words.sees("tests") ? "tests" : "repetitions"),
                Variable.Role.HIDDEN,
                parent,
                first)
            : count(parent);
    boolean tests = words.skip("tests");
    Block block = new Block(tests ? Block.Kind.TESTS : Block.Kind.TIMES, parent, count);
    if (block.below(file).size() > MAX_DEPTH) {
      throw first.error("blocks may be nested at most " + MAX_DEPTH + " deep");
    } else if (tests
        && (parent != file
            || file.items.stream()
                .anyMatch(item -> item instanceof Block other && other.kind == Block.Kind.TESTS))) {
      throw first.error("a spec has one block of tests, outside all others; write 'times' here");
    } else if (open) {
      words.expect("until");
      block.open = true;
      block.closing = words.skip("end") ? null : closing();
    } else if (!tests) {
      words.expect("times");
    }
    open();
    statements(block);
    if (!words.skip("}")) {
      throw first.error("this block has no closing '}'");
    } else if (block.items.stream().allMatch(Item.Break.EMPTY_LINE::equals)) {
      throw first.error("this block holds no line of the input");
    }
    parent.items.add(block);
  }

  private void open() {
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
    return line;
  }

  private Optional<List<String>> literal() {
    String minus = words.sees("-") && words.peek(1).isNumber() ? words.next().text() : "";
    if (words.peek(0).isNumber()) {
      return Optional.of(List.of(minus + words.next().text()));
    }
    return words.peek(0).isQuoted()
        ? Optional.of(
            Stream.of(bytesOf(words.next().inside()).split("[\\x00- ]+"))
                .filter(word -> !word.isEmpty())
                .toList())
        : Optional.empty();
  }

  /** Inputs are read with one char for each byte. */
  static String bytesOf(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  private void choice(Block parent) {
    words.next();
    words.next();
    open();
    List<Block> options = new ArrayList<>();
    while (!words.skip("}")) {
      if (!words.skip("|") && !words.skip(";")) {
        Block option = new Block(Block.Kind.OPTION, parent, Expr.ONE);
        line(option);
        options.add(option);
      }
    }
    if (options.size() < 2
        || options.size() > MAX_NAMES
        || options.stream().anyMatch(option -> option.items.contains(Item.Break.EMPTY_LINE))) {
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

  private void line(Block block) {
    int before = block.items.size();
    do {
      Optional<List<String>> literal = literal();
      if (literal.isPresent()) {
        literal.get().forEach(text -> block.items.add(new Item.Literal(text)));
        continue;
      } else if (!words.peek(0).isName()) {
        throw words.unexpected(
            words.sees("i")
                ? "another name, since i is a position"
                : "a name, a number or a quoted word");
      }
      SpecWords.Word name = words.next();
      Block holder = block;
      if (words.skip("[")) {
        holder = new Block(Block.Kind.LIST, block, count(block));
        words.expect("]");
        block.items.add(holder);
      }
      if (names.stream()
          .anyMatch(other -> other.name.equals(name.text()) && other.block.contains(block))) {
        throw name.error(
            "'" + name.text() + "' is already used above; give this value another name");
      }
      names.add(declare(name.text(), Variable.Role.PRINTED, holder, name));
    } while (!words.sees(";") && !words.sees("}") && !words.sees("|"));
    block.items.add(block.items.size() == before ? Item.Break.EMPTY_LINE : Item.Break.LINE_END);
  }

  private Variable declare(String name, Variable.Role role, Block block, SpecWords.Word word) {
    if (names.size() >= MAX_NAMES) {
      throw word.error("a spec may have at most " + MAX_NAMES + " names");
    }
    Variable variable = new Variable(name, role, block, word.place());
    block.items.add(variable);
    return variable;
  }

  /**
   * A count may use the values before it that are still in force, and names that are not printed.
   */
  private Expr count(Block block) {
    Expr count =
        new ExprParser(
                words,
                name -> {
                  if (name.text().equals("i")) {
                    return block.loop().position;
                  }
                  List<Variable> known =
                      names.stream().filter(other -> other.name.equals(name.text())).toList();
                  if (known.isEmpty()) {
                    names.add(declare(name.text(), Variable.Role.HIDDEN, block, name));
                    return names.get(names.size() - 1);
                  }
                  return known.stream()
                      .filter(other -> other.block.contains(block))
                      .findFirst()
                      .orElseThrow(
                          () ->
                              name.error(
                                  "'"
                                      + name.text()
                                      + "' has many values, so it cannot count anything here"));
                })
            .count();
    if (count instanceof Expr.Constant constant && constant.value() < 0) {
      throw words.peek(-1).error("a count cannot be negative");
    }
    return count;
  }
}
