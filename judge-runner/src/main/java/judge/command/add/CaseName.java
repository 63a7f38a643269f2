package judge.command.add;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.WindowsNames;
import judge.support.text.SafeText;

/** The name of a new case: a path, without extension, that stays within its folder. */
final class CaseName {
  // File systems allow 255 bytes, of which extensions need some.
  private static final int MAX_PART_LENGTH = 200;

  private CaseName() {}

  /** Refuses on Windows, and elsewhere warns of, a name whose files Windows cannot have. */
  static void checkPortable(String name, Consumer<String> warnings) {
    for (String part : (name + ".in").split("/")) {
      if (!part.startsWith(".")) {
        WindowsNames.check("name", part, warnings);
      }
    }
  }

  /** Where the case's files go, less their extensions. */
  static Path place(Path folder, String name) {
    if (name.isBlank() || !name.equals(name.strip())) {
      throw refusal(name, "is empty, or begins or ends with a space");
    } else if (!SafeText.line(name).equals(name) || name.contains("\\")) {
      throw refusal(name, "holds a backslash or an invisible character");
    }
    for (String part : name.split("/", -1)) {
      if (name.startsWith("/") || part.equals("..")) {
        throw refusal(name, "leaves the problem's folder");
      } else if (part.isEmpty() || part.startsWith(".")) {
        throw refusal(name, "has a part that is empty or, beginning with a dot, hidden");
      } else if (part.getBytes(UTF_8).length > MAX_PART_LENGTH) {
        throw refusal(name, "has a part of more than " + MAX_PART_LENGTH + " bytes");
      }
    }
    checkPortable(name, warning -> {});
    Path place = folder.resolve(name);
    for (Path above = place.getParent();
        above != null && !above.equals(folder);
        above = above.getParent()) {
      if (Files.exists(above) && !Folders.real(above).startsWith(Folders.real(folder))) {
        throw refusal(name, "leaves the problem's folder by the link " + FileNames.shown(above));
      }
    }
    return place;
  }

  private static BadInputException refusal(String name, String cause) {
    return new BadInputException(
        "the case name '" + SafeText.clip(SafeText.line(name), 80) + "' " + cause);
  }
}
