package judge.command.submit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.command.submit.SiteFailureException.Kind.REFUSED;
import static judge.command.submit.SiteFailureException.Kind.SESSION_EXPIRED;
import static judge.command.submit.SiteFailureException.Kind.UNKNOWN_PROBLEM;
import static judge.command.submit.SiteFailureException.Kind.WRONG_PASSWORD;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.model.problem.Verdict;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** Kattis, through the endpoints of its own command-line client. */
final class KattisClient implements Client {
  static final class Factory implements ClientFactory {
    @Override
    public String name() {
      return "kattis";
    }

    @Override
    public URI site(UserSettings settings) {
      return addresses(settings).flatMap(Kattisrc::site).orElseGet(() -> settings.address("url"));
    }

    @Override
    public Optional<URI> verdictAddress(UserSettings settings) {
      return Optional.of(site(settings).resolve(endpoints(settings).submissions()));
    }

    @Override
    public Optional<Account> savedAccount(UserSettings settings) {
      return Kattisrc.in(settings.environment().home()).account();
    }

    @Override
    public String howToSaveAccount(UserSettings settings) {
      return "save " + site(settings) + "download/kattisrc as ~/.kattisrc";
    }

    @Override
    public Client create(UserSettings settings, Account account, Submission submission) {
      Site site = new Site(site(settings), account, settings, UTF_8);
      return new KattisClient(site, endpoints(settings), account, submission);
    }

    private Endpoints endpoints(UserSettings settings) {
      return addresses(settings)
          .map(file -> file.endpoints(site(settings)))
          .orElse(Endpoints.USUAL);
    }

    /** The .kattisrc gives the addresses, unless the user has set the judge's url. */
    private static Optional<Kattisrc> addresses(UserSettings settings) {
      return settings.own("url", Address::parseBase).isEmpty()
          ? Optional.of(Kattisrc.in(settings.environment().home()))
          : Optional.empty();
    }
  }

  /** The three addresses that a .kattisrc may name; each is absolute or relative to the site. */
  record Endpoints(String login, String submit, String submissions) {
    static final Endpoints USUAL = new Endpoints("login", "submit", "submissions");
  }

  private static final Pattern RECEIVED = Pattern.compile("Submission ID: (\\d{1,18})");
  private static final Pattern NEXT_TOKEN = Pattern.compile("regenerate in (\\d{1,9}) second");
  private static final Pattern SCORE = Pattern.compile("\\((-?[\\d.]{1,30})\\)");
  private static final int LAST_PENDING = 5;
  private static final Map<Integer, Judgement> VERDICTS =
      Map.of(
          6, new Judgement(Verdict.JE, "Judge Error"),
          8, new Judgement(Verdict.CE, "Compile Error"),
          9, new Judgement(Verdict.RTE, "Run Time Error"),
          10, new Judgement(Verdict.MLE, "Memory Limit Exceeded"),
          11, new Judgement(Verdict.OLE, "Output Limit Exceeded"),
          12, new Judgement(Verdict.TLE, "Time Limit Exceeded"),
          13, new Judgement(Verdict.RTE, "Illegal Function"),
          14, new Judgement(Verdict.WA, "Wrong Answer"),
          16, new Judgement(Verdict.AC, "Accepted"));

  private final Site site;
  private final Endpoints endpoints;
  private final Account account;
  private final Submission submission;

  KattisClient(Site site, Endpoints endpoints, Account account, Submission submission) {
    this.site = site;
    this.endpoints = endpoints;
    this.account = account;
    this.submission = submission;
  }

  @Override
  public void signIn() {
    Form form =
        new Form()
            .with("user", account.user())
            .with("script", "true")
            .with(account.isToken() ? "token" : "password", account.secret());
    Reply reply = site.follow(site.post(endpoints.login, form.urlEncoded()));
    reply.refuseCaptcha(reply.html());
    if (reply.status() == 403 || reply.status() == 401) {
      throw WRONG_PASSWORD.because("Kattis did not accept " + account);
    } else if (reply.status() != 200) {
      throw reply.unexpected("a session");
    }
  }

  /** These endpoints have no list of submissions. */
  @Override
  public Optional<Set<String>> latest() {
    return Optional.empty();
  }

  @Override
  public Optional<String> send() {

    Form form =
        new Form()
            .with("submit", "true")
            .with("submit_ctr", "2")
            .with("script", "true")
            .with("problem", submission.problem())
            .with("language", submission.language())
            .with("mainclass", submission.bundle().mainClass().orElse(""))
            .with("tag", "");
    if (!submission.contest().isEmpty()) {
      form.with("contest", submission.contest());
    }
    Reply reply = site.post(endpoints.submit, form.multipart("sub_file[]", submission.bundle()));
    String message = reply.html().text();
    Matcher received = RECEIVED.matcher(message);
    if (received.find()) {
      return Optional.of(received.group(1));
    } else if (message.contains("out of submission tokens")) {
      Matcher next = NEXT_TOKEN.matcher(message);
      throw SiteFailureException.rateLimit(next.find() ? Long.parseLong(next.group(1)) : 0);
    } else if (message.contains("Problem not found")) {
      throw UNKNOWN_PROBLEM.because("Kattis has no problem " + submission.problem());
    }
    requireSession(reply);
    if (reply.status() == 400) {
      throw REFUSED.because(reply.quote(message));
    }
    throw reply.unexpected("a submission id, saying " + reply.quote(message));
  }

  @Override
  public Optional<Judgement> judgement(String id) {
    Reply reply = site.get(link(id) + "?json");
    JsonNode state = reply.json();
    int code = state.path("status_id").asInt(-1);
    if (code >= 0 && code <= LAST_PENDING) {
      return Optional.empty();
    }
    Judgement known = VERDICTS.get(code);
    if (known == null) {
      requireSession(reply);
      throw reply.unexpected("a known status_id");
    }
    // Outside a table, an HTML parser drops the tags of a row.
    Element row = Jsoup.parse("<table>" + state.path("row_html").asText());
    Element cpu = row.selectFirst("[data-type=cpu]");
    Matcher score = SCORE.matcher(row.select("[data-type=status]").text());
    Element feedback = Jsoup.parse(state.path("feedback_html").asText()).selectFirst("pre");
    return Optional.of(
        known
            .scoring(score.find() ? score.group(1) : "")
            .using(cpu == null ? "" : cpu.text())
            .withCompilerOutput(
                feedback == null || known.verdict() != Verdict.CE ? "" : feedback.wholeText()));
  }

  private static void requireSession(Reply reply) {
    if (reply.status() == 401
        || reply.status() == 403
        || reply.location().contains("/login")
        || reply.address().getPath().contains("/login")
        || reply.html().selectFirst("input[type=password]") != null) {
      throw SESSION_EXPIRED.because("Kattis denies access after signing in");
    }
  }

  @Override
  public URI link(String id) {
    return site.address(endpoints.submissions.replaceFirst("/*$", "/") + id);
  }

  @Override
  public URI history() {
    return site.address(endpoints.submissions);
  }
}
