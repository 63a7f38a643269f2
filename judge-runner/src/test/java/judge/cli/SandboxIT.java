package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.testing.Desk;
import judge.testing.Hosts;
import judge.testing.Judged;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a sandboxed solution and its compiler can and cannot do. */
class SandboxIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSolutionSeesNothingButItsToolchainAndScratch(boolean ordinaryUser) throws IOException {
    Hosts.needsSandbox();
    Desk desk =
        new Desk(folder)
            .write(
                "try.sh",
                "if (eval \"$(cat)\") >/dev/null 2>&1; then echo could; else echo could not; fi")
            .env("SECRET", "1");
    try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      Map<String, String> attempts =
          Map.of(
              "answer",
              "cat " + desk.path("p/answer.ans"),
              "network",
              "exec 3<>/dev/tcp/127.0.0.1/" + server.getLocalPort(),
              "outside",
              "touch " + desk.path("p/mark"),
              "toolchain",
              "[ -w /usr/bin ] || [ -w $(dirname $0) ]",
              "environment",
              "[ -n \"$SECRET\" ]",
              "processes",
              "sh -c 'for i in $(seq 200); do sleep 5 & done'",
              "space",
              "for i in 1 2 3 4; do head -c 30000000 /dev/zero >$i || exit; done");
      attempts.forEach((name, attempt) -> desk.addCase("p/" + name, attempt, "could not\n"));
      desk.addCase("p/scratch", "echo 1 >file && cat file", "could\n");
      String[] sandboxed = {"run", "p", "-s", "try.sh", "--time", "20s", "--sandbox"};
      Judged run =
          ordinaryUser ? Hosts.asOrdinaryUser(desk, sandboxed) : Judged.by(desk, sandboxed);
      assertThat(run.verdict()).as("%s", run.outcome()).isEqualTo("AC");
      assertThat(desk.path("p/mark")).doesNotExist();
      // The attempts are real ones: without the sandbox they succeed.
      assertThat(
              Judged.by(desk, "run", "p", "-s", "try.sh", "--case", "{answer,network,outside}")
                  .verdicts()
                  .values())
          .containsExactly("WA", "WA", "WA");
    }
  }

  @Test
  void theCompilerCannotIncludeTheAnswerEvenIfAnEarlierBuildDid() {
    Hosts.needsSandbox();
    Desk.needs("gcc");
    Desk desk = new Desk(folder).addCase("p/1", "", "42\n");
    for (String path : List.of(desk.path("p/1.ans").toString(), "p/1.ans")) {
      desk.write(
          "a.c",
          "#include <stdio.h>\nint main(void) { printf(\"%d\",\n#include \"" + path + "\"\n); }");
      assertThat(Judged.by(desk, "run", "p", "-s", "a.c").verdict()).isEqualTo("AC");
      assertThat(Judged.by(desk, "run", "p", "-s", "a.c", "--sandbox").verdict()).isEqualTo("CE");
    }
  }

  @Test
  void javaAndPythonRunInsideWhateverTheUmask() {
    Hosts.needsSandbox();
    Desk.needs("python3");
    Desk desk =
        new Desk(folder)
            .write(
                "A.java",
                "class A { public static void main(String[] a) { System.out.println(1); } }")
            .write("p/cases.yaml", "checker: check.py")
            .write(
                "p/check.py",
                "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())")
            .addCase("p/1", "", "1\n")
            .env("XDG_CACHE_HOME", folder.resolve("cache").toString());
    Desk.Outcome run =
        desk.command("sh", "-c", "umask 077; chmod -R go= .; \"$JUDGE\" run p -s A.java --sandbox");
    assertThat(run.status()).as("%s", run).isZero();
  }

  @Test
  void whereItCannotStartNothingRuns() {
    Hosts.needsLinux();
    Desk desk =
        new Desk(folder)
            .addCase("p/1", "", "")
            .write("bin/bwrap", "#!/bin/sh\necho 'bwrap: no namespaces' >&2; exit 1\n")
            .env("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    desk.path("bin/bwrap").toFile().setExecutable(true);
    Desk.Outcome run = desk.judge("run", "p", "-c", "touch " + desk.path("mark"), "--sandbox");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("the sandbox cannot start: bwrap: no namespaces");
    assertThat(desk.path("mark")).doesNotExist();
  }
}
