package judge.report.junit;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.model.problem.Case;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.Finding;
import judge.model.result.SolutionResult;
import judge.report.Report;
import judge.report.ReportFormat;
import judge.report.junit.JUnitXml.Outcome;
import judge.report.junit.JUnitXml.Suite;
import judge.report.junit.JUnitXml.Test;

/** Writes results as JUnit XML: a suite for each solution, and in it a test for each case. */
public final class JUnitReport implements ReportFormat {
  @Override
  public void write(Report report, OutputStream out) throws IOException {
    List<Suite> suites = new ArrayList<>();
    for (SolutionResult result : report.results().solutions()) {
      suites.add(
          new Suite(result.problem().name() + ": " + result.solution().label(), tests(result)));
    }
    Map<String, List<Test>> findings = new LinkedHashMap<>();
    for (Finding finding : report.results().findings()) {
      findings.computeIfAbsent(finding.problem(), any -> new ArrayList<>()).add(test(finding));
    }
    findings.forEach((problem, tests) -> suites.add(new Suite(problem, tests)));
    JUnitXml.write(suites, out);
  }

  private static Test test(Finding finding) {
    Outcome outcome =
        switch (finding.status()) {
          case PASSED -> Outcome.PASSED;
          case FAILED -> Outcome.FAILURE;
          case FAULT -> Outcome.ERROR;
          default -> Outcome.SKIPPED;
        };
    return Test.untimed(finding.subject(), outcome, finding.status().name(), finding.message());
  }

  private static List<Test> tests(SolutionResult result) {
    List<Test> tests = new ArrayList<>();
    Map<String, CaseResult> judged = new HashMap<>();
    result.cases().forEach(one -> judged.put(one.name(), one));
    boolean shown = false;
    for (Case testCase : result.problem().cases()) {
      CaseResult one = judged.get(testCase.name());
      if (one == null) {
        tests.add(Test.untimed(testCase.name(), Outcome.SKIPPED, "", "not run"));
        continue;
      }
      // A wrong solution that fails as expected is a test that passes.
      boolean fails =
          one.verdict() != Verdict.AC && !(result.expectation() != null && result.passed());
      shown |= fails;
      tests.add(
          new Test(
              one.name(),
              one.usage() == null ? Duration.ZERO : one.usage().wall(),
              fails ? outcome(one.verdict()) : Outcome.PASSED,
              one.verdict().name(),
              one.explanation(),
              ""));
    }
    if (!result.passed() && !shown) {
      String mismatches =
          result.expectation() == null ? "" : String.join("\n", result.expectation().mismatches());
      tests.add(
          Test.untimed(
              "(solution)",
              outcome(result.verdict()),
              result.verdict().name(),
              (mismatches + "\n" + result.check().explanation()).strip()));
    }
    return tests;
  }

  private static Outcome outcome(Verdict verdict) {
    return verdict == Verdict.JE ? Outcome.ERROR : Outcome.FAILURE;
  }
}
