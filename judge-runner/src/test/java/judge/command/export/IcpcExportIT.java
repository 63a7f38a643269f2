package judge.command.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.testing.Hosts;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Kattis and DOMjudge need of a package, and what an export may claim. */
class IcpcExportIT {
  private static final String SUBTASKS =
      "subtasks: [{name: a, points: 30, cases: '1'}, {name: b, points: 70, cases: '2'}]\n";

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTheProblem() {
    user =
        new UserFolder(folder)
            .addCase("p/1", "1\n", "1\n")
            .addCase("p/2", "2\n", "2\n")
            .write("p/right.sh", "cat\n")
            .write("p/one.sh", "echo 1\n");
  }

  private String export(int status, String keys, String words) {
    user.write("p/cases.yaml", "solution: right.sh\n" + keys);
    return Sums.expect(status, user, "export p --no-sandbox --to " + words).out();
  }

  private List<String> files(String under) {
    return Folders.filesUnder(user.path(under)).stream()
        .map(file -> FileNames.slashed(user.path(under).relativize(file)))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "solutions: [one.sh] | expected AC, got WA",
        "spec: 'n; n <= 1' | n <= 1",
        "subtasks: [{name: a, points: 30, cases: '1'}] | 2 is in no subtask"
      })
  void aProblemThatFailsVerifyIsRefused(String keys, String cause) {
    assertThat(export(1, keys.replace("[one.sh]", "[{source: one.sh}]") + "\n", "icpc -o out"))
        .contains(cause, "nothing was written");
    assertThat(user.path("out")).doesNotExist();
    Sums.expect(1, user, "verify p");
  }

  @Test
  void aValidatorWorksWhenOnlyTheBaseNamesOfItsFilesAreKept() {
    user.write(
            "p/check.py",
            "import sys\nfrom lib.same import same\nsys.exit(not same(*sys.argv[2:4]))\n")
        .write("p/lib/same.py", "def same(a, b): return open(a).read() == open(b).read()\n");
    assertThat(export(0, "checker: check.py\n", "icpc -o out")).contains("ok: wrote out");

    String script =
        "mkdir -p flat/feedback && find out/output_validators -type f -exec cp {} flat \\; && cd flat && sh build && sh ./run ../p/1.in ../p/1.ans feedback/ <../p/";
    assertThat(user.command("sh", "-c", script + "1.ans").status()).isEqualTo(42);
    assertThat(user.command("sh", "-c", script + "2.ans").status()).isEqualTo(43);
    assertThat(user.read("out/.timelimit")).isEqualTo("2\n");
    assertThat(user.path("out/domjudge-problem.ini")).doesNotExist();
  }

  @Test
  void subtasksWithoutPartialOutcomesNeedNoScoreFile() {
    user.write("p/check.sh", "cmp -s $2 $3 && echo 1.0 || echo 0.0\n");
    assertThat(
            export(
                0,
                SUBTASKS
                    + "checker: {source: check.sh, protocol: cms}\nsolutions: [{source: one.sh, score: 30}]\n",
                "icpc -o out"))
        .contains("ok: wrote");

    assertThat(user.read("out/problem.yaml")).contains("type: scoring", "validation: custom\n");
    assertThat(user.read("out/submissions/partially_accepted/one.sh"))
        .endsWith("# @EXPECTED_SCORE@: 30\n");
    assertThat(user.command("sh", "-c", "cat $(find out -name testdata.yaml)").out())
        .doesNotContain("inf", "output_validator_flags");
  }

  @Test
  void partialOutcomesAreSaidToNeedKattisAndGiveNoVerdictElsewhere() {
    user.write(
        "p/check.sh",
        "cmp -s $2 $3 && echo 1.0 || { [ -s $3 ] && grep -qx 7 $3 && echo 0.5 || echo 0; }\n");
    assertThat(export(0, SUBTASKS + "checker: {source: check.sh, protocol: cms}\n", "icpc -o out"))
        .contains("ok for Kattis only", "partial outcomes");

    assertThat(user.read("out/domjudge-problem.ini")).contains("timelimit = 0");
    String script =
        "cd out/output_validators/judge && mkdir f && sh build && sh ./run ../../../p/1.in ../../../p/1.ans f/ <../../../p/1.ans";
    assertThat(user.command("sh", "-c", script).status()).isEqualTo(1);
  }

  @Test
  void aCaseThatCountsByItselfIsAGroupOfItsOwn() {
    assertThat(
            export(
                0,
                "subtasks: [{name: a, points: 10, cases: '*', combine: mean}]\nsolutions: [{source: one.sh, score: 5}]\n",
                "icpc -o out"))
        .contains("one.sh: partial, score 5");
    assertThat(files("out/data/secret")).contains("1-a/1-1/1-1.in", "1-a/2-2/testdata.yaml");
  }

  @Test
  void aSolutionIsFiledOnlyUnderAClaimThatHoldsOnEveryCase() {
    user.write("p/both.sh", "read n; [ $n = 1 ] && echo 9 || exit 1\n")
        .write("p/near.sh", "cat # @EXPECTED_RESULTS@: CORRECT\n");
    export(
        0,
        "solutions: [{source: both.sh, expect: WA}, {source: one.sh, expect: WA}, {source: near.sh, expect: [AC, TLE]}]\n",
        "icpc -o out");

    assertThat(files("out/submissions"))
        .containsExactlyInAnyOrder(
            "accepted/right.sh",
            "wrong_answer/one.sh",
            "mixed/both.sh",
            "mixed/near.sh",
            "submissions.yaml");
    assertThat(user.read("out/submissions/mixed/both.sh"))
        .endsWith("# @EXPECTED_RESULTS@: WRONG-ANSWER, RUN-ERROR\n");
    assertThat(user.read("out/submissions/mixed/near.sh"))
        .containsOnlyOnce("@EXPECTED")
        .endsWith("CORRECT, TIMELIMIT\n");
    assertThat(user.read("out/submissions/submissions.yaml"))
        .contains("mixed/both.sh: {permitted: [AC, WA, RTE], required: [WA, RTE]}");
  }

  @ParameterizedTest
  @CsvSource({"1, partially_accepted", "sample, wrong_answer"})
  void passingASubtaskOfNoPointsIsFiledAsKattisJudgesIt(String first, String place) {
    Folders.delete(user.path("p/1.in"));
    Folders.delete(user.path("p/1.ans"));
    user.addCase("p/" + first, "1\n", "1\n");
    export(
        0,
        "subtasks: [{name: a, points: 0, cases: '"
            + first
            + "'}, {name: b, points: 9, cases: '2'}]\nsolutions: [{source: one.sh, score: 0}]\n",
        "icpc -o out");
    assertThat(user.path("out/submissions/" + place + "/one.sh")).exists();
  }

  @Test
  void aSolutionOfSeveralFilesStartsAtMainAndHasAnEntryInTheZip() throws IOException {
    user.write("p/a lib.py", "")
        .write("p/aid.py", "def same(x): return x\n")
        .write("p/sol.py", "import aid\nprint(aid.same(input()))\n")
        .write(
            "p/x/Main.java",
            "public class Main { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).next()); } }")
        .write("p/other.java", user.read("p/x/Main.java") + "\n")
        .write("p/notes.pdf", "%PDF");
    export(
        0,
        "statement: notes.pdf\nsolutions: [{source: sol.py}, {source: x/Main.java}, {source: other.java}]\n",
        "icpc -o out.zip");

    try (ZipFile zip = new ZipFile(user.path("out.zip").toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .containsSequence(
              "submissions/accepted/sol/",
              "submissions/accepted/sol/main.py",
              "submissions/accepted/sol/aid.py")
          .contains(
              "submissions/accepted/Main.java",
              "submissions/accepted/other/Main.java",
              "problem_statement/problem.pdf",
              ".timelimit");
    }
  }

  @Test
  void aCSolutionKeepsItsHeadersAndMacrosUnderAPlainCompiler() {
    user.write(
            "p/lib/read.c",
            "#include <stdio.h>\nint next(void) { int n; return scanf(\"%d\", &n) ? n : 0; }\n")
        .write(
            "p/a b.c",
            "#include \"lib/read.c\"\nint main(void) {\n#ifdef ONLINE_JUDGE\nprintf(\"%d\\n\", next());\n#endif\n}\n");
    export(0, "solutions: [{source: a b.c}]\n", "icpc -o out");
    assertThat(
            user.command("sh", "-c", "gcc out/submissions/accepted/a_b/*.c && ./a.out <p/2.in")
                .out())
        .isEqualTo("2\n");
  }

  @Test
  void aManagerFindsItsInputInAFile() {
    user.write(
            "p/talk.sh",
            "read n <input.txt; exec 4>$2 3<$1; echo $n >&4; read o <&3; [ \"$o\" = $n ] && echo 1 || echo 0\n")
        .write("p/right.sh", "read n; echo $n\n");
    assertThat(export(0, "manager: talk.sh\n", "icpc -o out")).contains("same right.sh: AC");
  }

  @Test
  void aPackagesProgramsKeepTheirSandboxInAFolder() {
    Hosts.needsSandbox();
    user.write("p/right.sh", "touch " + user.path("ran") + " 2>/dev/null; cat\n");
    export(0, "", "icpc -o package");
    Folders.delete(user.path("ran"));
    Sums.expect(0, user, "export package --to folder -o copy");
    Sums.expect(0, user, "verify copy");
    assertThat(user.path("ran")).doesNotExist();
  }

  @Test
  void theNextExportClearsWhatAKilledOneLeft() {
    user.write(".judge-1f/judge.lock", "\n")
        .write(".judge-1f/draft/problem.yaml", "")
        .write(".judge-2e/mine.txt", "");
    export(0, "", "folder -o out");
    assertThat(Sums.files(user, "."))
        .filteredOn(name -> name.startsWith(".judge"))
        .containsExactly(".judge-2e");
  }

  @ParameterizedTest
  @CsvSource({
    "'', run p -s p/wa.py, 1",
    "'solution: sol.py\nsolutions: [{source: wa.py, expect: WA}]', export p --to icpc -o out, 0"
  })
  void aGraderCallsTheSolutionThatIsJudgedAndNoOtherBesideIt(
      String keys, String words, int status) {
    user.write("p/cases.yaml", "grader: main.py\n" + keys)
        .write("p/main.py", "from sol import same\nprint(same(input()))\n")
        .write("p/sol.py", "def same(x): return x\n")
        .write("p/wa.py", "def same(x): return 0\n");
    assertThat(Sums.expect(status, user, words + " --no-sandbox").out()).contains("WA");
  }

  @Test
  void aPackageKeepsItsCreditsAndWhatContestantsRead() {
    user.write(
            "k/problem.yaml",
            "problem_format_version: 2025-09\nname: K\ncredits: {authors: [A, {name: B}]}\nlicense: cc0\nconstants: {most: 9}\nlimits: {time_limit: 5}\n")
        .addCase("k/data/secret/1", "1\n", "1\n")
        .write("k/submissions/accepted/a.sh", "cat\n")
        .write("k/attachments/tool.py", "")
        .write("k/statement/problem.en.tex", "Up to {{most}}. \\constant{most}  \\input{part}\n")
        .write("k/statement/problem.sv.tex", "")
        .write("k/statement/notes.tex", "")
        .write("k/statement/part.tex", "\\includegraphics[width=1cm]{img/a}\n")
        .write("k/statement/img/a.png", "");
    Sums.expect(0, user, "export k --to icpc -o out --no-sandbox");

    assertThat(files("out/problem_statement"))
        .containsExactlyInAnyOrder("problem.en.tex", "problem.sv.tex", "part.tex", "img/a.png");
    assertThat(user.read("out/problem_statement/problem.en.tex")).startsWith("Up to 9. 9 ");
    assertThat(user.read("out/problem.yaml")).contains("A, B", "cc0");
    assertThat(user.path("out/attachments/tool.py")).exists();
  }

  @Test
  void aGradersLanguageAndModuleAreNamed() {
    user.write("p/cases.yaml", "solution: mine.py\ngrader: main.py\n")
        .write("p/main.py", "import sys, sol\nprint(sol.same(sys.stdin.readline().strip()))\n")
        .write("p/mine.py", "def same(x): return x\n");
    assertThat(Sums.expect(0, user, "export p --to icpc -o out --no-sandbox").out())
        .contains("call their file sol.py", "must be in python3");
    assertThat(user.read("out/problem.yaml")).doesNotContain("languages");
  }

  @Test
  void aToleranceThatReachesIntegersIsNoFoldersAndAnUnusedCheckerIsAFault() {
    user.write("k/problem.yaml", "validator_flags: float_tolerance 0.01\n")
        .write("k/.timelimit", "5\n")
        .addCase("k/data/secret/1", "506\n", "506\n")
        .write("k/submissions/accepted/a.sh", "cat\n");
    assertThat(Sums.expect(2, user, "export k --to folder -o out --no-sandbox").err())
        .contains("a tolerance that lets an integer differ");

    user.write("p/talk.sh", "echo 1; read n; exit 42\n").write("p/right.sh", "read n; echo $n\n");
    assertThat(
            export(
                1,
                "interactor: {source: talk.sh, protocol: icpc}\nchecker: one.sh\n",
                "icpc -o out"))
        .contains("checker: it is never run");
  }
}
