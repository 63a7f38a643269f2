package judge.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.Problem;
import judge.model.problem.TestItem;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.SolutionResult;
import judge.model.result.Usage;
import judge.testing.UserFolder;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in a real browser: its script, its style, and the keyboard. */
class BrowserTest {
  private static final String VISIBLE =
      "[...document.querySelectorAll('.grid tbody th')].filter(th => th.checkVisibility())";
  private static final String FOCUS = "document.activeElement";

  @TempDir static Path folder;
  private static Browser browser;

  @BeforeAll
  static void start() throws Exception {
    UserFolder.needs("chromium");
    browser = new Browser(folder.resolve("profile"));
    browser.connect(folder.resolve("profile"));
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  @Test
  void loadsNothingAndRunsOnlyItsOwnScript() throws Exception {
    Path page = page(4, 1);
    browser.open(page, 1200, "light");
    assertThat(browser.ask("document.querySelector('.tools').hidden")).isEqualTo("false");
    assertThat(browser.ask("document.querySelector('.diff .got').textContent"))
        .contains("<script>");
    assertThat(browser.ask("typeof injected")).isEqualTo("undefined");
    assertThat(browser.events("Network.requestWillBeSent"))
        .extracting(event -> event.at("/params/request/url").asText())
        .filteredOn(url -> !url.startsWith("data:"))
        .containsExactly(page.toUri().toString());
    assertThat(browser.events("Log.entryAdded")).isEmpty();
    assertThat(browser.events("Runtime.exceptionThrown")).isEmpty();
  }

  @Test
  void theKeyboardFiltersCasesAndOpensAFailure() throws Exception {
    browser.open(page(30, 1), 1200, "light");
    for (String key : List.of("/", "1", "2")) {
      browser.press(key);
    }
    assertThat(browser.ask(VISIBLE + ".map(th => th.textContent).join()")).isEqualTo("case-12");
    for (int i = 0; i < 5 && !browser.ask(FOCUS + ".tagName").equals("A"); i++) {
      browser.press("Tab");
    }
    browser.press("Enter");
    assertThat(browser.ask(FOCUS + ".closest('details[open]').textContent")).contains("case-12");
  }

  @Test
  void followsTheSystemsSchemeUntilTheButtonIsPressed() throws Exception {
    String dark = "getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 64";
    browser.open(page(4, 1), 1200, "light");
    assertThat(browser.ask(dark)).isEqualTo("false");
    browser.open(page(4, 1), 1200, "dark");
    assertThat(browser.ask(dark)).isEqualTo("true");
    browser.press("Tab");
    browser.press("Enter");
    assertThat(browser.ask(dark)).isEqualTo("false");
  }

  @Test
  void aPhoneNeedNotScrollSideways() throws Exception {
    browser.open(page(4, 8), 360, "light");
    assertThat(browser.ask("document.documentElement.scrollWidth <= innerWidth")).isEqualTo("true");
  }

  @Test
  void filtersAndThePageSurviveBack() throws Exception {
    String state = VISIBLE + "[0].textContent + ' ' + document.querySelector('output').value";
    browser.open(page(400, 1), 1200, "light");
    browser.ask(
        "document.querySelector('[type=checkbox]').click(); document.querySelector('.pager [value=\\\"1\\\"]').click()");
    assertThat(browser.ask(state)).isEqualTo("case-303 101 to 133 of 133");
    browser.open(page(1, 1), 1200, "light");
    browser.back();
    assertThat(browser.ask(state)).isEqualTo("case-303 101 to 133 of 133");
    assertThat(browser.ask("document.querySelector('[type=checkbox]').checked")).isEqualTo("true");
  }

  @Test
  void onAPhoneNoHeadingOverlapsAndNoFocusIsCovered() throws Exception {
    browser.open(page(60, 3), 390, "light");
    assertThat(
            browser.ask(
                "[...document.querySelectorAll('th, h1 > *')].filter(th => th.checkVisibility() && th.scrollWidth > th.clientWidth).length"))
        .isEqualTo("0");
    browser.press("Tab");
    assertThat(
            browser.ask(
                """
    [...document.querySelectorAll('.grid a')].reverse().filter(link => {
      link.focus();
      const box = link.getBoundingClientRect();
      return document.elementFromPoint(box.x + box.width / 2, box.y + 2) !== link;
    }).length"""))
        .isEqualTo("0");
  }

  @Test
  void aCompactGridShowsTimeMemoryOrTheMessage() throws Exception {
    String figure = "document.querySelector('.grid tbody td').innerText";
    browser.open(page(4, 3), 1200, "light");
    assertThat(browser.ask(figure)).contains("ms").doesNotContain("MiB");
    browser.ask("document.querySelector('[value=memory]').click()");
    assertThat(browser.ask(figure)).contains("MiB").doesNotContain("ms");
    browser.ask("document.querySelector('[value=message]').click()");
    assertThat(browser.ask("document.querySelector('.grid .bad').innerText"))
        .contains("line 1, column 1");
  }

  @Test
  void fiveThousandCasesArePagedSortedAndFiltered() throws Exception {
    Path page = page(5000, 1);
    assertThat(Files.size(page)).isLessThan(2_000_000);
    browser.open(page, 1200, "light");
    assertThat(browser.ask(VISIBLE + ".length")).isEqualTo("100");
    browser.ask("document.querySelector('.pager [value=\"1\"]').click()");
    assertThat(browser.ask(VISIBLE + "[0].textContent")).isEqualTo("case-101");
    browser.ask(
        "document.querySelector('select').value = '0'; document.querySelector('[type=checkbox]').click()");
    assertThat(browser.ask(VISIBLE + "[0].textContent")).isEqualTo("case-4998");
    assertThat(browser.ask("document.querySelector('output').value")).isEqualTo("1 to 100 of 1666");
  }

  @Test
  void withoutScriptsEveryCaseIsShown() throws Exception {
    browser.call("Emulation.setScriptExecutionDisabled", Map.of("value", true));
    try {
      browser.open(page(150, 1), 1200, "light");
      assertThat(browser.ask(VISIBLE + ".length")).isEqualTo("150");
    } finally {
      browser.call("Emulation.setScriptExecutionDisabled", Map.of("value", false));
    }
  }

  /** Each case is slower than the one before, and every third fails with an output of markup. */
  private static Path page(int cases, int solutions) throws IOException {
    Problem problem = Pages.problem(folder, "", "in\n", "out\n");
    Case model = problem.cases().get(0);
    CaseResult wrong =
        Pages.judged(model, "<script>injected=1</script><img src=missing.png>".getBytes(UTF_8));
    List<TestItem> parts = new ArrayList<>();
    List<CaseResult> results = new ArrayList<>();
    for (int i = 1; i <= cases; i++) {
      Case one = new Case("case-" + i, model.input(), model.answer(), "", model.rules());
      Duration time = Duration.ofNanos(300_000L * i);
      parts.add(one);
      results.add(
          new CaseResult(
              one,
              i % 3 == 0 ? wrong.check() : CheckResult.ACCEPTED,
              new Usage(time, time, Pages.USAGE.memory()),
              wrong.output(),
              null));
    }
    SolutionResult[] all = new SolutionResult[solutions];
    for (int i = 0; i < solutions; i++) {
      all[i] =
          Pages.result(
              problem.withRoot(new CaseGroup("", parts, Grading.PLAIN)), "solution-" + i, results);
    }
    return Files.writeString(Files.createTempFile(folder, "page", ".html"), Pages.html(all));
  }
}
