package judge.format.polygon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import judge.format.LoadOption;
import judge.format.ProblemFiles;
import judge.model.problem.BuildOptions;
import judge.model.problem.Case;
import judge.model.problem.JurySolution;
import judge.model.problem.Limits;
import judge.model.problem.NamedFiles;
import judge.model.problem.Problem;
import judge.model.problem.Recipe;
import judge.model.problem.SourceRules;
import judge.model.problem.TestItem;
import judge.model.problem.ToolTest;
import judge.support.files.BadInputException;
import judge.support.text.Units;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is read from a package, without running anything. */
class PolygonPackageTest {
  @TempDir Path folder;
  private ProblemFiles files;

  @BeforeEach
  void setUp() {
    files = PolygonFiles.in(folder);
  }

  @Test
  void aPackageWithAnEmptyDescriptorIsNoPlainFolder() {
    files.write("p/problem.xml", "").refusal("p").hasMessageStartingWith("p/problem.xml");
  }

  private ProblemFiles edit(String old, String text) {
    assertThat(PolygonFiles.XML).contains(old);
    return files.write("p/problem.xml", PolygonFiles.XML.replace(old, text));
  }

  @Test
  void aZipIsReadAsItsFolderIs() {
    Problem problem =
        files.zip("double-3$linux.zip", PolygonFiles.files()).load("double-3$linux.zip");
    assertThat(List.of(problem.name(), problem.title())).containsExactly("double", "Double");
    assertThat(problem.limits().general())
        .extracting(Limits::time, Limits::memory)
        .containsExactly(Duration.ofMillis(1500), 128 * Units.MIB);
    assertThat(problem.root().parts())
        .extracting(TestItem::name)
        .containsExactly("0", "small", "large");
    assertThat(problem.root().grading().points().highest()).isEqualTo(100);
    assertThat(problem.cases()).extracting(Case::name).containsExactly("01", "03", "04", "02");
    assertThat(problem.cases().get(0).recipe()).isNull();
    assertThat(problem.cases().get(1).recipe()).isEqualTo(Recipe.STORED_INPUT);
    Case large = problem.cases().get(3);
    assertThat(large.recipe().generator().arguments()).containsExactly("40", "a b");
    assertThat(large.rules().validator().forAll())
        .containsExactly("--testset", "tests", "--group", "large");
    assertThat(problem.solutions())
        .extracting(JurySolution::expected)
        .containsExactly("main", "wrong-answer");
    assertThat(problem.toolTests())
        .extracting(ToolTest::name)
        .containsExactly("validator-tests/01", "checker-tests/01");
    assertThat(problem.warnings()).isEmpty();
  }

  @Test
  void aStoredTestIsNotGeneratedAgain() {
    files.touch("p/tests/", "02 02.a");
    assertThat(files.load("p").cases().get(3).recipe()).isNull();
  }

  @Test
  void namedFilesAreRead() {
    assertThat(edit("input-file=\"\"", "input-file=\"double.in\"").load("p").namedFiles())
        .isEqualTo(new NamedFiles("double.in", null));
  }

  @ParameterizedTest
  @CsvSource({
    "cpp.g++, gnu++11",
    "cpp.g++17, gnu++17",
    "cpp.gcc14-64-msys2-g++23, gnu++23",
    "cpp.ms2017, gnu++17",
    "python.2, python2",
    "python.pypy3-64, pypy"
  })
  void aSourceIsBuiltAsItsTypeSays(String type, String expected) {
    BuildOptions options =
        edit("main.sh\" type=\"sh", "main.sh\" type=\"" + type)
            .load("p")
            .sources()
            .own()
            .optionsFor(files.path("p/solutions/main.sh"));
    assertThat(
            type.startsWith("cpp")
                ? options.byLanguage().get("cpp").standard()
                : options.language())
        .isEqualTo(expected);
    assertThat(options.sourcePath()).containsExactly(files.path("p/files"));
  }

  @Test
  void aGraderIsBuiltWithEverySolution() {
    String grader =
        "<resources><file for-types='%s' path='files/grader.cpp'><assets><asset name='solution'/></assets></file>";
    SourceRules.Solutions rules =
        edit("<resources>", grader.formatted("cpp.*"))
            .touch("p/files/", "grader.cpp")
            .load("p")
            .sources()
            .solutions();
    assertThat(rules.includes())
        .isEqualTo(Map.of("cpp", List.of(files.path("p/files/grader.cpp"))));
    assertThat(rules.languages()).containsExactly("cpp");
    edit("<resources>", grader.formatted("pas.*"))
        .refusal("p")
        .hasMessageContaining("a grader for 'pas.*' is not supported");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      run-count="1" | run-count="2" | problem.xml:4: run-count="2" is not supported
      <solutions> | <scorer><source path="s.cpp"/></scorer><solutions> | <scorer> is not supported
      type="testlib" | type="pcms" | the type 'pcms' is not supported
      each-test | best-test | 'best-test' is not supported
      files/check.sh | files/gone.sh | the checker files/gone.sh is not in the package
      files/check.sh | ../check.sh | the path '../check.sh' leads outside the package
      files/gen.sh | /gen.sh | leads outside the package
      >tests/%02d< | >../%02d< | leads outside the package
      >tests/%02d< | >tests/%s< | not a pattern such as tests/%02d
      cmd="gen 4" | cmd="gen 4" from-file="../4" | not a plain file name
      input-file="" | input-file="../in" | not a plain file name
      cmd="gen 4" | cmd="other 4" | not in the package: the generator of 'other 4'
      <test-count>4 | <test-count>5 | <test-count> is 5, but 4 tests are listed
      1500 | fast | problem.xml:6: <time-limit> is 'fast'
      points="15.0" | points="NaN" | is not a number
      tag="main" | tag="accepted" | has no answer, and the package has no main solution
      <dependency group="small"/> | <dependency group="large"/> | depend on each other
      <dependency group="small"/> | <dependency group="tiny"/> | which is no group
      </judging> | </judge> | problem.xml:25: not valid XML
      <problem rev | <!DOCTYPE problem [<!ENTITY x SYSTEM "tests/01">]><problem rev | has a DOCTYPE
      """)
  void whatCannotBeJudgedIsRefusedByName(String old, String text, String message) {
    edit(old, text).refusal("p").hasMessageContaining(message);
  }

  @Test
  void aMissingTestIsRefusedUnlessCasesAreChosen() throws IOException {
    Files.delete(files.path("p/tests/03"));
    files.refusal("p").hasMessageContaining("not in the package: tests/03");
    assertThat(files.load("p", LoadOption.CASES_CHOSEN).cases()).hasSize(3);
  }

  @Test
  void noLinkLeadsOutside() throws IOException {
    Files.createSymbolicLink(files.path("p/tests/03.a"), files.write("secret", "").path("secret"));
    files.refusal("p").hasMessageContaining("tests/03.a: leads outside");
  }

  @Test
  void aFileThatIsTooLargeOrTooDeepIsRefused() {
    edit("<files>", "<files>" + " ".repeat(4 << 20))
        .refusal("p")
        .hasMessageContaining("larger than the limit of 4 MiB");
    edit("<files>", "<a>".repeat(10_000)).refusal("p").hasMessageContaining("limit of 32 levels");
  }

  @Test
  void anyDamageGivesAProblemOrAMessageThatNamesTheFile() {
    Random random = new Random(1);
    String[] damage = {
      "",
      "",
      "\"",
      "'",
      "%",
      "$1",
      "0",
      "-",
      "/",
      "\\",
      "&#0;",
      "&x;",
      "<a/>",
      "99999999999999999999"
    };
    for (int i = 0; i < 300; i++) {
      int at =
          PolygonFiles.XML.indexOf("<testset") + random.nextInt(PolygonFiles.XML.length() - 400);
      StringBuilder text =
          new StringBuilder(PolygonFiles.XML)
              .replace(at, at + random.nextInt(4), damage[random.nextInt(damage.length)]);
      try {
        assertThat(files.write("p/problem.xml", text.toString()).load("p").cases()).hasSize(4);
      } catch (BadInputException e) {
        assertThat(e.getMessage()).containsPattern("^p/problem\\.xml:\\d+: .");
      }
    }
  }
}
