import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Compares the rate of {@code judge stress} on Villa with that of {@code oj generate-input --hack},
 * given the same generator, reference and correct solution. Run it from the checkout:
 *
 * <pre>java bench/Stress.java PATH_OF_OJ [INPUTS [ROUNDS]]</pre>
 */
class Stress {
  private static final String SOLUTION = "solver-villa/src/main/java/Main.java";

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length == 0) {
      System.err.println("usage: java bench/Stress.java PATH_OF_OJ [INPUTS [ROUNDS]]");
      System.exit(2);
    }
    String inputs = args.length > 1 ? args[1] : "200";
    double[] ratios = new double[args.length > 2 ? Integer.parseInt(args[2]) : 3];
    Path work = Files.createTempDirectory("stress-bench");
    try {
      seconds(
          List.of("javac", "-d", work.toString(), SOLUTION, "cases/villa/tools/Generator.java"));
      // Once beforehand, so that neither side is timed compiling.
      seconds(judge("8"));
      for (int round = 0; round < ratios.length; round++) {
        double ours = seconds(judge(inputs));
        double theirs = secondsFor(Integer.parseInt(inputs), peer(args[0], work));
        ratios[round] = theirs / ours;
        int count = Integer.parseInt(inputs);
        System.out.printf(
            "judge %.1f inputs/s, oj %.1f inputs/s, ratio %.2f%n",
            count / ours, count / theirs, ratios[round]);
      }
    } finally {
      try (Stream<Path> files = Files.walk(work)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
    Arrays.sort(ratios);
    System.out.printf("median ratio %.2f%n", ratios[ratios.length / 2]);
  }

  private static List<String> judge(String inputs) {
    return List.of("./judge", "stress", "villa", "--seed", "1", "-j", "2", "--count", inputs);
  }

  /** It passes a generator no seed or size, so the shell's process id and the median size serve. */
  private static List<String> peer(String oj, Path work) {
    String java = "java -cp \"" + work + "\" ";
    List<String> words = new ArrayList<>(List.of(oj, "generate-input", "-j", "2"));
    words.addAll(List.of("-d", work.resolve("test").toString()));
    words.addAll(List.of("--hack-expected", java + "Main", "--hack", java + "Main"));
    words.add("sh -c 'exec " + java + "Generator $$ 10'");
    return words;
  }

  /** It stops only at a failure, so it is stopped once it has logged enough attempts. */
  private static double secondsFor(int attempts, List<String> command)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    try {
      Stream<String> log = process.inputReader().lines();
      if (log.filter(line -> line.contains("hack...")).limit(attempts).count() < attempts) {
        throw new IOException(command.get(0) + " ended early");
      }
      return (System.nanoTime() - start) / 1e9;
    } finally {
      process.destroy();
      process.waitFor();
    }
  }

  private static double seconds(List<String> command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    byte[] said = process.getInputStream().readAllBytes();
    if (process.waitFor() != 0) {
      System.err.write(said);
      throw new IOException(command.get(0) + " exited with " + process.exitValue());
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
