package judge.engine.compile;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import judge.support.files.FileNames;

/**
 * Where a program starts. Where that is not plain, the user is asked.
 *
 * @param main what stands for {main}: a file of the build, or a class
 * @param unit the name in the build of the file that holds it
 */
public record EntryPoint(String main, String unit) {
  /** For a program of several units, among which its linker finds the start. */
  public static final EntryPoint NONE = new EntryPoint("", "");

  /**
   * A place that could start the program.
   *
   * @param name its file's stem, or its class's simple name
   */
  public record Candidate(EntryPoint entry, Path origin, String name, boolean imported) {}

  /**
   * The grader's, else the one called main, else the one named like the source, else the one that
   * nothing imports.
   */
  public static Optional<EntryPoint> choose(Source source, List<Candidate> candidates) {
    String stem = FileNames.stem(source.path());
    List<Predicate<Candidate>> preferences =
        List.of(
            one ->
                !one.imported()
                    && source.rules().solutions().graders().stream()
                        .anyMatch(grader -> FileNames.isSameFile(grader, one.origin())),
            one -> one.name().equals("__main__") && isOutermost(one, candidates),
            one -> one.name().equalsIgnoreCase("main"),
            one -> one.name().equals("__main__"),
            one -> one.name().equalsIgnoreCase(stem),
            one -> FileNames.isSameFile(one.origin(), source.path()),
            one -> !one.imported(),
            any -> true);
    for (Predicate<Candidate> preference : preferences) {
      List<Candidate> preferred = candidates.stream().filter(preference).toList();
      // A main.py is not put in doubt by a package's own, further down.
      List<Candidate> best =
          preferred.stream().allMatch(one -> isCalledMain(one.origin()))
              ? preferred.stream().filter(one -> isOutermost(one, preferred)).toList()
              : preferred;
      if (best.size() > 1) {
        throw ambiguous(source, preferred.stream().map(Candidate::origin).toList());
      } else if (best.size() == 1) {
        return Optional.of(best.get(0).entry());
      }
    }
    return Optional.empty();
  }

  private static boolean isOutermost(Candidate one, List<Candidate> all) {
    return all.stream()
        .allMatch(other -> other.origin().getNameCount() >= one.origin().getNameCount());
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
    return FileNames.some(files.stream().map(FileNames::shown).toList());
  }
}
