package judge.engine.compile;

import static java.util.Objects.requireNonNull;

/** A source did not compile. */
public final class CompileErrorException extends RuntimeException {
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
}
