package judge.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.engine.judging.Session;
import judge.model.problem.BuildOptions;
import judge.model.problem.BuildOverrides;
import judge.model.problem.Problem;
import judge.model.problem.SourceRules;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The program that is judged is the one on disk, whichever way it reaches its other files. */
class ImportsIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void addACase() {
    user = new UserFolder(folder).addCase("p/1", "", "42\n");
  }

  private Judged judge(String source, String... options) {
    return Judged.by(
        user,
        Stream.concat(Stream.of("run", "p", "--time", "20s", "-s", source), Stream.of(options))
            .toArray(String[]::new));
  }

  private void expect(String verdict, String source, String... options) {
    Judged run = judge(source, options);
    assertThat(run.verdict()).as("%s", run.outcome()).isEqualTo(verdict);
  }

  /** In the texts, ~ is a new line and @ the user's folder. */
  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          gcc | s/a.c | #include "@/far/k.h"~int main(void) { __builtin_printf("%d", N); } | far/k.h | enum { N = 42 };
          gcc | s/a.c | #include <k.h>~int main(void) { __builtin_printf("%d", N); } | s/k.h | enum { N = 42 };
          gcc | s/a.c | #define S(x) #x~#define T(x) S(x.inc)~#include T(k)~int main(void) { __builtin_printf("%d", N); } | s/k.inc | enum { N = 42 };
          gcc | s/a.c | #define S(x) #x~#include S(../k.inc)~int main(void) { __builtin_printf("%d", N); } | k.inc | enum { N = 42 };
          gcc | s/a.c | int main(void) { __builtin_printf("%d",~#include "my table.txt"~); } | s/my table.txt | 42
          python3 | s/a.py | import sys, helper~print(helper.n) | s/helper.py | n = 42
          python3 | s/a.py | from lib import (x,~  deep)~print(deep.n) | s/lib/deep.py | n = 42
          python3 | s/a.py | import importlib~print(importlib.import_module("hel" + "per").n) | s/helper.py | n = 42
          python3 | s/a.py | import os, sys~sys.path.append(os.path.join(os.path.dirname(__file__), "..", "lib"))~import k~print(k.n) | lib/k.py | n = 42
          python3 | s/a.py | import sys; sys.path.append("../lib"); import k; print(k.n) | lib/k.py | n = 42
          node | s/a.js | console.log(require("../lib").n) | lib/index.js | exports.n = 42
          node | s/a.js | console.log(require("../s/k").n) | s/k.json | {"n": 42}
          node | s/a.mjs | import { n } from "./k.mjs"; console.log(n) | s/k.mjs | export const n = 42
          bash | s/a.sh | . ./lib.sh; echo $n | s/lib.sh | n=42
          bash | s/a.sh | source "$(dirname "$0")/../lib/k.sh"; echo $n | lib/k.sh | n=42
          bash | s/a.sh | source ../k.sh; echo $n | k.sh | n=42
          bash | s/a.sh | cat "$(dirname "$0")/table.txt" | s/table.txt | 42
          python3 | s/a.py | from pathlib import Path~print((Path(__file__).parent / "table.txt").read_text()) | s/table.txt | 42
          python3 | s/a.py | exec("from lib.k import n")~print(n) | s/lib/k.py | n = 42
          node | s/a.js | console.log(+require("fs").readFileSync(__dirname + "/table.txt")) | s/table.txt | 42
          gcc | s/a.c | __asm__(".data; t: .incbin \\"t.txt\\"; .byte 0; .text"); extern char t[]; int main(void) { __builtin_puts(t); } | s/t.txt | 42
          rustc | s/a.rs | mod k; fn main() { println!("{}", k::N); } | s/k/mod.rs | pub const N: i32 = 42;
          java | s/A.java | class A { public static void main(String[] a) { System.out.println(K.N); } } | s/K.java | class K { static final int N = 42; }
          """)
  void aChangeToAnImportedFileIsSeen(
      String program, String source, String text, String imported, String right) {
    UserFolder.needs(program);
    user.write(source, text.replace("~", "\n").replace("@", folder.toString()))
        .write("s/lib/x.py", "");
    user.write(imported, right + "\n");
    expect("AC", source);
    user.write(imported, right.replace("42", "43") + "\n");
    expect("WA", source);
  }

  @Test
  void aProblemsOwnProgramGetsItsHeadersAndKeepsItsFingerprintWhenMoved() {
    UserFolder.needs("gcc");
    List<String> fingerprints = new ArrayList<>();
    for (String place : List.of("here", "else/where", "other")) {
      user.write(
              place + "/gen/g.c",
              "#include <common.h>\n#include \"../params.h\"\n#define LOG \"log\"\nint main(void) { return N + M; }")
          .write(place + "/gen/log", place)
          .write("common/common.h", "#ifndef ONLINE_JUDGE\nenum { M };\n#endif");
      BuildOptions options =
          BuildOptions.DEFAULT
              .withSourcePath(List.of(user.path("common")))
              .withOverrides("c", BuildOverrides.NONE.withMacros(List.of()));
      Map<String, String> headers =
          Map.of("params.h", place.equals("other") ? "enum { N = 1 };" : "enum { N };");
      Problem problem =
          Problem.builder(user.path(place), user.path(place))
              .sources(
                  SourceRules.NONE.withOwn(
                      new SourceRules.OwnPrograms(List.of(), Map.of(), headers, options, Map.of())))
              .build();
      try (Session session =
          new Session(
              user.env("XDG_CACHE_HOME", user.path("cache").toString()).environment(),
              1,
              Sandboxing.NONE)) {
        fingerprints.add(
            session
                .tool(problem, "generator", user.path(place + "/gen/g.c"))
                .program()
                .fingerprint());
      }
    }
    assertThat(fingerprints.get(0))
        .isEqualTo(fingerprints.get(1))
        .isNotEqualTo(fingerprints.get(2));
  }

  @Test
  void aNewFileThatShadowsALibrarysIsSeen() {
    user.write("s/a.c", "#include \"k.h\"\nint main(void) { __builtin_printf(\"%d\", N); }")
        .write("lib/k.h", "#include <deep/n>")
        .write("lib/deep/n", "enum { N = 42 };");
    expect("AC", "s/a.c", "--source-path", "lib");
    user.write("s/k.h", "enum { N = 43 };");
    expect("WA", "s/a.c", "--source-path", "lib");
  }

  @Test
  void aFileBesideTheSourceDoesNotHideASystemHeader() {
    user.write(
            "a.c",
            "#include <stdio.h>\n#include \"stddef.h\"\nint main(void) { printf(\"%d\", N); }")
        .write("stddef.h", "enum { N = 42 };");
    expect("AC", "a.c");
  }

  @Test
  void aUsersOwnCompileLineIsRebuiltExactlyWhenAHeaderChanges() {
    UserFolder.needs("gcc");
    user.write(
            "cc.sh",
            "#!/bin/sh\n[ \"$1\" = --version ] || printf x >>\"${0%/*}/log\"\nexec gcc -o program \"$1\"\n")
        .write(
            ".config/judge/languages.yaml",
            "c:\n  compile: ['" + user.path("cc.sh") + "', '{sources}']\n  version: gcc --version")
        .write(
            "s/a.c",
            "#include <near.h>\n#include \""
                + user.path("far.h")
                + "\"\nint main(void) { __builtin_printf(\"%d\", A + B); }")
        .write("s/near.h", "enum { A = 40 };")
        .write("far.h", "enum { B = 2 };");
    user.path("cc.sh").toFile().setExecutable(true);
    expect("AC", "s/a.c");
    expect("AC", "s/a.c");
    assertThat(user.read("log")).isEqualTo("x");
    user.write("far.h", "enum { B = 3 };");
    expect("WA", "s/a.c");
    expect("WA", "s/a.c");
    assertThat(user.read("log")).isEqualTo("xx");
  }

  @Test
  void pythonFindsPackagesOnTheSourcePath() {
    UserFolder.needs("python3");
    user.write("a.py", "from pack import *\nprint(n)")
        .write("lib/pack/__init__.py", "from .inner import n")
        .write("lib/pack/inner.py", "n = 42");
    expect("AC", "a.py", "--source-path", "lib");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ann.py | print(42) | bob.py | print(43)",
        "ann.sh | echo 42 | bob.py | print(43)",
        "ann.c | int main(void) {} | bob.c | int main(void) { return 1; }",
        "Ann.java | public class Ann { public static void main(String[] a) {} } | Bob.java | class Bob { public static void main(String[] a) {} }"
      })
  void aFolderWithTwoProgramsIsRefusedNamingBoth(
      String one, String text, String other, String otherText) {
    UserFolder.Outcome run =
        user.write("s/" + one, text).write("s/" + other, otherText).judge("run", "p", "-s", "s");
    assertThat(run.status()).as("%s", run).isEqualTo(2);
    assertThat(run.err()).contains(one, other);
  }

  @Test
  void aFolderStartsAtItsMainFileOrTheOneThatImportsTheRest() {
    user.write("s/ann.sh", "n=42").write("s/bob.sh", ". ./ann.sh; echo $n");
    expect("AC", "s");
    user.write("s/main.sh", "echo 43");
    expect("WA", "s");
  }

  @Test
  void aSourceInAnotherLanguageIsNamedAsLeftOutUnlessItIsTheMainFile() {
    user.write("s/ann.sh", "n=42").write("s/bob.sh", ". ./ann.sh; echo $n");
    user.write("s/cy.c", "int main(void) {}");
    assertThat(judge("s").outcome().toString()).contains("built as Shell, without s/cy.c");

    user.write("t/main.sh", "echo 42").write("t/a.c", "").write("t/b.c", "");
    expect("AC", "t");
  }

  @Test
  void aScriptThatPrefersALocalInputStillReadsItsCase() {
    user.write("s/input.txt", "43\n")
        .write("s/a.sh", "if [ -f \"${0%/*}/input.txt\" ]; then echo 43; else echo 42; fi");

    expect("AC", "s/a.sh");
  }

  @Test
  void theSandboxShowsTheFilesBesideASourceButNotTheAnswers() {
    Hosts.needsSandbox();
    user.write("p/k.h", "enum { N = 42 };")
        .write("p/a.c", "#include <k.h>\nint main(void) { __builtin_printf(\"%d\", N); }");
    expect("AC", "p/a.c", "--sandbox");
    user.write("p/k.h", "enum { N =\n#include \"1.ans\"\n};");
    expect("CE", "p/a.c", "--sandbox");
    expect("CE", "p", "--sandbox");
  }
}
