package judge.command.bundle;

import java.util.List;

/** The judge would reject this solution as it is written: the solution's fault, exit status 1. */
public final class BundleRejectedException extends RuntimeException {
  private static final int MAX_SHOWN = 50;

  BundleRejectedException(String message) {
    super(message);
  }

  BundleRejectedException(String headline, List<?> errors) {
    super(headline + listed(errors));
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
