package judge.engine.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import judge.support.files.TextFiles;

/** Finds the local headers and modules that a source names. */
public final class Imports {
  private Imports() {}

  /** The source, then every allowed file that it imports, directly or not. */
  public static List<Path> closure(Path source, Language language, Predicate<Path> allowed) {
    List<Path> found = new ArrayList<>(List.of(source.toAbsolutePath().normalize()));
    for (int i = 0; i < found.size() && language.imports() != null; i++) {
      Matcher names = language.imports().matcher(TextFiles.read(found.get(i), Staging.MAX_BYTES));
      while (names.find()) {
        String name = names.group(names.groupCount()) + language.importSuffix();
        if (!name.startsWith("/") && !name.contains("\0")) {
          Path file = found.get(i).resolveSibling(name).normalize();
          if (Files.isRegularFile(file) && !found.contains(file) && allowed.test(file)) {
            found.add(file);
          }
        }
      }
    }
    return found;
  }
}
