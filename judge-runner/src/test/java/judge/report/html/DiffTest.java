package judge.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import judge.model.problem.Problem;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a failure's card shows of the answer and the output. */
class DiffTest {
  @TempDir Path folder;

  @Test
  void onlyTheWrongTokenIsMarked() throws IOException {
    Document page = page("", "a b\n1 2 3\n", "a b\n1 5 3\n");
    assertThat(differing(page)).containsExactly("2 1·2·3↵ ≠ 2 1·5·3↵");
    assertThat(page.select(".diff mark").eachText()).containsExactly("2", "5");
    assertThat(page.select(".evidence pre").text()).isEqualTo("the input");
    assertThat(page.text()).doesNotContain("first difference");
  }

  @Test
  void whiteSpaceIsVisible() throws IOException {
    assertThat(differing(page("compare: exact", "a b\nc\n", "a\tb \nc")))
        .containsExactly("1 a·b↵ ≠ 1 a→b·↵", "2 c↵ ≠ 2 c");
  }

  @Test
  void aMissingLineDoesNotShiftTheRest() throws IOException {
    assertThat(differing(page("", "a\nb\nc\nd\n", "a\nc\nd\n"))).containsExactly("2 b↵ ≠ no line");
    assertThat(differing(page("", "a\n", ""))).containsExactly("1 a↵ ≠ no line");
  }

  @Test
  void repeatedAnswersStayInStep() throws IOException {
    assertThat(differing(page("", "no\nno\nyes\nyes\nyes\n", "no\nyes\nyes\nyes\nyes\n")))
        .containsExactly("2 no↵ ≠ 2 yes↵");
  }

  @Test
  void whatTheComparisonForgivesIsNotMarked() throws IOException {
    Document page =
        page("tolerance: 1e-3", "\ufeff1.0\r\n2.0\r\n3.0\r\n", "1.0001 \n2.5\n3.0001\n");
    assertThat(differing(page)).containsExactly("2 2.0↵ ≠ 2 2.5↵");
  }

  @Test
  void aDifferenceFarDownIsShownWithItsLineNumber() throws IOException {
    String many = "same\n".repeat(200_000);
    Document page = page("", many + "x\n" + many, many + "y\n" + many);
    assertThat(differing(page)).containsExactly("200001 x↵ ≠ 200001 y↵");
    assertThat(page.select(".diff .gap").eachText()).containsExactly("earlier lines", "more lines");
  }

  @Test
  void soIsOneFarAlongALine() throws IOException {
    String many = "é ".repeat(200_000);
    Document page = page("", many + "x " + many, many + "y " + many);
    assertThat(page.select(".diff mark").eachText()).containsExactly("x", "y");
    assertThat(page.select(".diff .got").text())
        .startsWith("…")
        .endsWith("…")
        .doesNotContain("\\x");
  }

  @Test
  void noBytesBreakOrBloatThePage() throws IOException {
    byte[] noise = new byte[4_000_000];
    new Random(1).nextBytes(noise);
    Problem problem = Pages.problem(folder, "", "<".repeat(1_000_000), "1\n".repeat(100));
    for (byte[] output :
        List.of(noise, new byte[4_000_000], "& ".repeat(1_000_000).getBytes(UTF_8))) {
      String html = html(problem, output);
      assertThat(html.length()).isLessThan(100_000);
      assertThat(html).doesNotContain("\0", "\033", "\ufffd");
      assertThat(differing(Jsoup.parse(html))).isNotEmpty();
    }
  }

  private Document page(String index, String answer, String output) throws IOException {
    return Jsoup.parse(
        html(Pages.problem(folder, index, "the input\n", answer), output.getBytes(UTF_8)));
  }

  private static String html(Problem problem, byte[] output) throws IOException {
    return Pages.html(
        Pages.result(problem, "a", List.of(Pages.judged(problem.cases().get(0), output))));
  }

  private static List<String> differing(Document page) {
    return page.select(".diff .differs").stream().map(Element::text).toList();
  }
}
