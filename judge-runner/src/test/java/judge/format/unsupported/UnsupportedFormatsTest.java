package judge.format.unsupported;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import judge.format.ProblemFiles;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other judges' settings files, and unrelated files that have their names. */
class UnsupportedFormatsTest {
  @TempDir Path folder;
  private ProblemFiles files;

  @BeforeEach
  void setUp() {
    files = new ProblemFiles(folder).touch("p/", "1.in 1.out");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      config.yaml | time: 200ms | Hydro
      config.yaml | {type: default, checker: check.cpp} | Hydro
      config.yaml | subtasks:;- {score: 100} | Hydro
      config.yaml | time: 1s;memory: 64m;cases: [ | Hydro
      testdata/config.yaml | memory: 64m | Hydro
      config.yml | title: Sum;time_limit: 1000 | sinol
      config.yml | 1.in: {timeLimit: 200, score: 50} | Luogu
      init.yml | archive: a.zip;test_cases:;- {in: 1.in, out: 1.out, points: 5} | DMOJ
      task.yaml | name: sum;title: Sum;time_limit: 0.5;infile: '' | CMS
      problem.json | {"name": "sum", "type": "Batch", "time_limit": 1.0} | TPS
      data.yml | subtasks:;- {score: 100, type: sum} | SYZOJ
      problem.conf | use_builtin_judger on;n_tests 10 | UOJ
          domjudge-problem.ini | probid = 'a';timelimit='1' | DOMjudge
      """)
  void anotherJudgesProblemIsRefusedUntilItHasACasesYaml(String file, String text, String judge) {
    files.write("p/" + file, "\ufeff" + text.replace(";", "\r\n"));
    files
        .refusal("p")
        .hasMessageStartingWith("p/" + file + ": marks a problem in the format of " + judge)
        .hasMessageContaining("cases.yaml");
    assertThat(files.write("p/cases.yaml", "").load("p").cases()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      config.yaml | theme: dark
      config.yaml | time: morning
      config.yaml | image: db;port: 80;memory: 512m
      config.yaml | cases: [upper, lower]
      config.yaml | - a list
      config.yaml | not: [yaml
      config.yml | title: My blog
      init.yml | packages: [vim]
      task.yaml | name: deploy;timeout: 30
      problem.json | {"name": "A", "timeLimit": 1000, "tests": []}
      problem.xml | <problem><statement/></problem>
      info.toml | [[exercises]];name = 'a'
      """)
  void anUnrelatedFileOfSuchANameChangesNothing(String file, String text) {
    Problem problem = files.write("p/" + file, text.replace(';', '\n')).load("p");
    assertThat(problem.cases()).hasSize(1);
    assertThat(problem.warnings()).isEmpty();
  }

  @Test
  void someFormatsAreKnownByTheirFolders() {
    files.write("s/config.yml", "title: Sum").touch("s/", "in/a1.in out/a1.out prog/a.cpp");
    files.refusal("s").hasMessageContaining("sinol");
    files.write("h/problem.yaml", "title: Sum").touch("h/testdata/", "1.in 1.out");
    files.refusal("h").hasMessageContaining("Hydro");
    files.write("h/testdata/config.yaml", "time: 1s").write("h/cases.yaml", "");
    assertThat(files.load("h").cases()).extracting(Case::name).containsExactly("testdata/1");
  }

  @Test
  void aZipIsRecognisedToo() {
    files.zip("z.zip", Map.of("config.yaml", "time: 200ms", "1.in", "", "1.out", ""));
    files.refusal("z.zip").hasMessageStartingWith("z.zip/config.yaml: marks a problem");
  }
}
