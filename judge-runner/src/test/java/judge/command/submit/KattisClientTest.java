package judge.command.submit;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.command.submit.SiteFailureException.Kind.BLOCKED;
import static judge.command.submit.SiteFailureException.Kind.CHANGED_PAGE;
import static judge.command.submit.SiteFailureException.Kind.MAY_HAVE_ARRIVED;
import static judge.command.submit.SiteFailureException.Kind.NO_ANSWER;
import static judge.command.submit.SiteFailureException.Kind.RATE_LIMIT;
import static judge.command.submit.SiteFailureException.Kind.SESSION_EXPIRED;
import static judge.command.submit.SiteFailureException.Kind.UNKNOWN_PROBLEM;
import static judge.command.submit.SiteFailureException.Kind.WRONG_PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.stubbing.Scenario;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.util.List;
import java.util.Map;
import judge.command.bundle.Bundle;
import judge.model.problem.Verdict;
import judge.support.files.AtomicFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KattisClientTest extends ClientFixture {
  private static final String STATE = "/submissions/900?json";

  KattisClientTest() {
    super("kattis", "hello");
    fake.onPost("/login", ok("Login successful").withHeader("Set-Cookie", "session=2"));
    fake.onPost("/submit", ok("Submission received.<br />Submission ID: 900."));
    state(16);
  }

  private void state(int id) {
    fake.onGet(
        STATE,
        okJson(
            "{\"status_id\":%s,\"row_html\":\"<tr><td data-type='cpu'>0.12&nbsp;s</td></tr>\",\"feedback_html\":\"<h3>Output</h3><pre>; expected</pre>\"}"
                .formatted(id)));
  }

  @Test
  void goesFromKattisrcToVerdict() {
    environment.clear();
    AtomicFile.write(
        home.resolve(".kattisrc"),
        "\uFEFF# Mine\r\n\r\n[User]\r\nUserName: team1\r\ntoken = a:b=c\r\n[kattis]\r\nloginurl: URL/login\r\nsubmissionurl: URL/submit\r\nsubmissionsurl: URL/submissions/\r\n"
            .replace("URL", fake.url()));

    assertThat(submit().judgement())
        .isEqualTo(new Judgement(Verdict.AC, "Accepted").using("0.12 s"));

    assertThat(fake.form("/login"))
        .isEqualTo(Map.of("user", "team1", "token", "a:b=c", "script", "true"));
    LoggedRequest sent = fake.posts("/submit").get(0);
    assertThat(sent.getHeader("Cookie")).isEqualTo("session=2");
    assertThat(sent.getPart("sub_file[]").getBody().asBytes()).isEqualTo(BUNDLE.bytes());
    assertThat(sent.getPart("sub_file[]").getFileName()).isEqualTo("Main.java");
    Map.of("problem", "hello", "language", "Java", "mainclass", "Main", "submit_ctr", "2")
        .forEach(
            (name, value) -> assertThat(sent.getPart(name).getBody().asString()).isEqualTo(value));
  }

  @ParameterizedTest
  @CsvSource({"6,JE,''", "8,CE,; expected", "9,RTE,''", "12,TLE,''", "14,WA,''"})
  void translatesVerdicts(int id, Verdict verdict, String output) {
    state(id);
    assertThat(submit().judgement())
        .extracting(Judgement::verdict, Judgement::compilerOutput)
        .containsExactly(verdict, output);
  }

  @Test
  void keepsAskingThroughATemporaryFailure() {
    fake.server.stubFor(
        get(STATE)
            .inScenario("flaky")
            .whenScenarioStateIs(Scenario.STARTED)
            .willSetStateTo("well")
            .willReturn(status(502)));
    assertThat(submit().judgement().verdict()).isEqualTo(Verdict.AC);
    assertThat(fake.server.findAll(getRequestedFor(urlEqualTo(STATE)))).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({
    "main.kt, fun main() {}, Kotlin, MainKt",
    "1-a.kt, package day.one, Kotlin, day.one._1_aKt",
    "a.js, print(1), JavaScript (Node.js), ''"
  })
  void sendsKotlinAndJavaScript(String file, String source, String language, String mainClass) {
    bundle = new Bundle(file, source.getBytes(UTF_8), List.of(), List.of());
    submit();
    assertThat(List.of("language", "mainclass"))
        .map(name -> fake.posts("/submit").get(0).getPart(name).getBody().asString())
        .containsExactly(language, mainClass);
  }

  @Test
  void eachFailureIsNamed() {
    fake.onGet(STATE, status(403));
    assertThat(failure(SESSION_EXPIRED))
        .contains("Submission 900 arrived: " + fake.url() + "/submissions/900");
    fake.onGet(STATE, ok("<html>"));
    failure(CHANGED_PAGE);
    fake.onPost(
        "/submit",
        ok("You are out of submission tokens. Your next token will regenerate in 231 seconds."));
    assertThat(failure(RATE_LIMIT)).contains("in 231 s");
    fake.onPost("/submit", ok("Problem not found"));
    failure(UNKNOWN_PROBLEM);
    fake.onPost("/submit", ok("Thank you"));
    assertThat(failure(MAY_HAVE_ARRIVED)).contains("\"Thank you\"");
    fake.onPost("/login", status(403));
    failure(WRONG_PASSWORD);
    fake.onPost("/login", status(403).withBody("<title>Just a moment...</title>"));
    failure(BLOCKED);
    assertThat(fake.posts("/submit")).hasSize(5);
  }

  @Test
  void aRedirectCarriesNothingToAnotherSite() {
    try (FakeJudge other = new FakeJudge()) {
      fake.onPost("/submit", status(307).withHeader("Location", other.url() + "/submit"));
      failure(MAY_HAVE_ARRIVED);
      fake.onPost("/login", status(307).withHeader("Location", other.url() + "/login"));
      assertThat(failure(CHANGED_PAGE))
          .contains("redirects to " + other.url() + ", which was not followed");
      assertThat(other.requests()).isEmpty();
    }
  }

  @Test
  void aRedirectLoopEnds() {
    fake.onGet(STATE, temporaryRedirect("?json"));
    assertThat(failure(CHANGED_PAGE)).contains("redirects");
  }

  @Test
  void aReplyThatNeverEndsTimesOut() {
    environment.put("JUDGE_KATTIS_TIMEOUT", "1s");
    fake.onPost("/login", ok("x".repeat(600)).withChunkedDribbleDelay(600, 600_000));
    assertThat(failure(NO_ANSWER)).contains("timed out after 1 s", "Nothing was sent");
  }
}
