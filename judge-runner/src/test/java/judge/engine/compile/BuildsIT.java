package judge.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compiling: languages, limits and the cache. */
class BuildsIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void addALanguageWhoseCompilerKeepsALog() {
    user =
        new UserFolder(folder)
            .env("XDG_CACHE_HOME", folder.resolve("cache").toString())
            .addCase("p/1", "", "42\n")
            .write("a.toy", "echo 42\n")
            .write("version", "1");
    user.write(
        "toyc",
        "#!/bin/sh\nhere=$(dirname \"$0\")\n[ \"$1\" = --version ] && exec cat \"$here/version\"\nprintf x >>\"$here/log\"\n[ -f \"$here/act\" ] && . \"$here/act\"\ncp \"$1\" out\n");
    user.path("toyc").toFile().setExecutable(true);
    user.write(
        ".config/judge/languages.yaml",
        "toy:\n  extensions: [toy]\n  compile: ['"
            + user.path("toyc")
            + "', '{sources}']\n  run: sh {dir}/out\n");
  }

  private String verdict(String source) {
    return Judged.by(user, "run", "p", "-s", source).verdict();
  }

  @Test
  void aBuildIsReusedUntilItsSourceOrItsCompilersVersionChanges() {
    assertThat(List.of(verdict("a.toy"), verdict("a.toy"), user.read("log")))
        .containsExactly("AC", "AC", "x");
    user.write("version", "2");
    assertThat(List.of(verdict("a.toy"), user.read("log"))).containsExactly("AC", "xx");
    user.write("a.toy", "echo 43\n");
    assertThat(List.of(verdict("a.toy"), user.read("log"))).containsExactly("WA", "xxx");
  }

  @Test
  void aDamagedEntryIsBuiltAgain() {
    assertThat(verdict("a.toy")).isEqualTo("AC");
    user.command("sh", "-c", "for f in cache/judge/entries/*/files/out; do true >$f; done");
    assertThat(List.of(verdict("a.toy"), user.read("log"))).containsExactly("AC", "xx");
  }

  @Test
  void judgesThatShareACacheBuildOnce() {
    user.write("act", "echo exit 1 >out; sleep 1");
    UserFolder.Outcome both =
        user.command(
            "sh",
            "-c",
            "\"$JUDGE\" run p -s a.toy & first=$!; \"$JUDGE\" run p -s a.toy && wait $first");
    assertThat(both.status()).as("%s", both).isZero();
    assertThat(user.read("log")).isEqualTo("x");
  }

  @Test
  void theCacheStaysWithinItsBound() {
    user.env("JUDGE_CACHE_SIZE", "1MiB").write("act", "head -c 700000 /dev/zero >ballast");
    for (int i = 0; i < 3; i++) {
      assertThat(
              Judged.by(user.write("a.toy", "echo 42 #" + i), "run", "p", "-s", "a.toy").verdict())
          .isEqualTo("AC");
    }
    assertThat(Folders.size(user.path("cache/judge/entries"))).isBetween(700_000L, Units.MIB);
  }

  @ParameterizedTest
  @CsvSource({"sleep 60, 500ms, wall-clock cap", "yes | head -c 99000000 >&2, 60s, output limit"})
  void aCompilerThatNeverEndsIsACompileError(String act, String time, String words) {
    Judged run =
        Judged.by(user.write("act", act), "run", "p", "-s", "a.toy", "--compile-time", time);
    assertThat(run.verdict()).isEqualTo("CE");
    assertThat(run.outcome().out()).contains(words).hasSizeLessThan(5000);
  }

  @Test
  void aLocalHeaderIsPartOfTheSourceAndErrorsNameTheUsersFile() {
    UserFolder.needs("g++");
    user.write(
            "src/-a b.cpp",
            "#include \"../lib/n.h\"\n#include <cstdio>\nint main() { printf(\"%d\\n\", N); }")
        .write("lib/n.h", "const int N = 42;");
    assertThat(verdict("src/-a b.cpp")).isEqualTo("AC");
    Judged broken =
        Judged.by(user.write("lib/n.h", "const int M = 42;"), "run", "p", "-s", "src/-a b.cpp");
    assertThat(broken.verdict()).isEqualTo("CE");
    assertThat(broken.outcome().out()).contains(" src/-a b.cpp:3:", "not declared");
    assertThat(broken.status()).isEqualTo(1);
  }

  @Test
  void aHeaderIsPrecompiledInTheBackgroundAndUsedUnlessAMacroComesFirst() {
    UserFolder.needs("g++");
    // Any header is precompiled in the same way, and this one takes no time.
    user.write(".config/judge/languages.yaml", "cpp:\n  precompile: cassert");
    String program = "#include <cassert>\nint main() { assert(N == 42); __builtin_puts(\"42\"); }";
    user.write("a.cpp", program.replace("N", "42"))
        .write("b.cpp", "// second\n" + program.replace("N", "6 * 7"))
        .write("c.cpp", "#define NDEBUG\n" + program.replace("N", "0"));
    Hosts.needsLinux();
    assertThat(verdict("a.cpp")).isEqualTo("AC");
    UserFolder.await(
        "the background job",
        () ->
            Folders.list(user.path("cache/judge/background")).stream()
                .anyMatch(job -> FileNames.base(job).matches("\\p{XDigit}+")));
    assertThat(List.of(verdict("b.cpp"), verdict("c.cpp"))).containsOnly("AC");
    assertThat(user.path("cache")).isDirectoryRecursivelyContaining("glob:**.gch");
  }

  @Test
  void pythonImportsItsNeighboursAndOneKeyOfALanguageCanBeChanged() {
    UserFolder.needs("python3");
    user.write("a.py", "from helper import n\nassert n < 0\nprint(n)")
        .write("helper.py", "n = 42")
        .write("bad.py", "print(")
        .env("PYTHONOPTIMIZE", "1");
    assertThat(Judged.by(user, "run", "p", "-s", "a.py").said("1"))
        .startsWith("RTE exited with status 1: AssertionError");
    assertThat(verdict("bad.py")).isEqualTo("CE");
    user.write(".config/judge/languages.yaml", "python:\n  run: python3 -B -O {dir}/{main}");
    assertThat(verdict("a.py")).isEqualTo("AC");
  }

  @ParameterizedTest
  @CsvSource({
    "exec /no/such/compiler, /no/such/compiler",
    "echo no licence >&2; exit 1, no licence"
  })
  void aCompilerThatCannotStartIsNotTheSolutionsFault(String act, String words) {
    user.write(
        ".config/judge/languages.yaml",
        user.read(".config/judge/languages.yaml") + "  empty: ':'\n");
    UserFolder.Outcome run = user.write("act", act).judge("run", "p", "-s", "a.toy");
    assertThat(run.status()).as("%s", run).isEqualTo(3);
    assertThat(run.err()).contains("cannot start", words);
    assertThat(run.out()).doesNotContain("CE");
  }

  @Test
  void theTableAsFirstReleasedStillServesAsAUsersOwn() {
    UserFolder.needs("python3");
    user.write(
            ".config/judge/languages.yaml", TextFiles.resource("/judge/compile/languages-1.0.yaml"))
        .write("a.c", "#include \"n.h\"\nint main(void) { __builtin_printf(\"%d\", N); }")
        .write("n.h", "#include <m.h>")
        .write("m.h", "enum { N = 42 };")
        .write("a.py", "import helper\nprint(helper.n)")
        .write("helper.py", "n = 42");
    assertThat(List.of(verdict("a.c"), verdict("a.py"))).containsOnly("AC");
    user.write("m.h", "enum { N = 43 };");
    assertThat(verdict("a.c")).isEqualTo("WA");
  }

  @Test
  void aMissingCompilerIsNotTheSolutionsFault() {
    Folders.delete(user.path("toyc"));
    UserFolder.Outcome run = user.judge("run", "p", "-s", "a.toy");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("toy is not installed");
    assertThat(run.out()).doesNotContain("CE");
  }
}
