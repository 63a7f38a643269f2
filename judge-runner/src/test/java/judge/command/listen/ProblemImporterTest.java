package judge.command.listen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import judge.command.newproblem.StarterSource;
import judge.format.ProblemFiles;
import judge.format.companion.CompanionProblem;
import judge.model.problem.Comparison;
import judge.model.problem.NamedFiles;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Invocation;
import judge.support.text.Units;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The folder that each site's problem gets. */
class ProblemImporterTest {
  private static final String SAMPLE = "'tests': [{'input': '1 2\\n', 'output': '3\\n'}]";

  @TempDir Path folder;

  /**
   * Saves a problem whose JSON fields are written with single quotes, and returns what was said.
   */
  private String save(String fields) {
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new Invocation(
                InputStream.nullInputStream(),
                said,
                said,
                Set.of(),
                new Environment(Map.of(), folder)));
    byte[] json = ("{" + SAMPLE + ", " + fields + "}").replace('\'', '"').getBytes(UTF_8);
    new ProblemImporter(folder, new StarterSource("main.sh", "echo 3".getBytes(UTF_8)), terminal)
        .save(CompanionProblem.parse(json));
    return said.toString(UTF_8);
  }

  private Problem only() {
    assertThat(Folders.list(folder)).hasSize(1);
    return new ProblemFiles(folder).load(FileNames.base(Folders.list(folder).get(0)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "https://codeforces.com/contest/1900/problem/B2 | B | {codeforces=1900B2} | TOKENS",
        "https://m1.codeforces.com/problemset/problem/4/A?locale=en | A | {codeforces=4A} | TOKENS",
        "https://codeforces.com/group/x/contest/1/problem/A | A | {codeforces=https://codeforces.com/group/x/contest/1/problem/A} | TOKENS",
        "https://atcoder.jp/contests/abc300/tasks/abc300_a | A | {atcoder=abc300:abc300_a} | TOKENS",
        "https://cses.fi/problemset/task/1068 | W | {cses=1068} | TOKENS",
        "https://open.kattis.com/contests/x/problems/hello | H | {kattis=hello} | TOKENS",
        "http://poj.org/problem?id=1042 | G | {poj=1042} | LINES",
        "https://acm.hdu.edu.cn/showproblem.php?pid=1000 | A | {hdu=1000} | LINES",
        "https://acm.hdu.edu.cn/contests/contest_showproblem.php?pid=1001&cid=2 | A | {} | LINES",
        "https://onlinejudge.org/index.php?page=show_problem&problem=36 | 100 - Three | {uva=100} | LINES",
        "https://onlinejudge.org/external/3/p321.pdf | Villa | {uva=321} | LINES",
        "https://notcodeforces.com/contest/1/problem/A | A | {} | LINES"
      })
  void aSiteGivesItsIdAndComparison(String url, String title, String ids, Comparison.Mode mode) {
    save("'name': '%s', 'url': '%s'".formatted(title, url));
    assertThat(only().submit()).hasToString(ids);
    assertThat(only().caseRules().comparison().mode()).isEqualTo(mode);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "https://judge.example/1 | 1000 | 1024 | 2000 256 | 2000 256",
        "https://judge.example/1 | 3000 | 1024 | 3000 1024 | 3000 1024",
        "https://open.kattis.com/problems/a | 1000 | 1024 | 1000 1024 | 1000 1024",
        "https://onlinejudge.org/external/1/100.pdf | 1000 | 1024 | 2000 256 | 2000 256",
        "https://onlinejudge.org/index.php?problem=36 | 3000 | 32 | 3000 256 | 3000 256",
        "https://acm.hdu.edu.cn/showproblem.php?pid=1 | 6000 | 65 | 2000 256 | 6000 65",
        "https://acm.hdu.edu.cn/contest/problem?cid=1&pid=1 | 6000 | 512 | 6000 512 | 6000 512"
      })
  void onlyLimitsThatWereReadAreWritten(
      String url, int millis, int megabytes, String cpp, String java) {
    save(
        "'name': 'A', 'url': '%s', 'timeLimit': %d, 'memoryLimit': %d"
            .formatted(url, millis, megabytes));
    assertThat(
            Stream.of("cpp", "java")
                .map(only().limits()::of)
                .map(limits -> limits.time().toMillis() + " " + limits.memory() / Units.MIB))
        .containsExactly(cpp, java);
  }

  @Test
  void namedFilesAreSetUp() {
    save(
        "'name': 'Barn', 'input': {'type': 'file', 'fileName': 'barn.in'}, 'output': {'type': 'file', 'fileName': 'a, b.out'}");
    assertThat(only().namedFiles()).isEqualTo(new NamedFiles("barn.in", "a, b.out"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'type': 'regex', 'pattern': 'a.*'}",
        "{'type': 'file', 'fileName': '../x'}",
        "{'type': 'file'}"
      })
  void aFileWithNoPlainNameIsLeftOutWithANote(String input) {
    assertThat(save("'name': 'A', 'input': " + input)).contains("run on standard input and output");
    assertThat(only().namedFiles()).isEqualTo(NamedFiles.NONE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A &amp; B&#39;s &lt;Caf&eacute;&gt; | A & B's <Café> | a-bs-café",
        "Fish&notes; &amp;lt; | Fish&notes; &lt; | fish-notes-lt",
        "CON | CON | con-problem"
      })
  void aTitleIsDecodedAndGivesAFolderThatWindowsAllows(String sent, String title, String name) {
    save("'name': '" + sent + "'");
    assertThat(only().title()).isEqualTo(title);
    assertThat(only().name()).isEqualTo(name);
  }

  @Test
  void anInteractiveProblemDoesNotBlockTheRound() {
    save("'name': 'A. Guess', 'interactive': true");
    save("'name': 'B. Sum'");
    UserFolder user = new UserFolder(folder);
    UserFolder.Outcome round = expect(0, user, "run");
    assertThat(round.out()).contains("AC b-sum");
    assertThat(round.err()).contains("a-guess: skipped: it is interactive");
    assertThat(expect(2, user, "run a").err()).contains("is interactive", "--interactor");
  }
}
