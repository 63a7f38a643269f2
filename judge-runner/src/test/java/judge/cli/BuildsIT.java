package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import judge.files.Folders;
import judge.testing.Desk;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.text.Units;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compiling: languages, limits and the cache. */
class BuildsIT {
  @TempDir Path folder;
  private Desk desk;

  @BeforeEach
  void addALanguageWhoseCompilerKeepsALog() {
    desk =
        new Desk(folder)
            .env("XDG_CACHE_HOME", folder.resolve("cache").toString())
            .addCase("p/1", "", "42\n")
            .write("a.toy", "echo 42\n")
            .write("version", "1");
    desk.write(
        "toyc",
        "#!/bin/sh\nhere=$(dirname \"$0\")\n[ \"$1\" = --version ] && exec cat \"$here/version\"\nprintf x >>\"$here/log\"\n[ -f \"$here/act\" ] && . \"$here/act\"\ncp \"$1\" out\n");
    desk.path("toyc").toFile().setExecutable(true);
    desk.write(
        ".config/judge/languages.yaml",
        "toy:\n  extensions: [toy]\n  compile: ['"
            + desk.path("toyc")
            + "', '{sources}']\n  run: sh {dir}/out\n");
  }

  private String verdict(String source) {
    return Judged.by(desk, "run", "p", "-s", source).verdict();
  }

  @Test
  void aBuildIsReusedUntilItsSourceOrItsCompilersVersionChanges() {
    assertThat(List.of(verdict("a.toy"), verdict("a.toy"), desk.read("log")))
        .containsExactly("AC", "AC", "x");
    desk.write("version", "2");
    assertThat(List.of(verdict("a.toy"), desk.read("log"))).containsExactly("AC", "xx");
    desk.write("a.toy", "echo 43\n");
    assertThat(List.of(verdict("a.toy"), desk.read("log"))).containsExactly("WA", "xxx");
  }

  @Test
  void aDamagedEntryIsBuiltAgain() {
    assertThat(verdict("a.toy")).isEqualTo("AC");
    desk.command("sh", "-c", "for f in cache/judge/entries/*/files/out; do true >$f; done");
    assertThat(List.of(verdict("a.toy"), desk.read("log"))).containsExactly("AC", "xx");
  }

  @Test
  void judgesThatShareACacheBuildOnce() {
    desk.write("act", "echo exit 1 >out; sleep 1");
    Desk.Outcome both =
        desk.command(
            "sh",
            "-c",
            "\"$JUDGE\" run p -s a.toy & first=$!; \"$JUDGE\" run p -s a.toy && wait $first");
    assertThat(both.status()).as("%s", both).isZero();
    assertThat(desk.read("log")).isEqualTo("x");
  }

  @Test
  void theCacheStaysWithinItsBound() {
    desk.env("JUDGE_CACHE_SIZE", "1MiB").write("act", "head -c 700000 /dev/zero >ballast");
    for (int i = 0; i < 3; i++) {
      assertThat(
              Judged.by(desk.write("a.toy", "echo 42 #" + i), "run", "p", "-s", "a.toy").verdict())
          .isEqualTo("AC");
    }
    assertThat(Folders.size(desk.path("cache/judge/entries"))).isBetween(700_000L, Units.MIB);
  }

  @ParameterizedTest
  @CsvSource({"sleep 60, 500ms, wall-clock cap", "yes | head -c 99000000 >&2, 60s, output limit"})
  void aCompilerThatNeverEndsIsACompileError(String act, String time, String words) {
    Judged run =
        Judged.by(desk.write("act", act), "run", "p", "-s", "a.toy", "--compile-time", time);
    assertThat(run.verdict()).isEqualTo("CE");
    assertThat(run.outcome().out()).contains(words).hasSizeLessThan(5000);
  }

  @Test
  void aLocalHeaderIsPartOfTheSourceAndErrorsNameTheUsersFile() {
    Desk.needs("g++");
    desk.write(
            "src/-a b.cpp",
            "#include \"../lib/n.h\"\n#include <cstdio>\nint main() { printf(\"%d\\n\", N); }")
        .write("lib/n.h", "const int N = 42;");
    assertThat(verdict("src/-a b.cpp")).isEqualTo("AC");
    Judged broken =
        Judged.by(desk.write("lib/n.h", "const int M = 42;"), "run", "p", "-s", "src/-a b.cpp");
    assertThat(broken.verdict()).isEqualTo("CE");
    assertThat(broken.outcome().out()).contains(" src/-a b.cpp:3:", "not declared");
    assertThat(broken.status()).isEqualTo(1);
  }

  @Test
  void theSecondProgramToIncludeEverythingGetsItPrecompiledUnlessAMacroComesFirst() {
    Desk.needs("g++");
    String program = "#include <bits/stdc++.h>\nint main() { assert(N == 42); std::cout << 42; }";
    desk.write("a.cpp", program.replace("N", "42"))
        .write("b.cpp", "// second\n" + program.replace("N", "6 * 7"))
        .write("c.cpp", "#define NDEBUG\n" + program.replace("N", "0"));
    Hosts.needsLinux();
    assertThat(List.of(verdict("a.cpp"), verdict("b.cpp"), verdict("c.cpp"))).containsOnly("AC");
    assertThat(desk.path("cache")).isDirectoryRecursivelyContaining("glob:**.gch");
  }

  @Test
  void pythonImportsItsNeighboursAndOneKeyOfALanguageCanBeChanged() {
    Desk.needs("python3");
    desk.write("a.py", "from helper import n\nassert n < 0\nprint(n)")
        .write("helper.py", "n = 42")
        .write("bad.py", "print(")
        .env("PYTHONOPTIMIZE", "1");
    assertThat(Judged.by(desk, "run", "p", "-s", "a.py").said("1"))
        .startsWith("RTE exited with status 1: AssertionError");
    assertThat(verdict("bad.py")).isEqualTo("CE");
    desk.write(".config/judge/languages.yaml", "python:\n  run: python3 -B -O {dir}/{main}");
    assertThat(verdict("a.py")).isEqualTo("AC");
  }

  @Test
  void aMissingCompilerIsNotTheSolutionsFault() {
    Folders.delete(desk.path("toyc"));
    Desk.Outcome run = desk.judge("run", "p", "-s", "a.toy");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("toy is not installed");
    assertThat(run.out()).doesNotContain("CE");
  }
}
