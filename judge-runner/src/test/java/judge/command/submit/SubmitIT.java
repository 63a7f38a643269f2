package judge.command.submit;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import judge.testing.UserFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmitIT {
  private static final String ECHO = "print(input())\n";

  @TempDir Path folder;
  private final FakeJudge fake = new FakeJudge();
  private UserFolder user;

  @BeforeEach
  void pointEveryClientAtTheFake() {
    user =
        new UserFolder(folder)
            .addCase("echo/one", "1\n", "1\n")
            .write("echo/cases.yaml", "submit: {uva: 321, poj: 1137}")
            .write("echo.py", ECHO);
    fake.environment("uva").forEach(user::env);
    fake.environment("hdu").forEach(user::env);
    fake.asUva().asHdu();
  }

  @AfterEach
  void stopServer() {
    fake.close();
  }

  private UserFolder.Outcome submitEcho(String... options) {
    UserFolder.needs("python3");
    Stream<String> words =
        Stream.concat(Stream.of("submit", "echo", "-s", "echo.py"), Stream.of(options));
    UserFolder.Outcome outcome = user.judge(words.toArray(String[]::new));
    assertThat(outcome.toString()).doesNotContain("s3cret");
    return outcome;
  }

  private String submitSolver(String problem, String judge, String verdict) throws IOException {
    UserFolder.Outcome outcome =
        user.judge(
            "submit",
            UserFolder.CHECKOUT.resolve("cases/" + problem).toString(),
            "--to",
            judge,
            "--yes");
    assertThat(outcome.status()).as("%s", outcome).isZero();
    assertThat(outcome.out()).contains("AC " + problem + ":", verdict + "\n" + fake.url());
    assertThat(outcome.err()).contains("has not been tried against the live site");
    return Files.readString(
        UserFolder.CHECKOUT.resolve("solver-" + problem + "/src/main/java/Main.java"));
  }

  @Test
  void villaReachesUvaByteForByte() throws IOException {
    String solver = submitSolver("villa", "uva", "AC uva 321: Accepted (120 ms), submission 900");
    assertThat(fake.form(FakeJudge.UVA_SUBMIT)).containsEntry("code", solver);
  }

  @Test
  void keytaskReachesHduByteForByte() throws IOException {
    String solver =
        submitSolver("keytask", "hdu", "AC hdu 1885: Accepted (15MS, 1400K), submission 900");
    assertThat(fake.hduSource()).isEqualTo(solver);
  }

  @Test
  void neitherADryRunNorAnUnconfirmedOneTouchesTheNetwork() {
    UserFolder.Outcome dry = submitEcho("--to", "uva", "--dry-run", "--yes");
    assertThat(dry.status()).isZero();
    assertThat(dry.out())
        .contains("echo.py, 15 bytes", fake.url() + "/, problem 321", "team1", "nothing was sent");
    UserFolder.Outcome unconfirmed = submitEcho("--to", "uva");
    assertThat(unconfirmed.status()).isEqualTo(2);
    assertThat(unconfirmed.err()).contains("no terminal", "--yes");
    assertThat(fake.requests()).isEmpty();
  }

  @Test
  void aLocalFailureStopsItUnlessForced() {
    user.write("echo.py", "print(2)\n");
    assertThat(submitEcho("--to", "uva", "--yes").status()).isEqualTo(1);
    assertThat(fake.requests()).isEmpty();

    fake.uvaVerdict(30);
    fake.onGet(
        "/index.php?option=com_onlinejudge&Itemid=9&page=show_compilationerror&submission=900",
        ok("<pre>bad \u001b[2J</pre>"));
    UserFolder.Outcome forced = submitEcho("--to", "uva", "--yes", "--force");
    assertThat(forced.status()).isEqualTo(1);
    assertThat(forced.out()).contains("bad \\x1b[2J\nCE uva 321");
  }

  @Test
  void aSitesFailureDoesNotLookLikeARejection() {
    fake.uvaVerdict(20);
    UserFolder.Outcome queued = submitEcho("--to", "uva", "--yes", "--wait", "1ms");
    assertThat(queued.status()).isEqualTo(3);
    assertThat(queued.err()).contains("no verdict yet", "Submission 900 arrived");

    fake.onPost(FakeJudge.UVA_LOGIN, ok("<form id=mod_loginform></form>"));
    UserFolder.Outcome refused = submitEcho("--to", "uva", "--yes");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("wrong user name or password");
  }

  @Test
  void withoutAClientOrBehindACaptchaTheUserGetsTheFileAndThePage() throws IOException {
    UserFolder.Outcome noClient = submitEcho("--to", "poj", "--dry-run");
    assertThat(noClient.status()).isZero();
    assertThat(noClient.out()).contains("http://poj.org/submit?problem_id=1137");
    assertThat(Path.of(noClient.out().replaceFirst("(?s).*  file ([^\n]*).*", "$1")))
        .hasContent(ECHO);

    fake.onGet("/", ok("<div class=cf-turnstile></div>"));
    UserFolder.Outcome blocked = submitEcho("--to", "uva", "--yes", "-o", "paste.py");
    assertThat(blocked.status()).isEqualTo(3);
    assertThat(blocked.out()).contains("file paste.py", "page " + fake.url() + "/index.php");
    assertThat(user.read("paste.py")).isEqualTo(ECHO);
    assertThat(fake.requests()).hasSize(1);
  }
}
