package judge.command.profile;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProfileIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeAProblem() {
    UserFolder.needs("g++");
    user = new UserFolder(folder).addCase("1", "5000000000\n", "5000000001\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.c", "a.cpp"})
  void whatAWindowsJudgeAcceptsRunsAsThatJudge(String source) {
    user.write(
        source,
        """
        #include <stdio.h>
        int main() {
          char line[99], text[99];
          unsigned __int64 n;
          gets(line);
          sscanf(line, "%I64u", &n);
          sprintf(text, "%%I64d%3I64u", n + 1);
          return sscanf(text + 5, "%I64u", &n) != 1 || printf("%I64u\\n", n) != 11;
        }
        """);
    assertThat(expect(0, user, "run " + source + " --as hdu -v").err())
        .contains("as hdu, G", "not matched here: its Windows compiler");
  }

  @Test
  void theProblemNamesItsJudgeAndTheOptionWins() {
    user.write(
            "a.cpp", "#include <cstdio>\nint main() { if constexpr (true) puts(\"5000000001\"); }")
        .write("cases.yaml", "as: uva");
    assertThat(expect(1, user, "run").out()).contains("CE");
    expect(0, user, "run --as atcoder");
    assertThat(expect(1, user, "submit --to uva --id 1 --dry-run").err())
        .contains("for uva, C++11 (GCC 5.3.0)", "a.cpp:2:");
    assertThat(expect(2, user.write("cases.yaml", "as: nowhere"), "run").err())
        .contains("cases.yaml: as: unknown judge 'nowhere'");
  }

  @Test
  void kattisDoesNotDefineOnlineJudge() {
    user.write(
        "a.c",
        "#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE\nfreopen(\"out\", \"w\", stdout);\n#endif\nputs(\"5000000001\"); return 0; }\n");
    expect(0, user, "run --as uva");
    assertThat(expect(1, user, "submit --to kattis --id a --dry-run").out()).contains("WA");
  }

  @Test
  void theStackIsTheJudges() {
    user.write(
            "a.c",
            "#include <stdio.h>\nint main(void) { volatile char deep[4 << 20]; deep[0] = 0; puts(\"5000000001\"); return deep[0]; }\n")
        .write(".config/judge/judges.yaml", "shallow: {stack: 1MiB}");
    assertThat(expect(1, user, "run --as shallow").out()).contains("RTE");
    expect(0, user, "run --as shallow --stack 8MiB");
  }

  @Test
  void anOldPythonIsSaidNotToBeMatched() {
    UserFolder.needs("python3");
    assertThat(expect(0, user.write("a.py", "print(int(input()) + 1)"), "run --as uva -v").err())
        .contains("not matched here: Python 3.5");
  }

  @ParameterizedTest
  @CsvSource({
    "codeforces, '', 0",
    "atcoder, '', 0",
    "club, '', 1",
    "codeforces, ', stack: 64MiB', 1"
  })
  void aProblemOfOneSiteGetsThatSitesStack(
      String site, String own, int status, @TempDir Path deep) {
    UserFolder.needs("gcc");
    UserFolder contestant =
        new UserFolder(deep)
            .write(
                "cases.yaml",
                "submit: {" + site + ": 1A}\nlimits: {time: 20s, memory: 512MiB" + own + "}\n")
            .write(
                "a.c",
                "int f(int n) { volatile char pad[1 << 20]; pad[n] = 0; return n ? f(n - 1) + pad[n] : 0; }\nint main() { return f(190); }\n")
            .addCase("1", "", "");

    assertThat(Sums.expect(status, contestant, "a.c").out()).contains(status == 0 ? "AC" : "RTE");
  }
}
