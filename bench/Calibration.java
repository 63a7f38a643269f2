import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Counts how often {@code judge time} calls a real program different from itself, and how often it
 * sees twice the work. The two kinds of trial take turns, so that both meet the same load.
 */
class Calibration {
  private static final String USAGE = "usage: java bench/Calibration.java JUDGE [TRIALS]";
  private static final Pattern CLAIM =
      Pattern.compile("case 1: (faster|slower|no clear difference), ([\\d.]+)");

  // Each pass depends on the one before, so the compiler can drop none.
  private static final String PROGRAM =
      """
      #include <stdio.h>
      int main(void) {
        unsigned long steps, state = 1;
        if (scanf("%%lu", &steps) != 1) return 1;
        for (unsigned long i = 0; i < %d * steps; i++) {
          state ^= state << 13;
          state ^= state >> 7;
          state ^= state << 17;
        }
        puts(state ? "ok" : "zero");
      }
      """;

  /** What one run of the judge concluded. */
  private record Trial(String difference, double ratio, boolean noisy) {}

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length < 1
        || args.length > 2
        || args.length == 2 && !args[1].matches("[1-9]\\d{0,3}")) {
      System.err.println(USAGE);
      System.exit(2);
    }
    Trial[] same = new Trial[args.length == 2 ? Integer.parseInt(args[1]) : 40];
    Trial[] twice = new Trial[same.length];
    Path folder = Files.createTempDirectory("calibration");
    try {
      Files.writeString(folder.resolve("1.in"), "6000000\n");
      Files.writeString(folder.resolve("1.ans"), "ok\n");
      Path once = Files.writeString(folder.resolve("once.c"), PROGRAM.formatted(1));
      Path doubled = Files.writeString(folder.resolve("twice.c"), PROGRAM.formatted(2));
      for (int i = 0; i < same.length; i++) {
        same[i] = trial(args[0], once, once);
        twice[i] = trial(args[0], once, doubled);
      }
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
    report("with itself", List.of(same));
    report("twice the work", List.of(twice));
  }

  private static Trial trial(String judge, Path first, Path second)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                judge, "time", "" + first.getParent(), "-s", "" + first, "-s", "" + second)
            .redirectErrorStream(true)
            .start();
    String printed = new String(process.getInputStream().readAllBytes(), "UTF-8");
    Matcher claim = CLAIM.matcher(printed);
    if (process.waitFor() != 0 || !claim.find()) {
      throw new IOException("the judge made no comparison:\n" + printed);
    }
    return new Trial(claim.group(1), Double.parseDouble(claim.group(2)), printed.contains("noisy"));
  }

  private static void report(String name, List<Trial> trials) {
    double[] ratios = trials.stream().mapToDouble(Trial::ratio).sorted().toArray();
    System.out.printf(
        Locale.ROOT,
        "%-14s %d trials: %d slower, %d faster; ratio %.2f, from %.2f to %.2f; %d warned of noise%n",
        name,
        trials.size(),
        trials.stream().filter(trial -> trial.difference.equals("slower")).count(),
        trials.stream().filter(trial -> trial.difference.equals("faster")).count(),
        ratios[ratios.length / 2],
        ratios[0],
        ratios[ratios.length - 1],
        trials.stream().filter(Trial::noisy).count());
  }
}
