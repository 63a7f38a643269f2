package judge.engine.spec.generate;

import java.util.List;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Ranges;
import judge.model.spec.Scope;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.text.Units;

/** The text of an input as it is generated, which may not grow past the limit. */
final class GeneratedText {
  /** The input would be larger than any may be. */
  static final class TooLargeException extends RuntimeException {}

  private final BoundedSpec spec;
  private final StringBuilder text = new StringBuilder();
  private boolean inLine;

  GeneratedText(BoundedSpec spec) {
    this.spec = spec;
  }

  /** Where the line's next word is to be appended. */
  StringBuilder word() {
    if (inLine) {
      text.append(' ');
    }
    inLine = true;
    return text;
  }

  void endLine() {
    text.append('\n');
    inLine = false;
    requireRoom(0);
  }

  int length() {
    return text.length();
  }

  boolean hasLineAt(int start, String line) {
    return text.length() > start + line.length()
        && text.substring(start, start + line.length() + 1).equals(line + "\n");
  }

  /** Goes back to the start of a line. */
  void cut(int length) {
    text.setLength(length);
    inLine = false;
  }

  /**
   * Gives up early if what comes next is too large.
   *
   * @param alike whether the repetitions still to come will be as large, as they are unless they
   *     share a budget
   */
  void foresee(long bytes, Scope within, boolean alike, Ranges ranges) {
    if (spec.capped || (bytes < Units.KIB && ranges.low(within.position) > 1)) {
      return;
    }
    long total = bytes;
    for (Scope scope : alike ? spec.layout().repeats(within) : List.<Scope>of()) {
      total = Arithmetic.multiply(total, ranges.left(scope) + 1);
    }
    requireRoom(total);
    text.ensureCapacity((int) (text.length() + total));
  }

  private void requireRoom(long bytes) {
    if (Arithmetic.add(text.length(), bytes) > Spec.MAX_INPUT_BYTES) {
      throw spec.capped
          ? new BadInputException(
              spec.tree.origin()
                  + ": a generated input may have at most "
                  + Units.size(Spec.MAX_INPUT_BYTES))
          : new TooLargeException();
    }
  }

  byte[] bytes() {
    // By way of a string, a large input would be held three times.
    byte[] bytes = new byte[text.length()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) text.charAt(i);
    }
    return bytes;
  }
}
