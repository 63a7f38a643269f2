package judge.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Packages whose programs have rare extensions, or are in a language of the user's own. */
class PackageLanguagesIT {
  private static final String CMS_CHECKER = "cmp -s \"$2\" \"$3\" && echo 1 || echo 0\n";

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void addALanguage() {
    user =
        new UserFolder(folder)
            .write("own.yaml", "own: {extensions: [own], run: 'sh {dir}/{main}'}")
            .env("JUDGE_LANGUAGES", folder.resolve("own.yaml").toString());
  }

  private UserFolder cmsTask() {
    return user.write("t/task.yaml", "time_limit: 5\nmemory_limit: 256\ninfile: ''\noutfile: ''\n")
        .write("t/gen/GEN", "#ST: 100\n3\n")
        .write("t/gen/generator.own", "echo $1\n");
  }

  @Test
  void aCmsTaskRunsAndExportsEveryProgramOrSaysWhyNot() {
    UserFolder.needs("g++");
    cmsTask()
        .write("t/gen/validator.own", "grep -q 3 \"$1\"\n")
        .write("t/check/checker.own", CMS_CHECKER)
        .write("t/sol/solution.own", "cat\n")
        .write("t/sol/rare.cxx", "#include <cstdio>\nint main() { puts(\"3\"); }\n")
        .write("t/sol/foreign.zig", "");
    assertThat(Sums.expect(0, user, "verify t --no-sandbox").toString())
        .contains("rare.cxx", "foreign.zig");
    assertThat(Sums.expect(0, user, "export t --to icpc -o out --no-sandbox").out())
        .contains("rare.cxx: AC", "foreign.zig is not exported");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          javac | checker.java | import java.nio.file.*; class Start { public static void main(String[] a) throws Exception { System.out.println(Files.mismatch(Path.of(a[1]), Path.of(a[2])) < 0 ? 1 : 0); } }
          python3 | checker.py3 | import sys; print(int(open(sys.argv[2]).read() == open(sys.argv[3]).read()))
          node | checker.js | const text = i => require('fs').readFileSync(process.argv[i], 'utf8'); console.log(+(text(3) === text(4)))
          """)
  void anExportStartsAToolAsTheTableSays(String program, String checker, String text) {
    UserFolder.needs(program);
    cmsTask().write("t/check/" + checker, text).write("t/sol/solution.own", "cat\n");
    assertThat(Sums.expect(0, user, "export t --to icpc -o out --no-sandbox").out())
        .contains("same sol/solution.own: AC");
  }

  @Test
  void aCheckerInAnUnknownLanguageIsNotPassedOver() {
    cmsTask().write("t/check/checker.zig", "").write("t/sol/solution.own", "cat\n");
    assertThat(Sums.expect(2, user, "run t --no-sandbox").err())
        .contains("checker.zig", "no language");
  }

  @Test
  void aTpsGraderAndItsSolutionsMayHaveAnyExtensionOfTheirLanguage() {
    UserFolder.needs("g++");
    UserFolder.needs("python3");
    user.write("t/problem.json", "{\"type\": \"Batch\", \"time_limit\": 5, \"memory_limit\": 256}")
        .write("t/subtasks.json", "{\"subtasks\": {\"all\": {\"index\": 1, \"score\": 100}}}")
        .write(
            "t/solutions.json",
            "{\"a.c++\": {\"verdict\": \"model_solution\"}, \"b.py3\": {\"verdict\": \"correct\"}}")
        .write("t/gen/data", "@subtask all\ngen 3\n")
        .write("t/gen/gen.own", "echo $1\n")
        .write("t/checker/checker.own", CMS_CHECKER)
        .write("t/grader/cpp/t.hxx", "int f();\n")
        .write(
            "t/grader/cpp/grader.cxx",
            "#include <cstdio>\n#include \"t.hxx\"\nint main() { printf(\"%d\\n\", f()); }\n")
        .write("t/grader/python/grader.py3", "import t\nprint(t.f())\n")
        .write("t/solution/a.c++", "int f() { return 7; }\n")
        .write("t/solution/b.py3", "def f():\n  return 7\n")
        .write("t/solution/unlisted.cpp", "");
    assertThat(Sums.expect(0, user, "verify t --no-sandbox").toString())
        .contains("2 of 2 solutions as expected", "unlisted.cpp");
  }

  @Test
  void aPolygonGraderMayBeInPython() {
    UserFolder.needs("python3");
    user.write(
            "p/problem.xml",
            """
            <problem short-name="p">
              <judging><testset name="tests">
                <time-limit>5000</time-limit><memory-limit>268435456</memory-limit>
                <input-path-pattern>%d</input-path-pattern><answer-path-pattern>%d.a</answer-path-pattern>
                <tests><test/></tests>
              </testset></judging>
              <files><resources>
                <file path="files/grader.py" for-types="python.*"><assets><asset name="solution"/></assets></file>
              </resources></files>
            </problem>
            """)
        .write("p/1", "3\n")
        .write("p/1.a", "6\n")
        .write("p/files/grader.py", "import solution\nprint(solution.f(int(input())))\n")
        .write("right.py", "def f(n):\n  return 2 * n\n")
        .write("plain.own", "echo 6\n");
    assertThat(Sums.expect(0, user, "run p -s right.py --no-sandbox").out())
        .contains("1 of 1 case passed");
    assertThat(Sums.expect(1, user, "run p -s plain.own --no-sandbox").out()).contains("no grader");
  }
}
