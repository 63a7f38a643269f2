package judge.command.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Pattern;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a round needs beyond a plain verdict. */
class LiveRoundIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void makeTheUser() {
    user = new UserFolder(folder);
  }

  @Test
  void namesTheSubTestThatFailedAndStateThatIsCarriedOver() {
    user.addCase("1", "4\n1\n5\n2\n1 2\n3\n7 70 7\n2\n4 4\n", "5\n3\n84\n8\n")
        .write("input.spec", "t tests {n; a[n]}")
        .write(
            "a.sh",
            "read t; while ((t--)); do s=0; read n; read -a a; for x in ${a[@]}; do ((x == 70)) || ((s += x)); done; echo $s; done\n")
        .write(
            "b.sh",
            "read t; s=0; while ((t--)); do read n; read -a a; for x in ${a[@]}; do ((s += x)); done; echo $s; done\n");
    assertThat(Sums.expect(1, user, "a.sh").out())
        .contains("test 3 of 4", "7 70 7")
        .doesNotContain("carried over");
    assertThat(Sums.expect(1, user, "b.sh").out()).contains("test 2 of 4", "carried over");
  }

  @Test
  void anyAnswerIsShownAndNotJudged() {
    user.addCase("1", "3\n", "1 2 3\n").write("a.sh", "echo 3 2 1\n").write("crash.sh", "exit 1\n");
    assertThat(Sums.expect(1, user, "a.sh").out()).contains("--compare none");
    assertThat(Sums.expect(0, user, "a.sh --compare none").out())
        .contains("NJ", "3 2 1", "1 2 3")
        .doesNotContain("AC");
    Sums.expect(1, user, "crash.sh --compare none");
  }

  @Test
  void aTestingToolIsBelievedOnlyIfItCanFail() {
    UserFolder.needs("python3");
    String tool =
        "import subprocess, sys\np = subprocess.Popen(sys.argv[2:], stdin=-1, stdout=-1, text=True)\nn = open(sys.argv[1]).read()\np.stdin.write(n); p.stdin.flush()\nok = p.stdout.readline() == n\nprint('correct' if ok else 'incorrect')\n";
    user.write("1.in", "42\n")
        .write("lax.py", tool)
        .write("strict.py", tool + "sys.exit(not ok)\n")
        .write("a.sh", "read n; echo $n\n")
        .write("b.sh", "read n; echo 0\n");
    Sums.expect(0, user, "a.sh --interactor 'strict.py {input} {solution}'");
    Sums.expect(1, user, "b.sh --interactor 'strict.py {input} {solution}'");
    assertThat(Sums.expect(2, user, "b.sh --interactor 'lax.py {input} {solution}'").out())
        .contains("NJ", "incorrect");
  }

  @Test
  void aStuckDialogueEndsLongBeforeItsLimitButASleeperGoesOn() {
    user.write("1.in", "1\n")
        .write("talk.sh", "read line; [ \"$line\" = hi ]\n")
        .write("stuck.sh", "printf hi; read line\n")
        .write("slow.sh", "sleep 1; echo hi\n");
    assertThat(
            org.junit.jupiter.api.Assertions.assertTimeoutPreemptively(
                    Duration.ofSeconds(100),
                    () -> Sums.expect(1, user, "stuck.sh --interactor talk.sh --time 100s"))
                .out())
        .contains("TLE", "line end");
    Sums.expect(0, user, "slow.sh --interactor talk.sh --time 100s");
  }

  @Test
  void aSourceRunsOnlyItsOwnTestsOfARound() {
    user.addCase("B_1", "1\n", "1\n")
        .addCase("C_1", "1\n", "2\n")
        .write("B.sh", "cat\n")
        .write("C.sh", "echo 2\n");
    assertThat(Sums.expect(0, user, "B.sh").out()).contains("B_1").doesNotContain("C_1");
  }

  @Test
  void readsTheTestsAndLimitsOfCph() {
    user.write("a.sh", "cat\n")
        .write(
            ".cph/.a.sh_0123abcd.prob",
            "{\"name\": \"A\", \"url\": \"\", \"timeLimit\": 3000, \"memoryLimit\": 64, \"tests\": [{\"id\": 1, \"input\": \"5\\n\", \"output\": \"6\\n\"}]}");
    assertThat(Sums.expect(1, user, "a.sh").out())
        .contains("3 s", "64 MiB", "expected '6', got '5'");
  }

  @Test
  void writesTheWholeOutputOfAnInput() {
    user.write("a.sh", "seq 5000\n").write("in.txt", "1\n");
    Sums.expect(0, user, "a.sh --input in.txt -o out.txt");
    assertThat(user.read("out.txt").lines()).hasSize(5000);
  }

  @Test
  void theUsualTemplateKeepsItsStreamsUnderDebug() {
    UserFolder.needs("gcc");
    user.addCase("1", "1\n", "1\n")
        .write(
            "a.c",
            "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"out.txt\", \"w\", stdout);\n#endif\nputs(\"1\"); }\n");
    Sums.expect(0, user, "a.c --debug");
  }

  @Test
  void handsTheSourceToTheExtensionAndNotToAPage() throws Exception {
    UserFolder.needs("python3");
    user.addCase("1", "1\n", "1\n").write("a.py", "print(input())\n");
    try (UserFolder.Running submit =
        user.startJudge(
            "submit",
            "a.py",
            "--to",
            "codeforces",
            "--id",
            "1900B",
            "--browser",
            "--port",
            "0",
            "--yes")) {
      submit.awaitText("Ctrl-C");
      String address =
          Pattern.compile("127\\.0\\.0\\.1:\\d+")
              .matcher(Files.readString(submit.err()))
              .results()
              .findFirst()
              .orElseThrow()
              .group();
      HttpClient client = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
      HttpRequest.Builder ask =
          HttpRequest.newBuilder(URI.create("http://" + address + "/getSubmit"));

      assertThat(client.send(ask.build(), HttpResponse.BodyHandlers.ofString()).statusCode())
          .isEqualTo(403);
      ask.header("cph-submit", "true");
      assertThat(
              client
                  .send(
                      ask.copy().header("Origin", "https://example.org").build(),
                      HttpResponse.BodyHandlers.ofString())
                  .statusCode())
          .isEqualTo(403);
      assertThat(client.send(ask.build(), HttpResponse.BodyHandlers.ofString()).body())
          .contains("print(input())", "contest/1900/problem/B");
      assertThat(submit.finish().out()).contains("no verdict");
    }
  }
}
