package judge.bundle;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import judge.files.AtomicFile;
import judge.files.BadInput;
import judge.files.Folders;
import judge.files.Names;
import judge.files.TextFiles;
import judge.text.Units;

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
    return Names.extension(Path.of(fileName));
  }

  /** Writes the file, unless that would destroy one of its own sources. */
  public void writeTo(Path file) {
    if (sources.stream().noneMatch(source -> Folders.real(source).equals(Folders.real(file)))) {
      AtomicFile.write(file, bytes);
    } else if (!Arrays.equals(bytes, TextFiles.bytes(file, SourceFile.MOST_BYTES))) {
      throw new BadInput(file, "is a source of the bundle, and would be lost; write it elsewhere");
    }
  }

  /** As in "Main.java, 2140 bytes, from Solution.java and 2 more files". */
  public String summary() {
    String others =
        sources.size() > 1 ? " and " + Units.count(sources.size() - 1, "more file") : "";
    return fileName
        + ", "
        + Units.count(bytes.length, "byte")
        + ", from "
        + Names.shown(sources.get(0))
        + others;
  }

  /** What the judge is to start: a class for Java, otherwise the file. */
  public String entryPoint() {
    return language().equals("java") ? Names.stem(Path.of(fileName)) : fileName;
  }
}
