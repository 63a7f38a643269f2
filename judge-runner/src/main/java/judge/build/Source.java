package judge.build;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to build.
 *
 * @param path a source file, or a folder of them
 * @param sourcePath folders in which a Java source's other classes are found
 * @param include a package's folder of files to add, by language
 * @param language a language to use whatever the extensions say
 * @param tool whether it is one of a problem's tools, which may have build and run scripts
 */
public record Source(
    Path path,
    List<Path> sourcePath,
    @Nullable Path include,
    @Nullable String language,
    boolean tool) {
  public static Source ofTool(Path path) {
    return new Source(path, List.of(), null, null, true);
  }
}
