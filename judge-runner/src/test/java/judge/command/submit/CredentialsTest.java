package judge.command.submit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.command.profile.JudgeSettings;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CredentialsTest {
  @TempDir Path home;

  private Path write(String name, String text) {
    AtomicFile.write(home.resolve(name), text);
    return home.resolve(name);
  }

  private Destination destination(String judge, String problem, Map<String, String> environment) {
    JudgeSettings settings = JudgeSettings.load(judge, home.resolve("judges.yaml"));
    return new Destination(
        new UserSettings(settings, UserFolder.atHome(home, environment)), problem, null, null);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "machine a.test login team1 password \"#p\\\"w\"",
        "\uFEFF# mine\r\n\r\nMachine A.Test\r\n\tLogin team1\r\n\tPassword #p\"w\r\n",
        "machine b.test login x password machine\nmacdef init\nmachine a.test\n\nmachine a.test user team1 password #p\"w # note",
        "machine b.test auth oauth login x password two words\nmachine a.test login team1 password #p\"w\nmachine c.test token",
        "default login x password y\nmachine a.test password #p\"w account z login team1"
      })
  void readsNetrcAsPeopleWriteIt(String text) {
    assertThat(Netrc.account(write(".netrc", text), "a.test", ""))
        .get()
        .extracting(Account::user, Account::secret)
        .containsExactly("team1", "#p\"w");
  }

  @ParameterizedTest
  @CsvSource({
    ".netrc, machine open.kattis.com|login me password my s3cret, .netrc:2: expected machine",
    ".netrc, |machine open.kattis.com password s3cret, .netrc:2: the entry for open.kattis.com needs both",
    ".kattisrc, [user]|s3cret, .kattisrc:2: expected 'key: value'",
    ".kattisrc, [user]|token: s3cret, .kattisrc:2: [user] needs a username",
    ".kattisrc, [kattis]|loginurl: https://me:s3cret@a.test/, .kattisrc:2: credentials belong in .netrc",
    "judges.yaml, kattis:|  url: ftp://a.test/s3cret, judges.yaml:2: url: not a web address"
  })
  void aBadFileIsNamedButNotQuoted(String name, String text, String message) {
    write(name, text.replace('|', '\n'));
    assertThatThrownBy(() -> destination("kattis", "hello", Map.of()).user())
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("s3cret");
  }

  @Test
  void theEnvironmentComesBeforeNetrcOrPicksItsEntry() {
    write(
        ".netrc",
        "machine onlinejudge.org login one password x\nmachine onlinejudge.org login two password y");
    assertThat(destination("uva", "1", Map.of()).user()).get().asString().startsWith("one (from ");
    assertThat(destination("uva", "1", Map.of("JUDGE_UVA_USER", "two")).user())
        .get()
        .asString()
        .startsWith("two (from ");
    assertThat(
            destination("uva", "1", Map.of("JUDGE_UVA_USER", "me", "JUDGE_UVA_PASSWORD", "z"))
                .user())
        .contains("me (from JUDGE_UVA_PASSWORD)");
    assertThat(destination("hdu", "1", Map.of()).user()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"uva", "hdu", "kattis"})
  void credentialsGoOverHttpsUnlessTheUserSaysOtherwise(String judge) {
    assertThat(destination(judge, "1", Map.of()).site()).hasScheme("https");
  }

  @Test
  void kattisrcNamesTheSiteAndKeepsToIt() {
    Path file =
        write(".kattisrc", "[kattis]\nhostname: a.test\nsubmissionurl: http://a.test/submit");
    URI site = destination("kattis", "hello", Map.of()).site();
    assertThat(site).hasToString("https://a.test/");
    assertThatThrownBy(() -> new Kattisrc(List.of(file)).endpoints(site))
        .hasMessageContaining(".kattisrc:3: submissionurl must be on https://a.test");
  }

  @ParameterizedTest
  @CsvSource({"hdu, 1885&user=x", "kattis, https://a.test/", "poj, ../x"})
  void aProblemIdCannotBeAnAddress(String judge, String id) {
    assertThatThrownBy(() -> destination(judge, id, Map.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("is not a problem id on " + judge);
  }

  @Test
  void theDefaultEntryOfNetrcIsForNoJudge() {
    assertThat(Netrc.account(write(".netrc", "default login team1 password x"), "a.test", ""))
        .isEmpty();
  }
}
