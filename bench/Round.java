import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Times the way from a changed source to the verdict on three cases: the judge, against compiling
 * by hand and running oj. The two take turns, and the source is changed before each.
 */
final class Round {
  private static final String USAGE =
      """
      usage: java bench/Round.java JUDGE OJ ROUNDS [java|cpp|debug]...
      OJ is the oj command of online-judge-tools, with its check for updates turned off.""";
  // The judge makes its precompiled header and its archive of javac during the first rounds.
  private static final int WARM_UP = 4;
  private static final String CPP =
      """
      #include <bits/stdc++.h>
      using namespace std;
      int main() {
        int n;
        cin >> n;
        vector<long long> a(n);
        for (auto& x : a) cin >> x;
        sort(a.begin(), a.end());
        cout << accumulate(a.begin(), a.end(), 0LL) << "\\n";
      }
      """;
  private static final String JAVA =
      """
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws IOException {
          BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
          int n = Integer.parseInt(in.readLine().trim());
          StringTokenizer words = new StringTokenizer(in.readLine());
          List<Long> a = new ArrayList<>();
          for (int i = 0; i < n; i++) a.add(Long.parseLong(words.nextToken()));
          Collections.sort(a);
          long sum = 0;
          for (long x : a) sum += x;
          System.out.println(sum);
        }
      }
      """;
  private static final String DEBUG_FLAGS =
      "-O0 -g -Wall -Wextra -fsanitize=address,undefined -D_GLIBCXX_DEBUG";

  private final Path folder;
  private final String judge;
  private final String oj;
  private final int rounds;
  private int edits;

  private Round(Path folder, String[] args) {
    this.folder = folder;
    judge = "'" + Path.of(args[0]).toAbsolutePath() + "'";
    oj = args[1];
    rounds = Integer.parseInt(args[2]);
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length < 3) {
      System.err.println(USAGE);
      System.exit(2);
    }
    Path folder = Files.createTempDirectory("round");
    try {
      Round round = new Round(folder, args);
      round.writeCases();
      for (String work :
          args.length > 3
              ? Arrays.copyOfRange(args, 3, args.length)
              : new String[] {"java", "cpp", "debug"}) {
        round.compare(work);
      }
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  private void writeCases() throws IOException {
    Path cases = Files.createDirectory(folder.resolve("test"));
    for (int i = 1; i <= 3; i++) {
      Files.writeString(cases.resolve(i + ".in"), "3\n" + i + " 7 2\n");
      Files.writeString(cases.resolve(i + ".out"), i + 9 + "\n");
    }
  }

  private void compare(String work) throws IOException, InterruptedException {
    String test = " && " + oj + " test -c ";
    switch (work) {
      case "java" -> compare(work, "Main.java", JAVA, "", "javac Main.java" + test + "'java Main'");
      case "cpp" ->
          compare(work, "a.cpp", CPP, "", "g++ -O2 -std=gnu++20 -o a a.cpp" + test + "./a");
      case "debug" ->
          compare(
              work,
              "a.cpp",
              CPP,
              " --debug",
              "g++ " + DEBUG_FLAGS + " -std=gnu++20 -o a a.cpp" + test + "./a");
      default -> throw new IllegalArgumentException(USAGE);
    }
  }

  private void compare(String work, String file, String text, String options, String byHand)
      throws IOException, InterruptedException {
    double[] ours = new double[WARM_UP + rounds];
    double[] theirs = new double[WARM_UP + rounds];
    for (int i = 0; i < ours.length; i++) {
      ours[i] = afterAnEdit(file, text, judge + " run test -s " + file + options);
      theirs[i] = i == 0 ? 0 : afterAnEdit(file, text, byHand);
    }
    System.out.printf(
        Locale.ROOT,
        "%-5s  judge %.2f s  by hand and oj %.2f s  ratio %.2f  (the judge's first two: %.2f s, %.2f s)%n",
        work,
        median(ours),
        median(theirs),
        median(ours) / median(theirs),
        ours[0],
        ours[1]);
  }

  /** Seconds of wall time. */
  private double afterAnEdit(String file, String text, String command)
      throws IOException, InterruptedException {
    Files.writeString(folder.resolve(file), text + "// edit " + edits++ + "\n");
    Path log = folder.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-c", command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("XDG_CACHE_HOME", folder.resolve(".cache").toString());
    long started = System.nanoTime();
    if (builder.start().waitFor() != 0) {
      throw new IOException(command + " failed:\n" + Files.readString(log));
    }
    return (System.nanoTime() - started) / 1e9;
  }

  private static double median(double[] seconds) {
    return Arrays.stream(seconds).skip(WARM_UP).sorted().toArray()[(seconds.length - WARM_UP) / 2];
  }
}
