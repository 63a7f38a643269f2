import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Times two programs on one input and prints the ratio of their median wall times. They take turns,
 * so that a change in the machine's load falls on both, and every output must be the same bytes.
 */
class Solvers {
  private static final String USAGE =
      """
      usage: java bench/Solvers.java INPUT BASELINE CANDIDATE [RUNS]
      Each command is one argument and is split at spaces. RUNS defaults to 15.""";

  public static void main(String[] args) throws InterruptedException {
    if (args.length < 3
        || args.length > 4
        || args.length == 4 && !args[3].matches("[1-9]\\d{0,5}")) {
      System.err.println(USAGE);
      System.exit(2);
    }
    int runs = args.length == 4 ? Integer.parseInt(args[3]) : 15;
    try {
      compare(Path.of(args[0]), args[1], args[2], runs);
    } catch (IOException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  private static void compare(Path input, String baseline, String candidate, int runs)
      throws IOException, InterruptedException {
    Path expected = scratchFile();
    Path actual = scratchFile();
    // Untimed: it fixes the expected bytes and brings the input into the page cache.
    run(baseline, input, expected);
    List<String> commands = List.of(baseline, candidate);
    double[][] millis = new double[commands.size()][runs];
    for (int round = 0; round < runs; round++) {
      for (int i = 0; i < commands.size(); i++) {
        millis[i][round] = run(commands.get(i), input, actual);
        long offset = Files.mismatch(expected, actual);
        if (offset >= 0) {
          throw new IOException(
              commands.get(i) + ": output differs from the baseline's at byte " + (offset + 1));
        }
      }
    }
    double baselineMedian = report("baseline", millis[0]);
    double candidateMedian = report("candidate", millis[1]);
    System.out.printf(Locale.ROOT, "ratio     %7.3f%n", candidateMedian / baselineMedian);
  }

  /** Returns the wall time in milliseconds, process start included. */
  private static double run(String command, Path input, Path output)
      throws IOException, InterruptedException {
    // Emptied here, so that a program does not pay for dropping the last one's output.
    Files.write(output, new byte[0]);
    ProcessBuilder builder =
        new ProcessBuilder(command.strip().split(" +"))
            .redirectInput(input.toFile())
            .redirectOutput(Redirect.appendTo(output.toFile()))
            .redirectError(Redirect.INHERIT);
    long start = System.nanoTime();
    int status = builder.start().waitFor();
    long nanos = System.nanoTime() - start;
    if (status != 0) {
      throw new IOException(command + ": exit status " + status);
    }
    return nanos / 1e6;
  }

  /** Prints one program's times and returns their median. */
  private static double report(String name, double[] millis) {
    Arrays.sort(millis);
    int last = millis.length - 1;
    double median = (millis[last / 2] + millis[(last + 1) / 2]) / 2;
    System.out.printf(
        Locale.ROOT, "%-9s %7.1f ms median, %.1f to %.1f%n", name, median, millis[0], millis[last]);
    return median;
  }

  private static Path scratchFile() throws IOException {
    Path file = Files.createTempFile("solvers", ".out");
    file.toFile().deleteOnExit();
    return file;
  }
}
