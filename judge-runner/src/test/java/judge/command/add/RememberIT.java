package judge.command.add;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code judge run --remember}. */
class RememberIT {
  @TempDir Path folder;

  private UserFolder problem(String index) {
    return new UserFolder(folder)
        .write("p/cases.yaml", index.replace("|", "\n"))
        .write("p/a.sh", "echo yes 1.0004\n")
        .write("p/never.sh", "exit 1\n")
        .write("my tools/first word.sh", "read word rest <$3; [ \"$word\" = \"$1\" ]\n")
        .addCase("p/1", "1\n", "YES 1.0\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "# Mine.;                              --ignore-case --tolerance 1e-3;              0",
        "checker: never.sh|cases: [1];         --ignore-case --tolerance 0.001;             0",
        "tolerance: 1e-3|ignore-case: true;    --compare exact;                             1",
        "checker:|- never.sh|title: x;         --checker \"'my tools/first word.sh' yes\";  0",
        "{limits: {time: 3s}};                 --time 7s --memory 99MiB --compare none;     0",
        "languages:|  sh:|    time: 9s;     --time 7s --spec 'n' --as uva;               1"
      })
  void aLaterRunJudgesAsThisOneDid(String index, String options, int status) {
    UserFolder user = problem(index);

    String first = expect(status, user, "run p -s p/a.sh --remember " + options).out();
    String later = expect(status, user, "run p -s p/a.sh").out();

    assertThat(later.lines().findFirst()).isEqualTo(first.lines().findFirst());
    assertThat(first).doesNotContain("--remember");
  }

  @Test
  void whatTheUserWroteStaysAsItWas() {
    UserFolder user =
        problem("\ufeff# é\r|limits:\r|  time: 1s  # tight\r|cases:\r|  - name: 1\r|");

    expect(1, user, "run p -s p/a.sh --time 5s --memory 64MiB --ignore-case --remember");

    assertThat(user.read("p/cases.yaml"))
        .isEqualTo(
            "\ufeff# é\r\nlimits:\r\n  time: 5s  # tight\r\n  memory: 64MiB\r\nignore-case: true\r\ncases:\r\n  - name: 1\r\n");
  }

  @Test
  void aPlainFolderGetsACasesYamlThatHoldsForEverySource() {
    UserFolder user =
        new UserFolder(folder)
            .write("a.sh", "echo no\n")
            .write("b.sh", "echo No\n")
            .addCase("1", "1\n", "NO\n");

    expect(0, user, "a.sh --ignore-case --remember");

    expect(0, user, "b.sh");
    assertThat(user.read("cases.yaml")).isEqualTo("ignore-case: true\n");
  }

  @Test
  void whatCannotBeStoredChangesNothing() {
    UserFolder user =
        problem("manager: never.sh|")
            .write("q/problem.yaml", "name: Q\n")
            .addCase("q/data/secret/1", "1\n", "1\n");

    assertThat(expect(2, user, "run p -s p/a.sh --remember").err()).contains("nothing to store");
    assertThat(expect(2, user, "run p -s p/a.sh --interactor p/never.sh --remember").err())
        .contains("nothing was remembered");
    assertThat(expect(2, user, "run q -s p/a.sh --time 1s --remember").err()).contains("package");
    assertThat(user.read("p/cases.yaml")).isEqualTo("manager: never.sh\n");
  }
}
