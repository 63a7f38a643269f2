package judge.format;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import judge.engine.compile.language.Languages;
import judge.model.problem.Problem;

/** One way of laying a problem out on disk. {@link Formats} lists them. */
public interface ProblemFormat {
  /** Whether the folder has the files that mark a problem of this format. */
  boolean recognises(Path folder);

  /** The name of the file that marks such a problem in a zip that is not unpacked yet. */
  Optional<String> markerFile();

  /** Reads the problem, which may have no cases yet. */
  Problem load(Source source);

  /**
   * What a format reads from.
   *
   * @param location what the user named: the folder, or the zip that it was unpacked from
   * @param table the languages that the judge knows
   * @param scratch gives an unused path that lasts as long as the command
   */
  record Source(
      Path location,
      Path folder,
      Languages table,
      Set<LoadOption> options,
      Supplier<Path> scratch) {
    public Collection<String> languages() {
      return table.ids();
    }

    public boolean has(LoadOption option) {
      return options.contains(option);
    }
  }
}
