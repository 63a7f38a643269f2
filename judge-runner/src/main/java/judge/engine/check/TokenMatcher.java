package judge.engine.check;

import java.io.IOException;
import java.util.Arrays;
import judge.model.problem.Comparison;
import org.jspecify.annotations.Nullable;

/** Walks an answer and an output side by side, in constant memory. It serves every mode. */
final class TokenMatcher {
  private final TokenCursor answer;
  private final TokenCursor output;
  private final Comparison.Mode mode;
  private final boolean ignoreCase;
  private final @Nullable Tolerance tolerance;
  private @Nullable Difference layout;

  TokenMatcher(TokenCursor answer, TokenCursor output, Comparison comparison) {
    this.answer = answer;
    this.output = output;
    this.mode = comparison.mode();
    this.ignoreCase = comparison.ignoreCase();
    this.tolerance = comparison.tolerant() ? new Tolerance(comparison) : null;
  }

  /**
   * The first token that differs or, if none does, the first gap that does; null if all is well.
   */
  @Nullable Difference firstDifference() throws IOException {
    while (true) {
      long gapInAnswer = answer.offset();
      long gapInOutput = output.offset();
      gap();
      long inAnswer = answer.offset();
      long inOutput = output.offset();
      if (answer.peek() == TokenCursor.END && output.peek() == TokenCursor.END) {
        return layout;
      } else if (!token()) {
        return new Difference(
            /* layout= */ false,
            new Difference.Place(inAnswer, inOutput),
            new Difference.Place(gapInAnswer, gapInOutput));
      }
    }
  }

  /**
   * Passes one token that matches or, where the bytes are the same, as many as are in the window.
   */
  private boolean token() throws IOException {
    int expected = answer.token();
    int got = output.token();
    int window = answer.bytes.length;
    if (expected == 0 || got == 0) {
      return false;
    }
    while (expected == got && sameText(expected)) {
      answer.at += expected;
      output.at += got;
      if (expected < window) {
        skipEqualBytes();
        return true;
      }
      // The rest of a token that is longer than the window, which is never taken for a number.
      expected = answer.token();
      got = expected == window && output.startsWith(answer) ? window : output.token();
      if (expected != got || !sameText(expected)) {
        return false;
      }
    }
    if (tolerance == null
        || expected == window
        || got == window
        || !tolerance.accepts(answer, expected, output, got)) {
      return false;
    }
    answer.at += expected;
    output.at += got;
    return true;
  }

  private boolean sameText(int length) {
    if (length > 64
        && Arrays.equals(
            answer.bytes,
            answer.at,
            answer.at + length,
            output.bytes,
            output.at,
            output.at + length)) {
      return true;
    }
    for (int i = 0; i < length; i++) {
      int a = answer.bytes[answer.at + i];
      int b = output.bytes[output.at + i];
      if (a != b && !(ignoreCase && (a ^ b) == 0x20 && (a | 0x20) >= 'a' && (a | 0x20) <= 'z')) {
        return false;
      }
    }
    return true;
  }

  /** Jumps to the end of the last token that both windows hold whole, with all before it equal. */
  private void skipEqualBytes() {
    int most = Math.min(answer.end - answer.at, output.end - output.at);
    int mismatch =
        Arrays.mismatch(
            answer.bytes, answer.at, answer.at + most, output.bytes, output.at, output.at + most);
    int same = (mismatch < 0 ? most : mismatch) - 1;
    while (same > 0
        && !(TokenCursor.isSpace(answer.bytes[answer.at + same])
            && !TokenCursor.isSpace(answer.bytes[answer.at + same - 1]))) {
      same--;
    }
    answer.at += Math.max(0, same);
    output.at += Math.max(0, same);
  }

  /** Passes the white space on both sides, noting the first that the mode does not forgive. */
  private void gap() throws IOException {
    if (layout == null && mode != Comparison.Mode.TOKENS) {
      layout =
          mode == Comparison.Mode.EXACT
              ? exactGap()
              : mode == Comparison.Mode.WORDS ? wordsGap() : linesGap();
    }
    answer.skipGap();
    output.skipGap();
  }

  private @Nullable Difference exactGap() throws IOException {
    while (TokenCursor.isSpace(answer.peek()) && answer.peek() == output.peek()) {
      answer.at++;
      output.at++;
    }
    if (!TokenCursor.isSpace(answer.peek()) && !TokenCursor.isSpace(output.peek())) {
      return null;
    }
    Difference.Place place = new Difference.Place(answer.offset(), output.offset());
    return new Difference(/* layout= */ true, place, place);
  }

  private @Nullable Difference linesGap() throws IOException {
    for (Difference found = exactGap(); found != null; found = exactGap()) {
      // What differs is forgiven if nothing follows it on either line, or in the whole answer.
      if (!answer.toLineEnd() || !output.toLineEnd()) {
        answer.skipGap();
        return answer.peek() == TokenCursor.END ? null : found;
      }
    }
    return null;
  }

  private @Nullable Difference wordsGap() throws IOException {
    Difference.Place place = new Difference.Place(answer.offset(), output.offset());
    while (answer.toLineEnd() == output.toLineEnd()) {
      if (answer.peek() != '\n') {
        return null;
      }
      answer.at++;
      output.at++;
      place = new Difference.Place(answer.offset(), output.offset());
    }
    answer.skipGap();
    return answer.peek() == TokenCursor.END
        ? null
        : new Difference(/* layout= */ true, place, place);
  }
}
