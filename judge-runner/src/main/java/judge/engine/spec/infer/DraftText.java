package judge.engine.spec.infer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import judge.engine.spec.constraint.Ranges;
import judge.model.spec.Block;
import judge.model.spec.Expr;
import judge.model.spec.Item;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;

/** Writes a guessed layout as a spec, to which the user adds the statement's bounds. */
final class DraftText {
  private DraftText() {}

  /** The lines of the input, without their types. */
  static String layout(GuessedLayout guess) {
    return String.join("\n", statements(guess.layout().root().items()));
  }

  /** The layout and its types, with a comment for each bound that is missing. */
  static String whole(GuessedLayout guess) {
    Layout layout = guess.layout();
    List<String> lines = new ArrayList<>(List.of(layout(guess)));
    guess.spec.rules().stream()
        .filter(rule -> rule.left() == Expr.ONE)
        .forEach(rule -> lines.add(rule.right() + " >= 1"));
    for (Name name : layout.printed()) {
      ValueType type = layout.type(name);
      String letters =
          type.isString()
              ? letters(
                  guess.letters(name),
                  requireNonNull(guess.seen.get(name)).stream()
                      .mapToInt(InputText.Token::length)
                      .sum())
              : "";
      if (type.isString() || type.places() > 0) {
        lines.add(
            name.text
                + (type.places() > 0
                    ? " is real(" + type.places() + ")"
                    : type.line()
                        ? " is line"
                        : letters.isEmpty() ? " is word" : " in [" + letters + "]"));
      }
    }
    guess.lengths.forEach(
        (string, length) -> lines.add(layout.label(string) + " = " + length.text));
    layout.printed().stream()
        .filter(name -> !guess.lengths.containsKey(name))
        .forEach(name -> lines.add("# ? <= " + layout.label(name) + " <= ?"));
    return String.join("\n", lines);
  }

  /** Samples show a few letters of a long alphabet, and all of a short one many times over. */
  private static String letters(String seen, int total) {
    int few = total < 3 * seen.length() ? 1 : 3;
    return seen.replaceAll("[\\]\\\\\\-,^'\"]", "\\\\$0")
        .replaceAll("[a-z]{" + few + ",}", "a-z")
        .replaceAll("[A-Z]{" + (2 * few - 1) + ",}", "A-Z")
        .replaceAll("\\d*[2-9]", "0-9");
  }

  private static List<String> statements(List<Item> items) {
    List<String> statements = new ArrayList<>();
    List<String> line = new ArrayList<>();
    for (Item item : items) {
      if (item instanceof Name name) {
        line.addAll(name.role == Name.Role.PRINTED ? List.of(name.text) : List.of());
      } else if (item instanceof Item.Literal literal) {
        line.add(literal(literal.text()));
      } else if (item instanceof Item.Choice choice) {
        statements.add(
            choice.options().stream()
                .map(option -> statements(option.items()).get(0))
                .collect(Collectors.joining(" | ", "one of {", "}")));
      } else if (item instanceof Block block && block.scope().kind == Scope.Kind.LIST) {
        line.add(block.names().get(0).text + "[" + count(block.scope().count) + "]");
      } else if (item instanceof Block block) {
        statements.add(repetition(block.scope(), statements(block.items())));
      } else {
        statements.add(line.isEmpty() ? "\"\"" : String.join(" ", line));
        line.clear();
      }
    }
    return statements;
  }

  private static String repetition(Scope scope, List<String> inner) {
    if (scope.kind == Scope.Kind.TIMES) {
      return count(scope.count) + " times {" + String.join("; ", inner) + "}";
    }
    List<String> closing = scope.closingLine();
    String head =
        scope.until == null
            ? count(scope.count) + " tests"
            : "tests until "
                + (closing == null
                    ? "end"
                    : closing.stream().map(DraftText::literal).collect(Collectors.joining(" ")));
    return head + " {\n  " + String.join("\n  ", inner) + "\n}";
  }

  private static String literal(String word) {
    return word.matches("-?\\d+") ? word : '"' + word + '"';
  }

  /** No guessed count needs brackets. */
  private static String count(Expr count) {
    if (count instanceof Expr.Binary both) {
      boolean glued = both.operator() == Operator.TIMES && both.left() instanceof Expr.Constant;
      return count(both.left()) + (glued ? "" : both.operator().symbol) + count(both.right());
    }
    return count instanceof Name name ? name.text : Long.toString(Ranges.valueOf(count));
  }
}
