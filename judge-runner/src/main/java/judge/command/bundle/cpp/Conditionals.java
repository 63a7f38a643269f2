package judge.command.bundle.cpp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The #if branches that are open at a point of the source, and what is known there of macros. */
final class Conditionals {
  private static final int MAX_CONDITION_LENGTH = 2000;
  private static final Pattern DEFINED =
      Pattern.compile("defined(?:\\s+(\\w+)|\\s*\\(\\s*(\\w+)\\s*\\))");

  /**
   * @param id tells apart branches that are otherwise alike
   * @param earlier whether an earlier branch of its group was taken
   */
  private record Branch(int id, Truth taken, Truth earlier) {}

  /**
   * @param value null after #undef
   * @param within the uncertain branches that it was made in, outside of which it may not hold
   */
  private record Definition(@Nullable String value, List<Branch> within) {}

  private final List<Branch> open = new ArrayList<>();
  private final Map<String, Definition> macros = new HashMap<>();
  private final Function<String, Truth> predefined;
  private int branches;

  /** {@code predefined} says whether a macro that the sources have not mentioned is defined. */
  Conditionals(Function<String, Truth> predefined) {
    this.predefined = predefined;
  }

  /** Starts a group. */
  void open(Truth condition) {
    open.add(new Branch(branches++, condition, Truth.FALSE));
  }

  /** Goes on to the group's next branch. */
  void next(String condition) {
    if (!open.isEmpty()) {
      Branch last = open.remove(open.size() - 1);
      Truth earlier = last.earlier.or(last.taken);
      open.add(new Branch(branches++, earlier.not().and(evaluate(condition)), earlier));
    }
  }

  void close() {
    if (!open.isEmpty()) {
      open.remove(open.size() - 1);
    }
  }

  /** Whether the compiler reads the code at this point. */
  Truth reached() {
    return open.stream().map(Branch::taken).reduce(Truth.TRUE, Truth::and);
  }

  /** Follows a #define, or with null an #undef. */
  void define(String name, @Nullable String value) {
    if (reached() != Truth.FALSE) {
      macros.put(name, new Definition(value, uncertain()));
    }
  }

  Truth isDefined(String name) {
    Definition known = macros.get(name);
    if (known == null) {
      return predefined.apply(name);
    }
    return uncertain().containsAll(known.within) ? Truth.of(known.value != null) : Truth.UNKNOWN;
  }

  /** The macro's value, if the sources have certainly given it one. */
  Optional<String> value(String name) {
    return Optional.ofNullable(macros.get(name))
        .filter(any -> isDefined(name) == Truth.TRUE)
        .map(Definition::value);
  }

  private List<Branch> uncertain() {
    return open.stream().filter(branch -> branch.taken == Truth.UNKNOWN).toList();
  }

  /** Knows !, the logical operators, defined, and single names and numbers. The rest is unknown. */
  Truth evaluate(String condition) {
    String text = condition.strip();
    if (text.length() > MAX_CONDITION_LENGTH || outsideBrackets(text, "?") >= 0) {
      return Truth.UNKNOWN;
    }
    for (String operator : List.of("||", "&&")) {
      int at = outsideBrackets(text, operator);
      if (at >= 0) {
        Truth left = evaluate(text.substring(0, at));
        Truth right = evaluate(text.substring(at + 2));
        return operator.equals("||") ? left.or(right) : left.and(right);
      }
    }
    Matcher defined = DEFINED.matcher(text);
    if (defined.matches()) {
      return isDefined(Objects.requireNonNullElse(defined.group(1), defined.group(2)));
    } else if (text.chars()
        .anyMatch(
            c ->
                "=<>+-*/%&|^,".indexOf(c) >= 0
                    && outsideBrackets(text, Character.toString(c)) >= 0)) {
      return Truth.UNKNOWN;
    } else if (text.startsWith("!")) {
      return evaluate(text.substring(1)).not();
    } else if (text.startsWith("(") && text.endsWith(")")) {
      return evaluate(text.substring(1, text.length() - 1));
    }
    String word = value(text).orElse(text);
    if (word.matches("\\d+")) {
      return Truth.of(!word.matches("0+"));
    }
    return text.matches("\\w+") && !text.equals("true") && isDefined(text) == Truth.FALSE
        ? Truth.FALSE
        : Truth.UNKNOWN;
  }

  private static int outsideBrackets(String text, String operator) {
    int depth = 0;
    for (int i = 0; i < text.length(); i++) {
      depth += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
      if (depth == 0 && text.startsWith(operator, i)) {
        return i;
      }
    }
    return -1;
  }
}
