package judge.windows;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.support.files.AtomicFile;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sources that are built and run by Windows toolchains, in a folder with an awkward name. */
class LanguagesWineTest {
  // A name that the rerun line must quote and escape.
  private static final String CRASH = "crash [1] & b";

  @TempDir Path folder;
  private Wine wine;

  @BeforeEach
  void writeCases() {
    wine = new Wine(folder);
    for (String act : List.of("right", "wrong", "crash", "memory")) {
      wine.user.addCase("zadání 日本/" + (act.equals("crash") ? CRASH : act), act + " é\n", "é\n");
    }
  }

  private Judged judge(String source) {
    return wine.judged(
        "run \""
            + Wine.path(folder.resolve("zadání 日本"))
            + "\" -s \"zadání 日本\\"
            + source
            + "\" --time 30s --memory 128MiB");
  }

  private static void assertEachVerdict(Judged run) {
    assertThat(run.verdicts())
        .as("%s", run.outcome())
        .isEqualTo(Map.of("right", "AC", "wrong", "WA", CRASH, "RTE", "memory", "MLE"));
  }

  @Test
  void java() {
    wine.user.write(
        "zadání 日本/Main.java",
        """
        public class Main {
          public static void main(String[] args) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            String act = in.next();
            long[] all = new long[act.equals("memory") ? 1 << 28 : act.equals("crash") ? -1 : 0];
            System.out.println(act.equals("wrong") ? "e" : in.next());
          }
        }
        """);
    assertEachVerdict(judge("Main.java"));
  }

  @Test
  void pythonWithAModuleAndItsRerunLine() {
    wine.user
        .write(
            "zadání 日本/helper.py", "def reply(act, word): return 'e' if act == 'wrong' else word\n")
        .write(
            "zadání 日本/a.py",
            """
        import helper
        act, word = input().split()
        assert act != 'crash' and len(word) == 1
        all = bytearray(1 << 50 if act == 'memory' else 0)
        print(helper.reply(act, word))
        """);
    Judged run = judge("a.py");
    assertEachVerdict(run);
    assertThat(run.said(CRASH)).endsWith("AssertionError");
    String rerun = run.outcome().out().replaceFirst("(?s).*?rerun: ([^\r\n]*).*", "$1");
    try (UserFolder.Running again = wine.start(rerun)) {
      assertThat(again.finish().out()).as(rerun).contains("RTE", "0 of 1");
    }
  }

  @Test
  void cppWithALargeStackAndSettingsInAppData() {
    // The MinGW that conda-forge has for Windows is too old for the usual standard.
    Path settings = Wine.profile().resolve("AppData/Roaming/judge/languages.yaml");
    AtomicFile.write(settings, "cpp:\n  compile: g++ -O1 -std=gnu++14 -o program {sources}\n");
    wine.user
        .write("zadání 日本/depth.h", "const int DEPTH = 100000;\n")
        .write(
            "zadání 日本/a.cpp",
            """
        #include <cstdio>
        #include "depth.h"
        int recurse(int depth) { volatile char frame[256] = {1}; return depth ? recurse(depth - 1) + frame[0] : 0; }
        int main() {
          char act[9], word[9];
          scanf("%s %s", act, word);
          if (*act == 'm') *(volatile char *) new char[1LL << 46] = 1;
          if (*act == 'c') *(volatile char *) 0 = 1;
          puts(*act == 'w' || recurse(DEPTH) != DEPTH ? "e" : word);
        }
        """);
    assertEachVerdict(judge("a.cpp"));
    assertThat(Wine.profile().resolve("AppData/Local/judge/entries")).isDirectory();
    wine.user.write("zadání 日本/depth.h", "const int DEPTH = oops;\n");
    Judged broken = judge("a.cpp");
    assertThat(broken.verdict()).isEqualTo("CE");
    assertThat(broken.outcome().out()).contains("depth.h:1:");
  }
}
