package judge.format;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import judge.engine.judging.Session;
import judge.format.folder.FolderFormat;
import judge.format.icpc.IcpcFormat;
import judge.format.librarychecker.LibraryCheckerFormat;
import judge.format.polygon.PolygonFormat;
import judge.format.unsupported.UnsupportedFormats;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;

/** The list of problem formats, and loading a folder or zip by the first that recognises it. */
public final class Formats {
  // It also reads a folder that no format recognises.
  private static final ProblemFormat FOLDER = new FolderFormat();
  private static final ProblemFormat UNSUPPORTED = new UnsupportedFormats();
  private static final List<ProblemFormat> ALL =
      List.of(
          FOLDER, new IcpcFormat(), new PolygonFormat(), new LibraryCheckerFormat(), UNSUPPORTED);

  private Formats() {}

  /** Loads a problem, which may have no cases yet, and hides its folder from sandboxed programs. */
  public static Problem load(Session session, Path location, Set<LoadOption> options) {
    Problem problem =
        load(location, session.languages().ids(), session.scratch()::newPath, options);
    session.hide(problem.folder());
    return problem;
  }

  /** Loads a problem for a command that gives no verdict on it. */
  public static Problem load(Session session, Path location) {
    return load(session, location, Set.of(LoadOption.CASES_CHOSEN));
  }

  public static Problem load(Path location, Collection<String> languages, Supplier<Path> unpacked) {
    return load(location, languages, unpacked, Set.of());
  }

  /**
   * @param unpacked gives an unused path to which a zip can be unpacked
   */
  public static Problem load(
      Path location,
      Collection<String> languages,
      Supplier<Path> unpacked,
      Set<LoadOption> options) {
    Path named = location.toAbsolutePath().normalize();
    if (!ZipArchive.isOne(named)) {
      return load(new ProblemFormat.Source(named, named, languages, options));
    }
    Path scratch = unpacked.get();
    PortableNames names = PortableNames.forFilesIn(requireNonNull(scratch.getParent()));
    Path top = ZipArchive.unpack(named, scratch.resolve(FileNames.stem(named)), names);
    // Where a zip was unpacked means nothing to the user.
    UnaryOperator<String> shown =
        message -> names.original(message.replace(FileNames.shown(top), FileNames.shown(named)));
    try {
      Problem problem = load(new ProblemFormat.Source(named, onlyProblem(top), languages, options));
      if (problem.cases().isEmpty() && !isProblem(problem.folder())) {
        throw new BadInputException(named, "holds no problem package, and no inputs with answers");
      }
      return problem.toBuilder()
          .root(names.restore(problem.root()))
          .formatWarnings(problem.formatWarnings().stream().map(shown).toList())
          .build();
    } catch (BadInputException e) {
      throw new BadInputException(shown.apply(String.valueOf(e.getMessage())));
    }
  }

  private static Problem load(ProblemFormat.Source source) {
    return of(source.folder()).orElse(FOLDER).load(source);
  }

  /** A zip may keep its problem some folders down, beside files that the problem includes. */
  private static Path onlyProblem(Path top) {
    List<Path> problems = ProblemLocator.within(top, note -> {});
    if (problems.size() > 1) {
      throw new BadInputException(
          top,
          "holds "
              + problems.size()
              + " problems ("
              + FolderEntries.some(top, problems)
              + "); unpack it, then name the folder or one of them");
    } else if (!Files.isDirectory(problems.get(0))) {
      throw new BadInputException(problems.get(0), "is a zip within a zip; unpack the outer one");
    }
    return problems.get(0);
  }

  /** Whether a folder or zip has a file that marks it as a problem of its own. */
  public static boolean isProblem(Path path) {
    if (!ZipArchive.isOne(path)) {
      return of(path).isPresent();
    }
    List<String> markers = ALL.stream().flatMap(format -> format.markerFile().stream()).toList();
    return ZipArchive.names(path).stream()
        .anyMatch(name -> markers.contains(name.substring(name.lastIndexOf('/') + 1)));
  }

  /** Whether a folder is a problem of a judge whose format is recognised but not read. */
  public static boolean isUnsupported(Path folder) {
    return of(folder).equals(Optional.of(UNSUPPORTED));
  }

  /** Whether a folder is a package, which keeps its cases in places of its own. */
  static boolean isPackage(Path folder) {
    return of(folder).filter(format -> format != FOLDER).isPresent();
  }

  private static Optional<ProblemFormat> of(Path folder) {
    return Files.isDirectory(folder)
        ? ALL.stream().filter(format -> format.recognises(folder)).findFirst()
        : Optional.empty();
  }
}
