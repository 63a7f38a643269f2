package judge.command.submit;

import static judge.command.submit.SiteFailureException.Kind.BLOCKED;
import static judge.command.submit.SiteFailureException.Kind.REFUSED;
import static judge.command.submit.SiteFailureException.Kind.SESSION_EXPIRED;
import static judge.command.submit.SiteFailureException.Kind.UNKNOWN_PROBLEM;
import static judge.command.submit.SiteFailureException.Kind.WRONG_PASSWORD;

import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import judge.model.problem.Verdict;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** HDU Online Judge: HTML forms, and a status table that is the only source of a run's id. */
final class HduClient implements Client {
  static final class Factory implements ClientFactory {
    @Override
    public String name() {
      return "hdu";
    }

    @Override
    public boolean numbersProblems() {
      return true;
    }

    @Override
    public Client create(UserSettings settings, Account account, Submission submission) {
      Site site = new Site(site(settings), account, settings, Charset.forName("GBK"));
      return new HduClient(site, account, submission);
    }
  }

  private static final String ERRORS = "One or more following ERROR(s) occurred";
  private static final int RESUBMIT_SECONDS = 5;
  private static final Set<String> PENDING = Set.of("Submitted", "Queuing", "Compiling", "Running");
  private static final Map<String, Verdict> VERDICTS =
      Map.of(
          "Accepted", Verdict.AC,
          "Presentation Error", Verdict.PE,
          "Wrong Answer", Verdict.WA,
          "Time Limit Exceeded", Verdict.TLE,
          "Memory Limit Exceeded", Verdict.MLE,
          "Output Limit Exceeded", Verdict.OLE,
          "Compilation Error", Verdict.CE,
          "System Error", Verdict.JE);

  private record Run(String id, String status, String problem, String usage) {}

  private final Site site;
  private final Account account;
  private final Submission submission;

  HduClient(Site site, Account account, Submission submission) {
    this.site = site;
    this.account = account;
    this.submission = submission;
  }

  @Override
  public void signIn() {
    Form form =
        new Form()
            .with("username", account.user())
            .with("userpass", account.secret())
            .with("login", "Sign In");
    Reply reply = site.post("userloginex.php?action=login", form.urlEncoded());
    if (reply.isRedirect() && !reply.location().contains("userloginex")) {
      return;
    }
    Reply page = site.follow(reply);
    page.refuseCaptcha(page.html());
    if (page.html().text().matches("(?is).*(captcha|verif\\w+ code|\u9a8c\u8bc1\u7801).*")) {
      throw BLOCKED.because(page.toString());
    } else if (page.text().contains("No such user or wrong password")) {
      throw WRONG_PASSWORD.because("HDU did not accept " + account);
    }
    throw reply.unexpected("a session");
  }

  @Override
  public Optional<Set<String>> latest() {
    return Optional.of(
        runs(site.get(history().toString())).stream()
            .filter(run -> run.problem.equals(submission.problem()))
            .map(Run::id)
            .collect(Collectors.toSet()));
  }

  @Override
  public Optional<String> send() {
    byte[] escaped = Form.escape(submission.bundle().bytes()).getBytes(StandardCharsets.US_ASCII);
    Form form =
        new Form()
            .with("check", "0")
            .with("problemid", submission.problem())
            .with("language", submission.language())
            .with("_usercode", Base64.getEncoder().encode(escaped));
    Reply reply = site.post("submit.php?action=submit", form.urlEncoded());
    Document page = reply.html();
    if (page.text().contains("Please don't re-submit")) {
      throw SiteFailureException.rateLimit(RESUBMIT_SECONDS);
    } else if (page.text().matches("(?is).*(no such problem|problem (does )?not exist).*")) {
      throw UNKNOWN_PROBLEM.because("HDU has no problem " + submission.problem());
    } else if (page.text().contains(ERRORS)) {
      Element reason = page.selectFirst("li");
      throw REFUSED.because(reply.quote(reason == null ? ERRORS : reason.text()));
    } else if (reply.location().contains("userloginex")
        || page.selectFirst("input[name=userpass]") != null) {
      throw SESSION_EXPIRED.because("HDU asks to sign in again; repeat the command");
    } else if (!reply.isRedirect()) {
      throw reply.unexpected("a redirect to the status page");
    }
    return Optional.empty();
  }

  @Override
  public Optional<Judgement> judgement(String id) {
    Reply reply = site.get(link(id).toString());
    return runs(reply).stream()
        .filter(run -> run.id.equals(id) && !PENDING.contains(run.status))
        .findFirst()
        .map(run -> new Judgement(verdict(run.status, reply), run.status).using(run.usage));
  }

  private static Verdict verdict(String status, Reply reply) {
    Verdict verdict = status.contains("Runtime Error") ? Verdict.RTE : VERDICTS.get(status);
    if (verdict == null) {
      throw reply.unexpected("a known verdict (it gave " + reply.quote(status) + ")");
    }
    return verdict;
  }

  private static List<Run> runs(Reply reply) {
    Document page = reply.html();
    List<Run> runs =
        page.select("tr").stream()
            .map(row -> row.children().stream().map(Element::text).toList())
            .filter(cells -> cells.size() >= 6 && cells.get(0).matches("\\d{1,18}"))
            .map(
                cells ->
                    new Run(
                        cells.get(0),
                        cells.get(2),
                        cells.get(3),
                        cells.get(4) + ", " + cells.get(5)))
            .toList();
    if (runs.isEmpty() && page.selectFirst("table.table_text, table:contains(Run ID)") == null) {
      throw reply.unexpected("the table of runs");
    }
    return runs;
  }

  @Override
  public String compilerOutput(String id) {
    return site.get("viewerror.php?rid=" + id).preformatted();
  }

  @Override
  public URI link(String id) {
    return site.address("status.php?first=" + id);
  }

  @Override
  public URI history() {
    return site.address(
        "status.php?user=" + Form.escape(account.user()) + "&pid=" + submission.problem());
  }
}
