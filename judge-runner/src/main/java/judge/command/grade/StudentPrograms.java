package judge.command.grade;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.compile.language.Languages;

/** One student's sources, and what their names and texts say of each before any is run. */
final class StudentPrograms {
  private static final Pattern ASIDE =
      Pattern.compile(
          "(?i)tests?|tester|scratch|te?mp|examples?|lectures?|demo|practice|notes|junk|hello|untitled|playground|old|backup|copy|draft|starter|template");

  private static final Pattern BUILD_SCRIPT =
      Pattern.compile("mvnw|gradlew|configure|(build|compile|make)\\.sh|(setup|conftest)\\.py");
  private static final int MAX_FOLLOWED = 100;

  /** How plainly a file is named for its problem, the plainest first. */
  enum Naming {
    EXACT,
    MENTION,
    NONE
  }

  /**
   * A source that may be a program.
   *
   * @param problem the one that it is named for, or with no naming the one that its name or folder
   *     suggests; -1 for none
   * @param aside whether it looks like a test, a scratch file or an earlier copy
   */
  record Entry(StudentSource source, Naming naming, int problem, boolean aside) {
    StudentFile file() {
      return source.file();
    }

    boolean isNamedFor(int wanted) {
      return naming != Naming.NONE && problem == wanted;
    }
  }

  final StudentFiles files;

  /** Also those that are replaced, blank or given. */
  final List<StudentSource> sources = new ArrayList<>();

  /** The files that are no sources. */
  final List<StudentFile> others = new ArrayList<>();

  final List<Entry> current = new ArrayList<>();
  final List<Entry> replaced = new ArrayList<>();

  private final ProblemNames problems;
  private final Starter starter;
  private final Languages languages;

  StudentPrograms(StudentFiles files, ProblemNames problems, Starter starter, Languages languages) {
    this.files = files;
    this.problems = problems;
    this.starter = starter;
    this.languages = languages;
    for (StudentFile file : files.files) {
      StudentSource.languageOf(file.path(), languages)
          .ifPresentOrElse(
              language -> sources.add(StudentSource.read(file, language)), () -> others.add(file));
    }
    List<Entry> all = sources.stream().filter(this::isOwnWork).map(this::entry).toList();
    for (Entry entry : all) {
      boolean resent =
          entry.naming != Naming.NONE
              && all.stream()
                  .anyMatch(
                      later ->
                          later.isNamedFor(entry.problem)
                              && later.file().upload() > entry.file().upload()
                              && later.file().name().equalsIgnoreCase(entry.file().name()));
      (resent || entry.file().replaced() ? replaced : current).add(entry);
    }
    current.sort(
        Comparator.comparing(Entry::naming)
            .thenComparing(entry -> entry.source.lacksMain())
            .thenComparing(entry -> !isCalledMain(entry.file())));
  }

  /** A program that was given may still be the one that starts the student's module. */
  private boolean isOwnWork(StudentSource source) {
    return source.has(StudentSource.Trait.HAS_TEXT)
        && !BUILD_SCRIPT.matcher(source.file().name()).matches()
        && (!starter.isGiven(source.file())
            || sources.stream()
                .anyMatch(module -> !starter.isGiven(module.file()) && starts(source, module)));
  }

  private Entry entry(StudentSource source) {
    StudentFile file = source.file();
    String stem = file.stem();
    Optional<Integer> ofFolder =
        file.folders().stream().limit(1).flatMap(name -> problems.named(name).stream()).findFirst();
    // In b/a.cpp the letter is only a habit, unless the folder holds several such.
    boolean habit =
        ofFolder.isPresent()
            && stem.length() == 1
            && sources.stream()
                    .filter(
                        other ->
                            other.file().folders().equals(file.folders())
                                && other.file().stem().length() == 1)
                    .count()
                == 1;
    Optional<Integer> own = habit ? Optional.empty() : problems.mentioned(stem);
    boolean exact = own.isPresent() && problems.named(stem).isPresent();
    boolean aside = !exact && (isAside(stem) || (own.isEmpty() && !reads(source, new HashSet<>())));
    aside |=
        file.folders().stream()
            .anyMatch(name -> problems.mentioned(name).isEmpty() && ASIDE.matcher(name).matches());
    if (own.isPresent()) {
      return new Entry(
          source, exact && !source.disguised() ? Naming.EXACT : Naming.MENTION, own.get(), aside);
    }
    int suggested =
        Stream.concat(
                Stream.of(stem).filter(any -> !habit),
                aside && !habit && !isCalledMain(file) ? Stream.empty() : file.folders().stream())
            .flatMap(name -> problems.suggested(name).stream())
            .findFirst()
            .orElse(-1);
    return new Entry(source, Naming.NONE, suggested, aside);
  }

  /** The words of a problem's own name do not count, as in hello_world_v2. */
  private boolean isAside(String stem) {
    List<String> words = ProblemNames.words(stem);
    return words.stream()
            .anyMatch(
                word ->
                    ASIDE.matcher(word).matches()
                        && problems
                                .mentioned(
                                    String.join(
                                        " ",
                                        words.stream()
                                            .filter(other -> !other.equals(word))
                                            .toList()))
                                .isPresent()
                            == problems.mentioned(stem).isPresent())
        || stem.matches("(?i).* copy.*");
  }

  boolean isUnitTest(Entry entry) {
    return entry.aside
        && !entry.source.has(StudentSource.Trait.READS_INPUT)
        && ProblemNames.words(entry.file().stem()).stream()
            .anyMatch(word -> word.matches("(?i)tests?"));
  }

  boolean readsInput(Entry entry) {
    return reads(entry.source, new HashSet<>());
  }

  /** A program that reads nothing passes a case only by luck. */
  private boolean reads(StudentSource source, Set<Path> seen) {
    return sources.size() > MAX_FOLLOWED
        || source.has(StudentSource.Trait.READS_INPUT)
        || (seen.add(source.file().path())
            && sources.stream().anyMatch(other -> starts(source, other) && reads(other, seen)));
  }

  private static boolean isCalledMain(StudentFile file) {
    return file.stem().matches("(?i)main|sol|solution");
  }

  private static boolean starts(StudentSource program, StudentSource module) {
    return Objects.equals(program.file().home(), module.file().home())
        && program.file().home() != null
        && (program.uses(module)
            || (module.lacksMain()
                && !program.lacksMain()
                && program.language().equals(module.language())));
  }

  /**
   * The programs of which this may be a module. Another problem's program does not count, nor a
   * test unless nothing else can start it.
   */
  List<Entry> users(Entry module) {
    List<Entry> all =
        current.stream()
            .filter(
                other ->
                    !other.source.lacksMain()
                        && starts(other.source, module.source)
                        && (other.naming == Naming.NONE
                            || module.naming == Naming.NONE
                            || other.problem == module.problem))
            .toList();
    boolean onlyTests = module.source.lacksMain() && all.stream().allMatch(Entry::aside);
    return all.stream()
        .filter(
            other ->
                !other.aside
                    || (onlyTests
                        && other.source.uses(module.source)
                        && other.source.has(StudentSource.Trait.READS_INPUT)))
        .toList();
  }

  /** Whether many students handed in the same. */
  boolean isCommon(Entry entry) {
    return !starter.manyWith(entry.file()).isEmpty();
  }

  /**
   * Whether more than its being common shows it to be the starter: it asks for code, or half of
   * those who have it wrote a program beside it.
   */
  boolean looksLikeStarter(Entry entry) {

    Predicate<StudentFile> isBeside =
        file ->
            languages.isSource(file.path())
                && !file.replaced()
                && starter.manyWith(file).isEmpty()
                && !isAside(file.stem())
                && problems.suggested(file.stem()).orElse(entry.problem) == entry.problem
                && !entry.source.names().contains(file.name());
    return isCommon(entry)
        && (entry.source.has(StudentSource.Trait.ASKS_FOR_CODE)
            || starter.halfOfThemHave(entry.file(), isBeside));
  }

  /** Why the work on a problem may be in something that was not read. */
  List<String> unread(int problem, boolean hasProgram) {
    return new UnreadWork(this, problems, starter, problem, hasProgram).reasons();
  }
}
