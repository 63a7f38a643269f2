package judge.bundle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import judge.files.BadInput;
import judge.files.Names;
import judge.files.TextFiles;

/** Makes the bundle of a source file, or of a folder of Java sources. */
public final class Bundler {
  private static final int MOST_FILES = 10_000;

  private Bundler() {}

  /** Throws {@link Unfit} if the judge would not take the solution. */
  public static Bundle bundle(Path source, List<Path> sourcePath, Demands demands) {
    for (Path folder : sourcePath) {
      if (!Files.isDirectory(folder)) {
        throw new BadInput(
            folder, "is not a folder; --source-path names the root of a Java library");
      }
    }
    try {
      if (Files.isDirectory(source)) {
        return JavaBundler.bundle(javaFiles(source), sourcePath, demands);
      } else if (!Files.isRegularFile(source)) {
        throw new BadInput(source, Files.exists(source) ? "is not a regular file" : "no such file");
      } else if (Names.hasExtension(source, "java")) {
        return JavaBundler.bundle(List.of(source), sourcePath, demands);
      }
      demands.checkSize(Names.shown(source), Files.size(source));
      byte[] bytes = TextFiles.bytes(source, SourceFile.MOST_BYTES);
      return new Bundle(plainName(source), bytes, List.of(source), List.of());
    } catch (IOException e) {
      throw new BadInput(source, Names.reason(e));
    } catch (UncheckedIOException e) {
      throw new BadInput(source, Names.reason(Objects.requireNonNull(e.getCause())));
    }
  }

  private static List<Path> javaFiles(Path folder) throws IOException {
    List<Path> files;
    try (Stream<Path> walk = Files.walk(folder.resolve("."))) {
      files = walk.limit(MOST_FILES + 1L).map(Path::normalize).toList();
    }
    if (files.size() > MOST_FILES) {
      throw new BadInput(folder, "holds more than " + MOST_FILES + " files; name the entry file");
    }
    List<Path> sources = files.stream().filter(SourcePath::holdsClass).sorted().toList();
    if (sources.isEmpty()) {
      throw new BadInput(folder, "holds no Java source; in other languages, name a single file");
    }
    return sources;
  }

  /**
   * Judges refuse spaces and non-ASCII in a file's name, and know each language by one extension.
   */
  private static String plainName(Path source) {
    String written = Names.extension(source);
    String extension =
        written.matches("C|(?i:cc|cxx|c\\+\\+)") ? "cpp" : written.toLowerCase(Locale.ROOT);
    if (!extension.matches("[a-z0-9]+")) {
      throw new BadInput(source, "has no file extension that tells its language");
    }
    String stem = Names.stem(source);
    return (stem.matches("\\w[\\w-]*") ? stem : "main") + "." + extension;
  }
}
