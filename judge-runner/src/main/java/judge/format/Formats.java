package judge.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import judge.engine.compile.language.Languages;
import judge.engine.judging.Session;
import judge.format.cms.CmsFormat;
import judge.format.folder.FolderFormat;
import judge.format.icpc.IcpcFormat;
import judge.format.librarychecker.LibraryCheckerFormat;
import judge.format.polygon.PolygonFormat;
import judge.format.tps.TpsFormat;
import judge.format.unsupported.UnsupportedFormats;
import judge.model.problem.Confinement;
import judge.model.problem.LeftOut;
import judge.model.problem.Problem;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import org.jspecify.annotations.Nullable;

/** The list of problem formats, and loading a folder or zip by the first that recognises it. */
public final class Formats {
  // It also reads a folder that no format recognises.
  private static final ProblemFormat FOLDER = new FolderFormat();
  private static final ProblemFormat UNSUPPORTED = new UnsupportedFormats();
  private static final List<ProblemFormat> ALL =
      List.of(
          FOLDER,
          new IcpcFormat(),
          new PolygonFormat(),
          new LibraryCheckerFormat(),
          new TpsFormat(),
          new CmsFormat(),
          UNSUPPORTED);

  private Formats() {}

  /** Loads a problem, which may have no cases yet, and hides its folder from sandboxed programs. */
  public static Problem load(
      Session session, Path location, @Nullable Path solution, Set<LoadOption> options) {
    Problem problem =
        load(
            location,
            solution,
            session.environment(),
            session.languages(),
            session.scratch()::newPath,
            options);
    session.sandbox().hide(problem.folder());
    return problem;
  }

  /**
   * @param unpacked gives an unused path to which a zip can be unpacked
   */
  public static Problem load(
      Path location,
      @Nullable Path solution,
      Environment environment,
      Languages languages,
      Supplier<Path> unpacked,
      Set<LoadOption> options) {
    Path named = location.toAbsolutePath().normalize();
    if (ZipArchive.isOne(named)) {
      return loadZip(named, languages, unpacked.get(), options);
    }
    ProblemFormat.Source source =
        new ProblemFormat.Source(named, named, languages, options, unpacked, solution);
    ProblemFormat format = of(named).orElse(FOLDER);
    if (format == FOLDER) {
      Problem own = load(format, source);
      if (own.confinement() == null) {
        return own;
      }
      PackageBounds.requireLinksWithin(named, own.confinement());
      return PackageBounds.confine(own, named);
    }
    Path root = PackageBounds.rootOf(named, environment.home());
    PackageBounds.requireLinksWithin(named, new Confinement(Folders.real(named), root, Set.of()));
    return PackageBounds.confine(load(format, source), root);
  }

  private static Problem loadZip(
      Path zip, Languages languages, Path scratch, Set<LoadOption> options) {
    PortableNames names = PortableNames.forFilesIn(requireNonNull(scratch.getParent()));
    Path top =
        new Unpacker(UTF_8, name -> false).unpack(zip, scratch.resolve(FileNames.stem(zip)), names);
    // Where a zip was unpacked means nothing to the user.
    UnaryOperator<String> shown =
        message -> names.original(message.replace(FileNames.shown(top), FileNames.shown(zip)));
    try {
      Path folder = onlyProblem(top);
      Problem problem =
          PackageBounds.confine(
              load(
                  of(folder).orElse(FOLDER),
                  new ProblemFormat.Source(
                      zip, folder, languages, options, () -> scratch.resolve(".made"), null)),
              top);
      if (problem.cases().isEmpty() && !isProblem(problem.folder())) {
        throw new BadInputException(zip, "holds no problem package, and no inputs with answers");
      }
      return problem
          .withRoot(names.restore(problem.root()))
          .withFormatWarnings(problem.formatWarnings().stream().map(shown).toList())
          .withLeftOut(
              problem.leftOut().stream()
                  .map(test -> new LeftOut(test.name(), shown.apply(test.reason())))
                  .toList());
    } catch (BadInputException e) {
      throw new BadInputException(shown.apply(String.valueOf(e.getMessage())));
    }
  }

  private static Problem load(ProblemFormat format, ProblemFormat.Source source) {
    Problem problem = format.load(source);

    return problem.spec() == null ? problem.withSpec(Spec.in(source.folder())) : problem;
  }

  /** A zip may keep its problem some folders down, beside files that the problem includes. */
  private static Path onlyProblem(Path top) {
    List<Path> problems = ProblemLocator.within(top);
    if (problems.size() > 1) {
      throw new BadInputException(
          top,
          "holds "
              + problems.size()
              + " problems ("
              + FileNames.some(top, problems)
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
