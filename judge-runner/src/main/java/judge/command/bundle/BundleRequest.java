package judge.command.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.command.bundle.java.SourceFile;
import judge.command.profile.JudgeProfile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;

/**
 * What to bundle, and for which judge.
 *
 * @param source the file at which the solution starts
 * @param extension the one by which judges know its language
 * @param judge null for a bundle that is meant for no judge in particular
 */
public record BundleRequest(
    Path source,
    String extension,
    List<Path> sourcePath,
    Charset encoding,
    @Nullable JudgeProfile judge,
    SubmissionRules rules) {
  /** The source's own folder, then the library folders. */
  public List<Path> searchPath() {
    return Stream.concat(Stream.of(source.toAbsolutePath().resolveSibling("")), sourcePath.stream())
        .toList();
  }

  /** The file in UTF-8 if the user named another character set, and otherwise byte for byte. */
  public byte[] read(Path file) {
    return encoding.equals(UTF_8)
        ? TextFiles.bytes(file, SourceFile.MAX_BYTES)
        : SourceFile.read(file, encoding).getBytes(UTF_8);
  }

  /**
   * Judges refuse spaces and non-ASCII in a file's name, and know each language by one extension.
   */
  String fileName() {

    if (!extension.matches("[a-z0-9]+")) {
      throw new BadInputException(source, "has no file extension that tells its language");
    }
    String stem = FileNames.stem(source);
    return (stem.matches("\\w[\\w-]*") ? stem : "main") + "." + extension;
  }

  /** Makes the bundle of these bytes, and holds it to the judge's limits on size. */
  public Bundle bundle(byte[] bytes, List<Path> files, List<String> notes) {
    rules.checkSize(
        (files.size() > 1 ? "the bundle of " : "") + FileNames.shown(source), bytes.length);
    return new Bundle(fileName(), bytes, files, notes);
  }

  /** Refuses the source if it needs any of these files. */
  public void refuse(List<Path> needed, String advice) {
    if (!needed.isEmpty()) {
      throw new BundleRejectedException(
          "%s needs %s, which cannot be folded in; %s"
              .formatted(
                  FileNames.shown(source),
                  needed.stream().map(FileNames::shown).collect(Collectors.joining(", ")),
                  advice));
    }
  }
}
