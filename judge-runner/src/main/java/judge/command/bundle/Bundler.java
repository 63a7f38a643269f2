package judge.command.bundle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;

/** Makes the bundle of a source file, or of a folder of Java sources. */
public final class Bundler {
  private static final int MAX_FILES = 10_000;

  private Bundler() {}

  /** Throws {@link BundleRejectedException} if the judge would not take the solution. */
  public static Bundle bundle(Path source, List<Path> sourcePath, SubmissionRules demands) {
    for (Path folder : sourcePath) {
      if (!Files.isDirectory(folder)) {
        throw new BadInputException(
            folder, "is not a folder; --source-path names the root of a Java library");
      }
    }
    try {
      if (Files.isDirectory(source)) {
        return JavaBundler.bundle(javaFiles(source), sourcePath, demands);
      } else if (!Files.isRegularFile(source)) {
        throw new BadInputException(
            source, Files.exists(source) ? "is not a regular file" : "no such file");
      } else if (FileNames.hasExtension(source, "java")) {
        return JavaBundler.bundle(List.of(source), sourcePath, demands);
      }
      demands.checkSize(FileNames.shown(source), Files.size(source));
      byte[] bytes = TextFiles.bytes(source, SourceFile.MAX_BYTES);
      return new Bundle(plainName(source), bytes, List.of(source), List.of());
    } catch (IOException e) {
      throw new BadInputException(source, FileNames.reason(e));
    } catch (UncheckedIOException e) {
      throw new BadInputException(source, FileNames.reason(Objects.requireNonNull(e.getCause())));
    }
  }

  private static List<Path> javaFiles(Path folder) throws IOException {
    List<Path> files;
    try (Stream<Path> walk = Files.walk(folder.resolve("."))) {
      files = walk.limit(MAX_FILES + 1L).map(Path::normalize).toList();
    }
    if (files.size() > MAX_FILES) {
      throw new BadInputException(
          folder, "holds more than " + MAX_FILES + " files; name the entry file");
    }
    List<Path> sources = files.stream().filter(SourcePath::holdsClass).sorted().toList();
    if (sources.isEmpty()) {
      throw new BadInputException(
          folder, "holds no Java source; in other languages, name a single file");
    }
    return sources;
  }

  /**
   * Judges refuse spaces and non-ASCII in a file's name, and know each language by one extension.
   */
  private static String plainName(Path source) {
    String written = FileNames.extension(source);
    String extension =
        written.matches("C|(?i:cc|cxx|c\\+\\+)") ? "cpp" : written.toLowerCase(Locale.ROOT);
    if (!extension.matches("[a-z0-9]+")) {
      throw new BadInputException(source, "has no file extension that tells its language");
    }
    String stem = FileNames.stem(source);
    return (stem.matches("\\w[\\w-]*") ? stem : "main") + "." + extension;
  }
}
