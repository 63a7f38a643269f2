package judge.format;

import java.nio.file.Path;
import java.util.Collection;
import java.util.function.Predicate;
import judge.model.problem.Problem;

/** One way of laying a problem out on disk. {@link Formats} lists them. */
public interface ProblemFormat {
  /** Whether the folder has the files that mark a problem of this format. */
  boolean recognises(Path folder);

  /** Reads the problem, which may have no cases yet. */
  Problem load(Source source);

  /**
   * What a format reads from.
   *
   * @param location what the user named: the folder, or the zip that it was unpacked from
   * @param languages the ids of the languages that the judge knows
   * @param isProblem whether a subfolder is a problem of its own, in any format
   */
  record Source(
      Path location, Path folder, Collection<String> languages, Predicate<Path> isProblem) {}
}
