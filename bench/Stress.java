import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Compares the rate of {@code judge stress} with that of the usual shell loop, on inputs of about
 * ten numbers. Builds are cached on both sides, and the judge's start is timed too. Run it from the
 * checkout, with the Python to be measured first on PATH:
 *
 * <pre>java bench/Stress.java [SECONDS [JUDGE [cpp|python|java]...]]</pre>
 */
class Stress {
  private static final String GENERATOR_CPP =
      """
      #include <iostream>
      #include <random>
      int main(int, char **argv) {
        std::mt19937 random(std::atoll(argv[1]));
        int n = 8 + random() % 5;
        std::cout << n << "\\n";
        for (int i = 0; i < n; i++) {
          std::cout << int(random() % 201) - 100 << (i + 1 < n ? " " : "\\n");
        }
      }
      """;
  private static final String SOLUTION_CPP =
      """
      #include <algorithm>
      #include <iostream>
      int main() {
        long long n, x, ending = 0, best = 0;
        for (std::cin >> n; n--; best = std::max(best, ending)) {
          std::cin >> x;
          ending = std::max(0LL, ending + x);
        }
        std::cout << best << "\\n";
      }
      """;
  private static final String BRUTE_CPP =
      """
      #include <algorithm>
      #include <iostream>
      #include <numeric>
      #include <vector>
      int main() {
        int n, best = 0;
        std::cin >> n;
        std::vector<int> a(n);
        for (int &x : a) std::cin >> x;
        for (int i = 0; i < n; i++) {
          for (int j = i; j <= n; j++) best = std::max(best, std::accumulate(&a[i], &a[0] + j, 0));
        }
        std::cout << best << "\\n";
      }
      """;
  private static final String GENERATOR_PYTHON =
      """
      import random, sys
      random.seed(int(sys.argv[1]))
      n = random.randint(8, 12)
      print(n)
      print(*(random.randint(-100, 100) for _ in range(n)))
      """;
  private static final String BRUTE_PYTHON =
      """
      n = int(input())
      a = list(map(int, input().split()))
      print(max(sum(a[i:j]) for i in range(n) for j in range(i, n + 1)))
      """;
  private static final String SOLUTION_JAVA =
      """
      import java.util.Scanner;
      public class Main {
        public static void main(String[] args) {
          Scanner in = new Scanner(System.in);
          long ending = 0;
          long best = 0;
          for (int n = in.nextInt(); n > 0; n--) {
            ending = Math.max(0, ending + in.nextLong());
            best = Math.max(best, ending);
          }
          System.out.println(best);
        }
      }
      """;

  /** A source, and the command that runs it by hand. */
  private record Program(String source, String command) {}

  private record Setup(String name, Program generator, Program reference, Program solution) {}

  private static final Program GENERATOR = new Program("gen.cpp", "./gen");
  private static final Program BRUTE = new Program("brute.cpp", "./brute");
  private static final Program SOLUTION = new Program("sol.cpp", "./sol");
  private static final List<Setup> SETUPS =
      List.of(
          new Setup("cpp", GENERATOR, BRUTE, SOLUTION),
          new Setup(
              "python",
              new Program("gen.py", "python3 gen.py"),
              new Program("brute.py", "python3 brute.py"),
              SOLUTION),
          new Setup("java", GENERATOR, BRUTE, new Program("Main.java", "java -cp . Main")));

  public static void main(String[] args) throws IOException, InterruptedException {
    int seconds = args.length > 0 ? Integer.parseInt(args[0]) : 10;
    String judge = Path.of(args.length > 1 ? args[1] : "judge").toAbsolutePath().toString();
    List<String> chosen = Stream.of(args).skip(2).toList();
    Path work = Files.createTempDirectory("stress-bench");
    try {
      prepare(work);
      for (Setup setup : SETUPS) {
        if (chosen.isEmpty() || chosen.contains(setup.name())) {
          // Once beforehand, so that the judge is not timed compiling.
          rate(work, stress(judge, setup, "--count", "2"));
          double loop = rate(work, loop(setup, seconds));
          double ours = rate(work, stress(judge, setup, "--for", seconds + "s"));
          System.out.printf(
              "%-6s  loop %6.1f inputs/s, judge %7.1f inputs/s, ratio %.1f%n",
              setup.name(), loop, ours, ours / loop);
        }
      }
    } finally {
      try (Stream<Path> files = Files.walk(work)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private static void prepare(Path work) throws IOException, InterruptedException {
    Files.writeString(work.resolve("gen.cpp"), GENERATOR_CPP);
    Files.writeString(work.resolve("sol.cpp"), SOLUTION_CPP);
    Files.writeString(work.resolve("brute.cpp"), BRUTE_CPP);
    Files.writeString(work.resolve("gen.py"), GENERATOR_PYTHON);
    Files.writeString(work.resolve("brute.py"), BRUTE_PYTHON);
    Files.writeString(work.resolve("Main.java"), SOLUTION_JAVA);
    String build = "for p in gen sol brute; do g++ -O2 -o $p $p.cpp; done; javac Main.java";
    run(work, List.of("bash", "-ec", build));
  }

  private static List<String> stress(String judge, Setup setup, String... scope) {
    List<String> words = new ArrayList<>(List.of(judge, "stress", "--seed", "1"));
    words.addAll(List.of("-s", setup.solution().source()));
    words.addAll(List.of("--generator", setup.generator().source()));
    words.addAll(List.of("--reference", setup.reference().source()));
    words.addAll(List.of(scope));
    return words;
  }

  private static List<String> loop(Setup setup, int seconds) {
    String script =
        "for ((i = 0; SECONDS < %d; i++)); do %s $i >in; %s <in >a; %s <in >b; cmp a b; done;"
            + " echo $i inputs tried";
    return List.of(
        "bash",
        "-ec",
        script.formatted(
            seconds,
            setup.generator().command(),
            setup.solution().command(),
            setup.reference().command()));
  }

  /** The inputs that a command says it has tried, for each second from its start to its end. */
  private static double rate(Path work, List<String> command)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    String said = run(work, command);
    double seconds = (System.nanoTime() - start) / 1e9;
    Matcher tried = Pattern.compile("(\\d+) inputs tried").matcher(said);
    if (!tried.find()) {
      throw new IOException(command.get(0) + " gave no count: " + said);
    }
    return Long.parseLong(tried.group(1)) / seconds;
  }

  private static String run(Path work, List<String> command)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).directory(work.toFile()).redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes());
    if (process.waitFor() != 0) {
      throw new IOException(command.get(0) + " exited with " + process.exitValue() + ": " + said);
    }
    return said;
  }
}
