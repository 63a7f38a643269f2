package judge.command.bundle.java;

/** A stretch of a source's text, from {@code start} up to but not including {@code end}. */
record Span(int start, int end) {
  /** False for the trees that javac makes up, such as a default constructor. */
  boolean isWritten() {
    return start >= 0 && end > start;
  }
}
