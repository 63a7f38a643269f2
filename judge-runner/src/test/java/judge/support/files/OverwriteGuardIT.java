package judge.support.files;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No option replaces a file that the command reads, or the file behind a standard stream. */
class OverwriteGuardIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void makeFolder() {
    user =
        Sums.in(folder)
            .addCase("p/other", "1\n2\n", "2\n")
            .write("check.sh", "exit 0")
            .write("in.txt", "1\n3\n")
            .write(".config/judge/config.yaml", "# Mine.");
  }

  private void assertRefused(String words, String file) throws IOException {
    byte[] before = Files.readAllBytes(user.path(file));
    assertThat(expect(2, user, words).err()).contains("may not replace it");
    assertThat(user.path(file)).hasBinaryContent(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "run p wrong.sh --json | wrong.sh",
        "run p wrong.sh --junit | p/right.sh",
        "run p --html | p/cases.yaml",
        "run p --case one --csv | p/other.ans",
        "run p --json | p/../p/one.in",
        "run p --json | p/valid.sh",
        "run p --json | .config/judge/config.yaml",
        "run p -c 'sh wrong.sh' --json | wrong.sh",
        "run p --checker check.sh --json | check.sh",
        "run p --input in.txt --json | in.txt",
        "verify p --json | p/gen.sh",
        "time p wrong.sh --json | wrong.sh"
      })
  void aFileThatIsReadIsRefused(String words, String file) throws IOException {
    assertRefused(words + " " + file, file);
  }

  @Test
  void soIsOneBehindALinkAndAZip() throws IOException {
    Files.createSymbolicLink(user.path("soft.json"), user.path("p/one.in"));
    Files.createLink(user.path("hard.json"), user.path("p/one.ans"));
    Files.createSymbolicLink(user.path("q"), user.path("p"));
    for (String file : List.of("soft.json", "hard.json", "q/one.in")) {
      assertRefused("run p --json " + file, file);
    }
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(user.path("t.zip")))) {
      zip.putNextEntry(new ZipEntry("1.in"));
      zip.putNextEntry(new ZipEntry("1.out"));
    }
    assertRefused("run t.zip -c cat --json t.zip", "t.zip");
  }

  @Test
  void soIsAHeaderWhetherTheBuildIsNewCachedOrFails() throws IOException {
    UserFolder.needs("gcc");
    user.write("lib/k.h", "int k;")
        .write("a.c", "#define H <k.h>\n#include H\nint main() { return k; }");
    for (int build = 0; build < 2; build++) {
      assertRefused("run p a.c --source-path lib --json lib/k.h", "lib/k.h");
      expect(1, user, "run p a.c --source-path lib");
    }
    user.write("a.c", "#include <k.h>\nnot C");
    assertRefused("run p a.c --source-path lib --json lib/k.h", "lib/k.h");
  }

  @Test
  void anEarlierReportIsReplacedAlsoBesideTheSource() {
    user.write("mine/main.sh", Sums.RIGHT);
    for (String words : List.of("run p --json p/r.json", "run p -s mine --json mine/r.json")) {
      expect(0, user, words);
      expect(0, user, words);
    }
  }

  @Test
  void aRedirectedStreamKeepsWhatItHeld() {
    user.write("log", "before\n").write("three", "before\n").write("same", "before\n");
    user.command(
        "sh",
        "-c",
        "\"$JUDGE\" run p --json /dev/stdout --junit /dev/fd/3 --csv same >>log 3>>three 2>>same; echo after >>log");
    assertThat(user.read("log"))
        .startsWith("before\np: ")
        .containsSubsequence("AC p", "\"results\"")
        .endsWith("after\n");
    assertThat(user.read("three")).startsWith("before\n<?xml");
    assertThat(user.read("same")).startsWith("before\n").contains("right.sh");
  }
}
