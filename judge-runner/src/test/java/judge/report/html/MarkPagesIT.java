package judge.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.testing.UserFolder;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages of {@code judge grade}, as a real browser shows them from their files. */
class MarkPagesIT {
  @TempDir static Path profile;
  private static Browser browser;

  @TempDir Path folder;
  private UserFolder user;

  @BeforeAll
  static void start() throws Exception {
    UserFolder.needs("chromium");
    browser = new Browser(profile.resolve("profile"));
    browser.connect(profile.resolve("profile"));
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  @BeforeEach
  void writeTheProblem() {
    UserFolder.needs("python3");
    user =
        new UserFolder(folder)
            .addCase("my course/p/hidden1", "7001\n", "7001\n")
            .addCase("my course/p/hidden2", "7002\n", "7002\n")
            .addCase("my course/p/hidden3", "7003\n", "7003\n")
            .addCase("my course/p/sample", "12\n", "12\n");
  }

  private void grade(int status, String... more) {
    List<String> words =
        new ArrayList<>(
            List.of(
                "grade",
                "my course/p",
                "--submissions",
                user.path("my course/class").toString(),
                "--no-sandbox",
                "--time",
                "10s",
                "--feedback",
                "pages",
                "--html",
                "marks.html"));
    words.addAll(List.of(more));
    UserFolder.Outcome outcome = user.judge(words.toArray(String[]::new));
    assertThat(outcome.status()).as("%s", outcome).isEqualTo(status);
  }

  /** What can be read without a click. */
  private String visible(String page) throws Exception {
    browser.open(user.path(page), 1200, "light");
    return browser.ask("document.body.innerText");
  }

  @Test
  void aStudentsPageExplainsTheMarkAndLeaksNothing() throws Exception {
    UserFolder.needs("gcc");
    user.write(
            "my course/class/o.brien/p.py",
            "n = input()\nprint(n if n != '7002' else 'SEEN' + n)\n")
        .write("my course/class/o_brien/src/p.c", "int main(void) { return x; }\n")
        .write(
            "my course/class/cy/p.py",
            "import json, sys\nprint(__file__)\njson.loads('x' + input())\n")
        .write("my course/class/dee/p.docx", "PK")
        .write("roster.csv", "Student,ID,Work (7)\n    Points Possible,,20\nO.Brien,1,\n");
    grade(2, "--partial");
    assertThat(visible("pages/o.brien.html"))
        .contains("75%", "3 of 4", "Each case that passes", "hidden2 wrong answer")
        .doesNotContain("Total");
    assertThat(browser.ask("document.querySelectorAll('input, select, .card:not([open])').length"))
        .isEqualTo("0");
    assertThat(visible("pages/o_brien.html")).contains("compile error", "src/p.c:1:");
    assertThat(visible("pages/cy.html"))
        .contains("on sample", "File \"p.py\", line 3", "File \"decoder.py\"", "JSONDecodeError");
    assertThat(visible("pages/dee.html"))
        .contains("could not be marked", "not a zero")
        .doesNotContain("solved");
    for (Path page : Folders.list(user.path("pages"))) {
      assertThat(Jsoup.parse(page).select("title, body").outerHtml())
          .as("%s", page)
          .doesNotContain(
              "7001",
              "7002",
              "7003",
              "SEEN",
              "my course",
              "class/",
              FileNames.base(folder),
              "/tmp/",
              "/usr/",
              "cache",
              "judge run");
    }
    Folders.delete(user.path("my course/class/o_brien"));
    grade(2, "--roster", "roster.csv");
    assertThat(visible("pages/o.brien.html")).contains("0 of 20", "every case must pass");
  }

  @Test
  void aCheckersCardShowsTheOutputAndAHiddenCaseItsShare() throws Exception {
    user.write(
            "my course/p/cases.yaml",
            "checker: {source: check.sh, protocol: cms}\nsubtasks: [{name: all, points: 100, cases: 'hidden*'}]\n")
        .write(
            "my course/p/check.sh",
            "cmp -s $2 $3 && echo 1 || { grep -q ^MINE $3 && echo 0.5 || echo 0; echo 'line 1 is off' >&2; }\n")
        .write("my course/class/Łukasz/p.sh", "read n; echo MINE$n\n")
        .write("my course/class/ann/p.sh", "cat\n");
    grade(0);
    assertThat(visible("pages/Łukasz.html"))
        .contains("50%", "hidden1 earned 50% of its points", "MINE12")
        .doesNotContain("MINE7001");
    visible("marks.html");
    assertThat(browser.ask("document.querySelector('.card .diff').textContent")).contains("MINE");
    for (String key : "/lukasz".split("")) {
      browser.press(key);
    }
    assertThat(
            browser.ask(
                "[...document.querySelectorAll('.marks tbody th')].map(th => th.textContent).join()"))
        .isEqualTo("Łukasz");
  }

  @Test
  void eachCardShowsItsOwnPartOfALargeInputAndCallsItAGuess() throws Exception {
    String lines =
        IntStream.rangeClosed(1, 40_000)
            .mapToObj(i -> "q" + i + "\n")
            .collect(Collectors.joining());
    user.addCase("my course/p/big", lines, lines)
        .write("my course/class/ann.sh", "sed s/^q1000$/x/\n")
        .write("my course/class/bob.sh", "sed s/^q30000$/x/\n");
    grade(0);
    visible("marks.html");
    assertThat(browser.ask("document.querySelector('#mark-0 figure').textContent"))
        .contains("a guess", "q1000\n")
        .doesNotContain("q30000");
    assertThat(browser.ask("document.querySelector('#mark-1 figure').textContent"))
        .contains("a guess", "q30000\n");
  }

  @Test
  void aDialogueIsShownUnasked() throws Exception {
    user.write("my course/p/cases.yaml", "interactor: {source: talk.sh, protocol: testlib}\n")
        .write("my course/p/talk.sh", "echo ASK$(cat $1); read reply; exit 1\n")
        .write("my course/class/ann.sh", "read n; echo REPLY\n");
    grade(0);
    assertThat(visible("pages/ann.html")).contains("ASK12", "REPLY").doesNotContain("ASK700");
    assertThat(user.read("marks.html")).contains("ASK7001");
    user.judge("run", "my course/p", "-s", "my course/class/ann.sh", "--html", "run.html");
    assertThat(visible("run.html")).contains("ASK7001", "REPLY");
  }
}
