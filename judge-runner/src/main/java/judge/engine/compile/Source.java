package judge.engine.compile;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Languages;
import judge.model.problem.BuildOptions;
import judge.model.problem.BuildOverrides;
import judge.model.problem.JurySolution;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.SourceRules;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import org.jspecify.annotations.Nullable;

/**
 * What to build.
 *
 * @param path a source file, or a folder of them
 * @param problem null for a program of the judge's own
 * @param brought whether it came with a package or a zip, and the user did not name it
 */
public record Source(
    Path path, BuildOptions options, Role role, @Nullable Problem problem, boolean brought) {

  private static final Pattern GUARDED_FILES =
      Pattern.compile(
          "(?s)\\b(ONLINE_JUDGE|LOCAL)\\b(?=(?:(?!#\\s*endif).){0,600}?(?:freopen|fstream|File\\w*\\s*\\(|Stream(?:Reader|Writer)\\s*\\(\\s*\"))");

  /** Whose program it is. */
  public enum Role {
    USERS_SOLUTION,
    /** A solution that the problem lists. */
    JURY_SOLUTION,
    /** One of a problem's tools, which may have build and run scripts. */
    TOOL
  }

  public static Source ofSolution(Problem problem, Solution solution) {
    Path path = requireNonNull(solution.source());
    Path full = path.toAbsolutePath().normalize();
    boolean listed =
        Stream.concat(
                Stream.ofNullable(problem.tools().solution()),
                problem.solutions().stream().map(JurySolution::source))
            .anyMatch(source -> source.toAbsolutePath().normalize().equals(full));
    boolean brought =
        problem.confinement() != null
            && (!solution.named() || (problem.isZipped() && problem.confinement().allows(path)));
    return listed
        ? new Source(
            path,
            solution.options().over(problem.sources().own().optionsFor(path)),
            Role.JURY_SOLUTION,
            problem,
            brought)
        : new Source(path, solution.options(), Role.USERS_SOLUTION, problem, brought);
  }

  public static Source ofTool(Problem problem, Path path) {
    return new Source(
        path, problem.sources().own().optionsFor(path), Role.TOOL, problem, problem.brings(path));
  }

  /** A program that belongs to no problem. */
  public static Source plain(Path path, BuildOptions options) {
    return new Source(path, options, Role.TOOL, null, /* brought= */ false);
  }

  public boolean isTool() {
    return role == Role.TOOL;
  }

  public boolean isUsers() {
    return role == Role.USERS_SOLUTION;
  }

  public boolean debug() {
    return options.has(BuildOptions.Mode.DEBUG);
  }

  public SourceRules rules() {
    SourceRules rules = problem == null ? SourceRules.NONE : problem.sources();
    return isTool() ? rules.withSolutions(SourceRules.Solutions.ANY) : rules;
  }

  public Map<String, String> generatedHeaders() {
    return isUsers() ? Map.of() : rules().own().headers();
  }

  /** Whether any of the program's code is a package's or a zip's. */
  boolean hasBroughtCode(Language language) {
    return brought
        || (problem != null
            && problem.confinement() != null
            && !(includes(language).isEmpty() && options.linked().isEmpty()));
  }

  public boolean isAlone() {
    return options.has(BuildOptions.Mode.ALONE);
  }

  /** The files and folders that the problem adds to a solution in this language. */
  public List<Path> includes(Language language) {
    List<Path> graders = graders(language);
    return !graders.isEmpty()
        ? graders
        : Stream.of(
                Stream.ofNullable(options.language()),
                Stream.of(language.id()),
                language.codes().stream(),
                Stream.of(SourceRules.ANY_LANGUAGE))
            .flatMap(codes -> codes)
            .flatMap(code -> Stream.ofNullable(rules().solutions().includes().get(code)))
            .findFirst()
            .orElse(List.of());
  }

  public Limits limits(Language language) {
    if (problem == null) {
      return Limits.FOR_TOOLS;
    }
    return isTool() ? problem.limits().tools() : problem.limits().of(language.id());
  }

  /** What the real judge asks for comes before what the problem's format does. */
  public BuildOverrides overrides(Language language) {
    return rules()
        .solutions()
        .judge()
        .getOrDefault(
            language.extension(),
            options.byLanguage().getOrDefault(language.extension(), BuildOverrides.NONE));
  }

  /** The folders that are searched after its own, in order. */
  public List<Path> libraries() {
    return Stream.of(
            options.linked().stream()
                .map(file -> requireNonNull(file.toAbsolutePath().getParent()))
                .toList(),
            options.sourcePath(),
            options.has(BuildOptions.Mode.NO_USERS_LIBRARY)
                ? List.<Path>of()
                : rules().sourcePath())
        .flatMap(List::stream)
        .map(Folders::real)
        .distinct()
        .toList();
  }

  /** A fault of layout: the user can mend it, while a problem's own program just fails to build. */
  public RuntimeException ambiguous(String cause) {
    return isUsers() ? new BadInputException(path, cause) : new CompileErrorException(cause, "");
  }

  /** A debug build's flags or options, less the one that defines LOCAL where that is not wanted. */
  List<String> withoutLocal(List<String> words) {
    return words.stream()
        .filter(
            word ->
                !options.has(BuildOptions.Mode.NO_LOCAL)
                    || !word.matches("-(D|define:)LOCAL(=.*)?"))
        .toList();
  }

  /**
   * Many templates turn to files unless they are on the judge. A debug build must not take that
   * branch.
   */
  Source keepingItsStreams(Stream<String> texts) {
    BuildOptions kept = options;
    for (String text : debug() ? texts.toList() : List.<String>of()) {
      for (MatchResult guard : GUARDED_FILES.matcher(text).results().toList()) {
        kept =
            kept.with(
                guard.group(1).equals("LOCAL")
                    ? BuildOptions.Mode.NO_LOCAL
                    : BuildOptions.Mode.KEEP_ONLINE_JUDGE);
      }
    }
    return new Source(path, kept, role, problem, brought);
  }

  /** The grader in a language, with the headers beside it; nothing if it has none. */
  public List<Path> graders(Language language) {
    List<Path> all = rules().solutions().graders();
    List<Path> own = all.stream().filter(language::hasExtensionOf).toList();
    // Of two headers of one name the later is used, which is to be the one beside this grader.
    return own.isEmpty()
        ? own
        : all.stream()
            .filter(file -> own.contains(file) || Languages.isHeader(file))
            .sorted(
                Comparator.comparing(
                    file -> Objects.equals(file.getParent(), own.get(0).getParent())))
            .toList();
  }

  /**
   * Whether the file is another of the problem's solutions, which a grader would call in place of
   * this one.
   */
  public boolean isRival(Path file, Language language) {
    return problem != null
        && !includes(language).isEmpty()
        && problem.allSolutions().stream()
            .anyMatch(listed -> FileNames.isSameFile(listed.source(), file));
  }
}
