package judge.engine.spec;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import judge.model.spec.Block;
import judge.model.spec.Expr;
import judge.model.spec.Item;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;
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

  private final Layout layout;
  private final boolean python;
  private final List<String> code = new ArrayList<>();
  private final Set<String> fields = new LinkedHashSet<>();

  private CheckerSource(Layout layout, boolean python) {
    this.layout = layout;
    this.python = python;
  }

  public static String of(InputSpec spec, boolean python) {
    CheckerSource source = new CheckerSource(spec.layout(), python);
    source.items(spec.layout().root(), 1);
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

  private static String field(Name name) {
    return "test." + name.text.replaceFirst("^(" + RESERVED + ")$", "$1_");
  }

  /** The innermost list of a name that is being filled, from within so many of its loops. */
  private String list(Name name, int depth) {
    return field(name) + (python ? "[-1]" : ".back()").repeat(Math.max(0, depth - 1));
  }

  private void items(Block block, int depth) {
    for (Item item : block.items()) {
      if (item instanceof Name name && name.role == Name.Role.PRINTED) {
        read(name, depth);
      } else if (item instanceof Item.Literal
          && !(block.scope().kind == Scope.Kind.OPTION && item == block.items().get(0))) {
        add(depth, "input.word()");
      } else if (item instanceof Block inner && inner.scope().kind != Scope.Kind.LETTERS) {
        repeat(inner, depth);
      } else if (item instanceof Item.Choice choice) {
        choose(choice, depth);
      }
    }
  }

  private void read(Name name, int depth) {
    int lists = layout.loops(layout.scopeOf(name)).size();
    String type =
        layout.type(name).isString()
            ? (python ? "str" : "string")
            : layout.type(name).places() > 0
                ? (python ? "float" : "double")
                : python ? "int" : "long long";
    String member = field(name).substring("test.".length());
    fields.add(
        python
            ? "    " + member + ": " + "list[".repeat(lists) + type + "]".repeat(lists)
            : "  " + "vector<".repeat(lists) + type + ">".repeat(lists) + " " + member + ";");
    String value =
        "input."
            + (layout.type(name).line()
                ? "line"
                : layout.type(name).isString()
                    ? "word"
                    : layout.type(name).places() > 0 ? "real" : "integer")
            + "()";
    add(
        depth,
        lists == 0
            ? field(name) + " = " + value
            : list(name, lists) + (python ? ".append(" : ".push_back(") + value + ")");
  }

  private void repeat(Block block, int depth) {
    Scope scope = block.scope();
    int level = layout.loops(scope).size();
    layout.namesIn(scope).stream()
        .filter(name -> name.role == Name.Role.PRINTED && block.scope().kind != Scope.Kind.TESTS)
        .map(
            name ->
                level == 1
                    ? field(name) + (python ? " = []" : ".clear()")
                    : list(name, level - 1) + (python ? ".append([])" : ".emplace_back()"))
        .distinct()
        .forEach(statement -> add(depth, statement));
    String index = "i" + scope.position.id;
    if (scope.until != null
        || scope.count.names().stream().anyMatch(name -> name.role == Name.Role.HIDDEN)) {
      String ends =
          "input.ends("
              + (block.scope().kind == Scope.Kind.LIST
                  ? "\"\\n\""
                  : '"'
                      + String.join(
                              " ",
                              Objects.requireNonNullElse(scope.closingLine(), List.of("<the end>")))
                          .replace("\"", "\\\"")
                      + '"')
              + ")";
      open(depth, "while not " + ends, "while (!" + ends + ")");
    } else {
      open(
          depth,
          "for " + index + " in range(1, " + written(scope.count) + " + 1)",
          "for (long long "
              + index
              + " = 1; "
              + index
              + " <= "
              + written(scope.count)
              + "; "
              + index
              + "++)");
    }
    items(block, depth + 1);
    if (block.scope().kind == Scope.Kind.TESTS) {
      add(depth + 1, "judge(test)");
    }
    if (block.scope().kind == Scope.Kind.TESTS
        && !python
        && fields.contains("  vector<string> kinds;")) {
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
      if (!(option.items().get(0) instanceof Item.Literal first)) {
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
    if (expr instanceof Name name) {
      return name.role == Name.Role.POSITION
          ? "i" + name.id
          : list(name, layout.loops(layout.scopeOf(name)).size() + 1);
    } else if (expr instanceof Expr.Binary both) {
      String function =
          switch (both.operator()) {
            case MIN -> python ? "min" : "min<long long>";
            case MAX -> python ? "max" : "max<long long>";
            case GCD -> python ? "__import__('math').gcd" : "__gcd<long long>";
            case POWER -> python ? "pow" : "(long long) pow";
            default -> "";
          };
      return function
          + "("
          + written(both.left())
          + (!function.isEmpty()
              ? ", "
              : both.operator() == Operator.DIVIDE && python
                  ? " // "
                  : " " + both.operator().symbol + " ")
          + written(both.right())
          + ")";
    }
    return Long.toString(((Expr.Constant) expr).value());
  }
}
