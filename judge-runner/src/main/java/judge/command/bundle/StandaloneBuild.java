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
import judge.support.text.SafeText;

/** Compiles a bundle with no other file in reach, as the judge will. */
public final class StandaloneBuild {
  private final Session session;
  private final Problem problem;
  private final boolean named;
  private final Map<Bundle, Solution> written = new IdentityHashMap<>();

  StandaloneBuild(Session session, Problem problem, boolean named) {
    this.session = session;
    this.problem = problem.withSources(problem.sources().withSourcePath(List.of()));
    this.named = named;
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
          return Solution.of(file).withNamed(named);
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
      // A file that is named by its full path is in reach even of a bundle in an empty folder.
      request.refuse(
          session.build(problem, solution(bundle)).imports(), "put what it holds into the source");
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
}
