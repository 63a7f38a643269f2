package judge.command.submit;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlMatching;
import static judge.command.submit.SiteFailureException.Kind.BLOCKED;
import static judge.command.submit.SiteFailureException.Kind.CHANGED_PAGE;
import static judge.command.submit.SiteFailureException.Kind.MAY_HAVE_ARRIVED;
import static judge.command.submit.SiteFailureException.Kind.NO_VERDICT;
import static judge.command.submit.SiteFailureException.Kind.RATE_LIMIT;
import static judge.command.submit.SiteFailureException.Kind.SESSION_EXPIRED;
import static judge.command.submit.SiteFailureException.Kind.UNKNOWN_PROBLEM;
import static judge.command.submit.SiteFailureException.Kind.WRONG_PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.http.Fault;
import java.util.Map;
import judge.model.problem.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UvaClientTest extends ClientFixture {
  private static final String SUBMIT = FakeJudge.UVA_SUBMIT;
  private static final String LATEST = "/uhunt/subs-user-last/77/20";

  UvaClientTest() {
    super("uva", "321");
    fake.asUva();
  }

  @Test
  void goesFromLoginToVerdict() {
    assertThat(submit().judgement())
        .isEqualTo(new Judgement(Verdict.AC, "Accepted").using("120 ms"));
    assertThat(fake.form(FakeJudge.UVA_LOGIN))
        .isEqualTo(
            Map.of(
                "cbsecuritym3",
                "a&b",
                "username",
                "team1",
                "passwd",
                FakeJudge.PASSWORD,
                "remember",
                "yes",
                "Submit",
                "Login"));
    assertThat(fake.form(SUBMIT))
        .containsAllEntriesOf(Map.of("localid", "321", "language", "2", "code", SOURCE));
    assertThat(fake.posts(SUBMIT).get(0).getHeader("Cookie")).isEqualTo("visit=1; session=2");
    assertThat(fake.requests())
        .filteredOn(request -> request.getUrl().startsWith("/uhunt"))
        .isNotEmpty()
        .noneMatch(request -> request.containsHeader("Cookie"));
  }

  @ParameterizedTest
  @CsvSource({"10,JE", "35,RTE", "45,OLE", "50,TLE", "60,MLE", "70,WA", "80,PE"})
  void translatesVerdicts(int code, Verdict verdict) {
    fake.uvaVerdict(code);
    assertThat(submit().judgement().verdict()).isEqualTo(verdict);
  }

  @Test
  void fetchesTheCompilersOutputButCanDoWithout() {
    fake.uvaVerdict(30);
    assertThat(submit().judgement().verdict()).isEqualTo(Verdict.CE);
    fake.onGet(
        "/index.php?option=com_onlinejudge&Itemid=9&page=show_compilationerror&submission=900",
        ok("<pre>a &lt; b\n  ^</pre>"));
    assertThat(submit().judgement().compilerOutput()).isEqualTo("a < b\n  ^");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 20})
  void aQueuedSubmissionEndsWithItsIdAndLink(int queued) {
    pollOnlyOnce();
    fake.uvaVerdict(queued);
    assertThat(failure(NO_VERDICT))
        .contains("Submission 900 arrived: " + fake.url() + "/index.php");
  }

  @Test
  void stopsBeforeSending() {
    fake.onGet("/uhunt/p/num/321", okJson("{}"));
    failure(UNKNOWN_PROBLEM);
    fake.onPost(FakeJudge.UVA_LOGIN, ok(FakeJudge.UVA_LOGIN_PAGE));
    assertThat(failure(WRONG_PASSWORD))
        .contains("team1 (from JUDGE_UVA_PASSWORD)", "Nothing was sent");
    fake.onGet("/", ok("<form id=mod_loginform>" + CAPTCHA + "</form>"));
    failure(BLOCKED);
    fake.onGet("/", ok("<h1>A new look</h1>"));
    assertThat(failure(CHANGED_PAGE)).contains("without the login form");
    assertThat(fake.posts(SUBMIT)).isEmpty();
  }

  @Test
  void aRefusalIsNamedAndNotRetried() {
    fake.onPost(SUBMIT, ok(FakeJudge.UVA_LOGIN_PAGE));
    failure(SESSION_EXPIRED);
    fake.onPost(SUBMIT, FakeJudge.uvaMessage("The+selected+problem+ID+does+not+exist."));
    failure(UNKNOWN_PROBLEM);
    fake.onPost(SUBMIT, status(429).withHeader("Retry-After", "40"));
    assertThat(failure(RATE_LIMIT)).contains("in 40 s");
    assertThat(fake.posts(SUBMIT)).hasSize(3);
  }

  @Test
  void aReceiptWithoutAnIdIsLookedUp() {
    fake.onPost(SUBMIT, FakeJudge.uvaMessage("Submission+received+with+ID+"));
    fake.onGetAfter(SUBMIT, LATEST, okJson("{\"subs\":[[800,257,70],[900,257,0],[901,36,0]]}"));
    assertThat(submit().id()).isEqualTo("900");
    assertThat(fake.posts(SUBMIT)).hasSize(1);
  }

  @Test
  void anOlderSubmissionIsNotTakenForTheLostOne() {
    pollOnlyOnce();
    fake.onPost(SUBMIT, aResponse().withFault(Fault.EMPTY_RESPONSE));
    failure(MAY_HAVE_ARRIVED);
    assertThat(fake.posts(SUBMIT)).hasSize(1);
  }

  @Test
  void uhuntBeingDownDoesNotStopTheSubmission() {
    pollOnlyOnce();
    fake.server.stubFor(get(urlMatching("/uhunt/.*")).willReturn(status(503)));
    assertThat(failure(NO_VERDICT)).contains("HTTP 503", "Submission 900 arrived");
  }
}
