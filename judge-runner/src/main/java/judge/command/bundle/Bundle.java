package judge.command.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.compile.language.JvmEntryClass;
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
    return JvmEntryClass.of(Path.of(fileName), new String(bytes, UTF_8));
  }
}
