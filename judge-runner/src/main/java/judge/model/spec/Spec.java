package judge.model.spec;

import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * The text of an input spec: a statement's "Input" section, as a layout and its constraints.
 *
 * @param origin where it was written, as a message names that
 * @param base the spec that this one adds constraints to, as a subtask's does
 */
public record Spec(String origin, String text, @Nullable Spec base) {
  public static final String FILE_NAME = "input.spec";
  public static final int MAX_BYTES = 16384;

  /** The largest input that is read or made by a spec. */
  public static final long MAX_INPUT_BYTES = 256 * Units.MIB;

  public static Spec read(Path file) {
    return new Spec(FileNames.shown(file), TextFiles.read(file, MAX_BYTES), null);
  }

  /** All its statements, the base's first. */
  public String wholeText() {
    return base == null ? text : base.wholeText() + "\n" + text;
  }

  /** The spec that a problem's folder holds as a file, in any letter case, if it has one. */
  public static @Nullable Spec in(Path folder) {
    return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
        .filter(FILE_NAME::equalsIgnoreCase)
        .findFirst()
        .map(name -> read(folder.resolve(name)))
        // The shell makes an empty file before 'judge spec > input.spec' has drafted anything.
        .filter(spec -> !spec.text.isBlank())
        .orElse(null);
  }

  /** Whether the value of a key 'spec' names a file, and is not itself a spec. */
  public static boolean isFileName(String value) {
    return value.matches("[\\w./\\\\-]+\\.\\w+|[^;\n]+\\.(?i:spec)");
  }
}
