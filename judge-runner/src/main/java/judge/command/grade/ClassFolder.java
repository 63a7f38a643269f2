package judge.command.grade;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.judging.Session;
import judge.format.ZipArchive;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.NaturalOrder;

/** Reads the folder of submissions into each student's files. Nothing in it stops the reading. */
final class ClassFolder {

  // Canvas: student, user id, upload id, and the student's own name for the file, numbered if
  // resent.
  private static final Pattern CANVAS =
      Pattern.compile("([^_]+)_(?:(?i:late)_)?(\\d{3,})_\\d{5,}_(.+?)(?:-\\d)?");

  final Map<String, StudentFiles> students =
      new TreeMap<>(
          Comparator.comparing(ClassFolder::sortKey, new NaturalOrder())
              .thenComparing(Comparator.naturalOrder()));
  final List<String> notes = new ArrayList<>();

  private final Session session;
  private final ProblemNames problems;

  /**
   * @param location a folder or a zip
   * @param skipped the problems' own folders and zips, which may lie among the submissions
   */
  ClassFolder(Session session, ProblemNames problems, Path location, List<Path> skipped) {
    this.session = session;
    this.problems = problems;
    if (!Files.isDirectory(location) && !ZipArchive.isOne(location)) {
      throw new BadInputException(
          location,
          Files.exists(location)
              ? "is neither a folder nor a zip of submissions"
              : "no such folder of submissions");
    }

    Path folder =
        Files.isDirectory(location)
            ? location
            : ZipArchive.unpack(location, session.scratch().newPath());
    session.sandbox().hide(folder);
    List<Path> problemPaths = skipped.stream().map(Folders::real).toList();
    for (Path entry : StudentFiles.entries(folder)) {
      Path real = Folders.real(entry);
      if (!StudentFiles.name(entry).equals(FileNames.base(entry))) {
        notes.add(
            "the name of "
                + StudentFiles.name(entry)
                + " is not UTF-8, so its bytes are spelled out");
      }
      if (problemPaths.stream().anyMatch(problem -> problem.startsWith(real))) {
        notes.add(StudentFiles.name(entry) + " holds a problem, so it is not a student");
      } else if (Files.isDirectory(entry)) {
        String name = StudentFiles.name(entry);
        student(name).addFolder(real, name);
      } else if (!real.startsWith(Folders.real(folder))) {
        notes.add(
            StudentFiles.name(entry)
                + " is a link that leads out of the folder, and was not judged");
      } else {
        looseFile(entry);
      }
    }
    if (students.isEmpty()) {
      throw new BadInputException(
          location,
          "holds no submissions: give a source file for each student on one problem, or a folder for each student"
              + (notes.isEmpty() ? "" : "; " + notes.get(0)));
    }
  }

  private void looseFile(Path file) {
    String shown = StudentFiles.name(file);
    String stem = shown.replaceFirst("\\.[^.]*$", "");
    Matcher canvas = CANVAS.matcher(stem);
    String owner = canvas.matches() ? canvas.group(1) + "_" + canvas.group(2) : stem;
    if (ZipArchive.isOne(file)) {
      student(owner).addZip(file, shown);
    } else if (canvas.matches()) {
      student(owner).addFile(new StudentFile(file, shown, canvas.group(3), /* loose= */ true));
    } else if (!StudentFiles.isSource(session, file)) {
      notes.add(shown + " is in no language that the judge knows, and was not judged");
    } else if (problems.size() == 1) {
      // The file's name is the student's, so it says nothing of the problem.
      student(owner).addFile(new StudentFile(file, shown, "", /* loose= */ true));
    } else if (!addByPrefix(file, stem)) {
      notes.add(
          shown
              + " was not judged: with several problems, name it STUDENT_PROBLEM or put it in the student's folder");
    }
  }

  /** Takes a name like ann_a or ann-lee-two-sum apart where the rest names a problem. */
  private boolean addByPrefix(Path file, String stem) {
    for (Matcher gap = Pattern.compile("(?<=[^-_. ])[-_. ]+").matcher(stem); gap.find(); ) {
      String rest = stem.substring(gap.end());
      if (problems.named(rest).isPresent()) {
        student(stem.substring(0, gap.start()))
            .addFile(new StudentFile(file, StudentFiles.name(file), rest, /* loose= */ true));
        return true;
      }
    }
    return false;
  }

  private StudentFiles student(String name) {
    return students.computeIfAbsent(
        ProblemNames.normalised(name), any -> new StudentFiles(session));
  }

  /** Émile sorts beside Emil, and ann beside Ann. */
  private static String sortKey(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFD)
        .replaceAll("\\p{M}", "")
        .toLowerCase(Locale.ROOT);
  }
}
