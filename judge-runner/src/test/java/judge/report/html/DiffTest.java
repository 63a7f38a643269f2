package judge.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.support.files.AtomicFile;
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
    assertThat(page.select(".evidence pre:not(.numbers)").text()).isEqualTo("the input");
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
  void outputsOfEqualLengthAreNeverRealigned() throws IOException {
    Document page = page("", "no\nyes\nno\nyes\n", "yes\nno\nyes\nno\n");
    assertThat(differing(page)).hasSize(4).first().isEqualTo("1 no↵ ≠ 1 yes↵");
    assertThat(page("", "0 1 0 1\n", "1 0 1 0\n").select(".diff .got mark").eachText())
        .containsExactly("1", "0", "1", "0");
  }

  @Test
  void theLineThatTheMessageNamesIsAlwaysShownAndMarked() throws IOException {
    Random random = new Random(1);
    Problem problem = Pages.problem(folder, "", "", "");
    Case only = problem.cases().get(0);
    for (int trial = 0; trial < 200; trial++) {
      List<String> lines =
          new ArrayList<>(
              random
                  .ints(1 + random.nextInt(70), 0, trial % 2 == 0 ? 2 : 99)
                  .mapToObj(n -> n + "\n")
                  .toList());
      Files.writeString(only.answer(), String.join("", lines));
      int length = lines.size();
      int at = random.nextInt(length);
      lines.subList(at, Math.min(length, at + random.nextInt(2) * random.nextInt(30))).clear();
      lines.addAll(at, Collections.nCopies(random.nextInt(3) * random.nextInt(15), "1\n"));
      lines.add(at, "0\n");
      CaseResult result = Pages.judged(only, String.join("", lines).getBytes(UTF_8));
      long named = result.check().line();
      if (result.verdict() != Verdict.AC && named <= lines.size()) {
        List<DiffRows.Row> rows = Diff.of(problem, result).rows();
        assertThat(rows)
            .as("trial " + trial)
            .filteredOn(row -> row.got() != null && row.got().named())
            .singleElement()
            .matches(
                row -> row.got().number() == named && (row.differs() || lines.size() != length));
        assertThat(rows).as("trial " + trial).anyMatch(DiffRows.Row::differs);
      }
    }
  }

  @Test
  void tokensThatAreBrokenIntoOtherLinesShowTheOneThatIsWrong() throws IOException {
    Document page = page("compare: tokens", "1\n2\n3\n4\n5\n6\n", "1 2 3 4 9 6\n");
    assertThat(differing(page)).containsExactly("5 5↵ ≠ 1 1·2·3·4·9·6↵");
    assertThat(page.select(".diff mark").eachText()).containsExactly("5", "9");
  }

  @Test
  void onALongLineTheNumberOutsideTheToleranceIsTheOneShown() throws IOException {
    Document page =
        page("tolerance: 1e-3", "1.0000 ".repeat(500) + "2.0\n", "1.0001 ".repeat(500) + "2.5\n");
    assertThat(page.select(".diff .got mark").eachText())
        .endsWith("2.5")
        .hasSizeLessThanOrEqualTo(2);
  }

  @Test
  void withACheckerNoLineIsPaintedAndTheWholeOutputCanBeReached() throws IOException {
    AtomicFile.write(folder.resolve("p/check.sh"), "");
    String checker = "checker: {source: check.sh, protocol: testlib}";
    String output = "2 1\n".repeat(99) + "the end\n";
    Document page = page(checker, "1 2\n".repeat(100), output);
    assertThat(page.select(".diff .got")).isNotEmpty();
    assertThat(page.select(".diff :is(.differs, mark, .named)")).isEmpty();
    assertThat(page.selectFirst(".whole pre").wholeText()).isEqualTo(output);
    assertThat(page(checker, "1\n", output.repeat(1000)).select(".whole a").attr("href"))
        .isEqualTo(folder.resolve("p/printed").toUri().toString());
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
