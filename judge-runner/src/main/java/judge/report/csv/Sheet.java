package judge.report.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * Writes CSV that a spreadsheet opens as it was meant: accents intact, and no text as a formula.
 */
final class Sheet implements AutoCloseable {
  // Also the full-width forms, which spreadsheets in East Asian locales accept.
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@＝＋－＠]");

  private final SequenceWriter rows;

  Sheet(OutputStream out) throws IOException {
    // Without a byte-order mark, Excel reads the file in the system's legacy character set.
    out.write("\ufeff".getBytes(UTF_8));
    rows =
        CsvMapper.builder()
            .enable(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS)
            .enable(JsonGenerator.Feature.WRITE_BIGDECIMAL_AS_PLAIN)
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .build()
            .writer(CsvSchema.emptySchema().withLineSeparator("\r\n"))
            .writeValues(out);
  }

  /** A cell is a number or a string. */
  void row(List<?> cells) throws IOException {
    rows.write(
        cells.stream().map(cell -> cell instanceof String text ? text(text) : cell).toList());
  }

  /** The cell for a figure, which is empty if the figure is unknown. */
  static Object number(@Nullable Number value) {
    return value == null || !Double.isFinite(value.doubleValue())
        ? ""
        : new BigDecimal(Units.decimal(value.doubleValue(), 6));
  }

  private static String text(String text) {
    String line = SafeText.line(text);
    return FORMULA.matcher(line).lookingAt() ? "'" + line : line;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
