package judge.format;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import judge.engine.judging.Session;
import judge.format.folder.FolderFormat;
import judge.format.icpc.IcpcFormat;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;

/** The list of problem formats, and loading a folder or zip by the first that recognises it. */
public final class Formats {
  // It also reads a folder that no format recognises.
  private static final ProblemFormat FOLDER = new FolderFormat();
  private static final List<ProblemFormat> ALL = List.of(FOLDER, new IcpcFormat());

  private Formats() {}

  /** Loads a problem, which may have no cases yet, and hides its folder from sandboxed programs. */
  public static Problem load(Session session, Path location) {
    Problem problem = load(location, session.languages().ids(), session.scratch()::newPath);
    session.hide(problem.folder());
    return problem;
  }

  /**
   * @param unpacked gives an unused path to which a zip can be unpacked
   */
  public static Problem load(Path location, Collection<String> languages, Supplier<Path> unpacked) {
    Path named = location.toAbsolutePath().normalize();
    boolean zip = ZipArchive.isOne(named);
    Path folder =
        zip ? ZipArchive.unpack(named, unpacked.get().resolve(FileNames.stem(named))) : named;
    ProblemFormat format = of(folder).orElse(FOLDER);
    if (zip && format == FOLDER) {
      throw new BadInputException(
          named, "holds no problem package: there is no problem.yaml in it, or in its one folder");
    }
    try {
      return format.load(new ProblemFormat.Source(named, folder, languages, Formats::isProblem));
    } catch (BadInputException e) {
      // Where a zip was unpacked means nothing to the user.
      throw zip
          ? new BadInputException(
              String.valueOf(e.getMessage())
                  .replace(FileNames.shown(folder), FileNames.shown(named)))
          : e;
    }
  }

  /** Whether a folder says that it is a problem of its own. */
  public static boolean isProblem(Path folder) {
    return of(folder).isPresent();
  }

  /** Whether a folder is a package, which keeps its cases in places of its own. */
  static boolean isPackage(Path folder) {
    return ALL.stream().anyMatch(format -> format != FOLDER && format.recognises(folder));
  }

  private static Optional<ProblemFormat> of(Path folder) {
    return ALL.stream().filter(format -> format.recognises(folder)).findFirst();
  }
}
