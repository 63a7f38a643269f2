import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the solver did with one input. */
record Run(int status, String out, String err) {
  static Run success(String out) {
    return new Run(0, out, "");
  }

  static Run of(String input) throws IOException {
    return inPieces(input, Integer.MAX_VALUE);
  }

  /** Hands the input over at most this many bytes at a time, as a pipe may. */
  static Run inPieces(String input, int piece) throws IOException {
    ByteArrayInputStream in =
        new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, Math.min(length, piece));
          }
        };
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Main.run(in, new PrintStream(out), new PrintStream(err));
    return new Run(status, out.toString(), err.toString());
  }

  /** Runs the solver in a JVM of its own with a heap of 16 MiB. */
  static Run inSmallHeap(String input, Path folder) throws IOException, InterruptedException {
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(java, "-Xmx16m", "-cp", "target/classes", "Main")
            .redirectInput(Files.writeString(folder.resolve("in"), input).toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // These could raise the heap, and the JVM announces them on standard error.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
    return new Run(builder.start().waitFor(), Files.readString(out), Files.readString(err));
  }
}
