package judge.engine.spec;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.text.SafeText;
import judge.support.text.Units;

/**
 * A statement or more of a spec as words, with signs that were pasted from TeX or a page made
 * plain.
 */
final class SpecWords {
  /**
   * @param written the text as it was typed, with the space before it
   */
  record Word(String text, String written, String place) {
    boolean isName() {
      return Character.isLetter(text.charAt(0)) && !KEYWORDS.contains(text);
    }

    boolean isNumber() {
      return Character.isDigit(text.charAt(0));
    }

    boolean isQuoted() {
      return text.charAt(0) == '"';
    }

    String inside() {
      return text.substring(1, text.length() - 1);
    }

    BadInputException error(String cause) {
      return new BadInputException(place + ": " + cause);
    }
  }

  static final List<String> COMPARISONS = List.of("<=", "<", ">=", ">", "=", "!=");
  private static final Set<String> KEYWORDS =
      Set.of("times", "tests", "until", "in", "is", "sum", "total", "i");
  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  private static final Pattern SPACE =
      Pattern.compile("(?:[\\h\\r\\u200b\\ufeff~$]|\\\\[,;:! ()]|\\\\(?:left|right)\\b|#.*)*+");
  private static final Pattern SET = Pattern.compile("\\[(?:\\\\.|[^]\\n])*+]|\\\\?\\{[^}\\n]*+}");
  private static final Pattern WORD =
      Pattern.compile(
          "\"[^\"\\n]*+\"|'[^'\\n]*+'|\\d++(?:\\.\\d++)?(?:[eE][-+]?\\d++)?|["
              + SUPERSCRIPTS
              + "]++|\\\\[a-z]++|[A-Za-z][A-Za-z0-9]*+(?:_\\{[^}\\n]*+}|_[A-Za-z0-9]++)*+|[<>=!]=|\\*\\*|(?s:.)");
  private static final Map<String, String> SIGNS = new HashMap<>();

  static {
    for (String same :
        List.of(
            "<= ≤ ≦ ⩽ \\le \\leq \\leqq \\leqslant",
            ">= ≥ ≧ ⩾ \\ge \\geq \\geqq \\geqslant",
            "< \\lt ＜",
            "> \\gt ＞",
            "!= ≠ \\ne \\neq",
            "= ==",
            "* · ⋅ × ∗ \\cdot \\times",
            "- − –",
            "^ **",
            "% mod \\bmod \\mod",
            "| ∣ \\vert \\lvert \\rvert",
            "in ∈ \\in",
            "sum ∑ Σ \\sum",
            "min \\min",
            "max \\max",
            "; \n")) {
      String[] signs = same.split(" ");
      Stream.of(signs).forEach(sign -> SIGNS.put(sign, signs[0]));
    }
  }

  private final List<Word> words;
  private final Word end;
  private int at;

  private SpecWords(List<Word> words, String endPlace) {
    this.words = words;
    end = new Word(";", "", endPlace);
  }

  static SpecWords of(Spec spec) {
    List<Word> words = spec.base() == null ? new ArrayList<>() : of(spec.base()).words;
    String text = spec.text().replace('“', '"').replace('”', '"') + "\n";
    if (text.length() > Spec.MAX_BYTES + 1) {
      throw new BadInputException(
          spec.origin() + ": a spec may have at most " + Units.size(Spec.MAX_BYTES));
    }
    Matcher next = SPACE.matcher(text);
    for (int from = 0, line = 1; from < text.length(); from = next.end()) {
      int start =
          next.usePattern(SPACE).region(from, text.length()).lookingAt() ? next.end() : from;
      String place = spec.origin() + ":" + line + ":" + (start - text.lastIndexOf('\n', start - 1));
      boolean set =
          !words.isEmpty()
              && words.get(words.size() - 1).text.equals("in")
              && next.usePattern(SET).region(start, text.length()).lookingAt();
      String word =
          set || next.usePattern(WORD).region(start, text.length()).lookingAt() ? next.group() : "";
      if (SUPERSCRIPTS.indexOf(word.charAt(0)) >= 0) {
        words.add(new Word("^", "", place));
      }
      words.add(new Word(set ? word : plain(word), text.substring(from, next.end()), place));
      line += word.equals("\n") ? 1 : 0;
    }
    return new SpecWords(words, words.get(words.size() - 1).place);
  }

  private static String plain(String word) {
    if (word.length() > 1 && word.startsWith("'")) {
      return '"' + word.substring(1, word.length() - 1) + '"';
    } else if (word.length() > 1 && word.startsWith("\"")) {
      return word;
    }
    // p_i is p, while x_1 and x_2 are two names.
    return word.equals("\"")
        ? "'"
        : Normalizer.normalize(SIGNS.getOrDefault(word, word), Normalizer.Form.NFKC)
            .replaceFirst("_(\\{[ijk, ]+}|[ijk]{1,2})$", "")
            .replaceAll("_\\{(\\w+)}", "_$1")
            .replaceFirst("^$", "?");
  }

  Word peek(int ahead) {
    return at + ahead >= 0 && at + ahead < words.size() ? words.get(at + ahead) : end;
  }

  boolean sees(String text) {
    return peek(0).text.equals(text);
  }

  boolean atEnd() {
    return at >= words.size();
  }

  Word next() {
    at++;
    return peek(-1);
  }

  boolean skip(String text) {
    boolean there = !atEnd() && sees(text);
    at += there ? 1 : 0;
    return there;
  }

  void expect(String text) {
    if (!skip(text)) {
      throw unexpected("'" + text + "'");
    }
  }

  BadInputException unexpected(String wanted) {
    return peek(0)
        .error(
            "expected "
                + wanted
                + ", but found "
                + (sees(";")
                    ? "the end of the statement"
                    : "'" + SafeText.line(SafeText.clip(peek(0).written.strip(), 30)) + "'"));
  }

  /**
   * The words from here to the statement's end, or to the word that opens a block. They stay
   * unread.
   */
  SpecWords statement() {
    int length = 0;
    for (int depth = 0;
        !List.of(";", "times", "tests", "until").contains(peek(length).text)
            && !(peek(length).text.equals("}") && depth == 0);
        length++) {
      depth += peek(length).text.equals("{") ? 1 : peek(length).text.equals("}") ? -1 : 0;
    }
    return new SpecWords(
        words.subList(Math.min(at, words.size()), Math.min(at + length, words.size())),
        peek(length).place);
  }

  void pass(SpecWords statement) {
    at += statement.words.size();
  }

  List<Word> all() {
    return words;
  }

  boolean hasAny(List<String> texts) {
    return words.stream().anyMatch(word -> texts.contains(word.text));
  }

  SpecWords rewound() {
    at = 0;
    return this;
  }

  /** The words as they were typed. */
  String written() {
    return SafeText.line(words.stream().map(Word::written).collect(Collectors.joining()).strip());
  }
}
