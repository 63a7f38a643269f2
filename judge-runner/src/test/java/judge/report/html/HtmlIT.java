package judge.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.UserFolder;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The --html option of run and verify. */
class HtmlIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeAProblem() {
    user = new UserFolder(folder).addCase("p/1", "1\n", "1\n").addCase("p/2", "2\n", "2\n");
    user.addCase("p/3", "3\n", "3\n").write("p/echo.sh", "cat\n");
    user.write("p/one.sh", "echo 1; echo '<trace>' >&2\n");
    user.write("p/cases.yaml", "solution: echo.sh\nsolutions: [{source: one.sh, expect: WA}]\n");
  }

  @Test
  void runShowsAFailureInFullWithTheCommandThatRepeatsIt() {
    UserFolder.Outcome outcome =
        user.judge("run", "p", "-s", "p/one.sh", "--time", "9s", "--html", "out/r.html");
    assertThat(outcome.status()).isEqualTo(1);
    Document page = Jsoup.parse(user.read("out/r.html"));
    assertThat(page.title()).isEqualTo("Wrong answer on 2 · judge run");
    assertThat(page.select(".card[open]").text())
        .contains("1 2↵ ≠ 1 1↵", "standard error <trace>", "run p -s p/one.sh --case 2 --time 9s");
  }

  @Test
  void verifyShowsTheGridOfSolutionsByCases() {
    assertThat(user.judge("verify", "p", "--html", "v.html").status()).isZero();
    Document page = Jsoup.parse(user.read("v.html"));
    assertThat(page.select("h1").text()).isEqualTo("✓ ok 2 of 2 solutions as expected");
    assertThat(page.select(".grid tbody div > :first-child, .grid .idle").eachText())
        .containsExactly("AC", "AC", "AC", "WA", "AC", "not run");
  }

  @Test
  void verifyOfSomeCasesSaysWhatItDidNotCheck() {
    user.judge("verify", "p", "--case", "1", "--html", "v.html", "--json", "v.json");
    assertThat(user.json("v.json").findValuesAsText("asExpected")).containsExactly("true", "null");
    Document page = Jsoup.parse(user.read("v.html"));
    assertThat(page.select("h1").text()).startsWith("partly checked").doesNotContain("2 of 2");
    assertThat(page.select("header .warning").text()).contains("Not checked");
  }

  @Test
  void aPageThatCannotBeWrittenIsRefusedBeforeJudging() {
    UserFolder.Outcome outcome = user.judge("run", "p", "--html", "p");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("p: is a folder");
    assertThat(outcome.out()).isEmpty();
  }

  @Test
  void withoutTheOptionNoneOfItsClassesIsLoaded() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String jar = UserFolder.DIST.resolve("judge.jar").toString();
    String log =
        user.command(java, "-verbose:class", "-jar", jar, "run", "p", "--json", "r.json").out();
    assertThat(
            log.lines()
                .filter(
                    line ->
                        line.matches(
                            ".* (\\S*(judge.report.html|mustache|difflib)\\S*|\\S*JsonReport) source.*")))
        .singleElement()
        .asString()
        .contains("JsonReport");
  }
}
