package judge.report.json;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.OptionalDouble;
import judge.model.result.CaseResult;
import judge.model.timing.Growth;
import judge.model.timing.Ratio;
import judge.model.timing.RunSeries;
import judge.model.timing.Sample;
import judge.model.timing.SolutionTiming;
import judge.model.timing.SpeedComparison;
import judge.model.timing.Timings;
import judge.model.timing.Workload;
import judge.report.Report;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** The JSON report of {@code run} with the timings added. */
final class TimingJson {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private TimingJson() {}

  static void write(Report source, Timings timings, OutputStream out) throws IOException {
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    ResultsJson.write(source, plain);
    ObjectNode report = (ObjectNode) MAPPER.readTree(plain.toByteArray());

    for (int i = 0; i < timings.solutions().size(); i++) {
      solution(
          (ObjectNode) report.path("results").path(i),
          timings.solutions().get(i),
          timings.workload());
    }
    out.write(MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(report));
    out.write('\n');
  }

  private static void solution(ObjectNode node, SolutionTiming timed, Workload workload) {
    node.put("fit", timed.fit().map(SolutionTiming.Fit::toString).orElse(null));
    node.put("slowestCase", timed.slowest().orElse(null));
    node.set(
        "startUp",
        timed.startUp() == null ? null : series(MAPPER.createObjectNode(), timed.startUp()));
    node.set("comparison", comparison(timed.comparison()));
    node.set("baseline", comparison(timed.baseline()));
    if (workload.generated()) {
      Growth growth = Growth.of(workload, timed);
      OptionalDouble exponent = growth.exponent();
      node.putObject("growth")
          .put("against", growth.inBytes() ? "inputBytes" : "size")
          .put("unknownFrom", growth.cutoff() == null ? null : growth.cutoff().name())
          .put("exponent", exponent.isPresent() ? rounded(exponent.getAsDouble()) : null);
    }
    List<CaseResult> cases = timed.result().cases();
    for (int i = 0; i < cases.size(); i++) {
      ObjectNode one = (ObjectNode) node.path("cases").path(i);
      String name = cases.get(i).name();
      one.put("inputBytes", Workload.bytes(cases.get(i).testCase()));
      if (workload.generated()) {
        one.put("size", workload.sizes().get(name));
      }
      RunSeries series = timed.cases().get(name);
      if (series == null) {
        one.put("runs", 0);
      } else {
        series(one, series).put("limitShare", rounded(timed.share(series)));
      }
      caseRatio(one, "comparison", timed.comparison(), name);
      caseRatio(one, "baseline", timed.baseline(), name);
    }
  }

  private static ObjectNode series(ObjectNode node, RunSeries series) {
    node.put("runs", series.runs()).put("steady", series.steady());
    node.put("memoryKiB", series.memory() == null ? null : series.memory() / Units.KIB);
    node.set("cpu", series.cpu() == null ? null : sample(series.cpu()));
    return node.set("wall", sample(series.wall()));
  }

  private static ObjectNode sample(Sample sample) {
    ObjectNode node =
        MAPPER
            .createObjectNode()
            .put("medianMs", rounded(sample.median()))
            .put("spreadMs", rounded(sample.spread()));
    ArrayNode runs = node.putArray("runsMs");
    sample.values().forEach(runs::add);
    return node;
  }

  private static @Nullable ObjectNode comparison(@Nullable SpeedComparison comparison) {
    if (comparison == null) {
      return null;
    }
    ObjectNode node = MAPPER.createObjectNode().put("against", comparison.against());
    claim(node, comparison.total());
    claim(node.putObject("slowest").put("name", comparison.slowest()), comparison.onSlowest());
    return node;
  }

  private static void claim(ObjectNode node, Ratio ratio) {
    ratio(node, ratio).put("difference", ratio.difference().toString());
  }

  private static void caseRatio(
      ObjectNode one, String key, @Nullable SpeedComparison comparison, String name) {
    Ratio ratio = comparison == null ? null : comparison.byCase().get(name);
    if (ratio != null) {
      ratio(one.putObject(key), ratio);
    }
  }

  private static ObjectNode ratio(ObjectNode node, Ratio ratio) {
    return node.put("ratio", rounded(ratio.value()))
        .put("low", ratio.bounded() ? rounded(ratio.low()) : null)
        .put("high", ratio.bounded() ? rounded(ratio.high()) : null);
  }

  private static Double rounded(double value) {
    return Math.rint(value * 1e6) / 1e6;
  }
}
