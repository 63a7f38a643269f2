package judge.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.model.result.Finding;
import judge.model.result.GroupResult;
import judge.model.result.Outcome;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.model.result.Usage;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every state of a result has its words on the page. */
class HtmlReportTest {
  @TempDir Path folder;
  private Problem problem;
  private Case only;

  @BeforeEach
  void writeAProblem() {
    problem = Pages.problem(folder, "", "in\n", "out\n");
    only = problem.cases().get(0);
  }

  @Test
  void theGridHasAVerdictTimeAndMemoryForEachCaseThatRan() {
    Document page = Jsoup.parse(Pages.html(accepted(), Pages.result(problem, "idle", List.of())));
    assertThat(page.select(".grid tbody td").eachText())
        .containsExactly("AC500 ms 25%64 MiB 25%", "not run");
  }

  @Test
  void expectedAndActualVerdictsStandTogether() {
    SolutionResult surprising =
        accepted()
            .withExpectation(
                new SolutionResult.Expectation(
                    "TLE", List.of("no case timed out"), /* checked= */ true));
    Document page = Jsoup.parse(Pages.html(surprising));
    assertThat(page.select("h1").text()).isEqualTo("✗ failed 0 of 1 solution as expected");
    assertThat(page.select(".standings tbody").text())
        .contains("no case timed out ✗ failed TLE AC");
  }

  @Test
  void theHeadlineSaysWhatWasNotChecked() {
    SolutionResult unsettled =
        accepted()
            .withExpectation(
                new SolutionResult.Expectation("TLE", List.of(), /* checked= */ false));
    SolutionResult met =
        accepted()
            .withExpectation(new SolutionResult.Expectation("AC", List.of(), /* checked= */ true));
    Document page =
        Jsoup.parse(
            Pages.html(
                new Results(
                    List.of(met, unsettled),
                    List.of(),
                    false,
                    List.of("3 cases were left out"),
                    /* leftOut= */ false)));
    assertThat(page.select("h1").text())
        .isEqualTo("partly checked 1 of 2 solutions as expected, 1 not checked");
    assertThat(page.select("header .warning").text())
        .isEqualTo("Not checked: 3 cases were left out");
    assertThat(page.select(".standings tbody tr").last().text()).contains("– not checked TLE AC");
  }

  @Test
  void aSkippedCheckIsNeitherPassedNorFailed() {
    Finding skipped = new Finding("q", "validator v.hs", Finding.Status.SKIPPED, "no compiler");
    Document page =
        Jsoup.parse(Pages.html(new Results(List.of(accepted()), List.of(skipped), false)));
    assertThat(page.select("h1 .badge").text()).isEqualTo("✓ ok");
    assertThat(page.select(".counts").text()).endsWith("1 check skipped");
    assertThat(page.select("#problem-1 .findings").text())
        .isEqualTo("– skipped validator v.hs no compiler");
  }

  @Test
  void groupsAndCasesShowTheirScores() {
    CaseResult scored = new CaseResult(only, CheckResult.ACCEPTED, Pages.USAGE, null, 12.5);
    List<GroupResult> groups =
        List.of(
            new GroupResult("easy", Verdict.AC, 12.5, 30.0, ""),
            new GroupResult("hard", Verdict.TLE, 0.0, null, ""));
    Document page =
        Jsoup.parse(Pages.html(result(CheckResult.ACCEPTED, List.of(scored), groups, true)));
    assertThat(page.select(".groups tbody tr").eachText())
        .containsExactly("easy AC 12.5 of 30", "hard TLE 0");
    assertThat(page.select(".grid em").text()).isEqualTo("score 12.5");
  }

  @Test
  void aCompileErrorShowsWhatTheCompilerSaid() {
    CheckResult check =
        CheckResult.of(
            Verdict.CE, "it failed", List.of(new Detail("compiler", "a.c:1: <oops>\n  ^")));
    Document page = Jsoup.parse(Pages.html(result(check, List.of(), List.of(), true)));
    assertThat(page.select("h1").text()).endsWith("Compile error");
    assertThat(
            page.selectFirst(page.select(".standings a").attr("href") + "[open] pre").wholeText())
        .isEqualTo("a.c:1: <oops>\n  ^");
  }

  @Test
  void anInterruptedRunIsNoJudgeError() {
    SolutionResult cut =
        result(CheckResult.of(Verdict.JE, "interrupted", List.of()), List.of(), List.of(), false);
    Document page = Jsoup.parse(Pages.html(new Results(List.of(cut), List.of(), true)));
    assertThat(page.select(".badge").eachText()).containsExactly("interrupted", "interrupted");
  }

  @Test
  void figuresThatAreUnknownAreNotMadeUp() {
    Usage wallOnly = new Usage(null, Duration.ofMillis(40), null);
    Document page =
        Jsoup.parse(
            Pages.html(
                Pages.result(
                    problem,
                    "a",
                    List.of(new CaseResult(only, CheckResult.ACCEPTED, wallOnly, null, null)))));
    assertThat(page.select(".meter").eachText()).containsOnly("40.0 ms 2%");
    assertThat(page.text()).contains("Times are wall times");
  }

  @Test
  void aFileThatHasGoneCostsOnlyItsExcerpt() throws IOException {
    CaseResult wrong = Pages.judged(only, "other\n".getBytes(UTF_8));
    Files.delete(wrong.output());
    assertThat(
            Jsoup.parse(Pages.html(Pages.result(problem, "a", List.of(wrong))))
                .select(".card")
                .text())
        .contains("could not be read", "first difference");
  }

  @Test
  void foreignTextStaysTextWhereverItStands() throws IOException {
    String hostile = "\"'><img src=x></pre></title><script>alert(1)</script>{{command}}\u202e";
    Problem loaded = Pages.problem(folder, "", hostile, hostile + "!");
    Case named = new Case(hostile, only.input(), only.answer(), hostile, only.rules());
    CaseResult judged = Pages.judged(named, hostile.getBytes(UTF_8));
    CheckResult check = CheckResult.of(Verdict.WA, hostile, List.of(new Detail(hostile, hostile)));
    SolutionResult result =
        Pages.result(
                loaded.withRoot(loaded.root().map(any -> named)),
                hostile,
                List.of(new CaseResult(named, check, Pages.USAGE, judged.output(), null)))
            .withExpectation(
                new SolutionResult.Expectation(hostile, List.of(hostile), /* checked= */ true));
    Finding finding = new Finding(hostile, hostile, Finding.Status.FAILED, hostile);
    String html = Pages.html(new Results(List.of(result), List.of(finding), false));
    Document page = Jsoup.parse(html);
    assertThat(page.select("img, [src]")).isEmpty();
    assertThat(page.select("script")).hasSize(1);
    assertThat(html).doesNotContain("\u202e", "<script>alert");
    assertThat(page.select(".evidence pre:not(.numbers)").text())
        .isEqualTo(hostile.replace("\u202e", "\\u202e"));
  }

  private SolutionResult accepted() {
    return Pages.result(
        problem, "a", List.of(new CaseResult(only, CheckResult.ACCEPTED, Pages.USAGE, null, null)));
  }

  private SolutionResult result(
      CheckResult check, List<CaseResult> cases, List<GroupResult> groups, boolean complete) {
    SolutionResult plain = accepted();
    return new SolutionResult(
        problem,
        plain.solution(),
        "C",
        plain.limits(),
        check,
        null,
        cases,
        groups,
        complete
            ? Outcome.of(problem, GroupResult.of("", check.verdict()), cases)
            : Outcome.interrupted(cases),
        null);
  }
}
