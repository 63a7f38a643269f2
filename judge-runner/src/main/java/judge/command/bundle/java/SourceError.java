package judge.command.bundle.java;

/** Something wrong at an offset of one source. */
record SourceError(SourceFile file, int offset, String message) {
  @Override
  public String toString() {
    return file.place(offset) + ": " + message;
  }
}
