package judge.format.folder;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.format.companion.CphTests;
import judge.support.files.FileNames;

/** Tells from their names which of a folder's cases are whose, where it may hold a whole round. */
final class CaseOwners {
  private static final Pattern LETTER = Pattern.compile("\\d*[A-Za-z]\\d?");
  // As in A_Two_Sum, whose tests are often named by the letter alone.
  private static final Pattern LETTER_AND_TITLE = Pattern.compile("(?s)(\\d*[A-Z]\\d?)[-_. ].+");
  private static final Pattern LETTERED_CASE = Pattern.compile("[A-Za-z]\\d?([-_. /].*|\\d*)");

  private static final Pattern NOTHING = Pattern.compile("(?!)");

  private final Set<String> inCph = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Pattern> problems = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> withCases = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  /**
   * @param sources those that may each solve a problem, which is named as its source is
   */
  CaseOwners(List<Path> sources, List<String> cases) {

    for (Path source : sources) {
      String stem = FileNames.stem(source);
      problems.put(stem, namedFor(stem));
      CphTests.fileFor(source).ifPresent(file -> inCph.add(stem));
      Matcher titled = LETTER_AND_TITLE.matcher(stem);
      if (titled.matches()
          && !inCph.contains(stem)
          && cases.stream().anyMatch(namedFor(titled.group(1)).asMatchPredicate())
          && cases.stream().noneMatch(namedFor(stem).asMatchPredicate())) {
        problems.putIfAbsent(titled.group(1), namedFor(titled.group(1)));
      }
    }
    cases.forEach(name -> ownerOf(name).ifPresent(withCases::add));
  }

  /** Matches the names of a problem's cases, such as C_1, C2 and tests/C-big for C. */
  static Pattern namedFor(String problem) {
    return Pattern.compile(
        "(?is)(.*/)?" + Pattern.quote(problem) + "([-_. /].*|(?<!\\d)\\d+([-_. /].*)?)?");
  }

  /** Of C and C1, the case C1_1 is the second's. A case called just C1 is left to C as well. */
  Optional<String> ownerOf(String caseName) {
    String owner = null;
    for (String problem : problems.keySet()) {
      if ((owner == null || problem.length() > owner.length()) && isFor(caseName, problem)) {
        owner = problem;
      }
    }
    return Optional.ofNullable(owner);
  }

  private boolean isFor(String caseName, String problem) {
    return caseName.toLowerCase(Locale.ROOT).contains(problem.toLowerCase(Locale.ROOT))
        && problems.getOrDefault(problem, NOTHING).matcher(caseName).matches();
  }

  boolean hasTests(String problem) {
    return inCph.contains(problem) || withCases.contains(problem);
  }

  /** The problems that have tests of their own. */
  List<String> withTests() {
    return problems.keySet().stream().filter(this::hasTests).toList();
  }

  /** The problems that have tests, and beside any such, those that are called as a round's are. */
  List<String> ofRound() {
    return withTests().isEmpty()
        ? List.of()
        : problems.keySet().stream().filter(one -> hasTests(one) || isLetter(one)).toList();
  }

  /**
   * Whether the sources are called as A.cpp and B.cpp are. Of a.cpp and b.cpp, one is often a brute
   * force.
   */
  boolean looksLikeRound() {
    return problems.keySet().stream()
            .filter(one -> isLetter(one) && one.equals(one.toUpperCase(Locale.ROOT)))
            .count()
        > 1;
  }

  /** The problem that a source with no tests is another attempt at, as C is for C_fast. */
  Optional<String> attemptedBy(String stem) {
    return withTests().stream()
        .filter(other -> !hasTests(stem) && isAttemptAt(other, stem))
        .max(Comparator.comparingInt(String::length));
  }

  /**
   * Whether a case is another problem's. A source with no tests may be a second attempt at the
   * folder's one problem, so it keeps that problem's cases unless the names are those of a round.
   *
   * @param indexed whether the folder has a cases.yaml, beside which a letter alone proves nothing
   */
  boolean isForeign(String caseName, String problem, boolean indexed) {
    Optional<String> owner = ownerOf(caseName);
    if (owner.isEmpty()) {
      // The tests of a round may be there before its sources.
      return !indexed
          && isLetter(problem)
          && withCases.contains(problem)
          && LETTERED_CASE.matcher(caseName).matches();
    }
    String other = owner.get();
    if (isFor(caseName, problem)) {
      return other.length() > problem.length() && !other.equalsIgnoreCase(caseName);
    }
    return hasTests(problem)
        || inCph.contains(other)
        || withCases.size() > 1
        || (isLetter(other) && (!indexed || isLetter(problem)));
  }

  static boolean isAttemptAt(String problem, String stem) {
    return stem.matches("(?is)" + Pattern.quote(problem) + "[-_. ].+");
  }

  private static boolean isLetter(String problem) {
    return LETTER.matcher(problem).matches();
  }
}
