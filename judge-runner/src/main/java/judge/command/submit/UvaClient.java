package judge.command.submit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.command.submit.SiteFailureException.Kind.REFUSED;
import static judge.command.submit.SiteFailureException.Kind.SESSION_EXPIRED;
import static judge.command.submit.SiteFailureException.Kind.UNKNOWN_PROBLEM;
import static judge.command.submit.SiteFailureException.Kind.WRONG_PASSWORD;

import java.net.URI;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** UVa Online Judge: HTML forms to sign in and submit, and uHunt for the verdict. */
final class UvaClient implements Client {
  static final class Factory implements ClientFactory {
    @Override
    public String name() {
      return "uva";
    }

    @Override
    public boolean numbersProblems() {
      return true;
    }

    @Override
    public Optional<URI> verdictAddress(UserSettings settings) {
      return Optional.of(settings.address("verdict-url"));
    }

    @Override
    public Client create(UserSettings settings, Account account, Submission submission) {
      Site uhunt = new Site(settings.address("verdict-url"), account, settings, UTF_8);
      return new UvaClient(
          new Site(site(settings), account, settings, UTF_8),
          new Uhunt(uhunt, account.user()),
          account,
          submission);
    }
  }

  private static final String LOGIN_FORM = "#mod_loginform";
  private static final String SUBMISSIONS = "index.php?option=com_onlinejudge&Itemid=9";
  private static final Pattern RECEIVED =
      Pattern.compile("Submission received with ID ?(\\d{1,18})?");
  private static final Pattern INCOMPLETE = Pattern.compile("You have to (select|paste)[^.&]*");

  private final Site site;
  private final Uhunt uhunt;
  private final Account account;
  private final Submission submission;

  UvaClient(Site site, Uhunt uhunt, Account account, Submission submission) {
    this.site = site;
    this.uhunt = uhunt;
    this.account = account;
    this.submission = submission;
  }

  @Override
  public void signIn() {
    Reply home = site.get("");
    Element loginForm = home.html().selectFirst(LOGIN_FORM);
    if (loginForm == null) {
      throw home.unexpected("the login form");
    }
    home.refuseCaptcha(loginForm);
    Form form = new Form();
    loginForm
        .select("input[type=hidden][name]")
        .forEach(input -> form.with(input.attr("name"), input.val()));
    form.with("username", account.user())
        .with("passwd", account.secret())
        .with("remember", "yes")
        .with("Submit", "Login");
    Reply page =
        site.follow(site.post("index.php?option=com_comprofiler&task=login", form.urlEncoded()));
    Element again = page.html().selectFirst(LOGIN_FORM);
    if (again != null) {
      page.refuseCaptcha(again);
      throw WRONG_PASSWORD.because("UVa did not accept " + account);
    } else if (!page.text().matches("(?is).*logout.*")) {
      throw page.unexpected("a logout link");
    }
  }

  @Override
  public Optional<Set<String>> latest() {
    return uhunt.latest(submission.problem());
  }

  @Override
  public Optional<String> send() {
    Form form =
        new Form()
            .with("localid", submission.problem())
            .with("language", submission.language())
            .with("code", submission.bundle().bytes())
            .with("problemid", "")
            .with("category", "")
            .with("codeupl", "");
    Reply reply =
        site.post(
            "index.php?option=com_onlinejudge&Itemid=25&page=save_submission", form.urlEncoded());
    // The site's message is in the address that it redirects to, or else on the page.
    String message = reply.location().replaceAll("\\+|%20", " ") + " " + reply.html().text();
    Matcher received = RECEIVED.matcher(message);
    Matcher incomplete = INCOMPLETE.matcher(message);
    if (received.find()) {
      return Optional.ofNullable(received.group(1));
    } else if (message.contains("problem ID does not exist")) {
      throw UNKNOWN_PROBLEM.because("UVa has no problem " + submission.problem());
    } else if (reply.html().selectFirst(LOGIN_FORM) != null
        || message.matches("(?s).*(not authorised|task=login).*")) {
      throw SESSION_EXPIRED.because("UVa asks to sign in again; repeat the command");
    } else if (incomplete.find()) {
      throw REFUSED.because(reply.quote(incomplete.group()));
    }
    throw reply.unexpected("a receipt");
  }

  @Override
  public Optional<Judgement> judgement(String id) {
    return uhunt.judgement(Long.parseLong(id));
  }

  @Override
  public String compilerOutput(String id) {
    return site.get(SUBMISSIONS + "&page=show_compilationerror&submission=" + id).preformatted();
  }

  @Override
  public URI link(String id) {
    return history();
  }

  @Override
  public URI history() {
    return site.address(SUBMISSIONS);
  }
}
