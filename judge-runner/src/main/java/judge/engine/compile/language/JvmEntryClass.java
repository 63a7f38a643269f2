package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.support.files.FileNames;

/** The class at which a real judge starts a single source, in the languages that have one. */
public final class JvmEntryClass {
  private JvmEntryClass() {}

  public static Optional<String> of(Path file, String source) {
    String stem = FileNames.stem(file);
    if (!FileNames.hasExtension(file, "kt")) {
      return Optional.of(stem).filter(name -> FileNames.hasExtension(file, "java"));
    }
    Matcher inPackage = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)").matcher(source);
    Matcher named = Pattern.compile("(?m)^\\s*@file:JvmName\\(\"(\\w+)\"\\)").matcher(source);
    // Kotlin puts the top-level functions of a.kt into the class AKt.
    String name =
        (stem.substring(0, 1).toUpperCase(Locale.ROOT) + stem.substring(1))
                .replace('-', '_')
                .replaceFirst("^\\d", "_$0")
            + "Kt";
    return Optional.of(
        (inPackage.find() ? inPackage.group(1) + "." : "")
            + (named.find() ? named.group(1) : name));
  }
}
