package judge.report.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** The object around every JSON report, and the kinds of field that they share. */
final class JsonWriter {
  private static final int VERSION = 1;

  private JsonWriter() {}

  static JsonGenerator start(OutputStream out, boolean interrupted) throws IOException {
    JsonGenerator json =
        new JsonFactory()
            .createGenerator(out)
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .useDefaultPrettyPrinter();
    json.writeStartObject();
    json.writeNumberField("version", VERSION);
    json.writeBooleanField("interrupted", interrupted);
    return json;
  }

  static void end(JsonGenerator json) throws IOException {
    json.writeEndObject();
    json.writeRaw('\n');
  }

  static void strings(JsonGenerator json, String name, List<String> values) throws IOException {
    json.writeFieldName(name);
    json.writeArray(values.toArray(String[]::new), 0, values.size());
  }

  /** Writes null for a number that is unknown or infinite. */
  static void number(JsonGenerator json, String name, @Nullable Number value) throws IOException {
    json.writeFieldName(name);
    if (value == null || !Double.isFinite(value.doubleValue())) {
      json.writeNull();
    } else {
      json.writeNumber(Units.decimal(value.doubleValue(), 9));
    }
  }
}
