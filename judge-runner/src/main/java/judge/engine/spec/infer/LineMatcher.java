package judge.engine.spec.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Ranges;
import judge.model.spec.Block;
import judge.model.spec.Expr;
import judge.model.spec.Item;
import judge.model.spec.Name;
import judge.model.spec.Scope;
import org.jspecify.annotations.Nullable;

/**
 * Holds a guessed layout against the lines of a sample. It looks only at how many words each line
 * has, so it is quick.
 */
final class LineMatcher {
  private final List<InputText.Line> lines;
  private final Ranges values;
  private final @Nullable Map<Name, List<InputText.Token>> seen;
  private int token;

  /** The first line that is not taken. */
  int line;

  /**
   * @param seen where the values of each name are collected; null if they are not wanted
   */
  LineMatcher(InputText text, @Nullable Map<Name, List<InputText.Token>> seen) {
    this(text.filled, new Ranges(LayoutSearch.MAX_IDS), seen);
  }

  private LineMatcher(
      List<InputText.Line> lines, Ranges values, @Nullable Map<Name, List<InputText.Token>> seen) {
    this.lines = lines;
    this.values = values;
    this.seen = seen;
  }

  /** Another that goes on from here. It may set names that this one has not. */
  LineMatcher branch() {
    LineMatcher branch = new LineMatcher(lines, values, null);
    branch.line = line;
    return branch;
  }

  /** The lines from one up to those not taken. */
  List<InputText.Line> since(int from) {
    return lines.subList(from, line);
  }

  List<InputText.Line> rest() {
    return lines.subList(line, lines.size());
  }

  /** -1 unless it is made of numbers that can count. */
  long value(Expr count) {
    return values.knows(count) ? Math.max(-1, values.low(count)) : -1;
  }

  private int left() {
    return line < lines.size() ? lines.get(line).width() - token : 0;
  }

  /** Whether the lines go on as the items say. */
  boolean takes(List<Item> items) {
    for (int i = 0; i < items.size(); i++) {
      Item item = items.get(i);
      if (item instanceof Block block
          ? !repeats(block)
          : item instanceof Name name ? !takes(name) : token > 0 && left() > 0) {
        return false;
      } else if (item instanceof Item.Break && token > 0) {
        line++;
        token = 0;
      }
    }
    return true;
  }

  private boolean takes(Name name) {
    if (name.role == Name.Role.HIDDEN) {
      values.set(name, left(), left());
      return left() > 0;
    } else if (left() == 0) {
      return false;
    }
    InputText.Token word = lines.get(line).tokens().get(token++);
    boolean counts = word.value() >= 0 && word.value() <= Integer.MAX_VALUE;
    values.set(
        name, counts ? word.value() : -Arithmetic.ANY, counts ? word.value() : Arithmetic.ANY);
    if (seen != null) {
      seen.computeIfAbsent(name, any -> new ArrayList<>()).add(word);
    }
    return true;
  }

  private boolean repeats(Block block) {
    Scope scope = block.scope();
    boolean list = scope.kind == Scope.Kind.LIST;
    long count = scope.until == null ? value(scope.count) : lines.size();
    if (count < 0 || count > (list ? left() : lines.size() + 1)) {
      return false;
    } else if (list && seen == null) {
      token += (int) count;
      return true;
    }
    int end =
        scope.until == null
            ? Integer.MAX_VALUE
            : lines.size() - (scope.closingLine() == null ? 0 : 1);
    for (long position = 1; position <= count && line < end; position++) {
      values.set(scope.position, position, position);
      if (!takes(block.items())) {
        return false;
      }
    }
    return scope.closingLine() == null || line++ == end;
  }
}
