package judge.format.icpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import judge.format.LoadOption;
import judge.format.ProblemFiles;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.JurySolution;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.SkippedCheck;
import judge.model.problem.TimeMargins;
import judge.model.problem.ToolTest;
import judge.model.problem.Verdict;
import judge.support.text.Units;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is read from a package, without running anything. */
class IcpcPackageTest {
  private static final String CURRENT = "problem_format_version: 2025-09\n";
  private static final String GENERATORS =
      """
      data:
        sample:
          data:
            - '': {in: '1'}
            - dialogue: {interaction: '>1'}
        secret:
          data:
            - small:
                include: [sample]
                data:
                  edge: gen 0
            - large:
                testdata.yaml: {on_reject: continue}
                data:
                  - random: gen {seed}
                  - random: {generate: 'gen {seed}', count: 2}
        invalid_input:
          data: {empty: {in: ''}}
      """;

  @TempDir Path folder;
  private ProblemFiles files;

  @BeforeEach
  void setUp() {
    files =
        new ProblemFiles(folder)
            .write("p/problem.yaml", CURRENT)
            .touch("p/data/", "sample/1.in sample/1.ans secret/1.in secret/1.ans");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1-small/edge.in", "2-large/4-random-2.in"})
  void whatGeneratorsYamlListsButCannotMakeIsRefusedUnlessCasesAreChosen(String file)
      throws IOException {
    files
        .write("p/problem.yaml", "")
        .write("p/generators/generators.yaml", GENERATORS)
        .write("p/data/secret/2-large/testdata.yaml", "");
    for (String name :
        "1-small/1 1-small/edge 2-large/2-random 2-large/3-random-1 2-large/4-random-2"
            .split(" ")) {
      files.touch("p/data/secret/" + name, ".in .ans");
    }
    assertThat(files.load("p").warnings()).isEmpty();
    Files.delete(files.path("p/data/secret/" + file));
    files
        .refusal("p")
        .hasMessageContaining("there is no program p/generators/gen")
        .hasMessageContaining("--case");
    assertThat(files.load("p", LoadOption.CASES_CHOSEN).warnings())
        .anyMatch(warning -> warning.contains("generators.yaml"));
  }

  @Test
  void generatorsYamlMarksAPackageThatHasNoProblemYaml() {
    files
        .write("q/generators/generators.yaml", "data:\n  secret:\n    data:\n      - : gen 1\n")
        .touch("q/data/sample/", "1.in 1.ans");
    files
        .refusal("q")
        .hasMessageStartingWith("q/generators/generators.yaml:4: there is no program");
    files
        .write("q/generators/generators.yaml", "data: [")
        .refusal("q")
        .hasMessageContaining("cases may be missing");
    assertThat(files.load("q", LoadOption.CASES_CHOSEN).cases()).hasSize(1);
  }

  @Test
  void casesThatWouldBeMissedAreReported() throws IOException {
    files.touch("p/data/", "extra/1.in secret/2.ans");
    assertThat(files.load("p").leftOut()).hasSize(2).asString().contains("extra", "2.ans");
    Files.move(files.path("p/data/secret"), files.path("p/data/secrets"));
    files.refusal("p").hasMessageContaining("the cases in extra, secrets are not judged");
    files.write("q/problem.yaml", "").touch("q/data/sample/", "1.in 1.ans");
    assertThat(files.load("q").leftOut())
        .singleElement()
        .asString()
        .contains("q/data/secret: holds no cases");
    Files.createSymbolicLink(files.path("q/data/secret"), files.path("gone"));
    files.refusal("q").hasMessageContaining("q/data/secret: is a link to nothing");
  }

  @Test
  void aNameThatTheFormatDoesNotAllowIsJudgedAllTheSame() {
    Problem problem =
        files
            .touch("p/data/secret/", "2.in 2.ans")
            .write("p/data/secret/big one.in", "")
            .write("p/data/secret/big one.ans", "")
            .write("p/submissions/accepted/a (1).c", "")
            .load("p");
    assertThat(problem.cases()).extracting(Case::name).contains("secret/big one");
    assertThat(problem.solutions()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      problem.yaml | colour: red | unknown key 'colour'
      submissions/submissions.yaml | acepted/*: {permitted: [AC]} | 'acepted/*' matches no submission
      submissions/accepted/b.sh | @EXPECTED_SCORE@: 5 | the problem is not scored

      """)
  void whatHasNoEffectGetsAWarning(String file, String text, String warning) {
    files.write("p/submissions/accepted/a.sh", "").write("p/" + file, text);
    assertThat(files.load("p").warnings())
        .singleElement()
        .asString()
        .startsWith("p/" + file)
        .contains(warning);
  }

  @Test
  void aValidatorGetsItsOwnArgumentsAndThenTheSolutions() {
    files
        .touch("p/input_validators/", "a.c b.c")
        .write("p/data/secret/1.yaml", "args: [x, '']\ninput_validator_args: {a: [-n]}");
    CaseRules rules = files.load("p").cases().get(1).rules();
    assertThat(rules.solution()).containsExactly("x", "");
    assertThat(rules.validator().of(Path.of("a.c"))).containsExactly("-n", "x", "");
    assertThat(rules.validator().of(Path.of("b.c"))).containsExactly("x", "");
  }

  @Test
  void useForTimeLimitAddsItsDemand() {
    files
        .touch("p/submissions/other/", "high.c low.c")
        .write(
            "p/submissions/submissions.yaml",
            "other/low.c: {use_for_time_limit: lower}\nother/high.c: {use_for_time_limit: upper}");
    List<JurySolution> solutions = files.load("p").solutions();
    assertThat(solutions.get(0).demands().get(0).required()).containsExactly(Verdict.TLE);
    assertThat(solutions.get(1).demands().get(0).permitted())
        .containsExactly(Verdict.AC, Verdict.WA, Verdict.RTE);
  }

  @Test
  void domjudgesCommentsAreExpectations() {
    files
        .write("p/problem.yaml", "type: scoring")
        .write(
            "p/submissions/accepted/a.c",
            "// @EXPECTED_RESULTS@: CORRECT\n// @EXPECTED_SCORE@: 60.5")
        .write("p/submissions/accepted/b.c", "// @EXPECTED_RESULTS@: CORRECT, TIMELIMIT");
    Problem problem = files.load("p");
    assertThat(problem.solutions())
        .extracting(JurySolution::boundsTime)
        .containsExactly(true, false);
    assertThat(problem.tools().solution()).hasFileName("a.c");
    assertThat(problem.solutions().get(0).demands().get(0).scores()).containsExactly(60.5, 60.5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      problem_format_version: draft | 2 | 1.5
      {problem_format_version: 2025-09, limits: {time_multipliers: {ac_to_time_limit: 3, time_limit_to_tle: 4}}} | 3 | 4
      limits: {time_safety_margin: 3} | 3 | 3
      """)
  void theTimeMarginsAreRead(String yaml, double fast, double slow) {
    assertThat(files.write("p/problem.yaml", yaml).load("p").timeMargins())
        .isEqualTo(new TimeMargins(fast, slow));
  }

  @Test
  void aContestsLimitsHoldWhereThePackageStatesNone() {
    files.write(
        "problems.yaml", "- {id: q, time_limit: 9}\n- {id: p, time_limit: 3.5, memory_limit: 64}");
    Problem problem = files.load("p");
    assertThat(problem.limits().general())
        .extracting(Limits::time, Limits::memory)
        .containsExactly(Duration.ofMillis(3500), 64 * Units.MIB);
    assertThat(problem.timeLimitRule()).isEmpty();
    problem = files.write("p/.timelimit", "1").load("p");
    assertThat(problem.limits().general().time()).hasSeconds(1);
    assertThat(problem.warnings())
        .singleElement()
        .asString()
        .startsWith("problems.yaml:2: time_limit differs");
  }

  @Test
  void theUsersCheckerStandsInForAnAbsentValidator() {
    files.write("p/problem.yaml", "validation: custom score\nvalidator_flags: its own");
    files.refusal("p").hasMessageContaining("--checker or --compare can stand in");
    assertThat(files.load("p", LoadOption.CHECKER_REPLACED).cases()).hasSize(2);
  }

  @Test
  void theTestsOfTheValidatorsAreRead() {
    files
        .touch(
            "p/data/",
            "invalid_input/a.in invalid_output/b.in invalid_output/b.ans invalid_output/b.out sample/1.out")
        .touch("p/data/valid_output/", "c.in c.ans c.out half.in")
        .write("p/data/valid_output/c.yaml", "output_validator_args: [case_sensitive]");
    Problem problem = files.load("p");
    assertThat(problem.toolTests())
        .extracting(ToolTest::name)
        .containsExactly("invalid_input/a", "invalid_output/b", "valid_output/c", "sample/1");
    ToolTest.OfChecker valid = (ToolTest.OfChecker) problem.toolTests().get(2);
    assertThat(valid.expected()).containsExactly(Verdict.AC);
    assertThat(valid.testCase().rules().comparison().ignoreCase()).isFalse();
    assertThat(problem.skipped()).extracting(SkippedCheck::subject).contains("valid_output/half");
    assertThat(problem.cases()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "problem.yaml | validaton: custom | 'validation'",
        "problem.yaml | limits: {memroy: 16} | 'memory'",
        "problem.yaml | limits: {time_limt: 1} | 'time_limit'",
        "problem.yaml | limits: {time: 1} | 'time_limit'",
        "problem.yaml | memory_limit: 16 | 'memory'",
        "data/secret/test_group.yaml | output_validator_arg: [x] | 'output_validator_args'",
        "data/secret/1.yaml | arg: [x] | 'args'",
        "submissions/submissions.yaml | accepted/*: {permited: [AC]} | 'permitted'",
        "data/secret/testdata.yml | on_reject: continue | 'testdata.yaml'"
      })
  void aNearMissOfASettingThatBearsOnVerdictsIsRefused(String file, String text, String meant) {
    files.write("p/submissions/accepted/a.sh", "").write("p/" + file, text);
    files.refusal("p").hasMessageStartingWith("p/" + file).hasMessageContaining(meant);
  }
}
