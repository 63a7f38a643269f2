package judge.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.model.problem.Case;
import judge.support.files.FileNames;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One word of a sound problem is changed at a time, in each format. */
class NearMissTest {
  @TempDir Path folder;
  private ProblemFiles files;

  @BeforeEach
  void writeAProblemInEachFormat() {
    files = new ProblemFiles(folder);
    writeOlympiadTasks();
    writeOtherProblems();
  }

  private void writeOlympiadTasks() {
    files
        .write(
            "cms/task.yaml",
            "time_limit: 1\nmemory_limit: 64\ninfile: ''\nuser_io: std_io\nscore_type: GroupMin\nscore_type_parameters: [[100, 2]]\n")
        .write("cms/gen/GEN", "#ST: 100\n#STNAME: small\n#COPY: one.txt\n2\n")
        .write("cms/sol/slow.cpp", "// @check-accepted: small")
        .touch(
            "cms/",
            "one.txt gen/generator.py gen/validator.py check/checker.cpp sol/solution.cpp sol/grader.cpp input/input0.txt");
    files
        .write("maker/task.yaml", "time_limit: 1\nmemory_limit: 64\n")
        .write(
            "maker/gen/cases.gen",
            ": GEN default gen/g.py\n: VAL line gen/v.py $INPUT\n: SUBTASK 40 small\n: VAL line\n1\n: SUBTASK 60\n: STDEP small\n")
        .touch("maker/", "gen/g.py gen/v.py sol/solution.cpp");
    files
        .write(
            "tps/problem.json",
            "{\"type\": \"Batch\", \"time_limit\": 1, \"memory_limit\": 64, \"has_grader\": false, \"has_checker\": false}")
        .write(
            "tps/subtasks.json",
            "{\"global_validators\": [\"valid.cpp\"], \"subtasks\": {\"small\": {\"index\": 1, \"score\": 100, \"validators\": []}}}")
        .write(
            "tps/solutions.json",
            "{\"a.cpp\": {\"verdict\": \"model_solution\"}, \"b.cpp\": {\"verdict\": \"incorrect\", \"except\": {\"small\": \"correct\"}}}")
        .write("tps/gen/data", "@subtask small\ngen 1\n")
        .touch(
            "tps/",
            "gen/gen.cpp gen/input.header validator/valid.cpp solution/a.cpp solution/b.cpp");
  }

  private void writeOtherProblems() {
    files
        .write(
            "icpc/problem.yaml",
            "type: scoring\ngrading: {objective: min}\nlanguages: python3\nlimits: {memory: 64}\n")
        .write("icpc/domjudge-problem.ini", "timelimit = 2\n")
        .write(
            "icpc/data/secret/testdata.yaml",
            "on_reject: continue\ngrader_flags: first_error\ninput_validator_flags: {name: valid, flags: x}\n")
        .write(
            "icpc/generators/generators.yaml",
            "random_salt: x\ndata: {secret: {data: {one: {generate: g}}}}")
        .write("icpc/submissions/submissions.yaml", "accepted/*: {secret/one: {permitted: [AC]}}")
        .touch(
            "icpc/",
            "data/secret/one.in data/secret/one.ans submissions/accepted/a.py input_validators/valid.py include/python3/lib.py");
    files
        .write("bare/problem.yaml", "limits: {memory: 64}")
        .touch("bare/data/secret/", "1.in 1.ans");
    files
        .write("current/problem.yaml", "problem_format_version: 2025-09")
        .write("current/data/secret/1.yaml", "args: [x]")
        .touch("current/data/secret/", "1.in 1.ans");
    files
        .write(
            "polygon/problem.xml",
            """
            <problem short-name="p">
              <judging input-file="in.txt"><testset name="tests">
                <time-limit>1000</time-limit><memory-limit>67108864</memory-limit>
                <input-path-pattern>tests/%d</input-path-pattern>
                <tests><test group="small" points="5" sample="true"/></tests>
                <groups><group name='small' points-policy="complete-group"/></groups>
              </testset></judging>
              <assets><solutions><solution tag="main"><source path="a.cpp"/></solution></solutions></assets>
            </problem>
            """)
        .touch("polygon/", "tests/1 a.cpp");
    files
        .write(
            "library/info.toml",
            "timelimit = 1.0\n[[tests]]\nname = 'g.cpp'\nnumber = 1\n[[solutions]]\nname = 'a.cpp'\nexpect = 'TLE'\nallow_wa = true\n")
        .write("library/hash.json", "{}")
        .touch("library/", "gen/g.cpp sol/correct.cpp sol/a.cpp checker.cpp");
    files
        .write(
            "spec/cases.yaml",
            """
            solution: a.py
            spec: 'n; arr[n]; 1 <= n, arr_i <= 9'
            cases: [{name: one, from-spec: '7 100 n=least arr=distinct'}]
            """)
        .touch("spec/", "a.py");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          cms/task.yaml | score_type_parameters | score_type_params
          cms/task.yaml | memory_limit | memory
          cms/task.yaml | time_limit | time_lim
          cms/task.yaml | infile | input_file
          cms/task.yaml | std_io | stdio
          cms/task.yaml | GroupMin | GropMin
          cms/gen/GEN | ST: | st:
          cms/gen/GEN | COPY: | COPPY:
          cms/gen/GEN | COPY: | COPY
          cms/gen/GEN | STNAME: | ST_NAME:
          cms/sol/slow.cpp | check-accepted | chek-accepted
          maker/gen/cases.gen | SUBTASK | SUBTSK
          maker/gen/cases.gen | VAL line | VAL lien
          maker/gen/cases.gen | $INPUT | $IMPUT
          maker/gen/cases.gen | small | smal
          tps/problem.json | has_checker | hasChecker
          tps/problem.json | memory_limit | memory_limt
          tps/problem.json | Batch | Bacth
          tps/subtasks.json | global_validators | global_validator
          tps/subtasks.json | validators | validator
          tps/subtasks.json | valid.cpp | vaild.cpp
          tps/solutions.json | except | exept
          tps/solutions.json | small | smal
          tps/solutions.json | incorrect | incorect
          tps/gen/data | @subtask | @subtsk
          tps/gen/data | small | smal
          icpc/problem.yaml | objective | objectve
          icpc/problem.yaml | scoring | scorring
          icpc/problem.yaml | python3 | pyhton3
          icpc/domjudge-problem.ini | timelimit | time_limit
          icpc/data/secret/testdata.yaml | continue | contiune
          icpc/data/secret/testdata.yaml | first_error | frist_error
          icpc/data/secret/testdata.yaml | flags | flag
          icpc/data/secret/testdata.yaml | valid | vaild
          icpc/generators/generators.yaml | random_salt | randomsalt
          icpc/generators/generators.yaml | generate | genrate
          icpc/submissions/submissions.yaml | permitted | permited
          polygon/problem.xml | input-file | inputfile
          polygon/problem.xml | points-policy | point-policy
          polygon/problem.xml | complete-group | complete-groups
          polygon/problem.xml | groups | gruops
          polygon/problem.xml | true | ture
          polygon/problem.xml | main | mian
          library/info.toml | allow_wa | alow_wa
          library/info.toml | solutions | solution
          library/info.toml | TLE | TEL
          spec/cases.yaml | distinct | distnct
          spec/cases.yaml | arr | ar
          """)
  void aMisspeltWordIsRefusedWithTheRightOne(String file, String right, String wrong)
      throws IOException {
    String problem = file.substring(0, file.indexOf('/'));
    assertThat(files.load(problem).cases()).isNotEmpty();
    String text = Files.readString(files.path(file));
    // An element is named twice.
    int at = text.lastIndexOf(right);
    files.write(
        file,
        (text.substring(0, at) + wrong + text.substring(at + right.length()))
            .replace("<" + right + ">", "<" + wrong + ">"));
    files
        .refusal(problem)
        .hasMessageStartingWith(problem + "/")
        .hasMessageContaining(wrong.replace(".cpp", ""))
        .hasMessageContaining("'" + right.replace(".cpp", "") + "'");
  }

  @ParameterizedTest
  @CsvSource({
    "bare/problem.yaml, problem.yml",
    "bare/problem.yaml, Problem.yaml",
    "bare/problem.yaml, problem.yaml.txt",
    "icpc/problem.yaml, probelm.yaml",
    "icpc/domjudge-problem.ini, domjudge_problem.ini",
    "icpc/data/secret/testdata.yaml, test-data.yml",
    "icpc/generators/generators.yaml, generators.yml",
    "icpc/submissions/submissions.yaml, submission.yaml",
    "icpc/input_validators, input_validator",
    "icpc/include/python3, pyhton3",
    "current/data/secret/1.yaml, 1.yml",
    "cms/gen/GEN, GEN.txt",
    "cms/check, checker",
    "cms/check/checker.cpp, cheker.cpp",
    "cms/sol/grader.cpp, Grader.cpp",
    "cms/gen/validator.py, validatr.py",
    "tps/problem.json, Problem.json",
    "tps/subtasks.json, subtask.json",
    "tps/solutions.json, solution.json",
    "tps/gen/input.header, input.heder",
    "polygon/problem.xml, Problem.xml",
    "library/info.toml, info.tml",
    "library/hash.json, hashes.json"
  })
  void aMisnamedFileIsRefusedWithTheRightName(String file, String wrong) throws IOException {
    Path right = files.path(file);
    Files.move(right, right.resolveSibling(wrong));
    files
        .refusal(file.substring(0, file.indexOf('/')))
        .hasMessageContaining(wrong + ": ")
        .hasMessageContaining("if it means '" + FileNames.stem(right));
  }

  @Test
  void settingsInASecondFileAreNotLost() {
    files.write("bare/problem.yaml~", "");
    assertThat(files.load("bare").cases()).hasSize(1);
    files
        .write("bare/problem.yml", "limits: {memory: 16}")
        .refusal("bare")
        .hasMessageContaining("problem.yml");
  }

  @Test
  void realKeysAndPlainCommentsAreNoNearMisses() {
    files
        .write(
            "cms/task.yaml",
            "time_limit: 1\nmemory_limit: 64\nscore_mode: max\nmax_score: 100\nn_input: 2\ntoken_mode: disabled\n")
        .write(
            "cms/gen/GEN",
            "# ST N M\n# Set: of primes\n# step: 3\n# T: 30\n# Copy: nothing\n#ST: 100\n1\n2\n");
    assertThat(files.load("cms").warnings()).isEmpty();
    assertThat(files.load("cms").cases()).extracting(Case::name).containsExactly("000", "001");
  }

  @Test
  void unrelatedFilesLeaveAPlainFolderPlain() {
    files
        .write("plain/problem.html", "time_limit")
        .write("plain/problem.md", "time_limit")
        .write("plain/tasks.yaml", "build: make")
        .touch("plain/", "1.in 1.ans");
    assertThat(files.load("plain").cases()).hasSize(1);
  }
}
