package judge.format.folder;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Pairs tests as contest sites name them. An input and its answer have the same path but for the
 * words that say which is which: in/01.txt and out/01.txt, input1.txt and output1.txt, task.in.1a
 * and task.out.1a, I.1 and O.1. An input may also have no such word, as 01 beside 01.a.
 */
final class SitePairings {
  private static final String INPUT = "inputs?|inp|in|stdin";
  private static final String ANSWER =
      "(?:expected|correct)(?:[-_ ]?(?:outputs?|out))?|outputs?|outp|out|stdout|answers?|ans|sol";
  // A word ends at anything but a letter, or where the letter case changes as in testInput1.
  private static final Pattern WORD =
      Pattern.compile(
          "(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:"
              + INPUT
              + "|"
              + ANSWER
              + ")(?![a-z])(?<![A-Z](?=[A-Z]))"
              + "|(?i:(?<![^/.])[io](?=\\.?\\d+[a-z]?$)|(?<=\\.)(?:a|ok)$)");
  private static final Pattern INPUT_WORD = Pattern.compile("(?i)" + INPUT + "|i");
  private static final Pattern INPUT_FOLDER = Pattern.compile("(?i)(?<![^/])(?:" + INPUT + ")/");
  private static final Pattern ANSWER_FOLDER = Pattern.compile("(?i)(?<![^/])(?:" + ANSWER + ")/");
  // Any other extension is that of a source, a picture or the like.
  private static final Pattern DATA_FILE =
      Pattern.compile(
          "(?is)(.*/)?([^./]*|[^/]*\\.(txt|dat|a|ok|[io]?\\d+[a-z]{0,2}|("
              + INPUT
              + "|"
              + ANSWER
              + ")([-_]?\\d\\w*)?))");
  // With no number or extension, this word is what people call their compiled solution.
  private static final Pattern PROGRAM = Pattern.compile("(?is)(.*/)?sol");
  // In a folder of inputs or answers, everything counts but these and sources.
  private static final Pattern NOT_DATA =
      Pattern.compile("(?is)(.*/)?readme[^/]*|.*\\.(class|bat|exe|md|pdf|png|zip|db|ini)");
  private static final Pattern DATA_EXTENSION =
      Pattern.compile("(?i)\\.(txt|dat|a|ok|" + INPUT + "|" + ANSWER + ")$");
  private static final Pattern BARE_INPUT =
      Pattern.compile("(?is)(.*/)?[^./]*\\d[^./]*(\\.txt|\\.dat)?");

  private final List<Pairing> pairings = new ArrayList<>();
  private final Set<String> left = new LinkedHashSet<>();

  private SitePairings(Collection<String> files) {
    files.stream().filter(SitePairings::isData).forEach(left::add);
  }

  private static boolean isData(String file) {
    boolean inFolder = INPUT_FOLDER.matcher(file).find() || ANSWER_FOLDER.matcher(file).find();
    return inFolder
        ? !NOT_DATA.matcher(file).matches()
        : DATA_FILE.matcher(file).matches() && !PROGRAM.matcher(file).matches();
  }

  /** The pairs among these files, and the inputs that are named as those are but have no answer. */
  static List<Pairing> of(Collection<String> files) {
    SitePairings found = new SitePairings(files);
    found.pairByFolders();
    found.pairByWords();
    found.pairBareNames();
    found.addUnanswered();
    return found.pairings;
  }

  static boolean isInputOrAnswerFolder(String name) {
    return INPUT_FOLDER.matcher(name + "/").matches()
        || ANSWER_FOLDER.matcher(name + "/").matches();
  }

  private void pairByWords() {
    for (List<String> alike : groups(SitePairings::withoutWords).values()) {
      // In out/in01.txt the second word is part of the case's name, since in/in01.txt has it too.
      for (int at = 0; alike.size() > 1 && at < words(alike.get(0)).size(); at++) {
        int position = at;
        Map<Boolean, List<String>> byRole =
            alike.stream()
                .collect(Collectors.partitioningBy(file -> isInput(words(file).get(position))));
        List<String> inputs = byRole.getOrDefault(true, List.of());
        List<String> answers = byRole.getOrDefault(false, List.of());
        if (!inputs.isEmpty() && !answers.isEmpty()) {
          inputs.forEach(input -> add(input, answers));
          break;
        }
      }
    }
  }

  /** In folders such as in and out, the extensions may differ in any way. */
  private void pairByFolders() {
    Map<String, List<String>> answers = groups(file -> inFolder(ANSWER_FOLDER, file));
    for (String file : List.copyOf(left)) {
      String key = inFolder(INPUT_FOLDER, file);
      if (!key.isEmpty() && answers.containsKey(key) && !answers.get(key).contains(file)) {
        add(file, answers.get(key));
      }
    }
  }

  private static String withoutWords(String file) {
    return WORD.matcher(file).replaceAll("\0").replaceFirst("(?i)\\.txt$", ".txt");
  }

  private static String inFolder(Pattern folder, String file) {
    Matcher found = folder.matcher(file);
    return found.find() ? stem(found.replaceFirst("\0")) : "";
  }

  private void pairBareNames() {
    Map<String, List<String>> sameStem = groups(SitePairings::stem);
    for (String file : List.copyOf(left)) {
      List<String> answers =
          sameStem.getOrDefault(stem(file), List.of()).stream()
              .filter(other -> !BARE_INPUT.matcher(other).matches() && !other.equals(stem(other)))
              .filter(
                  other -> !INPUT_WORD.matcher(other.substring(stem(other).length() + 1)).matches())
              .toList();
      if (BARE_INPUT.matcher(file).matches() && !answers.isEmpty()) {
        add(file, answers);
      }
    }
  }

  private void addUnanswered() {
    Set<String> shapes =
        pairings.stream().map(one -> shape(one.input())).collect(Collectors.toSet());
    for (String file : List.copyOf(left)) {
      if (shapes.contains(shape(file))
          || INPUT_FOLDER.matcher(file).find()
          || file.matches("(?is).*\\.in")) {
        add(file, List.of());
      }
    }
  }

  /**
   * What inputs of one series share: their input word and extension, or else all but their digits.
   */
  private static String shape(String file) {
    String own = file.substring(file.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    String extension = own.contains(".") ? own.substring(own.lastIndexOf('.')) : "";
    List<MatchResult> words = words(file.substring(file.lastIndexOf('/') + 1));
    if (INPUT_FOLDER.matcher(file).find()) {
      return "/";
    } else if (words.isEmpty()) {
      return own.replaceAll("\\d+", "0");
    }
    return words.stream().map(word -> word.group().toLowerCase(Locale.ROOT)).toList()
        + extension.replaceAll("\\d.*", "0");
  }

  private void add(String input, List<String> answers) {
    pairings.add(new Pairing(name(input), input, answers));
    left.remove(input);
    answers.forEach(left::remove);
  }

  /** The input's path without its extension and the words that call it an input. */
  private static String name(String input) {
    Matcher folder = INPUT_FOLDER.matcher(input);
    boolean inFolder = folder.find();
    String path = folder.replaceFirst("");
    String name = stem(path);
    int start = name.lastIndexOf('/') + 1;
    if (inFolder) {
      return name.substring(0, start)
          + name.substring(start).replaceFirst("(?i)^input[-_.]?(?=\\d)", "");
    } else if (!path.matches("(?is).*\\.(" + INPUT + ")")) {
      MatchResult word =
          words(name).stream()
              .filter(SitePairings::isInput)
              .reduce((first, last) -> last)
              .orElse(null);
      if (word != null) {
        String before = name.substring(0, word.start());
        String after = name.substring(word.end());
        name =
            after.isEmpty()
                ? before.replaceFirst("[-_. /]$", "")
                : before
                    + (before.matches("(?s)(.*[-_. /])?")
                        ? after.replaceFirst("^[-_. ]", "")
                        : after);
      }
    }
    return name.isEmpty() || name.endsWith("/") ? stem(path) : name;
  }

  private Map<String, List<String>> groups(Function<String, String> key) {
    return left.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }

  private static String stem(String file) {
    return DATA_EXTENSION.matcher(file).replaceFirst("");
  }

  private static List<MatchResult> words(String file) {
    return WORD.matcher(file).results().toList();
  }

  private static boolean isInput(MatchResult word) {
    return INPUT_WORD.matcher(word.group()).matches();
  }
}
