package judge.model.spec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a block is repeated. It stands for the block wherever the items do not matter. */
public final class Scope {
  /** A list's items stand on one line, and an option is one of a choice's lines. */
  public enum Kind {
    FILE,
    TESTS,
    TIMES,
    LIST,
    OPTION,
    /** The letters of the string before it. A string has this only if a constraint is on them. */
    LETTERS
  }

  /**
   * What ends a block that no number counts.
   *
   * @param line the words of the closing line, none for an empty one; null for the end of the file
   */
  public record Until(@Nullable List<String> line) {}

  public final Kind kind;
  public final Expr count;
  public final @Nullable Until until;

  /** What a constraint calls i. The scope shares its id. */
  public final Name position;

  public Scope(int id, Kind kind, Expr count, @Nullable Until until) {
    this.kind = kind;
    this.count = count;
    this.until = until;
    position = new Name(id, "i", Name.Role.POSITION, "");
  }

  public @Nullable List<String> closingLine() {
    return until == null ? null : until.line();
  }
}
