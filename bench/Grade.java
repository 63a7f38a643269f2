import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Times one {@code judge grade} of a class against a {@code judge run} of each of its files, and
 * measures the memory of grade on a class of ten times the size. Every source is different, and
 * each side has a cache of its own, warmed by one other source in each language. Needs GNU time.
 */
final class Grade {
  private static final String USAGE =
      """
      usage: java bench/Grade.java JUDGE time|memory [STUDENTS [EXTENSION...]]
      STUDENTS is 30 by default. Students take turns at the extensions: c, cpp, java and py.""";
  private static final int PROBLEMS = 10;
  private static final int CASES = 5;

  // Each prints a number times the problem's factor. The comment makes every source unique.
  private static final Map<String, String> SOURCES =
      Map.of(
          "c",
          "#include <stdio.h>\nint main(void) { long n; scanf(\"%%ld\", &n); printf(\"%%ld\\n\", n * %d); } // %s\n",
          "cpp",
          "#include <bits/stdc++.h>\nint main() { long n; std::cin >> n; std::cout << n * %d << '\\n'; } // %s\n",
          "java",
          "class Main { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).nextLong() * %d); } } // %s\n",
          "py",
          "print(int(input()) * %d)  # %s\n");
  private static final String CHECKER =
      """
      #include <stdio.h>
      int main(int count, char **files) {
        long output, answer;
        return fscanf(fopen(files[2], "r"), "%ld", &output) != 1
            || fscanf(fopen(files[3], "r"), "%ld", &answer) != 1 || output != answer;
      }
      """;

  private record Usage(double seconds, double cpuSeconds, double mebibytes) {}

  private record Source(Path file, String problem, boolean right) {}

  private final Path root;
  private final String judge;
  private final List<String> extensions;

  private Grade(Path root, String judge, List<String> extensions) {
    this.root = root;
    this.judge = judge;
    this.extensions = extensions;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    List<String> extensions =
        args.length > 3 ? List.of(args).subList(3, args.length) : List.of("c", "cpp", "java", "py");
    if (args.length < 2
        || !args[1].matches("time|memory")
        || args.length > 2 && !args[2].matches("[1-9]\\d{0,3}")
        || !SOURCES.keySet().containsAll(extensions)) {
      System.err.println(USAGE);
      System.exit(2);
    }
    int students = args.length > 2 ? Integer.parseInt(args[2]) : 30;
    Path root = Files.createTempDirectory("grade");
    try {
      Grade bench = new Grade(root, Path.of(args[0]).toAbsolutePath().toString(), extensions);
      bench.writeProblems();
      if (args[1].equals("time")) {
        bench.compareWithRuns(students);
      } else {
        bench.compareSizes(students);
      }
    } finally {
      try (Stream<Path> files = Files.walk(root)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  private void compareWithRuns(int students) throws IOException, InterruptedException {
    List<Source> sources = writeClass("class", students);
    Usage grade = grade("class", sources);
    double runs = 0;
    double runsCpu = 0;
    warmUp("runs");
    for (Source source : sources) {
      int status = source.right() ? 0 : 1;
      Usage run = measure("runs", status, "run", source.problem(), "-s", "" + source.file());
      runs += run.seconds();
      runsCpu += run.cpuSeconds();
    }
    System.out.printf(
        Locale.ROOT,
        "grade %.1f s, %d runs %.1f s, ratio %.2f; CPU time %.1f s and %.1f s%n",
        grade.seconds(),
        sources.size(),
        runs,
        grade.seconds() / runs,
        grade.cpuSeconds(),
        runsCpu);
  }

  private void compareSizes(int students) throws IOException, InterruptedException {
    for (int size : List.of(students, 10 * students)) {
      Usage usage = grade("class" + size, writeClass("class" + size, size));
      System.out.printf(
          Locale.ROOT, "%d students: %.1f s, %.0f MiB%n", size, usage.seconds(), usage.mebibytes());
    }
  }

  private Usage grade(String name, List<Source> sources) throws IOException, InterruptedException {
    warmUp(name, "--sandbox");
    Usage usage =
        measure(name, 0, "grade", "problems", "--submissions", name, "--csv", "marks.csv");
    long right = sources.stream().filter(Source::right).count();
    String log = Files.readString(root.resolve("log"));
    if (!log.contains("(" + right + " AC, " + (sources.size() - right) + " WA)")) {
      throw new IOException("the marks are wrong:\n" + log);
    }
    return usage;
  }

  /** Leaves the launcher's class archive and the precompiled header in the cache. */
  private void warmUp(String cache, String... options) throws IOException, InterruptedException {
    for (String extension : extensions) {
      Path file = root.resolve("warm." + extension);
      Files.writeString(file, SOURCES.get(extension).formatted(1, file));
      Stream<String> words = Stream.of("run", "problems/a", "-s", file.toString());
      measure(cache, 0, Stream.concat(words, Stream.of(options)).toArray(String[]::new));
    }
  }

  /** Every second problem has a checker. */
  private void writeProblems() throws IOException {
    for (int problem = 0; problem < PROBLEMS; problem++) {
      Path folder = Files.createDirectories(root.resolve("problems/" + letter(problem)));
      for (int i = 1; i <= CASES; i++) {
        Files.writeString(folder.resolve(i + ".in"), i + "\n");
        Files.writeString(folder.resolve(i + ".ans"), i * (problem + 1) + "\n");
      }
      Files.writeString(folder.resolve("check.c"), CHECKER + "// " + problem + "\n");
      Files.writeString(
          folder.resolve("cases.yaml"),
          problem % 2 == 0 ? "" : "checker: {source: check.c, protocol: testlib}\n");
    }
  }

  /** One source in five is wrong. */
  private List<Source> writeClass(String name, int students) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (int student = 0; student < students; student++) {
      Path folder = Files.createDirectories(root.resolve(name).resolve("student" + student));
      String extension = extensions.get(student % extensions.size());
      for (int problem = 0; problem < PROBLEMS; problem++) {
        boolean right = (student + problem) % 5 != 0;
        Path file = folder.resolve(letter(problem) + "." + extension);
        Files.writeString(file, SOURCES.get(extension).formatted(right ? problem + 1 : 0, file));
        sources.add(new Source(file, "problems/" + letter(problem), right));
      }
    }
    return sources;
  }

  private static String letter(int problem) {
    return Character.toString('a' + problem);
  }

  /** The memory is that of the largest process. */
  private Usage measure(String cache, int status, String... words)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of("/usr/bin/time", "-qo", "usage", "-f%U %S %M", judge));
    command.addAll(List.of(words));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(root.resolve("log").toFile());
    builder.environment().put("XDG_CACHE_HOME", root.resolve("cache-" + cache).toString());
    long started = System.nanoTime();
    if (builder.start().waitFor() != status) {
      throw new IOException(command + " failed:\n" + Files.readString(root.resolve("log")));
    }
    double seconds = (System.nanoTime() - started) / 1e9;
    double[] used =
        Stream.of(Files.readString(root.resolve("usage")).strip().split(" "))
            .mapToDouble(Double::parseDouble)
            .toArray();
    return new Usage(seconds, used[0] + used[1], used[2] / 1024);
  }
}
