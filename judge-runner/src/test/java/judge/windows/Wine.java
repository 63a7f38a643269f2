package judge.windows;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import judge.support.files.Folders;
import judge.testing.Judged;
import judge.testing.UserFolder;

/** A user's folder, from which tests run judge.cmd on a Windows JDK under Wine. */
final class Wine {
  private static final Path PREFIX = Path.of("target/wine-prefix").toAbsolutePath();

  final UserFolder user;
  private String launcher = path(UserFolder.DIST.resolve("judge.cmd"));

  Wine(Path folder) {
    UserFolder.needs("wine");
    user =
        new UserFolder(folder)
            .env("WINEPREFIX", PREFIX.toString())
            .env("WINEDEBUG", "-all")
            // Keeps Wine from offering to download Mono and Gecko, and from starting its debugger.
            .env("WINEDLLOVERRIDES", "mscoree,mshtml,winedbg.exe=")
            .env("LC_ALL", "C.UTF-8")
            .env("XDG_CACHE_HOME", "")
            .env("XDG_CONFIG_HOME", "")
            .env("JAVA_HOME", setting("JUDGE_WINDOWS_JDK"))
            .env(
                "WINEPATH", setting("JUDGE_WINDOWS_PYTHON") + ";" + setting("JUDGE_WINDOWS_MINGW"));
    if (!Files.exists(PREFIX.resolve("drive_c/windows/system32/cmd.exe"))) {
      assertThat(user.command("wineboot", "--init").status()).isZero();
    }
  }

  private static String setting(String variable) {
    String folder = System.getenv(variable);
    UserFolder.skipUnless(folder != null, variable + " does not name a folder of Windows programs");
    return path(Path.of(folder));
  }

  /** The path as Windows programs see it. */
  static String path(Path path) {
    return "Z:" + path.toAbsolutePath().toString().replace('/', '\\');
  }

  /** The folder that holds the Windows user's AppData. */
  static Path profile() {
    return PREFIX.resolve("drive_c/users").resolve(System.getProperty("user.name"));
  }

  Wine launcher(Path script) {
    launcher = path(script);
    return this;
  }

  /** Compiles a C source for Windows. */
  Wine crossCompile(String program, String source) {
    UserFolder.needs("x86_64-w64-mingw32-gcc");
    UserFolder.Outcome built =
        user.write(program + ".c", source)
            .command("x86_64-w64-mingw32-gcc", "-w", "-o", program + ".exe", program + ".c");
    assertThat(built.status()).as("%s", built).isZero();
    Folders.delete(user.path(program + ".c"));
    return this;
  }

  /** Starts a line of cmd. It goes through a variable, so that Wine does not quote it again. */
  UserFolder.Running start(String line) {
    return user.env("JUDGE_TEST_LINE", line)
        .write(".line.cmd", "@%JUDGE_TEST_LINE%\r\n")
        .start("wine", "cmd", "/c", ".\\.line.cmd");
  }

  UserFolder.Running startJudge(String arguments) {
    return start('"' + launcher + "\" " + arguments);
  }

  /** Runs the judge with arguments as they are typed in cmd. */
  UserFolder.Outcome judge(String arguments) {
    UserFolder.Outcome outcome = judgeOnce(arguments);
    // Now and then Wine itself fails to start a program, which says nothing about the judge.
    return outcome.err().contains(".exe: Internal error.") ? judgeOnce(arguments) : outcome;
  }

  private UserFolder.Outcome judgeOnce(String arguments) {
    try (UserFolder.Running running = startJudge(arguments)) {
      return running.finish();
    }
  }

  /** The same, expecting this exit status. */
  UserFolder.Outcome expect(int status, String arguments) {
    UserFolder.Outcome outcome = judge(arguments);
    assertThat(outcome.status()).as("%s: %s", arguments, outcome).isEqualTo(status);
    return outcome;
  }

  Judged judged(String arguments) {
    Folders.delete(user.path(".report.json"));
    return Judged.of(user, judge(arguments + " --json .report.json"));
  }
}
