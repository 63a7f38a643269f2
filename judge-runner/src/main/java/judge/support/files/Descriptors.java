package judge.support.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises the paths that stand for an open descriptor of this process, such as /dev/stdout. */
public final class Descriptors {
  private static final int MAX_LINKS = 40;
  private static final Pattern NUMBERED =
      Pattern.compile("/(?:dev|proc/\\d+(?:/task/\\d+)?)/fd/(\\d{1,9})");

  private Descriptors() {}

  /** The descriptor that the path names, or 1 or 2 for the file that they are redirected to. */
  public static OptionalInt of(Path file) {
    // Links are followed one at a time, since the last leads from the descriptor to its file.
    Path path = file.toAbsolutePath();
    for (int links = 0; links < MAX_LINKS && path.getParent() != null; links++) {
      path = Folders.real(path.getParent()).resolve(path.getFileName());
      Matcher numbered = NUMBERED.matcher(path.toString());
      if (numbered.matches()) {
        return OptionalInt.of(Integer.parseInt(numbered.group(1)));
      }
      try {
        path = path.resolveSibling(Files.readSymbolicLink(path));
      } catch (IOException noLink) {
        break;
      }
    }
    return IntStream.of(1, 2)
        .filter(
            stream ->
                Files.isRegularFile(file)
                    && FileNames.isSameFile(Path.of("/dev/fd/" + stream), file))
        .findFirst();
  }
}
