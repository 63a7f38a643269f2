package judge.command.grade;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;

/** Tells which problem a student meant by the name of a file or folder. */
final class ProblemNames {
  private static final int LETTERS = 26;
  private static final Pattern LETTERED = Pattern.compile("([A-Za-z])(?:[-_. ]+(.+))?");
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|\\p{L}+|\\d+");
  // What browsers and file managers add to a second copy.
  private static final Pattern COPY = Pattern.compile("(?i)( ?\\(\\d+\\)| (- )?copy( \\d+)?)+$");
  private static final Pattern NUMBERED =
      Pattern.compile(
          "(?i)(?:(?:.*[^a-z])?(?:problem|prob|question|task|exercise|ex|part|q|p)[-_. ]*)?([a-z]|\\d{1,2})(?:[-_. ].*)?");
  private static final int MIN_STEM = 4;

  private final List<String> names;
  private final List<String> letters = new ArrayList<>();

  /** Each problem's names, and then each one's other names, without case or punctuation. */
  private final Map<String, Integer> problemOf = new HashMap<>();

  /**
   * Problems named like "A" or "B-villa" have those letters. Otherwise letters follow their order.
   */
  ProblemNames(List<String> names, List<String> titles) {
    this.names = names;
    for (int i = 0; i < names.size(); i++) {
      Integer other = problemOf.putIfAbsent(key(names.get(i)), i);
      if (other != null) {
        throw new BadInputException(
            "the problems '"
                + names.get(other)
                + "' and '"
                + names.get(i)
                + "' have the same name, so no file can say which it is for");
      }
    }
    List<Matcher> lettered =
        names.stream().map(LETTERED::matcher).filter(Matcher::matches).toList();
    boolean own =
        lettered.stream().map(name -> key(name.group(1))).distinct().count() == names.size();
    for (int i = 0; i < names.size(); i++) {
      String letter =
          own
              ? lettered.get(i).group(1)
              : names.get(i).matches("[A-Za-z]")
                  ? names.get(i)
                  : i < LETTERS ? Character.toString('A' + i) : "";
      letters.add(add(letter, i) ? letter.toUpperCase(Locale.ROOT) : "");
    }
    List<String> rests =
        lettered.stream()
            .map(name -> own ? Objects.requireNonNullElse(name.group(2), "") : "")
            .toList();
    for (List<String> others : List.of(rests, titles)) {
      List<String> keys = others.stream().map(ProblemNames::key).toList();
      for (int i = 0; i < keys.size(); i++) {
        if (keys.indexOf(keys.get(i)) == keys.lastIndexOf(keys.get(i))) {
          add(others.get(i), i);
        }
      }
    }
  }

  /** Returns whether the name now means that problem. */
  private boolean add(String name, int problem) {
    return !name.isEmpty() && problemOf.computeIfAbsent(key(name), any -> problem) == problem;
  }

  int size() {
    return letters.size();
  }

  /** Empty if another problem has that letter as its name. */
  String letter(int problem) {
    return letters.get(problem);
  }

  /** The problem with this name, letter or title. */
  Optional<Integer> named(String name) {
    return Optional.ofNullable(problemOf.get(key(name)));
  }

  /**
   * The problem that the teacher means.
   *
   * @throws IllegalArgumentException if there is none
   */
  int typed(String name) {
    return named(name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "there is no problem '" + name + "' among " + FileNames.some(names)));
  }

  /**
   * The problem that a name only suggests, as "q2", "ProblemB" and "countvowel" do. Runs have to
   * bear that out.
   */
  Optional<Integer> suggested(String name) {
    Optional<Integer> mentioned = mentioned(name);
    if (mentioned.isPresent()) {
      return mentioned;
    }
    Matcher numbered = NUMBERED.matcher(name);
    if (numbered.matches() && (numbered.start(1) > 0 || numbered.end(1) == name.length())) {
      String label = numbered.group(1).replaceFirst("^0", "");
      return named(label)
          .or(
              () ->
                  Optional.of(label)
                      .filter(any -> label.matches("\\d+"))
                      .map(number -> Integer.parseInt(number) - 1)
                      .filter(index -> index >= 0 && index < size()));
    }
    List<Integer> found =
        problemOf.entrySet().stream()
            .filter(
                known ->
                    known.getKey().length() > MIN_STEM
                        && key(name)
                            .contains(known.getKey().substring(0, known.getKey().length() - 1)))
            .map(Map.Entry::getValue)
            .distinct()
            .toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  static List<String> words(String name) {
    return WORD.matcher(normalised(name)).results().map(MatchResult::group).toList();
  }

  /**
   * The problem that the name or some of its words name, as in "ann_villa_v2" and "a (1)", unless
   * they name several. A lone letter or digit among other words names none.
   */
  Optional<Integer> mentioned(String name) {
    String original = COPY.matcher(name).replaceFirst("");
    Optional<Integer> whole = named(name).or(() -> named(original));
    if (whole.isPresent()) {
      return whole;
    }
    List<String> words = words(original);
    Set<Integer> found = new HashSet<>();
    for (int from = 0; from < words.size(); from++) {
      // The longest name wins, so that "a plus b" does not mention B as well.
      for (int to = words.size(); to > from; to--) {
        String part = key(String.join(" ", words.subList(from, to)));
        Integer problem = problemOf.get(part);
        if (problem != null && !part.matches("[a-z\\d]")) {
          found.add(problem);
          from = to - 1;
          break;
        }
      }
    }
    return found.size() == 1 ? found.stream().findFirst() : Optional.empty();
  }

  private static String key(String name) {
    String lower = normalised(name).toLowerCase(Locale.ROOT);
    // Punctuation between digits tells 1-11 from 11-1.
    String key =
        lower.replaceAll("(?<=\\d)[^\\p{L}\\d]+(?=\\d)", "\0").replaceAll("[^\\p{L}\\d\0]", "");
    return key.isEmpty() ? lower : key;
  }

  /** macOS stores an accent as a character of its own. */
  static String normalised(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}
