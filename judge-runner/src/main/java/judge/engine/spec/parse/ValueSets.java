package judge.engine.spec.parse;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.model.spec.ValueType;

/** Reads what follows 'in': letters, words, or a range of numbers. */
final class ValueSets {
  private static final Pattern RANGE =
      Pattern.compile(
          "\\[\\s*([-−]?\\d[^,]*?)\\s*(?:,|\\.\\.\\.?|…)\\s*([-−]?\\w[^,]*)]|\\\\?\\{\\s*(-?\\d+)\\s*(?:\\.\\.\\.?|…)\\s*([^,\\\\]+)\\\\?}");
  private static final Pattern SPAN = Pattern.compile("(\\w)-(\\w)|\\\\?(.)");
  private static final String NUMBER = "0|-?[1-9]\\d{0,17}";

  private ValueSets() {}

  /** The two ends of a range of numbers, as in [1..100]. */
  static Optional<List<String>> range(SpecWords.Word set) {
    Matcher range = RANGE.matcher(set.text());
    if (!range.matches() || set.text().matches("\\[(\\w-\\w[, ]*)+]")) {
      return Optional.empty();
    }
    int first = range.group(1) == null ? 3 : 1;
    return Optional.of(List.of(range.group(first), range.group(first + 1)));
  }

  /** The type with the set's letters or words. */
  static ValueType type(SpecWords.Word set, ValueType type, Misreadings misreadings) {
    return set.text().matches("(?s)\\\\?\\{.*}")
        ? words(set, type)
        : type.withLetters(letters(set, misreadings));
  }

  private static ValueType words(SpecWords.Word set, ValueType type) {
    List<String> written =
        Stream.of(set.text().replaceAll("^\\\\?\\{|\\\\?}$", "").split(",", -1))
            .map(String::strip)
            .toList();
    if (written.stream()
        .anyMatch(
            word ->
                word.matches("[^\"']*(\\.\\.|…|\\\\[a-z]|[`$−^]).*|\\w-\\w")
                    && word.length() > 1)) {
      throw set.error(
          "write each word plainly or in quotes, as in {add, del}; a range is written 1 <= x <= 5, or [a-z] for letters");
    }
    List<String> options =
        written.stream()
            .map(word -> SpecWords.bytesOf(word).replaceAll("^([\"'])(.+)\\1$", "$2"))
            .distinct()
            .toList();
    if (options.stream().anyMatch(word -> !word.matches("[^\\x00- ]+"))) {
      throw set.error("write words with commas between them, as in {add, del}");
    }
    return type.withOptions(options)
        .withLetters(options.stream().allMatch(word -> word.matches(NUMBER)) ? null : "");
  }

  private static String letters(SpecWords.Word set, Misreadings misreadings) {
    if (!set.text().matches("\\[[ -~]+]")) {
      throw set.error(
          "expected ASCII letters, as in [a-z], words, as in {add, del}, or a range of numbers, as in [1..5]");
    }
    String inside = set.inside();
    String item = "(?:'.'|\".\"|\\w)";
    String span = item + "(?:\\s*(?:-|\\.\\.)\\s*" + item + ")?";
    if (inside.matches(
        "(?:\\s*,?\\s*(?:'.'|\".\")(?:\\s*(?:-|\\.\\.)\\s*(?:'.'|\".\"))?)+\\s*|"
            + span
            + "(?:\\s*,\\s*"
            + span
            + ")+|\\w(?:\\.\\.| - )\\w")) {
      // Quotes, commas and spaces only set the letters apart.
      misreadings.changed(set, "a list of letters", "write " + escaped(inside));
      inside =
          Pattern.compile("(['\"])(.)\\1|(\\.\\.)|[\\s,]")
              .matcher(inside)
              .replaceAll(
                  part ->
                      Matcher.quoteReplacement(
                          part.group(3) != null
                              ? "-"
                              : part.group(2) == null
                                  ? ""
                                  : part.group(2).replaceAll("\\W", "\\\\$0")));
    } else if (inside.matches("\\d+-\\d{2,}(\\^\\d+)?|\\d{2,}-\\d+|\\^.+|[! ]-~|.*\\\\[dws].*")
        && !inside.matches("\\^.*[<>].*|(\\d-\\d)+")) {
      throw set.error(
          "write a range of numbers as [1..100], and list letters as in [a-z0-9]; these very letters are "
              + escaped(inside));
    }
    String letters = spelled(inside);
    if (letters.isBlank()) {
      throw set.error("this holds no letter");
    }
    return letters;
  }

  private static String spelled(String inside) {
    StringBuilder letters = new StringBuilder();
    for (Matcher part = SPAN.matcher(inside); part.find(); ) {
      (part.group(1) == null
              ? part.group(3).chars()
              : IntStream.rangeClosed(part.group(1).charAt(0), part.group(2).charAt(0)))
          .filter(letter -> letters.indexOf(Character.toString(letter)) < 0)
          .forEach(letters::appendCodePoint);
    }
    return letters.toString();
  }

  /** A spelling of just the characters between the brackets, which has no other reading. */
  static String escaped(String inside) {
    return "[" + spelled(inside).replaceAll("\\W", "\\\\$0") + "]";
  }
}
