package judge.support.files;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Tells which file names Windows refuses. Problems travel, so this matters on every system. */
public final class WindowsNames {
  private static final Pattern DEVICE =
      Pattern.compile("(?is)(con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(\\..*)?");

  private WindowsNames() {}

  /** Whether Windows takes the name for a device, whatever its extension. */
  public static boolean isDevice(String name) {
    return DEVICE.matcher(name).matches();
  }

  /** Why Windows cannot have a file or folder of this name, if it cannot. */
  public static Optional<String> whyNotAllowed(String name) {
    if (isDevice(name)) {
      return Optional.of("is reserved for a device on Windows");
    } else if (name.chars().anyMatch(c -> "<>:\"|?*".indexOf(c) >= 0)) {
      return Optional.of("holds one of <>:\"|?*, which Windows does not allow");
    } else if (name.endsWith(".") || name.endsWith(" ")) {
      return Optional.of("ends with a dot or a space, which Windows drops");
    }
    return Optional.empty();
  }

  /** Refuses such a name on Windows, and elsewhere warns of it. */
  public static void check(String kind, String name, Consumer<String> warnings) {
    whyNotAllowed(name)
        .map(cause -> "the " + kind + " '" + name + "' " + cause)
        .ifPresent(
            message -> {
              if (FileNames.WINDOWS) {
                throw new BadInputException(message + "; choose another");
              }
              warnings.accept("warning: " + message);
            });
  }
}
