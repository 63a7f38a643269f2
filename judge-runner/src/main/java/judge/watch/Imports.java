package judge.watch;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.build.Language;
import judge.build.Languages;
import judge.files.TextFiles;
import judge.text.Units;

/** Finds the local headers and modules that sources name. */
final class Imports {
  private static final long MOST_BYTES = 64 * Units.MIB;

  private Imports() {}

  /** The sources, with all that they import, directly or not. */
  static List<Path> closure(List<Path> sources, Languages languages) {
    List<Path> all = new ArrayList<>();
    for (Path source : sources) {
      int first = all.size();
      all.add(source);
      Optional<Language> language =
          Files.isRegularFile(source) ? languages.of(source) : Optional.empty();
      Pattern imports = language.map(Language::imports).orElse(null);
      for (int i = first; i < all.size() && imports != null; i++) {
        Matcher names = imports.matcher(TextFiles.read(all.get(i), MOST_BYTES));
        while (names.find()) {
          String name = names.group(names.groupCount()) + language.get().importSuffix();
          File file = new File(all.get(i).toAbsolutePath().toFile().getParentFile(), name);
          if (file.isFile() && !all.contains(file.toPath().normalize())) {
            all.add(file.toPath().normalize());
          }
        }
      }
    }
    return all;
  }
}
