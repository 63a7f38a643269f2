package judge.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import judge.model.problem.Case;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which problems an argument, or none, means. */
class ProblemLocatorTest {
  @TempDir Path folder;
  private ProblemFiles files;

  @BeforeEach
  void setUp() {
    files = new ProblemFiles(folder);
  }

  private void writePackage(String name) {
    files.write(name + "/problem.yaml", "").touch(name + "/data/secret/", "1.in 1.ans");
  }

  @Test
  void aUniquePrefixNamesASubfolderAfterEveryOtherLookUp() {
    files.touch(
        "",
        "A-theatre/1.in B-spread/1.in bin/x c1/1.in c2/1.in cases/c1x/1.in cases/d/1.in dog/1.in a");
    assertThat(files.locate("a", "b", "c1", "d", "c1X"))
        .containsExactly("A-theatre", "B-spread", "c1", "cases/d", "cases/c1x");
    assertThatThrownBy(() -> files.locate("c")).hasMessageContaining("'c' could be c1, c2");
    assertThatThrownBy(() -> files.locate("e")).hasMessageContaining("no problem 'e'");
  }

  @Test
  void aContestsProblemsAreFoundAtAnyDepth() {
    files
        .write("round/a/cases.yaml", "")
        .touch("round/", "b/1.in day2/c/in1.txt day2/c/ans1.txt notes/x.txt")
        .write("round/day2/x/d/cases.yaml", "");
    assertThat(files.locate("round"))
        .containsExactly("round/a", "round/b", "round/day2/c", "round/day2/x/d");
  }

  @Test
  void aPlainProblemBesidePackagesIsOneOfTheContests() {
    writePackage("a");
    files.touch("b/", "x.in x.out").touch("tools/", "template.in");
    assertThat(files.locate()).containsExactly("a", "b");
    files.touch("", "in1.txt out1.txt");
    assertThatThrownBy(files::locate)
        .hasMessageContaining("holds both problems and the loose cases");
  }

  @ParameterizedTest
  @CsvSource({"a/problem.yaml, a", "a/cases.yaml, a", "year/round/a/problem.yaml, year/round/a"})
  void aStrayPairDoesNotStandForTheProblemsBesideIt(String marker, String problem) {
    files.write("all/" + marker, "").touch("all/", "x.in x.out");
    assertThat(files.locate("all")).containsExactly("all");
    files
        .refusal("all")
        .hasMessageContaining("holds both loose cases and problems (" + problem + ")");
    assertThat(files.write("all/cases.yaml", "").load("all").cases())
        .extracting(Case::name)
        .containsExactly("x");
  }

  @Test
  void aZipBesidePairsMattersOnlyIfItIsAPackage() {
    files.touch("p/", "1.in 1.out").zip("p/tests.zip", "1.in 1.out");
    assertThat(files.load("p").cases()).hasSize(1);
    files.zip("p/b.zip", "b/problem.yaml").refusal("p").hasMessageContaining("problems (b.zip)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      in1.txt ans1.txt | .
      in/1.txt out/1.txt | .
      tests/01 tests/01.a | .
      test/sample-1.in | .
      cases/in/1.txt cases/out/1.txt | cases
      prob1_bronze/1.in prob1_bronze/1.out | prob1_bronze
      """)
  void aSourceIsJudgedOnTheTestsBesideIt(String names, String problem) {
    assertThat(files.touch("", names).locateForSource()).containsExactly(problem);
  }

  @Test
  void aSourceIsJudgedOnTheOneZipOfTestsBesideIt() {
    assertThat(files.touch("", "a.cpp").zip("photos.zip", "1.png").locateForSource()).isEmpty();
    assertThat(files.zip("tests.zip", "1.in 1.out").locateForSource()).containsExactly("tests.zip");
    assertThatThrownBy(files.zip("more.zip", "I.1 O.1")::locateForSource)
        .hasMessageContaining("there are cases in more.zip, tests.zip");
  }

  @Test
  void aFolderOfZippedPackagesStandsForThem() {
    assertThat(files.zip("a.zip", "problem.yaml").zip("b.zip", "b/problem.xml").locate())
        .containsExactly("a.zip", "b.zip");
  }

  @Test
  void aZipHoldsOneProblem() {
    files
        .zip("none.zip", "a.txt b.txt")
        .refusal("none.zip")
        .hasMessage("none.zip: holds no problem package, and no inputs with answers");
    files
        .zip("two.zip", "problems/a/problem.yaml problems/b/problem.yaml contest.xml")
        .refusal("two.zip")
        .hasMessageContaining("two.zip: holds 2 problems (problems/a, problems/b)");
    files.zip("own.zip", Map.of("cases.yaml", "limits: {time: 7s}", "1.in", "", "1.ans", ""));
    assertThat(files.load("own.zip").limits().general().time()).hasSeconds(7);
  }
}
