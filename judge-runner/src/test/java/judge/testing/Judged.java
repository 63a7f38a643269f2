package judge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import judge.files.Folders;

/** A finished {@code judge run} or {@code verify}, with its JSON report. */
public record Judged(Desk.Outcome outcome, JsonNode report) {

  /** Runs the command with --json added. */
  public static Judged by(Desk desk, String... arguments) {
    Folders.delete(desk.path(".report.json"));
    Desk.Outcome outcome =
        desk.judge(
            Stream.concat(Stream.of(arguments), Stream.of("--json", ".report.json"))
                .toArray(String[]::new));
    return of(desk, outcome);
  }

  public static Judged of(Desk desk, Desk.Outcome outcome) {
    assertThat(desk.path(".report.json")).as("a report after %s", outcome).exists();
    return new Judged(outcome, desk.json(".report.json"));
  }

  public int status() {
    return outcome.status();
  }

  /** The first solution's result. */
  public JsonNode result() {
    return report.get("results").get(0);
  }

  public String verdict() {
    return result().get("verdict").asText();
  }

  /** The first solution's verdict for each case, in order. */
  public Map<String, String> verdicts() {
    Map<String, String> verdicts = new LinkedHashMap<>();
    result()
        .get("cases")
        .forEach(one -> verdicts.put(one.get("name").asText(), one.get("verdict").asText()));
    return verdicts;
  }

  public JsonNode testCase(String name) {
    for (JsonNode one : result().get("cases")) {
      if (one.get("name").asText().equals(name)) {
        return one;
      }
    }
    throw new AssertionError("no case " + name + " in " + outcome);
  }

  /** A case's verdict and message, as in "WA line 1, …". */
  public String said(String name) {
    return testCase(name).get("verdict").asText() + " " + testCase(name).get("message").asText();
  }
}
