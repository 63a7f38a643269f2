package judge.engine.compile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import judge.support.files.FileNames;

/** Which of a program's files it starts at. Where that is not plain, the user is asked. */
public final class EntryPoint {
  private static final int MAX_NAMED = 6;

  private EntryPoint() {}

  /**
   * A file that could start the program.
   *
   * @param name its file's stem, or that of its main class
   * @param main what stands for {main}
   */
  public record Candidate(Path origin, String name, String main, boolean imported) {}

  /** The one called main, else the one named like the source, else the one that nothing imports. */
  public static Optional<String> choose(Source source, List<Candidate> candidates) {
    String stem = FileNames.stem(source.path().toAbsolutePath().normalize());
    List<Predicate<Candidate>> preferences =
        List.of(
            one -> one.name().equalsIgnoreCase("main"),
            one -> one.name().equals("__main__"),
            one -> one.name().equalsIgnoreCase(stem),
            one ->
                !Files.isDirectory(source.path())
                    && FileNames.isSameFile(one.origin(), source.path()),
            one -> !one.imported(),
            any -> true);
    for (Predicate<Candidate> preference : preferences) {
      List<Candidate> preferred = candidates.stream().filter(preference).toList();
      if (preferred.size() > 1) {
        return Optional.of(
            outermostMain(preferred)
                .orElseThrow(
                    () -> ambiguous(source, preferred.stream().map(Candidate::origin).toList())));
      } else if (preferred.size() == 1) {
        return Optional.of(preferred.get(0).main());
      }
    }
    return Optional.empty();
  }

  /** A main.py is not put in doubt by a package's own, further down. */
  private static Optional<String> outermostMain(List<Candidate> candidates) {
    int least = candidates.stream().mapToInt(one -> one.origin().getNameCount()).min().orElse(0);
    List<Candidate> outermost =
        candidates.stream().filter(one -> one.origin().getNameCount() == least).toList();
    return outermost.size() == 1 && isCalledMain(outermost.get(0).origin())
        ? Optional.of(outermost.get(0).main())
        : Optional.empty();
  }

  public static boolean isCalledMain(Path file) {
    return FileNames.stem(file).matches("(?i)main|__main__");
  }

  public static RuntimeException ambiguous(Source source, List<Path> files) {
    return source.ambiguous(
        "holds more than one program: "
            + listed(files)
            + "; name the file that starts it, or call that one main");
  }

  static String listed(List<Path> files) {
    return String.join(", ", files.stream().limit(MAX_NAMED).map(FileNames::shown).toList())
        + (files.size() > MAX_NAMED ? " and " + (files.size() - MAX_NAMED) + " more" : "");
  }
}
