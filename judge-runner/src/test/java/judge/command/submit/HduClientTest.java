package judge.command.submit;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static judge.command.submit.SiteFailureException.Kind.BLOCKED;
import static judge.command.submit.SiteFailureException.Kind.CHANGED_PAGE;
import static judge.command.submit.SiteFailureException.Kind.MAY_HAVE_ARRIVED;
import static judge.command.submit.SiteFailureException.Kind.NO_VERDICT;
import static judge.command.submit.SiteFailureException.Kind.RATE_LIMIT;
import static judge.command.submit.SiteFailureException.Kind.REFUSED;
import static judge.command.submit.SiteFailureException.Kind.SESSION_EXPIRED;
import static judge.command.submit.SiteFailureException.Kind.UNKNOWN_PROBLEM;
import static judge.command.submit.SiteFailureException.Kind.WRONG_PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.nio.charset.Charset;
import java.util.Map;
import judge.model.problem.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HduClientTest extends ClientFixture {
  private static final String LOGIN = "/userloginex.php?action=login";
  private static final String SUBMIT = FakeJudge.HDU_SUBMIT;
  private static final String MINE = "/status.php?user=team1&pid=1885";

  HduClientTest() {
    super("hdu", "1885");
    fake.asHdu();
  }

  private static ResponseDefinitionBuilder error(String reason) {
    return ok("<b>One or more following ERROR(s) occurred.</b><ul><li>" + reason + "</li></ul>");
  }

  @Test
  void goesFromLoginToVerdict() {
    Delivery.Result result = submit();
    assertThat(result.judgement())
        .isEqualTo(new Judgement(Verdict.AC, "Accepted").using("15MS, 1400K"));
    assertThat(result.link()).hasToString(fake.url() + "/status.php?first=900");
    assertThat(fake.form(LOGIN))
        .isEqualTo(Map.of("username", "team1", "userpass", FakeJudge.PASSWORD, "login", "Sign In"));
    assertThat(fake.form(SUBMIT))
        .containsAllEntriesOf(Map.of("check", "0", "problemid", "1885", "language", "5"));
    assertThat(fake.hduSource()).isEqualTo(SOURCE);
    assertThat(fake.posts(SUBMIT).get(0).getHeader("Cookie")).isEqualTo("PHPSESSID=2");
  }

  @ParameterizedTest
  @CsvSource({
    "Presentation Error,PE",
    "Runtime Error<br>(STACK_OVERFLOW),RTE",
    "Memory Limit Exceeded,MLE"
  })
  void translatesVerdicts(String status, Verdict verdict) {
    fake.hduVerdict(status);
    assertThat(submit().judgement().verdict()).isEqualTo(verdict);
  }

  @Test
  void readsTheCompilersOutputAsGbk() {
    fake.hduVerdict("Compilation Error");
    fake.onGet(
        "/viewerror.php?rid=900",
        ok().withBody("<pre>Main.java:1: 错误</pre>".getBytes(Charset.forName("GBK"))));
    assertThat(submit().judgement().compilerOutput()).isEqualTo("Main.java:1: 错误");
  }

  @Test
  void anUnknownStatusIsNoVerdict() {
    pollOnlyOnce();
    fake.hduVerdict("Running");
    failure(NO_VERDICT);
    fake.hduVerdict("Out Of Contest Time");
    assertThat(failure(CHANGED_PAGE)).contains("Out Of Contest Time", "Submission 900 arrived");
  }

  @Test
  void stopsBeforeSending() {
    fake.onGet(MINE, ok("<div id=app></div>"));
    failure(CHANGED_PAGE);
    fake.onPost(LOGIN, error("No such user or wrong password."));
    failure(WRONG_PASSWORD);
    fake.onPost(LOGIN, ok(CAPTCHA));
    failure(BLOCKED);
    assertThat(fake.posts(SUBMIT)).isEmpty();
  }

  @Test
  void aRefusalIsNamedAndNotRetried() {
    fake.onPost(SUBMIT, error("Please don't re-submit in 5 seconds, thank you."));
    failure(RATE_LIMIT);
    fake.onPost(SUBMIT, error("No such problem"));
    failure(UNKNOWN_PROBLEM);
    fake.onPost(SUBMIT, temporaryRedirect("userloginex.php"));
    failure(SESSION_EXPIRED);
    fake.onPost(SUBMIT, error("Code length is improper \u001b[2J" + FakeJudge.PASSWORD));
    assertThat(failure(REFUSED)).contains("\"Code length is improper \\x1b[2J***\"");
    assertThat(fake.posts(SUBMIT)).hasSize(4);
  }

  @Test
  void aLostReplyIsLookedUp() {
    fake.onPost(SUBMIT, status(502));
    assertThat(submit().id()).isEqualTo("900");
    assertThat(fake.posts(SUBMIT)).hasSize(1);
  }

  @Test
  void ofTwoNewRunsNeitherIsClaimed() {
    fake.onGetAfter(
        SUBMIT,
        MINE,
        FakeJudge.hduTable(FakeJudge.hduRow(901, "Accepted") + FakeJudge.hduRow(900, "Queuing")));
    assertThat(failure(MAY_HAVE_ARRIVED)).contains(fake.url() + MINE);
  }
}
