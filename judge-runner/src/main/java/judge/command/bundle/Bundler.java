package judge.command.bundle;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import judge.command.bundle.cpp.CppBundler;
import judge.command.bundle.java.JavaBundler;
import judge.command.bundle.java.SourceFile;
import judge.command.bundle.python.PythonBundler;
import judge.command.profile.JudgeProfile;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.Program;
import judge.engine.compile.Source;
import judge.engine.compile.language.Family;
import judge.engine.compile.language.Language;
import judge.engine.judging.Session;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.SourceRules;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** Makes the one file that a judge gets of a solution, in whichever way its language needs. */
public final class Bundler {
  private final Session session;
  private final Problem problem;
  private final Solution solution;
  private final Source source;
  private final StandaloneBuild standalone;

  /** {@code problem} says how sources are built, so it has the judge's profile applied. */
  public Bundler(Session session, Problem problem, Solution solution) {
    this.session = session;
    this.problem = problem;
    this.solution = solution;
    // The judge's own rules are checked on the bundle, where a refusal can name them.
    source = Source.ofSolution(problem.withSources(SourceRules.NONE), solution);
    standalone = new StandaloneBuild(session, problem, solution.named());
  }

  /** Throws {@link BundleRejectedException} if the judge would not take the solution. */
  public Bundle bundle(@Nullable JudgeProfile judge, SubmissionRules rules) {
    Path path = source.path();
    if (!Files.isDirectory(path) && !Files.isRegularFile(path)) {
      throw new BadInputException(path, "is not a regular file");
    } else if (Files.isRegularFile(path) && path.toFile().length() > SourceFile.MAX_BYTES) {
      rules.checkSize(FileNames.shown(path), path.toFile().length());
    }
    Optional<Language> language = session.builder().language(source);
    Family.Platform platform =
        language.map(found -> found.family().platform()).orElse(Family.Platform.OTHER);
    if (platform == Family.Platform.JVM && Files.isRegularFile(path)) {
      // A bundle keeps comments too, so they must be readable.
      SourceFile.read(path, solution.options().encoding());
    }
    Program program = Files.isDirectory(path) || platform == Family.Platform.JVM ? build() : null;
    Path start =
        program == null
            ? path
            : program
                .entryFile()
                .orElseThrow(
                    () ->
                        new BundleRejectedException(
                            FileNames.shown(path)
                                + " is built from several sources, which cannot be folded into one"));
    String extension =
        platform == Family.Platform.OTHER
            ? FileNames.extension(start).toLowerCase(Locale.ROOT)
            : language.orElseThrow().extension();
    BundleRequest request =
        new BundleRequest(
            start,
            extension,
            solution.options().sourcePath(),
            solution.options().encoding(),
            judge,
            rules);
    Supplier<List<Path>> imports =
        () ->
            session
                .builder()
                .imports(
                    new Source(
                        start,
                        source.options(),
                        source.role(),
                        source.problem(),
                        source.brought()));
    return withinPackage(
        switch (platform) {
          case JVM -> JavaBundler.bundle(request, requireNonNull(program));
          case NATIVE -> new CppBundler(request, standalone).bundle();
          case PYTHON ->
              session
                  .toolchains()
                  .of(language.orElseThrow())
                  .map(python -> new PythonBundler(request, session, python, imports).bundle())
                  .orElseGet(() -> passThrough(request, imports.get()));
          case OTHER -> passThrough(request, imports.get());
        });
  }

  private Program build() {
    try {
      return session.builder().build(source);
    } catch (CompileErrorException e) {
      boolean missing =
          e.text().matches("(?s).*(cannot find symbol|package \\S+ does not exist).*");
      String hint =
          !missing
              ? ""
              : solution.options().sourcePath().isEmpty()
                  ? " (--source-path names the folder of a library)"
                  : " (under --source-path, class a.b.C is looked for in a/b/C.java)";
      throw e.text().isBlank()
          ? new BundleRejectedException(FileNames.shown(source.path()) + ": " + e.headline())
          : new BundleRejectedException(
              "the solution does not compile" + hint + ":",
              e.text().replace(": error: ", ": ").lines().toList());
    }
  }

  /** A package's solution must not carry the user's files to a judge. */
  private Bundle withinPackage(Bundle bundle) {
    for (Path file : source.brought() ? bundle.sources() : List.<Path>of()) {
      if (!requireNonNull(problem.confinement()).allows(file)) {
        throw new BadInputException(
            source.path(),
            "includes " + FileNames.shown(file) + ", which lies outside the package");
      }
    }
    return bundle;
  }

  /** The bundle as a solution, alone in a folder of its own. */
  public Solution solution(Bundle bundle) {
    return standalone.solution(bundle);
  }

  /** The problem without the user's libraries, which the judge will not have. */
  public Problem problem() {
    return standalone.problem();
  }

  private Bundle passThrough(BundleRequest request, List<Path> imports) {
    request.refuse(
        imports, "that is done for C, C++, Java and Python 3, with their compilers installed");
    return standalone.check(
        request.bundle(request.read(request.source()), List.of(request.source()), List.of()),
        request,
        line -> FileNames.shown(request.source()) + ":" + line);
  }
}
