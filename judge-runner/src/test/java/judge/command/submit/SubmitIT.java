package judge.command.submit;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import judge.testing.UserFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    fake.environment("kattis").forEach(user::env);
    fake.asUva().asHdu();
    // The first clipboard program that is tried, so that the real clipboard is left alone.
    user.write("bin/pbcopy", "#!/bin/sh\ncat >'" + user.path("clipboard") + "'\n")
        .env("PATH", user.path("bin") + File.pathSeparator + System.getenv("PATH"))
        .env("no_proxy", "*");
    assertThat(user.path("bin/pbcopy").toFile().setExecutable(true)).isTrue();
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
    Path shipped = UserFolder.CHECKOUT.resolve("cases/" + problem);
    Path solver = UserFolder.CHECKOUT.resolve("solver-" + problem + "/src/main/java/Main.java");
    // The shipped ids and solver, but only the sample: other tests judge the rest.
    String ids =
        Files.readString(shipped.resolve("cases.yaml"))
            .replaceFirst("(?s).*\n(submit:[^\n]*).*", "$1");
    user.write(problem + "/cases.yaml", ids)
        .addCase(
            problem + "/sample",
            Files.readString(shipped.resolve("sample.in")),
            Files.readString(shipped.resolve("sample.ans")));
    UserFolder.Outcome outcome =
        user.judge("submit", problem, "-s", solver.toString(), "--to", judge, "--yes");
    assertThat(outcome.status()).as("%s", outcome).isZero();
    assertThat(outcome.out()).contains("AC " + problem + ":", verdict + "\n" + fake.url());
    assertThat(outcome.err()).contains("has not been tried against the live site");
    return Files.readString(solver);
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
  void aCppSolutionWithALibraryGoesFromThisFolderToItsVerdict() {
    UserFolder.needs("g++");
    user.write(
            "lib/io/echo.hpp",
            "#pragma once\n#include <cstdio>\ninline void echo() { std::printf(\"%c\\n\", std::getchar()); }\n")
        .write("p/a.cpp", "#include <io/echo.hpp>\nint main() { echo(); }\n")
        .write("p/cases.yaml", "submit: {uva: 321}")
        .addCase("p/1", "7\n", "7\n");
    UserFolder inProblem = new UserFolder(user.path("p")).env("no_proxy", "*");
    fake.environment("uva").forEach(inProblem::env);
    assertThat(expect(0, inProblem, "submit --source-path ../lib --yes").out())
        .contains("language C++11 (GCC 5.3.0)", "AC uva 321");
    UserFolder judge =
        new UserFolder(user.path("judge"))
            .write("sent.cpp", fake.form(FakeJudge.UVA_SUBMIT).get("code"));
    UserFolder.Outcome alone =
        judge.command("sh", "-c", "g++ -std=c++11 -o sent sent.cpp && echo 8 | ./sent");
    assertThat(alone).isEqualTo(new UserFolder.Outcome(0, "8\n", ""));
  }

  @Test
  void theRerunLineOfAFailedBundleRunsTheBundle() {
    user.write("echo.py", "import helper # 注".getBytes(Charset.forName("GBK")))
        .write("lib/helper.py", "print('注')".getBytes(Charset.forName("GBK")));
    String out = submitEcho("--to", "uva", "--source-path", "lib", "--encoding", "GBK").out();
    String rerun = out.replaceFirst("(?s).*judge (run [^\n]*).*", "$1");
    assertThat(rerun).contains("--as uva").doesNotContain("--encoding", "--source-path");
    user.write("echo.py", ECHO);
    assertThat(expect(1, user, rerun).out()).contains("WA", "注");
  }

  @Test
  void forceSendsWhatOnlyTheJudgeMayCompileButNotWhatLacksALocalHeader() {
    UserFolder.needs("gcc");
    user.write("a.c", "#include \"gone.h\"\n");
    expect(1, user, "submit echo a.c --to uva --yes --force");
    user.write("a.c", "#include <judges_own.h>\n");
    expect(1, user, "submit echo a.c --to uva --yes");
    assertThat(fake.requests()).isEmpty();
    expect(0, user, "submit echo a.c --to uva --yes --force");
    assertThat(fake.form(FakeJudge.UVA_SUBMIT)).containsEntry("code", user.read("a.c"));
  }

  @Test
  void theOutputDoesNotReplaceTheCredentials() {
    user.write("netrc", "default login a password b")
        .env("NETRC", "netrc")
        .env("JUDGE_UVA_PASSWORD", "")
        .env("JUDGE_UVA_USER", "");
    assertThat(expect(2, user, "submit echo echo.py --to uva --dry-run -o netrc").err())
        .contains("may not replace it");
    assertThat(user.read("netrc")).isEqualTo("default login a password b");
  }

  @Test
  void aPartialScoreIsNotAPlainAc() {
    fake.onPost("/login", ok());
    fake.onPost("/submit", ok("Submission ID: 900"));
    fake.onGet(
        "/submissions/900?json",
        ok(
            "{\"status_id\":16,\"row_html\":\"<tr><td data-type='status'><span>Accepted (30)</span></td></tr>\"}"));
    assertThat(submitEcho("--to", "kattis", "--id", "echo", "--yes").out())
        .contains("\nAC with score 30, kattis echo: Accepted (30), submission 900");
  }

  @ParameterizedTest
  @CsvSource({
    "codeforces, 1234B1, https://codeforces.com/contest/1234/submit/B1",
    "codeforces, 102001A, https://codeforces.com/gym/102001/submit/A",
    "atcoder, abc300_a, https://atcoder.jp/contests/abc300/submit?taskScreenName=abc300_a",
    "atcoder, abc042:arc058_a, https://atcoder.jp/contests/abc042/submit?taskScreenName=arc058_a",
    "cses, 1068, https://cses.fi/problemset/submit/1068/"
  })
  void aJudgeThatBlocksScriptsGetsTheClipboardAndItsPage(String judge, String id, String page) {
    user.write("echo.sh", "cat\n");
    assertThat(expect(0, user, "submit echo echo.sh --to " + judge + " --id " + id).out())
        .contains("page " + page + "\n", "is on the clipboard");
    assertThat(user.read("clipboard")).isEqualTo("cat\n");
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
