package judge.model.spec;

import static java.util.Objects.requireNonNull;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a name's values are. In arithmetic a string stands for its length, and a decimal has no
 * point.
 *
 * @param letters what a string may hold, where empty allows anything; null for a number
 * @param options the words or numbers that it is one of; empty if it is free
 * @param line whether a string runs to the end of its line
 * @param hash whether it stands for a string, and no message should show it as a number
 */
@RecordBuilder
public record ValueType(
    @Nullable String letters,
    List<String> options,
    int places,
    boolean line,
    boolean brackets,
    boolean hash)
    implements ValueTypeBuilder.With {
  public static final ValueType INTEGER = ValueTypeBuilder.builder().options(List.of()).build();
  public static final ValueType WORD = INTEGER.withLetters("");

  public boolean isString() {
    return letters != null;
  }

  /** The letters from which its strings are made. */
  public String alphabet() {
    return requireNonNull(letters).isEmpty()
        ? "abcdefghijklmnopqrstuvwxyz" + (line ? " " : "")
        : line ? letters : letters.replace(" ", "");
  }

  /** Whether its brackets match if they must, and no space at either end would be lost. */
  public boolean isWellFormed(String string) {
    long open = 0;
    for (int i = 0; brackets && open >= 0 && i < string.length(); i++) {
      open += string.charAt(i) == '(' ? 1 : -1;
    }
    return open == 0 && !string.startsWith(" ") && !string.endsWith(" ");
  }

  /** What each option stands for in arithmetic. */
  public long[] optionValues() {
    return options.stream()
        .mapToLong(word -> isString() ? word.length() : Long.parseLong(word))
        .toArray();
  }

  public String show(long value) {
    return places == 0 ? Long.toString(value) : BigDecimal.valueOf(value, places).toPlainString();
  }
}
