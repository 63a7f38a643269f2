package judge.report.junit;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.model.problem.Case;
import judge.model.result.CaseResult;
import judge.model.result.Finding;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.report.Report;
import judge.report.ReportFormat;
import judge.report.junit.JUnitXml.Status;
import judge.report.junit.JUnitXml.Suite;
import judge.report.junit.JUnitXml.Test;

/** Writes results as JUnit XML: a suite for each solution, and in it a test for each case. */
public final class JUnitReport implements ReportFormat {
  private static final String SOLUTION = "(solution)";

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
            .map(text -> Test.untimed("not checked", Status.SKIPPED, "", text))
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

        tests.add(
            Test.untimed(
                book.problems().get(tests.size()).name(),
                status(mark.kind()),
                mark.word(),
                mark.message().isEmpty() ? mark.word() : mark.explanation()));
      }
      suites.add(new Suite(student.name(), tests));
    }
    JUnitXml.write(suites, out);
  }

  private static Test test(Finding finding) {
    Status status =
        switch (finding.status()) {
          case PASSED -> Status.PASSED;
          case FAILED -> Status.FAILURE;
          case FAULT -> Status.ERROR;
          case SKIPPED, WARNING -> Status.SKIPPED;
        };
    return Test.untimed(finding.subject(), status, finding.status().name(), finding.message());
  }

  private static List<Test> tests(SolutionResult result) {
    List<Test> tests = new ArrayList<>();
    Map<String, CaseResult> judged = new HashMap<>();
    result.cases().forEach(one -> judged.put(one.name(), one));
    // A failure that was expected, or that the problem does not count, is a test that passes.
    boolean excused = result.standing() == Outcome.Kind.FULL;
    for (Case testCase : result.problem().cases()) {
      CaseResult one = judged.get(testCase.name());
      tests.add(
          one == null
              ? Test.untimed(testCase.name(), Status.SKIPPED, "", "not run")
              : new Test(
                  one.name(),
                  one.usage() == null ? Duration.ZERO : one.usage().wall(),
                  excused ? Status.PASSED : status(one.outcome()),
                  one.check().word(),
                  one.explanation(),
                  one.errors()));
    }
    ofSolution(result, tests).ifPresent(tests::add);
    return tests;
  }

  /** A test for whatever the cases' own tests do not show. */
  private static Optional<Test> ofSolution(SolutionResult result, List<Test> cases) {
    Outcome outcome = result.outcome();
    SolutionResult.Expectation expectation = result.expectation();
    boolean broken = outcome.isInterrupted() || outcome.has(Outcome.Cause.LEFT_OUT);
    Status status = broken ? Status.ERROR : status(result.standing());
    String type = outcome.word();
    String text = outcome.isFull() ? "" : outcome.summary();
    if (expectation != null && !expectation.checked() && !broken) {
      return Optional.of(
          Test.untimed(SOLUTION, Status.SKIPPED, "", "its expected verdict was not checked"));
    } else if (expectation != null && status == Status.FAILURE) {
      type = "unexpected";
      text = String.join("\n", expectation.mismatches());
    }
    boolean shown =
        !broken
            && result.standing() != Outcome.Kind.PARTIAL
            && cases.stream().anyMatch(one -> one.status() == status);
    return status == Status.PASSED || shown
        ? Optional.empty()
        : Optional.of(
            Test.untimed(
                SOLUTION, status, type, (text + "\n" + result.check().explanation()).strip()));
  }

  private static Status status(Outcome.Kind outcome) {
    return switch (outcome) {
      case FULL -> Status.PASSED;
      case PARTIAL, FAILED -> Status.FAILURE;
      case INCOMPLETE -> Status.SKIPPED;
      case FAULT -> Status.ERROR;
    };
  }

  @Override
  public boolean recognises(String start) {
    return start.matches("(?s)\\W*(xml[^>]*>\\s*<)?testsuites\\b.*");
  }
}
