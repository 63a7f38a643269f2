import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** Times the waits that a contestant notices most, each against what it cannot be quicker than. */
final class Waits {
  private static final int BUILDS = 5;
  private static final int FIRST_RUNS = 5;
  private static final long TYPING_MILLIS = 4000;
  private static final int ROUNDS = 21;

  private final Path folder;

  private Waits(Path folder) {
    this.folder = folder;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length != 1 && args.length != 2) {
      System.err.println("usage: java bench/Waits.java RELEASE.zip [EARLIER.zip]");
      System.exit(2);
    }
    Waits waits = new Waits(Files.createTempDirectory("waits"));
    try {
      if (args.length == 2) {
        waits.firstRuns(args[0], args[1]);
      }
      waits.unpack(args[0]);
      waits.firstRun();
      waits.firstBuilds();
      waits.startUp();
      waits.stuckDialogue();
    } finally {
      waits.seconds("rm -rf \"$PWD\"");
    }
  }

  private void unpack(String zip) throws IOException, InterruptedException {
    seconds(
        "rm -rf release cache; jar xf '"
            + Path.of(zip).toAbsolutePath()
            + "' && mv judge-* release");
  }

  private void firstRuns(String release, String earlier) throws IOException, InterruptedException {
    double[][] times = new double[2][FIRST_RUNS];
    for (int i = 0; i < 2 * FIRST_RUNS; i++) {
      unpack(i % 2 == 0 ? release : earlier);
      times[i % 2][i / 2] = seconds("judge run villa");
      // What it left to the background would otherwise slow the next one down.
      Thread.sleep(4 * TYPING_MILLIS);
    }
    show("first run, over that of the earlier release", median(times[0]), median(times[1]));
  }

  private void firstRun() throws IOException, InterruptedException {
    double first = seconds("judge run villa");
    Thread.sleep(4 * TYPING_MILLIS);
    show("first run of a release, over a later one", first, median("judge run villa", 5));
  }

  private void firstBuilds() throws IOException, InterruptedException {
    seconds("rm -rf cache; mkdir p; for i in 1 2 3; do echo 1 >p/$i.in; echo 1 >p/$i.ans; done");
    double[] ours = new double[BUILDS];
    for (int i = 0; i < BUILDS; i++) {
      Files.writeString(
          folder.resolve("a.cpp"), "#include <bits/stdc++.h>\nint main() { puts(\"1\"); } //" + i);
      ours[i] = seconds("judge run p -s a.cpp");
      Thread.sleep(TYPING_MILLIS);
    }
    double alone = median("g++ -O2 -std=gnu++20 a.cpp", 3);
    show("slowest of five builds, over g++", Arrays.stream(ours).max().orElseThrow(), alone);
    show("fifth build, over g++", ours[BUILDS - 1], alone);
  }

  private void startUp() throws IOException, InterruptedException {
    Files.writeString(folder.resolve("a.c"), "int puts(const char*); int main() { puts(\"1\"); }");
    Files.writeString(
        folder.resolve("One.java"),
        "class One { public static void main(String[] a) { System.out.println(1); } }");
    seconds("javac One.java && judge run p -s a.c");
    double[][] times = new double[2][ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
      times[0][i] = seconds("judge run p -s a.c");
      times[1][i] = seconds("java One");
    }
    show("three cases, over a JVM that prints a line", median(times[0]), median(times[1]));
  }

  private void stuckDialogue() throws IOException, InterruptedException {
    seconds("mkdir q; echo 1 >q/1.in; echo 'read line' >wait.sh");
    String stuck = "judge run q -s wait.sh --interactor wait.sh --time 5s | grep -q TLE";
    show("stuck dialogue, over its time limit", median(stuck, 3), 5);
  }

  private static void show(String what, double ours, double least) {
    System.out.printf(
        Locale.ROOT, "%-45s %6.2f s %6.2f s %6.2f%n", what, ours, least, ours / least);
  }

  private double median(String command, int rounds) throws IOException, InterruptedException {
    double[] times = new double[rounds];
    for (int i = 0; i < rounds; i++) {
      times[i] = seconds(command);
    }
    return median(times);
  }

  private static double median(double[] times) {
    Arrays.sort(times);
    return times[times.length / 2];
  }

  private double seconds(String command) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-c", "judge() { sh release/judge \"$@\"; }; " + command)
            .directory(folder.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    long start = System.nanoTime();
    if (builder.start().waitFor() != 0) {
      throw new IllegalStateException("failed: " + command);
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
