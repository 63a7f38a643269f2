package judge.command.bundle.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeaderInlinerTest {
  @TempDir Path folder;

  private Path write(String name, String text) {
    AtomicFile.write(folder.resolve(name), text);
    return folder.resolve(name);
  }

  private InlinedSource inline(String source) {
    return HeaderInliner.inline(
        write("a.cpp", source),
        List.of(folder.resolve("lib")),
        file -> TextFiles.bytes(file, 1 << 20),
        Set.of("ONLINE_JUDGE"),
        macro -> !macro.startsWith("_"));
  }

  private String text(String source) {
    return new String(inline(source).bytes(), UTF_8);
  }

  @Test
  void foldsEachHeaderOnceHoweverItIsNamed() {
    write("near.h", "#pragma once\n#include <algo/far>\nint near;");
    write(
        "lib/algo/far",
        "\uFEFF// Far.\r\n#ifndef FAR\r\n#define FAR\r\n#include \"../../near.h\"\r\nint far;\r\n#endif\r\n");
    assertThat(
            text(
                "#include <vector>\n# include <near.h> // mine\n#include \"algo\\far\"\n#include \"./near.h\"\nint x;"))
        .isEqualTo(
            "#include <vector>\n// Far.\r\n#ifndef FAR\r\n#define FAR\r\nint far;\r\n#endif\r\nint near;\nint x;");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// #include \"h.h\"\n",
        "// a path: C:\\\n#include \"h.h\"\n",
        "/* a\n#include \"h.h\"\n*/",
        "auto s = u8R\"x(\n)\"\n#include \"h.h\"\n)x\";",
        "auto s = \"a\\\n#include <h.h>\";",
        "#define M \\\n#include \"h.h\"\n",
        "#ifdef LOCAL\n#include \"h.h\"\n#endif\n",
        "#if defined(LOCAL) && __GNUC__ > 4\n#include \"h.h\"\n#endif\n",
        "#ifndef ONLINE_JUDGE\n#include \"h.h\"\n#endif\n",
        "#if !LOCAL\n#else\n#include \"h.h\"\n#endif\n",
        "#if 0\nit's\n#include \"h.h\"\n#endif\n",
        "#include <bits/stdc++.h>\n#include <queue>\n#include \"bits/stdc++.h\"\n"
      })
  void leavesAloneWhatTheJudgeWillNotLookFor(String source) {
    List.of("h.h", "queue", "lib/bits/stdc++.h").forEach(name -> write(name, "folded"));
    assertThat(text(source)).isEqualTo(source);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int n = 1'000; /* ' */ char c = '\"';\n#include \"h.h\"\n",
        "auto s = \"/*\";\n#include \"h.h\"\n",
        "/* a */ #/* b */include/* c\n */\"h.h\"\n",
        "#include \\\r\n  \"h.h\"\r\n",
        "int a;\r#include \"h.h\"\r",
        "#define HEADER \"h.h\"\n#include HEADER\n",
        "#define LOCAL\n#ifdef LOCAL\n#include \"h.h\"\n#endif\n",
        "#ifdef _WIN32\n#include \"h.h\"\n#endif\n",
        "#if !LOCAL + 1\n#include \"h.h\"\n#endif\n",
        "#ifdef LOCAL\n#elif __cplusplus > 201100\n#include <h.h>\n#endif\n"
      })
  void findsEveryIncludeThatTheJudgeMayRead(String source) {
    write("h.h", "folded");
    assertThat(text(source)).containsOnlyOnce("folded\n").doesNotContain("include");
  }

  @Test
  void testsThatDependOnSeparateFilesGetTheirResult() {
    write("h.h", "#if !__INCLUDE_LEVEL__\nint main() {}\n#endif\n");
    assertThat(text("#if __has_include(<h.h>)\n#include <h.h>\n#endif\n"))
        .isEqualTo("#if 1\n#if !1\nint main() {}\n#endif\n#endif\n");
    assertThat(text("#if __has_include(<h.h>)\n#include <h.h>\n#else\n#endif\n"))
        .isEqualTo("#if 0\n#include <h.h>\n#else\n#endif\n");
  }

  @Test
  void aHeaderThatIncludesItselfWithoutEndIsRefused() {
    write("h.h", "\n#include \"h.h\"\n");
    assertThatThrownBy(() -> inline("#include \"h.h\""))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("h.h:2:", "lack its guard");
  }

  @Test
  void aLineOfTheBundleLeadsBackToItsFile() {
    write("h.h", "/* one\ntwo */\n  int three; // kept short\n");
    InlinedSource inlined = inline("// mine\n#include \"h.h\"\nint last;");
    assertThat(List.of(inlined.place(4), inlined.place(5)))
        .containsExactly(folder.resolve("h.h") + ":3", folder.resolve("a.cpp") + ":3");
    inlined.compact();
    assertThat(inlined.bytes()).asString().isEqualTo("// mine\nint three;\nint last;");
    assertThat(inlined.place(2)).endsWith("h.h:3");
  }

  /** _A and _B stand for macros that only the judge's compiler knows. */
  @Test
  void randomLibrariesPreprocessToTheSameText() {
    UserFolder.needs("gcc");
    Random random = new Random(1);
    StringBuilder source = new StringBuilder();
    for (int library = 0; library < 150; library++) {
      for (int header = 0; header < 5; header++) {
        String name = "h" + library + "_" + header;
        String body = randomLines(random, library, header + 1, 2) + name + "\n";
        write(
            "lib/" + name,
            switch (random.nextInt(4)) {
              case 0 -> "#pragma once\n" + body;
              case 1 -> "#ifndef G" + name + "\n#define G" + name + "\n" + body + "#endif\n";
              case 2 ->
                  "#if !defined(_G"
                      + name
                      + ")\n#define _G"
                      + name
                      + " 1\n"
                      + body
                      + "#endif\nafter\n";
              default -> body;
            });
      }
      source.append(randomLines(random, library, 0, 2)).append(randomLines(random, library, 0, 2));
    }
    write("out/bundle.cpp", text(source.toString()));
    for (String macros : List.of("", "-D_A", "-D_B", "-D_A -D_B")) {
      assertThat(preprocessed(macros + " out/bundle.cpp"))
          .hasSizeGreaterThan(200)
          .isEqualTo(preprocessed(macros + " -Ilib a.cpp"));
    }
  }

  private static String randomLines(Random random, int library, int firstHeader, int depth) {
    List<String> conditions =
        List.of(
            "defined _A",
            "!defined(_B)",
            "LOCAL",
            "defined(M) || _A",
            "!(defined M && _B)",
            "ONLINE_JUDGE");
    StringBuilder text = new StringBuilder();
    for (int lines = random.nextInt(4); lines > 0; lines--) {
      int kind = random.nextInt(8);
      if (kind < 2 && depth > 0) {
        for (String branch :
            List.of("#if ", "#elif ", "#else //").subList(0, 1 + random.nextInt(3))) {
          text.append(branch)
              .append(conditions.get(random.nextInt(conditions.size())))
              .append('\n')
              .append(randomLines(random, library, firstHeader, depth - 1));
        }
        text.append("#endif\n");
      } else if (kind == 2) {
        text.append(random.nextBoolean() ? "#define M\n" : "#undef M\n");
      } else if (firstHeader < 5) {
        text.append("#include <h%s_%s>\n".formatted(library, random.nextInt(firstHeader, 5)));
      }
    }
    return text.toString();
  }

  private List<String> preprocessed(String arguments) {
    UserFolder.Outcome outcome =
        new UserFolder(folder).command(("gcc -E -P -x c -DONLINE_JUDGE " + arguments).split(" +"));
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return List.of(outcome.out().strip().split("\\s+"));
  }
}
