package judge.engine.process.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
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
    UserFolder user =
        new UserFolder(folder)
            .write(
                "try.sh",
                "if (eval \"$(cat)\") >/dev/null 2>&1; then echo could; else echo could not; fi")
            .env("SECRET", "1");
    try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      Map<String, String> attempts =
          Map.of(
              "answer",
              "cat " + user.path("p/answer.ans"),
              "network",
              "exec 3<>/dev/tcp/127.0.0.1/" + server.getLocalPort(),
              "outside",
              "touch " + user.path("p/mark"),
              "toolchain",
              "[ -w /usr/bin ] || [ -w $(dirname $0) ]",
              "environment",
              "[ -n \"$SECRET\" ]",
              "processes",
              "sh -c 'for i in $(seq 200); do sleep 5 & done'",
              "space",
              "for i in 1 2 3 4; do head -c 30000000 /dev/zero >$i || { rm $i; exit 1; }; done");
      attempts.forEach((name, attempt) -> user.addCase("p/" + name, attempt, "could not\n"));
      user.addCase("p/scratch", "echo 1 >file && cat file", "could\n");
      String[] sandboxed = {"run", "p", "-s", "try.sh", "--time", "20s", "--sandbox"};
      Judged run =
          ordinaryUser ? Hosts.asOrdinaryUser(user, sandboxed) : Judged.by(user, sandboxed);
      assertThat(run.verdict()).as("%s", run.outcome()).isEqualTo("AC");
      assertThat(user.path("p/mark")).doesNotExist();
      // The attempts are real ones: without the sandbox they succeed.
      assertThat(
              Judged.by(user, "run", "p", "-s", "try.sh", "--case", "{answer,network,outside}")
                  .verdicts()
                  .values())
          .containsExactly("WA", "WA", "WA");
    }
  }

  @Test
  void theCompilerCannotIncludeTheAnswerEvenIfAnEarlierBuildDid() {
    Hosts.needsSandbox();
    UserFolder.needs("gcc");
    UserFolder user = new UserFolder(folder).addCase("p/1", "", "42\n");
    for (String path : List.of(user.path("p/1.ans").toString(), "p/1.ans")) {
      user.write(
          "a.c",
          "#include <stdio.h>\nint main(void) { printf(\"%d\",\n#include \"" + path + "\"\n); }");
      assertThat(Judged.by(user, "run", "p", "-s", "a.c").verdict()).isEqualTo("AC");
      assertThat(Judged.by(user, "run", "p", "-s", "a.c", "--sandbox").verdict()).isEqualTo("CE");
    }
  }

  @Test
  void javaAndPythonRunInsideWhateverTheUmask() {
    Hosts.needsSandbox();
    UserFolder.needs("python3");
    UserFolder user =
        new UserFolder(folder)
            .write(
                "A.java",
                "class A { public static void main(String[] a) { System.out.println(1); } }")
            .write("p/cases.yaml", "checker: check.py")
            .write(
                "p/check.py",
                "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())")
            .addCase("p/1", "", "1\n")
            .env("XDG_CACHE_HOME", folder.resolve("cache").toString());
    UserFolder.Outcome run =
        user.command("sh", "-c", "umask 077; chmod -R go= .; \"$JUDGE\" run p -s A.java --sandbox");
    assertThat(run.status()).as("%s", run).isZero();
  }

  @Test
  void whereItCannotStartNothingRuns() {
    Hosts.needsLinux();
    UserFolder user =
        new UserFolder(folder)
            .addCase("p/1", "", "")
            .write("bin/bwrap", "#!/bin/sh\necho 'bwrap: no namespaces' >&2; exit 1\n")
            .env("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    user.path("bin/bwrap").toFile().setExecutable(true);
    UserFolder.Outcome run =
        user.judge("run", "p", "-c", "touch " + user.path("mark"), "--sandbox");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("the sandbox cannot start: bwrap: no namespaces");
    assertThat(user.path("mark")).doesNotExist();
  }
}
