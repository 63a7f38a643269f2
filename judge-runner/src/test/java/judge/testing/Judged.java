package judge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import judge.support.files.Folders;

/** A finished {@code judge run} or {@code verify}, with its JSON report. */
public record Judged(UserFolder.Outcome outcome, JsonNode report) {

  /** Runs the command with --json added. */
  public static Judged by(UserFolder user, String... arguments) {
    Folders.delete(user.path(".report.json"));
    UserFolder.Outcome outcome =
        user.judge(
            Stream.concat(Stream.of(arguments), Stream.of("--json", ".report.json"))
                .toArray(String[]::new));
    return of(user, outcome);
  }

  public static Judged of(UserFolder user, UserFolder.Outcome outcome) {
    assertThat(user.path(".report.json")).as("a report after %s", outcome).exists();
    return new Judged(outcome, user.json(".report.json"));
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
