package judge.command.bundle;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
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

  /** Writes the file, unless that would destroy one of its own sources. */
  public void writeTo(Path file) {
    if (sources.stream().noneMatch(source -> Folders.real(source).equals(Folders.real(file)))) {
      AtomicFile.write(file, bytes);
    } else if (!Arrays.equals(bytes, TextFiles.bytes(file, SourceFile.MAX_BYTES))) {
      throw new BadInputException(
          file, "is a source of the bundle, and would be lost; write it elsewhere");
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
        + FileNames.shown(sources.get(0))
        + others;
  }

  /** What the judge is to start: a class for Java, otherwise the file. */
  public String entryPoint() {
    return language().equals("java") ? FileNames.stem(Path.of(fileName)) : fileName;
  }
}
