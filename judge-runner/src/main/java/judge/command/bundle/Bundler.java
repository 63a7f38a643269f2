package judge.command.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.command.bundle.cpp.CppBundler;
import judge.command.bundle.java.JavaBundler;
import judge.command.bundle.java.SourceFile;
import judge.command.bundle.python.PythonBundler;
import judge.engine.judging.Session;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;

/** Makes the one file that a judge gets, in whichever way the source's language needs. */
public final class Bundler {
  private final Session session;
  private final StandaloneBuild standalone;

  /** {@code problem} says how sources are built, so it has the judge's profile applied. */
  public Bundler(Session session, Problem problem) {
    this.session = session;
    standalone = new StandaloneBuild(session, problem);
  }

  /** Throws {@link BundleRejectedException} if the judge would not take the solution. */
  public Bundle bundle(BundleRequest request) {
    Path source = request.source();
    if (Files.isDirectory(source)) {
      return JavaBundler.bundle(request);
    } else if (!Files.isRegularFile(source)) {
      throw new BadInputException(
          source, Files.exists(source) ? "is not a regular file" : "no such file");
    } else if (source.toFile().length() > SourceFile.MAX_BYTES) {
      request.rules().checkSize(FileNames.shown(source), source.toFile().length());
    }
    return switch (FileNames.extension(Path.of(request.fileName()))) {
      case "java" -> JavaBundler.bundle(request);
      case "c", "cpp" -> new CppBundler(request, standalone).bundle();
      case "py" ->
          new PythonBundler(request, session).bundle().orElseGet(() -> passThrough(request));
      default -> passThrough(request);
    };
  }

  /** The bundle as a solution, alone in a folder of its own. */
  public Solution solution(Bundle bundle) {
    return standalone.solution(bundle);
  }

  /** The problem without the user's libraries, which the judge will not have. */
  public Problem problem() {
    return standalone.problem();
  }

  private Bundle passThrough(BundleRequest request) {
    byte[] bytes = request.read(request.source());
    LocalImports.refuse(request, new String(bytes, UTF_8));
    return standalone.check(
        request.bundle(bytes, List.of(request.source()), List.of()),
        request,
        line -> FileNames.shown(request.source()) + ":" + line);
  }
}
