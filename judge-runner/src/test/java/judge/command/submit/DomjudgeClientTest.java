package judge.command.submit;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static judge.command.submit.SiteFailureException.Kind.CHANGED_PAGE;
import static judge.command.submit.SiteFailureException.Kind.NO_VERDICT;
import static judge.command.submit.SiteFailureException.Kind.RATE_LIMIT;
import static judge.command.submit.SiteFailureException.Kind.REFUSED;
import static judge.command.submit.SiteFailureException.Kind.SESSION_EXPIRED;
import static judge.command.submit.SiteFailureException.Kind.TOO_LATE;
import static judge.command.submit.SiteFailureException.Kind.UNKNOWN_PROBLEM;
import static judge.command.submit.SiteFailureException.Kind.WRONG_PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Fault;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.zip.ZipInputStream;
import judge.model.problem.Verdict;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DomjudgeClientTest extends ClientFixture {
  private static final String CONTEST = "/dj/api/contests/7/";
  private static final String SUBMIT = CONTEST + "submissions";

  DomjudgeClientTest() {
    super("domjudge", "b");
    environment.put("JUDGE_DOMJUDGE_URL", fake.url() + "/dj/api/v4");
    fake.onGet("/dj/api/contests", json("[{'id':'7','shortname':'finals'}]"));
    fake.onGet(CONTEST + "problems", json("[{'id':'key','label':'A'},{'id':'villa','label':'B'}]"));
    fake.onGet(
        CONTEST + "languages",
        json(
            "[{'id':'c','extensions':['c']},{'id':'jdk','extensions':['java'],'entry_point_required':true}]"));
    fake.onGet(CONTEST + "account", json("{'team_id':'t1'}"));
    fake.onGet(SUBMIT, json("[]"));
    fake.onPost(SUBMIT, json("{'id':'900'}"));
    judged("AC");
  }

  private static ResponseDefinitionBuilder json(String text) {
    return okJson(text.replace('\'', '"'));
  }

  private void judged(String type) {
    fake.onGet(
        CONTEST + "judgements?submission_id=900",
        json(
            "[{'submission_id':'900','judgement_type_id':'%s','max_run_time':0.25},{'submission_id':'900','judgement_type_id':'TLE','current':false},{'submission_id':'1','judgement_type_id':'MLE'}]"
                .formatted(type)));
  }

  @Test
  void goesFromNetrcToVerdict() throws Exception {
    environment.keySet().retainAll(List.of("JUDGE_DOMJUDGE_URL"));
    AtomicFile.write(home.resolve(".netrc"), "machine 127.0.0.1 login team1 password pw");

    Delivery.Result result = submit();

    assertThat(result.judgement()).isEqualTo(new Judgement(Verdict.AC, "Accepted").using("0.25 s"));
    assertThat(result.link()).hasToString(fake.url() + "/dj/team/submission/900");
    assertThat(fake.requests())
        .allMatch(request -> "Basic dGVhbTE6cHc=".equals(request.getHeader("Authorization")));
    JsonNode body = new ObjectMapper().readTree(fake.posts(SUBMIT).get(0).getBody());
    assertThat(List.of("problem_id", "language_id", "entry_point"))
        .map(key -> body.path(key).asText())
        .containsExactly("villa", "jdk", "Main");
    try (ZipInputStream zip =
        new ZipInputStream(new ByteArrayInputStream(body.at("/files/0/data").binaryValue()))) {
      assertThat(zip.getNextEntry().getName()).isEqualTo("Main.java");
      assertThat(zip.readAllBytes()).isEqualTo(BUNDLE.bytes());
    }
  }

  @ParameterizedTest
  @CsvSource({"RE,WA", "RTE,RTE", "NO,WA", "IE,JE", "APE,AC", "XX,JE"})
  void translatesVerdicts(String type, Verdict verdict) {
    fake.onGet(
        CONTEST + "judgement-types",
        json("[{'id':'APE','name':'Accepted, but untidy','solved':true}]"));
    judged(type);
    assertThat(submit().judgement().verdict()).isEqualTo(verdict);
  }

  @Test
  void ofSeveralContestsOneMustBeNamed() {
    fake.onGet(
        "/dj/api/contests",
        json("[{'id':'6','shortname':'trial'},{'id':'7','shortname':'finals'}]"));
    assertThatThrownBy(this::submit)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("--contest; the server has 6, 7");
    environment.put("JUDGE_DOMJUDGE_CONTEST", "Finals");
    assertThat(submit().id()).isEqualTo("900");
  }

  @Test
  void aLostReplyIsLookedUpAmongTheTeamsOwn() {
    fake.onPost(SUBMIT, aResponse().withFault(Fault.CONNECTION_RESET_BY_PEER));
    fake.onGetAfter(
        SUBMIT,
        SUBMIT,
        json(
            "[{'id':'900','team_id':'t1','problem_id':'villa'},{'id':'901','team_id':'t2','problem_id':'villa'}]"));
    assertThat(submit().id()).isEqualTo("900");
    assertThat(fake.posts(SUBMIT)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'end_time':'2020-01-01T15:00:00+01:00'",
        "'start_time':'2020-01-01T09:00:00.000+00','duration':'5:00:00.000'"
      })
  void aSubmissionAfterTheEndIsNotWaitedFor(String times) {
    pollOnlyOnce();
    fake.onGet("/dj/api/contests", json("[{'id':'7'," + times + "}]"));
    fake.onGet(CONTEST + "judgements?submission_id=900", json("[]"));
    fake.onPost(SUBMIT, json("{'id':'900','time':'2020-01-01T13:59:59.000Z'}"));
    failure(NO_VERDICT);
    environment.remove("JUDGE_DOMJUDGE_WAIT");
    fake.onPost(SUBMIT, json("{'id':'900','time':'2020-01-01T14:00:00.000Z'}"));
    assertThat(failure(TOO_LATE))
        .contains("after the contest's end gets no visible verdict", "Submission 900 arrived");
  }

  @Test
  void eachFailureIsNamed() {
    pollOnlyOnce();
    fake.onGet(CONTEST + "judgements?submission_id=900", json("[]"));
    assertThat(failure(NO_VERDICT)).contains("/dj/team/submission/900");
    fake.onPost(SUBMIT, status(429).withHeader("Retry-After", "12"));
    assertThat(failure(RATE_LIMIT)).contains("in 12 s");
    fake.onPost(SUBMIT, json("{'code':403,'message':'The contest has not begun'}").withStatus(403));
    assertThat(failure(REFUSED)).contains("The contest has not begun");
    fake.onPost(SUBMIT, status(401));
    failure(SESSION_EXPIRED);
    problem = "z";
    assertThat(failure(UNKNOWN_PROBLEM)).contains("which has A, B");
    fake.onGet("/dj/api/contests", ok("<html>"));
    failure(CHANGED_PAGE);
    fake.onGet("/dj/api/contests", status(401));
    failure(WRONG_PASSWORD);
    assertThat(fake.posts(SUBMIT)).hasSize(4);
  }
}
