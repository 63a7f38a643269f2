package judge.report.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import judge.model.result.CaseResult;
import judge.model.result.Finding;
import judge.model.result.GroupResult;
import judge.model.result.Outcome;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.model.result.Usage;
import judge.report.Report;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** The JSON report of {@code run} and {@code verify}, streamed so that it starts quickly. */
final class ResultsJson {
  private final JsonGenerator json;

  private ResultsJson(JsonGenerator json) {
    this.json = json;
  }

  static void write(Report report, OutputStream out) throws IOException {
    try (JsonGenerator json = JsonWriter.start(out, report.results().interrupted())) {
      new ResultsJson(json).results(report.results());
      JsonWriter.strings(json, "warnings", report.warnings());
      JsonWriter.strings(json, "unchecked", report.results().unchecked());
      JsonWriter.end(json);
    }
  }

  private void results(Results results) throws IOException {
    json.writeArrayFieldStart("results");
    for (SolutionResult result : results.solutions()) {
      solution(result);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("findings");
    for (Finding finding : results.findings()) {
      json.writeStartObject();
      json.writeStringField("problem", finding.problem());
      json.writeStringField("subject", finding.subject());
      json.writeStringField("status", finding.status().name().toLowerCase(Locale.ROOT));
      json.writeStringField("message", finding.message());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void solution(SolutionResult result) throws IOException {
    json.writeStartObject();
    json.writeStringField("problem", result.problem().name());
    json.writeStringField("solution", result.solution().label());
    json.writeStringField(
        "verdict", result.outcome().isInterrupted() ? null : result.verdict().name());
    json.writeStringField("outcome", result.outcome().kind().toString());
    JsonWriter.strings(
        json, "reasons", result.outcome().reasons().stream().map(Outcome.Reason::text).toList());
    json.writeStringField("message", result.check().explanation());
    if (result.expectation() != null) {
      json.writeStringField("expected", result.expectation().expected());
      json.writeFieldName("asExpected");
      if (!result.expectation().checked()) {
        json.writeNull();
      } else {
        json.writeBoolean(result.expectation().met());
      }
      json.writeBooleanField("checked", result.expectation().checked());
    }
    if (result.outcome().kind() == Outcome.Kind.PARTIAL) {
      json.writeBooleanField("partial", true);
    }
    score(result.score());
    json.writeNumberField("timeLimitMs", result.limits().time().toMillis());
    json.writeNumberField("memoryLimitKiB", result.limits().memory() / Units.KIB);
    json.writeArrayFieldStart("groups");
    for (GroupResult group : result.groups()) {
      json.writeStartObject();
      json.writeStringField("name", group.name());
      json.writeStringField("verdict", group.verdict().name());
      score(group.score());
      if (!group.lostOn().isEmpty()) {
        json.writeStringField("lostOn", group.lostOn());
      }
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("cases");
    for (CaseResult one : result.cases()) {
      testCase(one);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void testCase(CaseResult result) throws IOException {
    Usage usage = result.usage();
    json.writeStartObject();
    json.writeStringField("name", result.name());
    json.writeStringField("verdict", result.verdict().name());
    JsonWriter.number(
        json,
        "cpuMs",
        usage == null || usage.cpu() == null ? null : Math.round(usage.cpu().toNanos() / 1e6));
    JsonWriter.number(
        json, "wallMs", usage == null ? null : Math.round(usage.wall().toNanos() / 1e6));
    JsonWriter.number(
        json,
        "memoryKiB",
        usage == null || usage.memory() == null ? null : usage.memory() / Units.KIB);
    json.writeStringField("message", result.explanation());
    score(result.score());
    json.writeStringField("stderr", result.errors());
    if (!result.dialogue().isEmpty()) {
      json.writeStringField("dialogue", result.dialogue());
    }
    if (result.output() != null) {
      json.writeStringField("output", result.output().toString());
    }
    json.writeEndObject();
  }

  private void score(@Nullable Double score) throws IOException {
    if (score != null && Double.isFinite(score)) {
      JsonWriter.number(json, "score", score);
    }
  }
}
