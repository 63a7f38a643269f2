package judge.engine.compile;

import static java.util.Objects.requireNonNull;

/** A source did not compile. */
public final class CompileErrorException extends RuntimeException {
  private static final int MAX_PLAIN_LINES = 12;

  private final String text;

  public CompileErrorException(String headline, String text) {
    super(headline);
    this.text = text;
  }

  public String headline() {
    return requireNonNull(getMessage());
  }

  /** What the compiler said. */
  public String text() {
    return text;
  }

  /**
   * The same, but a long text is without the notes that follow each error in a template, which run
   * to pages.
   */
  public String errors() {
    StringBuilder kept = new StringBuilder();
    boolean keeping = false;
    for (String line : text.lines().toList()) {
      keeping =
          line.matches("\\s+\\d* *\\|.*")
              ? keeping
              : line.matches(".*(\\berror\\b|required from here).*");
      kept.append(keeping ? line + "\n" : "");
    }
    return text.lines().count() > MAX_PLAIN_LINES && text.contains(": note: ") && !kept.isEmpty()
        ? kept.toString()
        : text;
  }
}
