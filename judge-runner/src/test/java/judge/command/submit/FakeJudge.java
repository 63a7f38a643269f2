package judge.command.submit;

import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A loopback server that answers as one of the real judges does when all goes well. */
public final class FakeJudge implements AutoCloseable {
  public static final String USER = "team1";
  public static final String PASSWORD = "s3cret &+%word";
  public static final String UVA_SUBMIT =
      "/index.php?option=com_onlinejudge&Itemid=25&page=save_submission";
  public static final String UVA_LOGIN = "/index.php?option=com_comprofiler&task=login";
  public static final String HDU_SUBMIT = "/submit.php?action=submit";
  static final String UVA_LOGIN_PAGE =
      "<form><input type=hidden name=cx value=search></form>"
          + "<form id=mod_loginform><input type=hidden name=cbsecuritym3 value='a&amp;b'></form>";

  private static final String SENT = "sent";

  final WireMockServer server =
      new WireMockServer(
          WireMockConfiguration.options()
              .bindAddress("127.0.0.1")
              .dynamicPort()
              .http2PlainDisabled(true));

  public FakeJudge() {
    server.start();
  }

  public String url() {
    return "http://127.0.0.1:" + server.port();
  }

  /** The variables that point a judge's client here, with an account. */
  public Map<String, String> environment(String judge) {
    String prefix = "JUDGE_" + judge.toUpperCase(Locale.ROOT) + "_";
    return Map.of(
        prefix + "URL",
        url(),
        prefix + "VERDICT_URL",
        url() + "/uhunt",
        prefix + "USER",
        USER,
        prefix + "PASSWORD",
        PASSWORD);
  }

  /** A later answer for an address replaces an earlier one. */
  public void onGet(String url, ResponseDefinitionBuilder reply) {
    server.stubFor(get(url).willReturn(reply));
  }

  public void onPost(String url, ResponseDefinitionBuilder reply) {
    server.stubFor(post(url).inScenario(SENT).willSetStateTo(url).willReturn(reply));
  }

  /** An answer that holds only while the latest POST is the one to {@code posted}. */
  void onGetAfter(String posted, String url, ResponseDefinitionBuilder reply) {
    server.stubFor(get(url).inScenario(SENT).whenScenarioStateIs(posted).willReturn(reply));
  }

  /** UVa with problem 321; the submission is 900, and is accepted. */
  public FakeJudge asUva() {
    onGet("/", ok(UVA_LOGIN_PAGE).withHeader("Set-Cookie", "visit=1; Max-Age=60; path=/"));
    onPost(
        UVA_LOGIN,
        status(301).withHeader("Location", "/index.php").withHeader("Set-Cookie", "session=2"));
    onGet("/index.php", ok("<form id=mod_login_logoutform><input value=Logout></form>"));
    onPost(UVA_SUBMIT, uvaMessage("Submission+received+with+ID+900"));
    onGet("/uhunt/p/num/321", okJson("{\"pid\":257,\"num\":321,\"status\":2}"));
    onGet("/uhunt/uname2uid/team1", ok("77"));
    onGet("/uhunt/subs-user-last/77/20", okJson("{\"subs\":[[800,257,70,0,1,2,-1]]}"));
    uvaVerdict(90);
    return this;
  }

  static ResponseDefinitionBuilder uvaMessage(String message) {
    return status(301)
        .withHeader("Location", "/index.php?option=com_onlinejudge&mosmsg=" + message);
  }

  public void uvaVerdict(int code) {
    onGet(
        "/uhunt/subs-user/77/899",
        okJson("{\"subs\":[[901,36,50,0,3,2,-1],[900,257," + code + ",120,2,2,-1]]}"));
  }

  /** HDU with problem 1885; the run is 900, and is accepted. */
  public FakeJudge asHdu() {
    String mine = "/status.php?user=team1&pid=1885";
    onPost(
        "/userloginex.php?action=login",
        temporaryRedirect("/").withHeader("Set-Cookie", "PHPSESSID=2"));
    onPost(HDU_SUBMIT, temporaryRedirect("status.php"));
    onGet(mine, hduTable(hduRow(800, "Wrong Answer")));
    onGetAfter(HDU_SUBMIT, mine, hduTable(hduRow(900, "Queuing") + hduRow(800, "Wrong Answer")));
    hduVerdict("Accepted");
    return this;
  }

  void hduVerdict(String status) {
    onGet(
        "/status.php?first=900",
        hduTable(hduRow(900, status) + hduRow(899, "Time Limit Exceeded")));
  }

  static String hduRow(int id, String status) {
    return "<tr><td height=22px>%s</td><td>2020-01-01 10:00:00</td><td><font color=red>%s</font></td><td><a>1885</a></td><td>15MS</td><td>1400K</td><td>900 B</td><td>Java</td><td>team1</td></tr>"
        .formatted(id, status);
  }

  static ResponseDefinitionBuilder hduTable(String rows) {
    return ok(
        "<table><tr><td><table class=table_text><tr><td>Run ID</td></tr>"
            + rows
            + "</table></td></tr></table>");
  }

  public List<LoggedRequest> posts(String url) {
    return server.findAll(postRequestedFor(urlEqualTo(url)));
  }

  public List<LoggedRequest> requests() {
    return server.findAll(anyRequestedFor(anyUrl()));
  }

  /** The fields of the one form that was posted to an address. */
  public Map<String, String> form(String url) {
    assertThat(posts(url)).hasSize(1);
    Map<String, String> fields = new HashMap<>();
    for (String pair : posts(url).get(0).getBodyAsString().split("&")) {
      String[] parts = pair.split("=", 2);
      fields.put(URLDecoder.decode(parts[0], UTF_8), URLDecoder.decode(parts[1], UTF_8));
    }
    return fields;
  }

  /** The source that HDU would unpack, where a plus sign is no space. */
  public String hduSource() {
    String escaped =
        new String(Base64.getDecoder().decode(form(HDU_SUBMIT).get("_usercode")), UTF_8);
    return URLDecoder.decode(escaped.replace("+", "%2B"), UTF_8);
  }

  @Override
  public void close() {
    server.stop();
  }
}
