package judge.command.stress.shrink;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import judge.command.stress.shrink.Observations.Kind;
import judge.command.stress.shrink.Text.Token;

/** What one field holds over all samples: numbers or words, and which symbols if they are few. */
final class FieldValues {
  private static final int MAX_KEYWORDS = 8;
  private static final int MAX_BRACKET_KINDS = 8;
  private static final int MIN_REPEATS = 4;
  private static final Pattern DECIMAL = Pattern.compile("-?(0|[1-9]\\d{0,17})\\.\\d+");

  private final Set<String> distinct = new HashSet<>();
  private final BitSet alphabet = new BitSet();
  private long tokens;
  private boolean words;
  private boolean measured;

  void add(Field field) {
    measured |= field.role() == Field.Role.LETTERS;
    for (Token token : field.tokens()) {
      words |= measured || !token.isNumber();
      token.text().chars().forEach(alphabet::set);
      if (distinct.size() <= MAX_KEYWORDS) {
        distinct.add(token.text());
      }
      tokens++;
    }
  }

  private boolean areKeywords() {
    return !measured
        && distinct.size() <= MAX_KEYWORDS
        && tokens >= (long) MIN_REPEATS * distinct.size();
  }

  /** Notes what a field of an instance holds, and returns its numbers, or its words' lengths. */
  NumberColumn observe(Field field, Observations seen) {
    String id = field.id();
    List<String> texts = field.tokens().stream().map(Token::text).toList();
    if (areKeywords() && field.role() == Field.Role.ITEMS) {
      texts.forEach(text -> seen.noteSeen(text, id));
      observeSymbols(id, distinct, texts, seen);
    } else if (areKeywords() && words) {
      texts.forEach(text -> seen.noteSeen(text, id));
    }
    if (words) {
      return observeWords(field, texts, seen);
    }
    seen.noteSeen(field.tokens().stream().allMatch(Token::isNumber) ? "numbers" : "words", id);
    long[] values =
        field.tokens().stream().mapToLong(token -> token.isNumber() ? token.value() : 0).toArray();
    LongStream.of(values).forEach(value -> seen.note(Kind.VALUE, "", id, value));
    if (distinct.size() >= MIN_REPEATS) {
      seen.noteThat("even", id, LongStream.of(values).allMatch(value -> value % 2 == 0));
      seen.noteThat("odd", id, LongStream.of(values).allMatch(value -> value % 2 != 0));
      seen.noteThat(
          "power of two", id, LongStream.of(values).allMatch(value -> Long.bitCount(value) == 1));
      seen.noteThat("not zero", id, LongStream.of(values).allMatch(value -> value != 0));
    }
    if (field.role() == Field.Role.COUNT) {
      seen.noteCount(id);
    }
    return new NumberColumn(id, field.alignment(), values);
  }

  private NumberColumn observeWords(Field field, List<String> texts, Observations seen) {
    String id = field.id();
    for (int row = 0; row < texts.size(); row++) {
      String word = texts.get(row);
      // A grid's border and corners often hold only some of its letters.
      String edge = row == 0 ? "first " : row == texts.size() - 1 ? "last " : "";
      for (String place :
          row == texts.size() - 1 ? List.of("", edge, "last ") : List.of("", edge)) {
        word.chars()
            .distinct()
            .forEach(letter -> seen.noteSeen(place + "holds " + (char) letter, id));
        seen.noteSeen(place + "starts with " + word.charAt(0), id);
        seen.noteSeen(place + "ends with " + word.charAt(word.length() - 1), id);
      }
      seen.noteThat("palindrome", id, new StringBuilder(word).reverse().toString().equals(word));
      boolean decimal = DECIMAL.matcher(word).matches();
      seen.noteThat("decimal", id, decimal);
      if (decimal) {
        seen.note(
            Kind.VALUE,
            "thousandths",
            id + " as a decimal",
            Math.round(Double.parseDouble(word) * 1000));
      }
      seen.note(measured ? Kind.VALUE : Kind.LENGTH, "", id, word.length());
    }
    seen.noteThat("distinct words", id, Set.copyOf(texts).size() == texts.size());
    seen.noteThat("sorted words", id, texts.stream().sorted().toList().equals(texts));
    if (!areKeywords()) {
      observeSymbols(
          id + " letters",
          alphabet.stream().mapToObj(Character::toString).toList(),
          String.join("", texts).chars().mapToObj(Character::toString).toList(),
          seen);
    }
    seen.noteCount(id);
    return new NumberColumn(
        id, field.alignment(), texts.stream().mapToLong(String::length).toArray());
  }

  /** Notes how often each symbol occurs, and which never outnumber others, as ")" and "pop" do. */
  private static void observeSymbols(
      String id, Collection<String> symbols, List<String> text, Observations seen) {
    Map<String, Long> counts =
        text.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    for (String symbol : symbols) {
      seen.note(Kind.OCCURRENCES, symbol, id, counts.getOrDefault(symbol, 0L));
      for (String opening : symbols.size() <= MAX_BRACKET_KINDS ? symbols : List.<String>of()) {
        int open = 0;
        for (int i = 0; i < text.size() && open >= 0; i++) {
          open += (text.get(i).equals(opening) ? 1 : 0) - (text.get(i).equals(symbol) ? 1 : 0);
        }
        seen.noteThat(symbol + " follows " + opening, id, open >= 0);
        seen.noteThat(symbol + " closes " + opening, id, open == 0);
      }
    }
  }
}
