package judge.report.junit;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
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
    List<Test> unchecked =
        report.results().unchecked().stream()
            .map(text -> Test.untimed("not checked", Outcome.SKIPPED, "", text))
            .toList();
    // A warning is no test: every shard would count it again.
    String warnings = String.join("\n", report.warnings());
    if (!unchecked.isEmpty() || !warnings.isEmpty()) {
      suites.add(new Suite("judge " + report.command(), unchecked, warnings));
    }
    JUnitXml.write(suites, out);
  }

  /** A suite for each student, and in it a test for each problem. */
  @Override
  public void write(Gradebook book, OutputStream out) throws IOException {
    List<Suite> suites = new ArrayList<>();
    for (Gradebook.Student student : book.students()) {
      List<Test> tests = new ArrayList<>();
      for (Mark mark : student.marks()) {
        Outcome outcome =
            mark.verdict() != null
                ? outcome(mark.verdict())
                : mark.settled() ? Outcome.FAILURE : Outcome.SKIPPED;
        tests.add(
            Test.untimed(
                book.problems().get(tests.size()).name(),
                outcome,
                mark.word(),
                mark.message().isEmpty() ? mark.word() : mark.explanation()));
      }
      suites.add(new Suite(student.name(), tests));
    }
    JUnitXml.write(suites, out);
  }

  private static Test test(Finding finding) {
    Outcome outcome =
        switch (finding.status()) {
          case PASSED -> Outcome.PASSED;
          case FAILED -> Outcome.FAILURE;
          case FAULT -> Outcome.ERROR;
          case SKIPPED, WARNING -> Outcome.SKIPPED;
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
      boolean expected = one.verdict().failed() && result.expectation() != null && result.passed();
      shown |= one.verdict().failed() && !expected;
      tests.add(
          new Test(
              one.name(),
              one.usage() == null ? Duration.ZERO : one.usage().wall(),
              expected ? Outcome.PASSED : outcome(one.verdict()),
              one.verdict().name(),
              one.explanation(),
              one.errors()));
    }
    SolutionResult.Expectation expectation = result.expectation();
    if (!result.passed() && !shown && result.verdict() != Verdict.NJ) {
      String mismatches = expectation == null ? "" : String.join("\n", expectation.mismatches());
      tests.add(
          Test.untimed(
              "(solution)",
              result.verdict() == Verdict.JE ? Outcome.ERROR : Outcome.FAILURE,
              result.verdict().name(),
              (mismatches + "\n" + result.check().explanation()).strip()));
    } else if (!result.problem().leftOut().isEmpty()) {
      tests.add(
          Test.untimed(
              "(solution)", Outcome.ERROR, Verdict.NJ.name(), result.check().explanation()));
    } else if (expectation != null && !expectation.checked()) {
      tests.add(
          Test.untimed("(solution)", Outcome.SKIPPED, "", "its expected verdict was not checked"));
    }
    return tests;
  }

  private static Outcome outcome(Verdict verdict) {
    return switch (verdict) {
      case AC -> Outcome.PASSED;
      case JE -> Outcome.ERROR;
      case NJ -> Outcome.SKIPPED;
      default -> Outcome.FAILURE;
    };
  }

  @Override
  public boolean recognises(String start) {
    return start.matches("(?s)\\W*(xml[^>]*>\\s*<)?testsuites\\b.*");
  }
}
