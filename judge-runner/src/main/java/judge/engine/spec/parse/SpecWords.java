package judge.engine.spec.parse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.model.spec.Origin;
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
   * @param subscript what follows a name after an underscore; empty if nothing does
   * @param written the text as it was typed, with the space before it
   */
  record Word(String text, String subscript, String written, String place) {
    Word as(String other, String index) {
      return new Word(other, index, written, place);
    }

    /** The text as it was typed, for a message. */
    String shown() {
      return SafeText.line(SafeText.clip(written.strip(), 30));
    }

    boolean isName() {
      return Character.isLetter(text.charAt(0)) && !KEYWORDS.contains(text);
    }

    boolean is(String... texts) {
      return List.of(texts).contains(text);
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
              + "]++|\\\\[a-z]++|[A-Za-z][A-Za-z0-9]*+(?:_\\{(?:[^{}\\n]|\\{[^{}\\n]*+})*+}|_[A-Za-z0-9]++)*+|[<>=!]=|\\*\\*|&&|(?s:.)");
  private static final Pattern RUNNING_SUBSCRIPT =
      Pattern.compile("([A-Za-z].*?)_(?:\\{([ijk, ]+)}|([ijk]{1,2}))");
  private static final Pattern SMALL_OR_SLANTED =
      Pattern.compile("([₀-₉ᵢⱼₖₙₘ]+)|[\\x{1D400}-\\x{1D7FF}ℎ]+");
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
            "gcd \\gcd",
            "and && ∧ \\land \\wedge",
            "or ∨ \\lor \\vee",
            "⌊ \\lfloor",
            "⌋ \\rfloor",
            "⌈ \\lceil",
            "⌉ \\rceil",
            "\\frac \\dfrac",
            "\\dots … ⋯ \\ldots \\cdots",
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
    end = new Word(";", "", "", endPlace);
  }

  static SpecWords of(Spec spec) {
    List<Word> words = spec.base() == null ? new ArrayList<>() : of(spec.base()).words;
    if (spec.text().length() > Spec.MAX_BYTES) {
      throw new BadInputException(
          spec.origin() + ": a spec may have at most " + Units.size(Spec.MAX_BYTES));
    }
    String text =
        SMALL_OR_SLANTED
            .matcher(
                spec.text()
                        .replace('“', '"')
                        .replace('”', '"')
                        .replaceAll("(?<=[A-Za-z]) _ (?=[\\w{])", "_")
                        .replaceAll("(?<=\\d)\\{,}", ",")
                    + "\n")
            .replaceAll(
                letters ->
                    (letters.group(1) == null ? "" : "_")
                        + Normalizer.normalize(letters.group(), Normalizer.Form.NFKC));
    Matcher next = SPACE.matcher(text);
    for (int from = 0, line = 1; from < text.length(); from = next.end()) {
      int start =
          next.usePattern(SPACE).region(from, text.length()).lookingAt() ? next.end() : from;
      String place = spec.origin() + ":" + line + ":" + (start - text.lastIndexOf('\n', start - 1));
      boolean set =
          !words.isEmpty()
              && words.get(words.size() - 1).is("in")
              && next.usePattern(SET).region(start, text.length()).lookingAt();
      String word =
          set || next.usePattern(WORD).region(start, text.length()).lookingAt() ? next.group() : "";
      if (SUPERSCRIPTS.indexOf(word.charAt(0)) >= 0) {
        words.add(new Word("^", "", "", place));
      }
      Word typed = new Word(word, "", text.substring(from, next.end()), place);
      words.add(set ? typed : plain(typed));
      line += word.equals("\n") ? 1 : 0;
    }
    return new SpecWords(words, words.get(words.size() - 1).place);
  }

  /** The words of a text that stands within a word, such as a subscript. */
  static SpecWords within(Word word, String text) {
    List<Word> inner = of(new Spec("", text, null)).words;
    return new SpecWords(
        inner.subList(0, inner.size() - 1).stream()
            .map(one -> new Word(one.text, one.subscript, one.written, word.place))
            .toList(),
        word.place);
  }

  /** Other words for the same statement. */
  SpecWords with(List<Word> others) {
    return new SpecWords(others, end.place);
  }

  private static Word plain(Word word) {
    String text = word.text;
    if (text.length() > 1 && (text.startsWith("'") || text.startsWith("\""))) {
      return word.as('"' + word.inside() + '"', "");
    }
    // p_i is p, while x_1 and x_2 may be two names.
    Matcher running = RUNNING_SUBSCRIPT.matcher(text);
    String subscript =
        running.matches() ? Objects.requireNonNullElse(running.group(2), running.group(3)) : "";
    String plain =
        Normalizer.normalize(
                subscript.isEmpty() ? SIGNS.getOrDefault(text, text) : running.group(1),
                Normalizer.Form.NFKC)
            .replaceAll("_\\{(\\w+)}", "_$1");
    return word.as(text.equals("\"") ? "'" : plain.isEmpty() ? "?" : plain, subscript);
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
                + (sees(";") ? "the end of the statement" : "'" + peek(0).shown() + "'"));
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

  /** How far ahead the bracket is that closes the one at a place, or else the end. */
  int closing(int opening) {
    int ahead = opening;
    for (int depth = 1; depth > 0 && at + ahead < words.size(); ) {
      ahead++;
      depth += peek(ahead).is("(") ? 1 : peek(ahead).is(")") ? -1 : 0;
    }
    return ahead;
  }

  /** Whether it says something of values, and is no line of the layout. */
  boolean isConstraint() {
    return hasAny(COMPARISONS)
        || hasAny(List.of("in", "is"))
        || words.stream().skip(1).anyMatch(word -> word.is("are"));
  }

  Origin origin() {
    return new Origin(written(), words.isEmpty() ? end.place : words.get(0).place);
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

  /** Inputs are read with one char for each byte. */
  static String bytesOf(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
