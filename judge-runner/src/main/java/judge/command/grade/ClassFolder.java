package judge.command.grade;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.judging.Session;
import judge.format.Unpacker;
import judge.format.ZipArchive;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Scratch;
import judge.support.text.NaturalOrder;

/** Reads the folder of submissions into each student's files. Nothing in it stops the reading. */
final class ClassFolder {
  private static final Pattern NOBODYS =
      Pattern.compile(
          "(?i)(readme|license|index|makefile)(\\..*)?|.*\\.(csv|xlsx?|ods|json|xml|ya?ml)");

  private static final Pattern GAP = Pattern.compile("(?<=[^-_. ])[-_. ]+");
  static final Comparator<String> BY_NAME =
      Comparator.comparing(ClassFolder::sortKey, new NaturalOrder())
          .thenComparing(Comparator.naturalOrder());

  final Map<String, StudentFiles> students = new TreeMap<>(BY_NAME);
  final List<String> notes = new ArrayList<>();

  private final Scratch scratch;
  private final ProblemNames problems;
  private final Charset names;

  /**
   * @param skipped the teacher's own folders and files, which may lie among the submissions
   */
  ClassFolder(
      Session session, ProblemNames problems, Path location, Charset names, List<Path> skipped) {
    scratch = session.scratch();
    this.problems = problems;
    this.names = names;
    if (!Files.isDirectory(location) && !ZipArchive.isOne(location)) {
      throw new BadInputException(
          location,
          Files.exists(location)
              ? "is neither a folder nor a zip of submissions"
              : "no such folder of submissions");
    }
    Path folder = Files.isDirectory(location) ? location : unpack(location);
    session.sandbox().hide(folder);
    List<Path> teachers = skipped.stream().map(Folders::real).toList();
    List<Path> entries = new ArrayList<>();
    for (Path entry : StudentFiles.entries(folder)) {
      String name = StudentFiles.name(entry);
      Path real = Folders.real(entry);
      if (name.matches("(?s).*%[89a-fA-F]\\p{XDigit}.*")) {
        notes.add(
            "the name of "
                + name
                + " is not "
                + names
                + ", so its bytes are spelled out; for a zip, name its character set with --encoding, such as cp437 or Shift_JIS");
      }
      if (teachers.stream().anyMatch(problem -> problem.startsWith(real))) {
        notes.add(name + " holds a problem or a file that an option names, so it is not a student");
      } else if (!Files.isDirectory(entry) && !real.startsWith(Folders.real(folder))) {
        notes.add(name + " is a link that leads out of the folder, and was not judged");
      } else if (Files.exists(entry.resolve("pyvenv.cfg")) && name.matches("\\.?v?env")
          || (Files.isRegularFile(entry)
              && siteName(entry, /* canvas= */ true).isEmpty()
              && NOBODYS.matcher(name).matches())) {
        notes.add(name + " is not a student's submission");
      } else {
        entries.add(entry);
      }
    }
    read(entries);
    for (String name : List.copyOf(students.keySet())) {
      if (students.size() > 1 && isDownload(requireNonNull(students.get(name)))) {
        students.remove(name);
        notes.add(name + " holds a site's whole download, so it is not a student");
      }
    }
    if (students.isEmpty()) {
      throw new BadInputException(
          location,
          "holds no submissions: give a source file for each student on one problem, or a folder for each student"
              + (notes.isEmpty() ? "" : "; " + notes.get(0)));
    }
  }

  /** A zip's only folder is the class, unless a site has named it as a student's. */
  private Path unpack(Path zip) {
    Path root = scratch.newPath();
    Path inner = new Unpacker(names, StudentArchive.NOT_WORK).unpack(zip, root);
    return SiteName.moodle(FileNames.base(inner)).isPresent() ? root : inner;
  }

  /** As the zip is that was left where it was unpacked. */
  private boolean isDownload(StudentFiles student) {
    return student.site == null
        && student.files.stream()
            .flatMap(file -> Stream.of(file.shown().split("/")).skip(1))
            .flatMap(part -> SiteName.moodle(part).or(() -> SiteName.canvas(part)).stream())
            .anyMatch(site -> students.containsKey(ProblemNames.normalised(site.student())));
  }

  private void read(List<Path> entries) {
    // Short numbers are Canvas's only if most files have them, and no two share an upload's.
    List<Path> files = entries.stream().filter(Files::isRegularFile).toList();
    List<SiteName> sited =
        files.stream().flatMap(file -> SiteName.canvas(StudentFiles.name(file)).stream()).toList();
    List<Long> uploads =
        sited.stream().map(SiteName::upload).filter(upload -> upload != 0).toList();
    boolean canvas =
        2 * sited.size() >= files.size() && Set.copyOf(uploads).size() == uploads.size();
    // The latest upload comes first, and so gets the plain name.
    entries.sort(
        Comparator.comparing(entry -> -siteName(entry, canvas).map(SiteName::upload).orElse(0L)));
    for (Path entry : entries) {
      String shown = StudentFiles.name(entry);
      SiteName site = siteName(entry, canvas).orElse(null);
      if (Files.isDirectory(entry)) {
        (site == null ? student(shown) : student(site)).addFolder(Folders.real(entry), shown);
      } else if (site == null || site.file().isEmpty()) {
        looseFile(entry, shown);
      } else {
        String first = site.firstName();
        Optional<Integer> meant = problems.suggested(StudentFile.stem(site.file()));
        boolean numberIsMeant =
            problems.size() > 1
                && meant.isPresent()
                && !meant.equals(problems.suggested(StudentFile.stem(first)))
                && problems.named(StudentFile.stem(first)).isEmpty();
        student(site).gather(entry, shown, numberIsMeant ? site.file() : first, site.upload());
      }
    }
  }

  private static Optional<SiteName> siteName(Path entry, boolean canvas) {
    String name = StudentFiles.name(entry);
    return SiteName.moodle(name)
        .or(
            () ->
                SiteName.canvas(name)
                    // A name with no letter that Canvas keeps leaves only the numbers.
                    .or(
                        () ->
                            SiteName.canvas("student_" + name.replaceFirst("^_", ""))
                                .filter(any -> canvas))
                    .filter(site -> Files.isRegularFile(entry) && (canvas || site.hasLongIds())));
  }

  private void looseFile(Path file, String shown) {
    String stem = StudentFile.stem(shown);
    // A name like ann_a or ann-lee-two-sum_v2 comes apart where the rest starts to name a problem.
    MatchResult split = null;
    for (MatchResult gap :
        GAP.matcher(problems.size() > 1 && !StudentArchive.isOne(file) ? stem : "")
            .results()
            .toList()) {
      String rest = stem.substring(gap.end());
      split = problems.mentioned(rest).isPresent() ? gap : split;
      if (problems.named(rest).isPresent()) {
        break;
      }
    }
    student(
            split == null
                ? stem.replaceFirst("(?i) (- )?copy$", "")
                : stem.substring(0, split.start()))
        .addFile(
            StudentFile.of(file, shown, split == null ? "" : shown.substring(split.end()), null));
  }

  private StudentFiles student(SiteName site) {
    StudentFiles files = student(site.student());
    files.site = site;
    files.late |= site.late();
    return files;
  }

  private StudentFiles student(String name) {
    return students.computeIfAbsent(
        ProblemNames.normalised(name), any -> new StudentFiles(scratch, names));
  }

  /** Émile sorts beside Emil, and ann beside Ann. */
  static String sortKey(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFD)
        .replaceAll("\\p{M}", "")
        .toLowerCase(Locale.ROOT)
        .replace('ł', 'l')
        .replace('ø', 'o')
        .replace('đ', 'd');
  }
}
