package judge.engine.spec;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;

/**
 * Writes a checker in which the reading of each sub-test is done, and one function is left to fill
 * in.
 */
public final class CheckerSource {
  private static final String RESERVED =
      "and as bool break case char class const def del do double else for from if in int is long new not or out pass return this try while with answer output test input"
          .replace(" ", "|");

  private final boolean python;
  private final List<String> code = new ArrayList<>();
  private final Set<String> fields = new LinkedHashSet<>();

  private CheckerSource(boolean python) {
    this.python = python;
  }

  public static String of(InputSpec spec, boolean python) {
    CheckerSource source = new CheckerSource(python);
    source.items(spec.file, 1);
    if (!spec.hasTests()) {
      source.add(1, "judge(test)");
    }
    return TextFiles.resource("/judge/spec/checker." + (python ? "py" : "cpp") + ".txt")
        .replace("{fields}", String.join("\n", source.fields))
        .replace("{reading}", String.join("\n", source.code));
  }

  private void add(int depth, String statement) {
    code.add(
        (python ? "    " : "  ").repeat(depth)
            + statement
            + (python || statement.matches(".*[{}]") ? "" : ";"));
  }

  private void open(int depth, String pythonHead, String cppHead) {
    add(depth, python ? pythonHead + ":" : cppHead + " {");
  }

  private void close(int depth) {
    if (!python) {
      add(depth, "}");
    }
  }

  private static String field(Variable variable) {
    return "test." + variable.name.replaceFirst("^(" + RESERVED + ")$", "$1_");
  }

  /** The blocks within a sub-test that repeat a name, for each of which it is a list. */
  private static List<Block> loops(Block block) {
    return block.below(block.test()).stream().filter(one -> one.kind != Block.Kind.OPTION).toList();
  }

  /** The innermost list of a name that is being filled, from within so many of its loops. */
  private String list(Variable variable, int depth) {
    return field(variable) + (python ? "[-1]" : ".back()").repeat(Math.max(0, depth - 1));
  }

  private void items(Block block, int depth) {
    for (Item item : block.items) {
      if (item instanceof Variable variable && variable.role == Variable.Role.PRINTED) {
        read(variable, depth);
      } else if (item instanceof Item.Literal
          && !(block.kind == Block.Kind.OPTION && item == block.items.get(0))) {
        add(depth, "input.word()");
      } else if (item instanceof Block inner) {
        repeat(inner, depth);
      } else if (item instanceof Item.Choice choice) {
        choose(choice, depth);
      }
    }
  }

  private void read(Variable variable, int depth) {
    int lists = loops(variable.block).size();
    String type =
        variable.isString()
            ? (python ? "str" : "string")
            : variable.places > 0 ? (python ? "float" : "double") : python ? "int" : "long long";
    String name = field(variable).substring("test.".length());
    fields.add(
        python
            ? "    " + name + ": " + "list[".repeat(lists) + type + "]".repeat(lists)
            : "  " + "vector<".repeat(lists) + type + ">".repeat(lists) + " " + name + ";");
    String value =
        "input."
            + (variable.line
                ? "line"
                : variable.isString() ? "word" : variable.places > 0 ? "real" : "integer")
            + "()";
    add(
        depth,
        lists == 0
            ? field(variable) + " = " + value
            : list(variable, lists) + (python ? ".append(" : ".push_back(") + value + ")");
  }

  private void repeat(Block block, int depth) {
    List<Variable> inside = new ArrayList<>();
    block.collect(new ArrayList<>(), inside);
    int level = loops(block).size();
    inside.stream()
        .filter(name -> name.role == Variable.Role.PRINTED && block.kind != Block.Kind.TESTS)
        .map(
            name ->
                level == 1
                    ? field(name) + (python ? " = []" : ".clear()")
                    : list(name, level - 1) + (python ? ".append([])" : ".emplace_back()"))
        .distinct()
        .forEach(statement -> add(depth, statement));
    String index = "i" + block.position.slot;
    if (block.open || block.count.variables().anyMatch(name -> name.role == Variable.Role.HIDDEN)) {
      String ends =
          "input.ends("
              + (block.kind == Block.Kind.LIST
                  ? "\"\\n\""
                  : '"'
                      + String.join(
                              " ", Objects.requireNonNullElse(block.closing, List.of("<the end>")))
                          .replace("\"", "\\\"")
                      + '"')
              + ")";
      open(depth, "while not " + ends, "while (!" + ends + ")");
    } else {
      open(
          depth,
          "for " + index + " in range(1, " + written(block.count) + " + 1)",
          "for (long long "
              + index
              + " = 1; "
              + index
              + " <= "
              + written(block.count)
              + "; "
              + index
              + "++)");
    }
    items(block, depth + 1);
    if (block.kind == Block.Kind.TESTS) {
      add(depth + 1, "judge(test)");
    }
    if (block.kind == Block.Kind.TESTS && !python && fields.contains("  vector<string> kinds;")) {
      add(depth + 1, "test.kinds.clear()");
    }
    close(depth);
  }

  /**
   * The first words of the lines are kept in the list kinds, and each other name has a value only
   * for its own lines.
   */
  private void choose(Item.Choice choice, int depth) {
    fields.add(python ? "    kinds: list[str]" : "  vector<string> kinds;");
    add(depth, "test.kinds." + (python ? "append" : "push_back") + "(input.word())");
    for (Block option : choice.options()) {
      if (!(option.items.get(0) instanceof Item.Literal first)) {
        throw new BadInputException(
            "a checker can be written only where each line of a 'one of' starts with a word of its own");
      }
      String word = '"' + first.text().replace("\\", "\\\\") + '"';
      open(depth, "if test.kinds[-1] == " + word, "if (test.kinds.back() == " + word + ")");
      add(depth + 1, python ? "pass" : "{}");
      items(option, depth + 1);
      close(depth);
    }
  }

  private String written(Expr expr) {
    if (expr instanceof Variable variable) {
      return variable.role == Variable.Role.POSITION
          ? "i" + variable.slot
          : list(variable, loops(variable.block).size() + 1);
    } else if (expr instanceof Expr.Binary both) {
      String function =
          switch (both.sign()) {
            case 'm' -> python ? "min" : "min<long long>";
            case 'M' -> python ? "max" : "max<long long>";
            case '^' -> python ? "pow" : "(long long) pow";
            default -> "";
          };
      return function
          + "("
          + written(both.left())
          + (!function.isEmpty()
              ? ", "
              : both.sign() == '/' && python ? " // " : " " + both.sign() + " ")
          + written(both.right())
          + ")";
    }
    return Long.toString(((Expr.Constant) expr).value());
  }
}
