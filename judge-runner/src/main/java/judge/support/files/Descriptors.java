package judge.support.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the paths that stand for an open descriptor of this process, such as /dev/stdout. */
final class Descriptors {
  private static final int MAX_LINKS = 40;
  private static final Pattern NUMBERED =
      Pattern.compile("/(?:dev|proc/\\d+(?:/task/\\d+)?)/fd/(\\d{1,9})");

  private Descriptors() {}

  /** The descriptor that the path names, or 1 or 2 for the file that they are redirected to. */
  static OptionalInt of(Path file) throws IOException {
    // Links are followed one at a time, since the last leads from the descriptor to its file.
    Path path = file.toAbsolutePath();
    for (int links = 0; links < MAX_LINKS && path.getParent() != null; links++) {
      path = Folders.real(path.getParent()).resolve(path.getFileName());
      Matcher numbered = NUMBERED.matcher(path.toString());
      if (numbered.matches()) {
        return OptionalInt.of(Integer.parseInt(numbered.group(1)));
      } else if (!Files.isSymbolicLink(path)) {
        break;
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    for (int descriptor = 1; descriptor <= 2; descriptor++) {
      if (Files.isRegularFile(file)
          && FileNames.isSameFile(Path.of("/dev/fd/" + descriptor), file)) {
        return OptionalInt.of(descriptor);
      }
    }
    return OptionalInt.empty();
  }
}
