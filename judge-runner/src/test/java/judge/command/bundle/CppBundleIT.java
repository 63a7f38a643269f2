package judge.command.bundle;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CppBundleIT {
  private static final String SOURCE =
      "#include <sum.h>\n#ifdef LOCAL\n#include \"debug.h\"\n#endif\nint main(void) { return sum(0, 0); }\n";
  private static final String HEADER =
      "#pragma once\nstatic int sum(int a, int b) { return a + b; }\n";
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeALibrary() {
    UserFolder.needs("gcc");
    user =
        new UserFolder(folder)
            .write("a.c", SOURCE)
            .write("lib/sum.h", HEADER)
            .write("debug.h", "secret");
  }

  @Test
  void needsNoJudgeAndGivesAFileThatStandsAlone() {
    assertThat(expect(0, user, "bundle a.c --source-path lib").out())
        .isEqualTo(SOURCE.replace("#include <sum.h>\n", HEADER.replace("#pragma once\n", "")));
  }

  @Test
  void aHeaderThatIsNotFoundStopsIt() {
    assertThat(expect(1, user, "bundle a.c -o out.c").err())
        .contains("a.c:1:", "sum.h", "--source-path names");
    assertThat(user.path("out.c")).doesNotExist();
  }

  @Test
  void anErrorNamesTheJudgesLanguageAndTheLineInTheHeader() {
    user.write("lib/sum.h", HEADER + "void loop(void) { for (int i = 0; i < 9; i++) {} }\n");
    assertThat(expect(1, user, "bundle a.c --source-path lib --for uva").err())
        .contains("uva, ANSI C (GCC 5.3.0)", "lib/sum.h:3:");
  }

  @Test
  void aFileThatOnlyTheCompilerCanFindIsRefusedByName() {
    user.write(
        "b.c",
        "#define TEXT(x) #x\n#include TEXT("
            + user.path("lib/sum.h")
            + ")\nint main(void) { return sum(0, 0); }\n");
    assertThat(expect(1, user, "bundle b.c").err()).contains("b.c needs lib/sum.h");
  }

  @Test
  void aMacroOfAStandardHeaderIsNotTakenForUndefined() {
    user.write(
        "b.c",
        "#include <limits.h>\n#ifdef INT_MAX\n#include <sum.h>\n#endif\nint main(void) { return sum(0, 0); }\n");
    assertThat(expect(0, user, "bundle b.c --source-path lib").out()).contains("a + b");
  }

  @Test
  void commentsOfHeadersGoOnlyIfTheBundleIsTooLarge() {
    user.write("lib/sum.h", "/* " + "long ".repeat(99) + "*/\n" + HEADER)
        .write(".config/judge/judges.yaml", "small: {max-size: 200}\ntiny: {max-size: 99}");
    assertThat(expect(0, user, "bundle a.c --source-path lib --for small").out())
        .contains("a + b")
        .doesNotContain("long");
    assertThat(expect(1, user, "bundle a.c --source-path lib --for tiny").err())
        .contains("the bundle of a.c is 1", "the limit for tiny is 99");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.c",
        "lib/../lib/sum.h",
        "debug.h",
        "1.in",
        "1.ans",
        "cases.yaml",
        ".config/judge/judges.yaml"
      })
  void theOutputNeverReplacesWhatWasRead(String file) {
    user.addCase("1", "\n", "")
        .write("cases.yaml", "submit: {domjudge: a}")
        .write(".config/judge/judges.yaml", "domjudge: {url: 'http://127.0.0.1:1'}");
    String before = user.read(file);
    for (String command : List.of("bundle --for domjudge", "submit --dry-run")) {
      assertThat(expect(2, user, command + " -s a.c --source-path lib -o " + file).err())
          .containsAnyOf("may not replace it", "would be lost");
      assertThat(user.read(file)).isEqualTo(before);
    }
  }

  @Test
  void aSourceWithNoLocalHeaderKeepsItsBytesWithinTheSizeLimits() throws IOException {
    byte[] bytes = "// 注释\r\nint main() {}".getBytes(Charset.forName("GBK"));
    user.write("我的 解.cc", bytes)
        .write(
            ".config/judge/judges.yaml",
            "fits: {min-size: 22, max-size: 22}\nsmall: {max-size: 21}\nlarge: {min-size: 23}");
    assertThat(expect(0, user, "bundle -s '我的 解.cc' --for fits -o out").err())
        .contains("(main.cpp, 22 bytes");
    assertThat(Files.readAllBytes(user.path("out"))).isEqualTo(bytes);
    assertThat(expect(1, user, "bundle -s '我的 解.cc' --for small").err())
        .contains("我的 解.cc is 22 bytes; the limit for small is 21");
    assertThat(expect(1, user, "bundle -s '我的 解.cc' --for large").err())
        .contains("我的 解.cc is 22 bytes; the minimum for large is 23");
    assertThat(expect(0, user, "bundle -s '我的 解.cc' --encoding GBK").out())
        .isEqualTo("// 注释\r\nint main() {}");
  }

  @Test
  void withNoCompilerItPassesWithAWarningUnlessAHeaderIsMissing() {
    user.write(".config/judge/languages.yaml", "c: {compile: 'no-such-compiler {sources}'}");
    UserFolder.Outcome unchecked = expect(0, user, "bundle a.c --source-path lib");
    assertThat(unchecked.out()).contains("a + b");
    assertThat(unchecked.err()).contains("warning: a.c was not compiled");
    assertThat(expect(1, user.write("b.c", "#include \"gone.h\"\n"), "bundle b.c").err())
        .contains("b.c:1: gone.h is not beside");
  }
}
