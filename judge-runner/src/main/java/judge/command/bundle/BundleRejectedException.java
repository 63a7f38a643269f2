package judge.command.bundle;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The judge would reject this solution as it is written: the solution's fault, exit status 1. */
public final class BundleRejectedException extends RuntimeException {
  private static final int MAX_SHOWN = 50;

  private final transient @Nullable Bundle uncompiled;

  public BundleRejectedException(String message) {
    this(message, (Bundle) null);
  }

  public BundleRejectedException(String message, @Nullable Bundle uncompiled) {
    super(message);
    this.uncompiled = uncompiled;
  }

  public BundleRejectedException(String headline, List<?> errors) {
    this(headline + listed(errors));
  }

  /**
   * The bundle, if all that is wrong is that the local compiler refused it. The judge's may not.
   */
  public Optional<Bundle> uncompiled() {
    return Optional.ofNullable(uncompiled);
  }

  private static String listed(List<?> errors) {
    List<String> lines =
        errors.stream().map(Object::toString).distinct().limit(MAX_SHOWN + 1).toList();
    StringBuilder text = new StringBuilder();
    lines.stream().limit(MAX_SHOWN).forEach(line -> text.append('\n').append(line));
    if (lines.size() > MAX_SHOWN) {
      text.append("\nand more");
    }
    return text.toString().replace("\n", "\n  ");
  }
}
