package judge.command.time;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import judge.model.timing.RunSeries;
import judge.model.timing.Sample;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Reads the times in an earlier JSON report of {@code time} or {@code run}. */
final class BaselineFile {
  private static final long MAX_BYTES = 64 * Units.MIB;
  private static final double MIN_MILLIS = 0.001;
  private static final double MAX_MILLIS = 1e9;

  /** One solution's times, by case. One that was not accepted has none. */
  record Entry(String problem, String solution, Map<String, Earlier> cases) {}

  /**
   * @param inputBytes null if the report does not say
   */
  record Earlier(RunSeries series, @Nullable Long inputBytes) {}

  private final Path file;

  private BaselineFile(Path file) {
    this.file = file;
  }

  static List<Entry> read(Path file) {
    return new BaselineFile(file).entries();
  }

  private List<Entry> entries() {
    JsonNode report = parse();
    if (!report.path("results").isArray() || !report.path("version").isInt()) {
      throw new BadInputException(
          file, "is not a report; make one with 'judge time PROBLEM --json FILE'");
    } else if (report.path("version").intValue() != 1) {
      throw new BadInputException(
          file, "has version " + report.path("version") + "; only 1 can be read");
    }
    List<Entry> entries = new ArrayList<>();
    for (JsonNode result : report.path("results")) {
      Map<String, Earlier> cases = new HashMap<>();
      for (JsonNode one : result.path("cases")) {
        Sample wall = sample(one, "wall");
        JsonNode bytes = one.path("inputBytes");
        // A scored problem may accept a solution that fails some cases.
        if (wall != null
            && result.path("verdict").asText().equals("AC")
            && one.path("verdict").asText("AC").equals("AC")) {
          cases.put(
              one.path("name").asText(),
              new Earlier(
                  new RunSeries(sample(one, "cpu"), wall),
                  bytes.isNumber() ? bytes.asLong() : null));
        }
      }
      entries.add(
          new Entry(result.path("problem").asText(), result.path("solution").asText(), cases));
    }
    return entries;
  }

  private JsonNode parse() {
    try {
      return new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readTree(TextFiles.read(file, MAX_BYTES));
    } catch (JsonProcessingException e) {
      // After a colon or bracket, Jackson's message describes its own settings.
      String cause =
          "not valid JSON: " + SafeText.clip(e.getOriginalMessage().split("[:(]")[0].strip(), 120);
      throw e.getLocation() == null
          ? new BadInputException(file, cause)
          : new BadInputException(file, e.getLocation().getLineNr(), cause);
    }
  }

  private @Nullable Sample sample(JsonNode one, String clock) {
    JsonNode runs = one.path(clock).path("runsMs");
    JsonNode rounded = one.path(clock + "Ms");
    if (runs.isArray() && !runs.isEmpty()) {
      return new Sample(runs.valueStream().mapToDouble(run -> millis(one, run)).toArray());
    } else if (rounded.isMissingNode() || rounded.isNull()) {
      return null;
    }
    // A report of 'run' has one figure, known to half a millisecond either way.
    double millis = millis(one, rounded);
    return new Sample(Math.max(MIN_MILLIS, millis - 0.5), Math.max(0.25, millis), millis + 0.5);
  }

  private double millis(JsonNode one, JsonNode value) {
    if (!value.isNumber() || value.doubleValue() < 0 || value.doubleValue() > MAX_MILLIS) {
      throw new BadInputException(
          file,
          "the case '"
              + SafeText.clip(one.path("name").asText(), 60)
              + "' has "
              + SafeText.clip(value.toString(), 40)
              + " where a time in milliseconds belongs");
    }
    return Math.max(MIN_MILLIS, value.doubleValue());
  }
}
