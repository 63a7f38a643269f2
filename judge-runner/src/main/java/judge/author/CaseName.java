package judge.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import judge.files.BadInput;
import judge.files.Folders;
import judge.files.Names;
import judge.text.Visible;

/** The name of a new case: a path, without extension, that stays within its folder. */
final class CaseName {
  // File systems allow 255 bytes, of which extensions need some.
  private static final int LONGEST_PART = 200;

  private CaseName() {}

  /** Where the case's files go, less their extensions. */
  static Path place(Path folder, String name) {
    if (name.isBlank() || !name.equals(name.strip())) {
      throw refusal(name, "is empty, or begins or ends with a space");
    } else if (!Visible.line(name).equals(name) || name.contains("\\")) {
      throw refusal(name, "holds a backslash or an invisible character");
    }
    for (String part : name.split("/", -1)) {
      if (name.startsWith("/") || part.equals("..")) {
        throw refusal(name, "leaves the problem's folder");
      } else if (part.isEmpty() || part.startsWith(".")) {
        throw refusal(name, "has a part that is empty or, beginning with a dot, hidden");
      } else if (part.getBytes(UTF_8).length > LONGEST_PART) {
        throw refusal(name, "has a part of more than " + LONGEST_PART + " bytes");
      }
    }
    Path place = folder.resolve(name);
    for (Path above = place.getParent();
        above != null && !above.equals(folder);
        above = above.getParent()) {
      if (Files.exists(above) && !Folders.real(above).startsWith(Folders.real(folder))) {
        throw refusal(name, "leaves the problem's folder by the link " + Names.shown(above));
      }
    }
    return place;
  }

  private static BadInput refusal(String name, String cause) {
    return new BadInput("the case name '" + Visible.clip(Visible.line(name), 80) + "' " + cause);
  }
}
