import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Times the judge beside any peers, on inputs that it makes itself. Commands take turns, so that a
 * change in the machine's speed touches all alike. Needs gcc and GNU time.
 */
final class Harness {
  private static final String USAGE =
      """
      usage: java bench/Harness.java JUDGE ROUNDS [WORK COMMAND]...
      WORK is many, few, tolerance, exact or spaced. A peer's COMMAND is a shell line that must exit
      with 0; in it $CASES is a folder of N.in and N.out, and $PROGRAM is the solution.""";
  private static final String LOOP =
      "for f in \"$CASES\"/*.in; do $PROGRAM <\"$f\" >/dev/null; done";
  private static final String SUM =
      "#include <stdio.h>\nint main(void) { long a, b; return scanf(\"%ld %ld\", &a, &b) != 2 || printf(\"%ld\\n\", a + b) < 0; }\n";
  private static final int DECIMALS = 5_000_000;

  private final Path root;
  private final String judge;
  private final int rounds;
  private final List<String> peers;

  private Harness(Path root, String[] args) {
    this.root = root;
    judge = "'" + Path.of(args[0]).toAbsolutePath() + "' run \"$CASES\" -j 2 --time 10s ";
    rounds = Integer.parseInt(args[1]);
    peers = List.of(args).subList(2, args.length);
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length < 2 || args.length % 2 != 0) {
      System.err.println(USAGE);
      System.exit(2);
    }
    Path root = Files.createTempDirectory("harness");
    try {
      new Harness(root, args).runAll();
    } finally {
      try (Stream<Path> files = Files.walk(root)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  private void runAll() throws IOException, InterruptedException {
    Files.writeString(root.resolve("sum.c"), SUM);
    measure("gcc -O2 -o sum sum.c", root, "");
    String sum = root.resolve("sum").toString();
    compare("many", "500 cases", sums(500), sum, "-s sum.c", LOOP);
    compare("", "5,000 cases", sums(5000), sum, "-s sum.c", LOOP);
    compare("few", "3 cases", sums(3), sum, "-s sum.c");
    compare(
        "tolerance",
        "5 million decimals, each a little off",
        decimals("off", 1, "\n"),
        "cat",
        "-c cat --tolerance 1e-4");
    compare(
        "exact", "5 million decimals, the same bytes", decimals("same", 0, "\n"), "cat", "-c cat");
    compare(
        "spaced", "5 million decimals, CRLF for LF", decimals("crlf", 0, "\r\n"), "cat", "-c cat");
  }

  private Path sums(int count) throws IOException {
    Path folder = Files.createDirectory(root.resolve("sums" + count));
    for (int i = 1; i <= count; i++) {
      Files.writeString(folder.resolve(i + ".in"), i + " " + 2 * i + "\n");
      Files.writeString(folder.resolve(i + ".out"), 3 * i + "\n");
    }
    return folder;
  }

  /** One case for cat, whose answer is its input but for the last digits or the line ends. */
  private Path decimals(String name, int off, String lineEnd) throws IOException {
    Path folder = Files.createDirectory(root.resolve(name));
    Random random = new Random(1);
    try (BufferedWriter input = Files.newBufferedWriter(folder.resolve("1.in"));
        BufferedWriter answer = Files.newBufferedWriter(folder.resolve("1.out"))) {
      for (int i = 0; i < DECIMALS; i++) {
        String whole = random.nextInt(1000) + ".";
        int fraction = 100_000 + random.nextInt(800_000);
        input.write(whole + (fraction + off) + "\n");
        answer.write(whole + fraction + lineEnd);
      }
    }
    return folder;
  }

  private void compare(
      String work, String title, Path cases, String program, String options, String... others)
      throws IOException, InterruptedException {
    List<String> commands = new ArrayList<>(List.of(judge + options));
    commands.addAll(List.of(others));
    for (int i = 0; i < peers.size(); i += 2) {
      if (peers.get(i).equals(work)) {
        commands.add(peers.get(i + 1));
      }
    }
    Map<String, List<double[]>> results = new LinkedHashMap<>();
    // The first round only warms the caches.
    for (int round = 0; round <= rounds; round++) {
      for (String command : commands) {
        results
            .computeIfAbsent(command, any -> new ArrayList<>())
            .add(measure(command, cases, program));
      }
    }
    System.out.println(title);
    double own = median(results.get(commands.get(0)), 0);
    results.forEach(
        (command, runs) ->
            System.out.printf(
                Locale.ROOT,
                "  %7.3f s %6.0f MiB  judge/this %5.2f  %s%n",
                median(runs, 0),
                median(runs, 1),
                own / median(runs, 0),
                command.startsWith(judge) ? "judge" : command));
  }

  /** Seconds of wall time, and the MiB that the largest process held. */
  private double[] measure(String command, Path cases, String program)
      throws IOException, InterruptedException {
    File log = root.resolve("log").toFile();
    ProcessBuilder builder =
        new ProcessBuilder("/usr/bin/time", "-o", "memory", "-f", "%M", "sh", "-c", command)
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log);
    builder.environment().putAll(Map.of("CASES", cases.toString(), "PROGRAM", program));
    long started = System.nanoTime();
    if (builder.start().waitFor() != 0) {
      throw new IOException(command + " failed:\n" + Files.readString(log.toPath()));
    }
    double seconds = (System.nanoTime() - started) / 1e9;
    return new double[] {
      seconds, Double.parseDouble(Files.readString(root.resolve("memory"))) / 1024
    };
  }

  private static double median(List<double[]> runs, int figure) {
    double[] values = runs.stream().skip(1).mapToDouble(run -> run[figure]).toArray();
    Arrays.sort(values);
    return values[values.length / 2];
  }
}
