package judge.report.junit;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import judge.model.problem.Case;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.Finding;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Writes results as JUnit XML: a suite for each solution, and in it a test for each case. */
public final class JUnitReport {
  /** One test. Its outcome is failure, error or skipped, or empty if it passed. */
  private record Entry(String name, Duration time, String outcome, String type, String text) {}

  private final XMLStreamWriter xml;

  private JUnitReport(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static void write(Results results, OutputStream out) throws IOException {
    Map<String, List<Entry>> findings = new LinkedHashMap<>();
    for (Finding finding : results.findings()) {
      String outcome =
          switch (finding.status()) {
            case PASSED -> "";
            case FAILED -> "failure";
            case SKIPPED -> "skipped";
            case FAULT -> "error";
          };
      findings
          .computeIfAbsent(finding.problem(), any -> new ArrayList<>())
          .add(
              new Entry(
                  finding.subject(),
                  Duration.ZERO,
                  outcome,
                  finding.status().name(),
                  finding.message()));
    }
    try {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
      JUnitReport report = new JUnitReport(xml);
      xml.writeStartDocument("UTF-8", "1.0");
      report.open("testsuites");
      for (SolutionResult result : results.solutions()) {
        report.suite(result.problem().name() + ": " + result.solution().label(), entries(result));
      }
      for (Map.Entry<String, List<Entry>> problem : findings.entrySet()) {
        report.suite(problem.getKey(), problem.getValue());
      }
      xml.writeEndDocument();
      xml.flush();
      out.write('\n');
    } catch (XMLStreamException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
    }
  }

  private static List<Entry> entries(SolutionResult result) {
    List<Entry> entries = new ArrayList<>();
    Map<String, CaseResult> judged = new HashMap<>();
    result.cases().forEach(one -> judged.put(one.name(), one));
    boolean shown = false;
    for (Case testCase : result.problem().cases()) {
      CaseResult one = judged.get(testCase.name());
      if (one == null) {
        entries.add(new Entry(testCase.name(), Duration.ZERO, "skipped", "", "not run"));
        continue;
      }
      // A wrong solution that fails as expected is a test that passes.
      boolean fails =
          one.verdict() != Verdict.AC && !(result.expectation() != null && result.passed());
      shown |= fails;
      entries.add(
          new Entry(
              one.name(),
              one.usage() == null ? Duration.ZERO : one.usage().wall(),
              fails ? outcome(one.verdict()) : "",
              one.verdict().name(),
              one.explanation()));
    }
    if (!result.passed() && !shown) {
      String mismatches =
          result.expectation() == null ? "" : String.join("\n", result.expectation().mismatches());
      entries.add(
          new Entry(
              "(solution)",
              Duration.ZERO,
              outcome(result.verdict()),
              result.verdict().name(),
              (mismatches + "\n" + result.check().explanation()).strip()));
    }
    return entries;
  }

  private static String outcome(Verdict verdict) {
    return verdict == Verdict.JE ? "error" : "failure";
  }

  private void suite(String name, List<Entry> entries) throws XMLStreamException {
    open(
        "testsuite",
        "name",
        name,
        "tests",
        "" + entries.size(),
        "failures",
        count(entries, "failure"),
        "errors",
        count(entries, "error"),
        "skipped",
        count(entries, "skipped"),
        "time",
        seconds(entries.stream().map(Entry::time).reduce(Duration.ZERO, Duration::plus)));
    for (Entry entry : entries) {
      open("testcase", "classname", name, "name", entry.name(), "time", seconds(entry.time()));
      if (!entry.outcome().isEmpty()) {
        open(entry.outcome(), "message", entry.text().lines().findFirst().orElse(""));
        if (!entry.outcome().equals("skipped")) {
          xml.writeAttribute("type", entry.type());
          xml.writeCharacters(SafeText.text(entry.text()));
        }
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private void open(String element, String... attributes) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    for (int i = 0; i < attributes.length; i += 2) {
      xml.writeAttribute(attributes[i], SafeText.line(attributes[i + 1]));
    }
  }

  private static String count(List<Entry> entries, String outcome) {
    return Long.toString(entries.stream().filter(entry -> entry.outcome().equals(outcome)).count());
  }

  private static String seconds(Duration time) {
    return Units.decimal(time.toNanos() / 1e9, 3);
  }
}
