package judge.model.problem;

import org.jspecify.annotations.Nullable;

/**
 * The files in a solution's working folder that take the place of its standard streams.
 *
 * @param input null for standard input
 * @param output null for standard output
 */
public record NamedFiles(@Nullable String input, @Nullable String output) {
  public static final NamedFiles NONE = new NamedFiles(null, null);

  /**
   * @throws IllegalArgumentException unless each is a plain file name
   */
  public NamedFiles {
    requirePlain(input);
    requirePlain(output);
  }

  private static void requirePlain(@Nullable String name) {
    if (name != null && (!name.matches("[^/\\\\:\\p{Cntrl}]{1,200}") || name.matches("[. ]+"))) {
      throw new IllegalArgumentException(
          "'" + name + "' is not a plain file name, such as barn.in");
    }
  }

  public boolean any() {
    return input != null || output != null;
  }
}
