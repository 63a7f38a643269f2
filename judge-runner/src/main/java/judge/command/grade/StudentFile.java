package judge.command.grade;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * A file that a student handed in.
 *
 * @param shown its path from the folder of submissions, through any zip that it was in
 * @param name what the student called it, without a course site's additions
 * @param folders the names of the student's folders and archives around it, the innermost first
 * @param home the outermost folder around it that is the student's alone; null if it lies among
 *     other students' files
 * @param upload grows with each file that the site takes; 0 where the site gives none
 * @param replaced whether a later upload has its name
 */
record StudentFile(
    Path path,
    String shown,
    String name,
    List<String> folders,
    @Nullable Path home,
    long upload,
    boolean replaced) {
  private static final Pattern EXTENSION =
      Pattern.compile("(?i)(?<=.)(\\.[^.]+\\.txt|\\.tar\\.\\w+|\\.[^. ]+)$");

  /** A file or folder that came under no site's name. */
  static StudentFile of(Path path, String shown, String name, @Nullable Path home) {
    return new StudentFile(path, shown, name, List.of(), home, 0, /* replaced= */ false);
  }

  /** Without its extension, which in a.py.txt and a.tar.gz has two parts. */
  static String stem(String name) {
    return EXTENSION.matcher(name).replaceFirst("");
  }

  String stem() {
    return stem(name);
  }

  /** A file within this folder or archive. */
  StudentFile entry(Path entry, Path entrysHome) {
    return new StudentFile(
        entry,
        shown + "/" + StudentFiles.name(entry),
        FileNames.base(entry),
        Stream.concat(Stream.of(stem()), folders.stream()).toList(),
        entrysHome,
        upload,
        replaced);
  }
}
