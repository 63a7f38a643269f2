package judge.command.bundle;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.command.profile.JudgeProfile;
import judge.engine.compile.CompileErrorException;
import judge.engine.judging.Session;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.SafeText;

/** Compiles a bundle with no other file in reach, as the judge will. */
public final class StandaloneBuild {
  private final Session session;
  private final Problem problem;
  private final Map<Bundle, Solution> written = new IdentityHashMap<>();

  StandaloneBuild(Session session, Problem problem) {
    this.session = session;
    this.problem = problem.toBuilder().sources(problem.sources().withSourcePath(List.of())).build();
  }

  Problem problem() {
    return problem;
  }

  /** One path for each bundle, so that judging it finds the check's build in the cache. */
  Solution solution(Bundle bundle) {
    return written.computeIfAbsent(
        bundle,
        any -> {
          Path file = session.scratch().newPath().resolve(bundle.fileName());
          AtomicFile.write(file, bundle.bytes());
          return Solution.of(file);
        });
  }

  /** Why nothing here can compile the bundle, if that is so. */
  public Optional<String> whyCannotRun(Bundle bundle) {
    return session.whyCannotRun(problem, solution(bundle));
  }

  /**
   * Returns the bundle, with a warning if it could not be checked.
   *
   * @param places the file and line that each line of the bundle came from
   */
  public Bundle check(Bundle bundle, BundleRequest request, IntFunction<String> places) {
    String source = FileNames.shown(request.source());
    Optional<String> reason = whyCannotRun(bundle);
    if (reason.isPresent()) {
      return bundle.withNote(
          "warning: %s was not compiled, so it may not stand alone: it %s"
              .formatted(source, reason.get()));
    }
    try {
      refuseOtherFiles(source, session.build(problem, solution(bundle)).files(), bundle);
      return bundle;
    } catch (CompileErrorException e) {
      Path file = requireNonNull(solution(bundle).source());
      String output =
          Pattern.compile(
                  "(?:%s|(?<![\\w/\\\\.-])%s)(?::(\\d{1,9}))?"
                      .formatted(
                          Pattern.quote(FileNames.shown(file)), Pattern.quote(bundle.fileName())))
              .matcher(SafeText.ends(e.text().strip(), 40, 10))
              .replaceAll(
                  place ->
                      Matcher.quoteReplacement(
                          place.group(1) == null
                              ? source
                              : places.apply(Integer.parseInt(place.group(1)))));
      JudgeProfile judge = request.judge();
      throw new BundleRejectedException(
          "%s does not compile as one file%s: %s\n%s"
              .formatted(
                  source,
                  judge == null ? "" : " for " + judge.describe(bundle.language()),
                  e.headline(),
                  output)
              .strip(),
          bundle);
    }
  }

  /** A file that is named by its full path is in reach even of a bundle in an empty folder. */
  private void refuseOtherFiles(String source, List<Path> read, Bundle bundle) {
    Path file = requireNonNull(solution(bundle).source());
    List<String> others =
        read.stream()
            .filter(other -> !FileNames.isSameFile(other, file) && !isAddedByProblem(other))
            .map(FileNames::shown)
            .toList();
    if (!others.isEmpty()) {
      throw new BundleRejectedException(
          "%s needs %s, which cannot be folded in".formatted(source, String.join(", ", others)));
    }
  }

  /** The judge has the files that the problem adds to every solution, such as a grader. */
  private boolean isAddedByProblem(Path file) {
    return problem.sources().solutions().includes().values().stream()
        .flatMap(List::stream)
        .map(Folders::real)
        .anyMatch(Folders.real(file)::startsWith);
  }
}
