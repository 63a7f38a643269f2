package judge.format.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import judge.format.ProblemFiles;
import judge.model.problem.Case;
import judge.model.problem.Comparison;
import judge.model.problem.JudgingRules;
import judge.model.problem.JurySolution;
import judge.model.problem.Limits;
import judge.model.problem.NamedFiles;
import judge.model.problem.Problem;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CasesYamlTest {
  private static final String INDEX =
      """
      version: 1
      title: Sum
      limits: &usual {time: 2s, memory: 256MiB}
      languages: {python: {time: 9s}, java: *usual}
      compare: tokens
      tolerance: 1e-6
      checker: {source: a.in, protocol: icpc}
      submit: {uva: 321}
      solutions:
        - {source: a.in, expect: WA}
      cases:
        - name: a
          note: "First."
      """;
  // Kept for all the tests, since the property test loads it many times.
  private static final Path FOLDER =
      new ProblemFiles(Path.of("target/cases-yaml-test").toAbsolutePath())
          .touch("", "a.in a.ans")
          .path("");
  private static final String[] DAMAGE = {
    ":",
    "- ",
    "\n",
    "  ",
    "\t",
    "{",
    "}",
    "[",
    "]",
    "&x ",
    "*x",
    "*usual",
    "<<: ",
    "!!binary ",
    "!x ",
    "? ",
    "|",
    ">",
    "\"",
    "'",
    "\\",
    "\\u0",
    "\\0",
    "#",
    "%",
    "---\n",
    "~",
    "\0",
    "\ufeff",
    "\ud83d",
    "1e999",
    "/",
    ","
  };

  /** Loads an index in a folder that also holds the case a. */
  private static Problem load(String index) {
    return new ProblemFiles(FOLDER).write("cases.yaml", index).load("");
  }

  @Test
  void everyKeyIsRead() {
    Problem problem = load(INDEX);
    assertThat(problem.limits().of("python"))
        .extracting(Limits::time, Limits::memory)
        .containsExactly(Duration.ofSeconds(9), 256 * Units.MIB);
    assertThat(problem.caseRules().comparison())
        .isEqualTo(Comparison.of(Comparison.Mode.TOKENS, new BigDecimal("1e-6")));
    assertThat(problem.tools().checkers())
        .extracting(Tools.Helper::protocol)
        .containsExactly(Tools.Protocol.ICPC);
    assertThat(problem.submit()).isEqualTo(Map.of("uva", "321"));
    assertThat(problem.solutions()).extracting(JurySolution::expected).containsExactly("WA");
    assertThat(problem.cases()).extracting(Case::note).containsExactly("First.");
  }

  @Test
  void anIndexOfTheFirstReleaseOpensWhole(@TempDir Path folder) {
    Problem problem =
        new ProblemFiles(folder)
            .write("cases.yaml", TextFiles.resource("/judge/format/released-cases.yaml"))
            .touch(
                "",
                "Main.java sample.in sample.ans big/1.txt big/1.expected windows.in windows.out short.in short.ans z.in z.ans")
            .touch("tools/", "Checker.java talk.py Validator.java wrong.c")
            .write("tools/my gen.py", "")
            .load("");
    Limits limits =
        new Limits(
            Duration.ofSeconds(3),
            128 * Units.MIB,
            Units.MIB,
            32 * Units.MIB,
            Duration.ofSeconds(20));
    assertThat(problem.title()).isEqualTo("The New Villa");
    assertThat(problem.limits().general()).isEqualTo(limits);
    assertThat(problem.limits().of("python"))
        .isEqualTo(limits.with(Limits.Changes.ofTime(Duration.ofSeconds(9))));
    assertThat(problem.limits().tools().time()).hasSeconds(5);
    assertThat(problem.caseRules().comparison())
        .isEqualTo(Comparison.of(Comparison.Mode.TOKENS, new BigDecimal("1e-6")));
    assertThat(problem.tools())
        .isEqualTo(
            Tools.NONE
                .withSolution(folder.resolve("Main.java"))
                .withCheckers(
                    List.of(
                        new Tools.Helper(
                            folder.resolve("tools/Checker.java"), Tools.Protocol.TESTLIB)))
                .withInteractor(
                    new Tools.Helper(folder.resolve("tools/talk.py"), Tools.Protocol.ICPC))
                .withValidators(
                    List.of(
                        new Tools.Helper(
                            folder.resolve("tools/Validator.java"), Tools.Protocol.TESTLIB)))
                .withGeneratorCall(ToolCall.of(folder.resolve("tools/my gen.py"))));
    assertThat(problem.submit()).isEqualTo(Map.of("uva", "321"));
    assertThat(problem.solutions()).extracting(JurySolution::expected).containsExactly("WA", "AC");
    assertThat(ProblemFiles.pairs(problem))
        .containsExactly(
            "sample=sample.in>sample.ans",
            "large=big/1.txt>big/1.expected",
            "windows=windows.in>windows.out",
            "short=short.in>short.ans",
            "z=z.in>z.ans");
    assertThat(problem.cases().get(0).note()).isEqualTo("From the statement.");
    assertThat(problem.cases())
        .filteredOn(one -> one.rules().raw())
        .extracting(Case::name)
        .containsExactly("windows");
    assertThat(problem.warnings()).isEmpty();
  }

  @Test
  void namedFilesArgumentsAndGeneratedCasesAreRead() {
    Problem problem =
        load(
            """
            as: UVa
            ignore-case: true
            files: {input: barn.in, output: barn.out}
            solution: a.ans
            checker: none
            interactor: .\\a.ans 1 'two words'
            cases:
              - {name: big, generate: a.ans 100000 7}
            """);
    assertThat(problem.as()).isEqualTo("uva");
    assertThat(problem.cases()).allMatch(one -> one.rules().comparison().ignoreCase());
    assertThat(problem.namedFiles()).isEqualTo(new NamedFiles("barn.in", "barn.out"));
    assertThat(problem.tools().checkers()).isEmpty();
    assertThat(problem.judging().has(JudgingRules.Rule.INTERACTOR_DECIDES_ALONE)).isTrue();
    assertThat(problem.tools().interactor().arguments()).containsExactly("1", "two words");
    assertThat(problem.cases()).extracting(Case::name).containsExactly("big", "a");
    assertThat(problem.cases().get(0).recipe().generator().arguments())
        .containsExactly("100000", "7");
  }

  @Property(tries = 1500, seed = "3")
  void anyTextGivesAProblemOrAMessageThatNamesTheFile(@ForAll Random random) {
    StringBuilder text = new StringBuilder(random.nextInt(5) == 0 ? "" : INDEX);
    for (int edits = text.length() == 0 ? 12 : 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      text.replace(
          at,
          Math.min(text.length(), at + random.nextInt(2) * random.nextInt(8)),
          random.nextInt(9) == 0
              ? "" + (char) random.nextInt(65536)
              : DAMAGE[random.nextInt(DAMAGE.length)]);
    }
    try {
      assertThat(load(text.toString()).cases()).as("%s", text).isNotEmpty();
    } catch (BadInputException e) {
      assertThat(e.getMessage())
          .as("%s", text)
          .containsPattern("cases\\.yaml:\\d+: .")
          .doesNotContain("Exception");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "title: a;title: b | :2: duplicate key 'title', first on line 1",
        "cases:;- name: a;- name: a | :3: duplicate case name 'a'",
        "cases:;- name: b | :2: the case 'b' has no input",
        "cases:;- {name: b, input: a.in} | :2: the case 'b' has no answer",
        "limits:;  tme: 1s | :2: unknown key 'tme'; the nearest known key is 'time'",
        "limits: {memory: 256} | :1: memory: '256' is not a size",
        "languages: {pyhton: {time: 1s}} | the nearest known key is 'python'",
        "compare: exact;tolerance: 0.1 | :2: tolerance: a tolerance cannot go with the exact",
        "tolerance: 0 | not a positive number",
        "version: 2 | reads version 1",
        "files: {input: ../x} | :1: input: '../x' is not a plain file name",
        "checker: gone.cpp 1 | :1: checker: there is no file",
        "cases:;- {name: b, generate: a.in} | :2: the case 'b' is generated, so this file must name a 'solution'",
        "cases:;- {name: a, generate: a.in} | :2: the case 'a' is generated, but also has the input",
        "title: x;solution: gone.java | :2: solution: there is no file"
      })
  void aFaultIsNamedWithItsLine(String index, String message) {
    assertThatThrownBy(() -> load(index.replace(';', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aliasesAndMergesStandForTheirAnchors() {
    Problem problem =
        load(
            "title: &t 3s\nlimits: &l {time: *t, memory: 9MiB}\nlanguages: {java: {<<: *l, memory: 8MiB}}");
    assertThat(problem.limits().of("java"))
        .extracting(Limits::time, Limits::memory)
        .containsExactly(Duration.ofSeconds(3), 8 * Units.MIB);
  }

  @Test
  void anIndexThatIsTooLargeOrExplodesIsRefused() {
    assertThatThrownBy(() -> load("#".repeat(3 << 20)))
        .hasMessageContaining("larger than the limit of 2 MiB");
    StringBuilder bomb = new StringBuilder("a0: &a0 [x, x]\n");
    IntStream.range(1, 18)
        .forEach(
            i ->
                bomb.append(
                    "a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ",").repeat(9) + "x]\n"));
    assertThatThrownBy(() -> load(bomb.toString()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("limit");
  }
}
