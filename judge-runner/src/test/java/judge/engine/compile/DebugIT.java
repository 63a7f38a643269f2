package judge.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.stream.IntStream;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --debug}, and the other options that change a build. */
class DebugIT {
  private static final String BUGS =
      """
      #include <cassert>
      #include <cstdio>
      #include <vector>
      #include "at.h"
      int main(int count, char**) {
        int act, unused, big = 2147483647;
        scanf("%d", &act);
        printf("42\\n");
        std::vector<int> v(3);
        if (act == 1) big += count;
        if (act == 2) big = v[5];
        if (act == 3) big = at(new int[3], 3);
        if (act == 4) assert(count == 0);
        if (act == 5) big = v.at(7);
        if (act == 6) v.resize(1LL << 40);
      #if !defined(LOCAL) || defined(ONLINE_JUDGE)
        return 1;
      #endif
        new int;
      }
      """;

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void addACase() {
    user = new UserFolder(folder).addCase("p/0", "0", "42\n");
  }

  @Test
  void aFindingFailsARightOutputAndLeadsWithTheUsersLine() {
    UserFolder.needs("g++");
    Hosts.needsLinux();
    IntStream.rangeClosed(1, 6).forEach(act -> user.addCase("p/" + act, "" + act, "42\n"));
    user.write("my src/ub.cpp", BUGS.replace("at.h", user.path("far/at.h").toString()))
        .write("far/at.h", "int at(int* a, int i) { return a[i]; }");
    Judged run = Judged.by(user, "run", "p", "-s", "my src/ub.cpp", "--debug", "--memory", "8MiB");
    assertThat(run.said("0")).startsWith("AC");
    assertThat(run.said("1")).startsWith("RTE my src/ub.cpp:10: signed integer overflow");
    assertThat(run.said("2"))
        .startsWith(
            "RTE my src/ub.cpp:11: attempt to subscript container with out-of-bounds index 5");
    assertThat(run.said("3")).startsWith("RTE far/at.h:1: heap-buffer-overflow: read of 4 bytes");
    assertThat(run.said("4")).startsWith("RTE my src/ub.cpp:13: Assertion `count == 0' failed");
    assertThat(run.said("5")).startsWith("RTE my src/ub.cpp:14: uncaught std::out_of_range");
    assertThat(run.said("6")).startsWith("MLE");
    assertThat(run.outcome().out())
        .contains(
            "my src/ub.cpp:6:",
            "unused",
            "allow for the debug build's overhead",
            "gdb ",
            "< p/3.in")
        .doesNotContain("Shadow", "__libc_start");
  }

  @Test
  void javaGetsAssertionsInEveryThreadAndPythonItsDevelopmentMode() {
    UserFolder.needs("python3");
    user.write(
            "a b.java",
            "public class A { public static void main(String[] a) {\n"
                + "System.out.println(42); new Thread(() -> {\nassert Boolean.getBoolean(\"ONLINE_JUDGE\") : \"local\"; }).start(); } }")
        .write("a.py", "import sys\ndef f():\n  assert not sys.flags.dev_mode\nprint(42)\nf()");
    assertThat(Judged.by(user, "run", "p", "-s", "a b.java", "--debug", "--time", "20s").said("0"))
        .startsWith("RTE a b.java:3: java.lang.AssertionError: local");
    assertThat(Judged.by(user, "run", "p", "-s", "a.py", "--debug").said("0"))
        .startsWith("RTE a.py:3: AssertionError");
  }

  @Test
  void aCrashSuggestsItAndFlagsReachTheCompiler() {
    user.write(
            "a.c",
            "#ifdef FIXED\n#include <n.h>\n#else\nint N = 42, *volatile p;\n#define N *p\n#endif\nint main(void) { __builtin_printf(\"%d\", N); }")
        .write("inc/n.h", "enum { N = 42 };");
    assertThat(user.judge("run", "p", "-s", "a.c").out()).contains("SIGSEGV", "--debug");
    assertThat(Judged.by(user, "run", "p", "-s", "a.c", "--flags", "-DFIXED -I inc").verdict())
        .isEqualTo("AC");
    assertThat(Judged.by(user, "run", "p", "-s", "a.c", "--flags", "-no-such-flag").verdict())
        .isEqualTo("CE");
  }

  @Test
  void aShebangOrTheOptionChoosesPyPy() {
    UserFolder.needs("pypy3");
    String program = "import sys\nprint(42 if sys.implementation.name == 'pypy' else 0)";
    user.write("a.py", "#!/usr/bin/env pypy3\n" + program).write("b.txt", program);
    assertThat(Judged.by(user, "run", "p", "-s", "a.py").verdict()).isEqualTo("AC");
    assertThat(Judged.by(user, "run", "p", "-s", "b.txt", "--language", "PyPy").verdict())
        .isEqualTo("AC");
    assertThat(user.judge("run", "p", "-s", "a.py", "--language", "cobol").err())
        .contains("no language 'cobol'", "pypy");
  }

  @Test
  void aSourceInAnotherCharacterSetNeedsTheOption() {
    Charset gbk = Charset.forName("GBK");
    user.addCase("p/0", "", "中文\n")
        .write("A.java", "class A {\nString s = \"中文\"; }".getBytes(gbk))
        .write("a.c", "int main(void) { __builtin_puts(\"中文\"); }".getBytes(gbk));
    assertThat(user.judge("run", "p", "-s", "A.java").out())
        .contains("CE", "A.java:2", "not UTF-8", "--encoding");
    assertThat(Judged.by(user, "run", "p", "-s", "a.c", "--encoding", "GBK").verdict())
        .isEqualTo("AC");
    assertThat(user.judge("run", "p", "-s", "a.c", "--encoding", "nope").status()).isEqualTo(2);
  }

  @Test
  void aCompileErrorThatAnOlderStandardCuresSaysSo() {
    UserFolder.needs("g++");
    user.write("old.cpp", "#include <cstdio>\nchar s[9]; int main() { gets(s); }")
        .write("slip.cpp", "int main() { x; }");
    assertThat(user.judge("run", "p", "-s", "old.cpp").out()).contains("CE", "C++11", "--as");
    assertThat(user.judge("run", "p", "-s", "slip.cpp").out())
        .contains("CE")
        .doesNotContain("standard");
  }
}
