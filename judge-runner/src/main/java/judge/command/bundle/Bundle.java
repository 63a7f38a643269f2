package judge.command.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.support.files.FileNames;
import judge.support.text.Units;

/**
 * The one file that goes to a judge.
 *
 * @param fileName a name that every judge takes; for Java, the entry class's
 * @param sources the files that it was made from, the entry file first
 * @param notes what the user should know about how it was made
 */
public record Bundle(String fileName, byte[] bytes, List<Path> sources, List<String> notes) {
  /** The language, by its usual file extension. */
  public String language() {
    return FileNames.extension(Path.of(fileName));
  }

  public Bundle withNote(String note) {
    return new Bundle(
        fileName, bytes, sources, Stream.concat(notes.stream(), Stream.of(note)).toList());
  }

  /** As in "Main.java, 2140 bytes, from Solution.java and 2 more files". */
  public String summary() {
    String others =
        sources.size() > 1 ? " and " + Units.count(sources.size() - 1, "more file") : "";
    return fileName
        + ", "
        + Units.count(bytes.length, "byte")
        + ", from "
        + FileNames.shown(sources.get(0))
        + others;
  }

  /** The class that the judge is to start, in the languages that have one. */
  public Optional<String> mainClass() {
    String stem = FileNames.stem(Path.of(fileName));
    if (!language().equals("kt")) {
      return Optional.of(stem).filter(name -> language().equals("java"));
    }
    String source = new String(bytes, UTF_8);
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
