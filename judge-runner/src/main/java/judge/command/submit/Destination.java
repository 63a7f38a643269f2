package judge.command.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import judge.command.bundle.Bundle;
import judge.command.bundle.JudgeSettings;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Invocation;
import judge.support.files.UserFolders;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/**
 * One problem on one real judge, and the account to use. Only {@link #deliver} uses the network.
 */
public final class Destination {
  enum Protocol {
    NONE,
    UVA,
    HDU,
    KATTIS,
    DOMJUDGE
  }

  private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(30);
  private static final Duration USUAL_WAIT = Duration.ofMinutes(5);

  private final UserSettings settings;
  private final Protocol protocol;
  private final String problem;
  private final String contest;
  private final Duration timeout;
  private final Duration wait;

  /** A null contest or wait leaves the choice to the settings. */
  public Destination(
      JudgeSettings judge, String problem, @Nullable String contest, @Nullable Duration wait) {
    this(
        new UserSettings(judge, Invocation.current().environment(), UserFolders.home()),
        problem,
        contest,
        wait);
  }

  Destination(
      UserSettings settings, String problem, @Nullable String contest, @Nullable Duration wait) {
    this.settings = settings;
    this.problem = problem;
    this.contest = contest != null ? contest : settings.own("contest", text -> text).orElse("");
    this.wait = wait != null ? wait : settings.time("wait", USUAL_WAIT);
    timeout = settings.time("timeout", USUAL_TIMEOUT);
    YamlNode client = settings.judge().get("client");
    protocol = client.present() ? client.choice(Protocol.class) : Protocol.NONE;
    boolean numbered = protocol == Protocol.UVA || protocol == Protocol.HDU;
    if (!problem.matches(numbered ? "[1-9]\\d{0,8}" : "\\w[\\w.:-]{0,99}")) {
      throw new BadInputException(
          "'%s' is not a problem id on %s, which uses %s"
              .formatted(
                  SafeText.clip(problem, 60),
                  settings.judge().name(),
                  numbered ? "numbers" : "letters, digits and _ . : -"));
    }
  }

  public boolean hasClient() {
    return protocol != Protocol.NONE;
  }

  String name() {
    return settings.judge().name();
  }

  String problem() {
    return problem;
  }

  /** The contest that the user named; empty if none. */
  String contest() {
    return contest;
  }

  URI site() {
    Optional<URI> fromKattisrc = usesKattisrcSite() ? settings.kattisrc().site() : Optional.empty();
    URI site = fromKattisrc.orElseGet(() -> settings.address("url"));
    // People copy DOMjudge's address from its API page or their team page.
    return protocol == Protocol.DOMJUDGE
        ? URI.create(site.toString().replaceFirst("(?<!/)/(api(/v4)?|team)/$", "/"))
        : site;
  }

  private boolean usesKattisrcSite() {
    return protocol == Protocol.KATTIS && settings.own("url", Address::parseBase).isEmpty();
  }

  private KattisClient.Endpoints kattisEndpoints() {
    return usesKattisrcSite()
        ? settings.kattisrc().endpoints(site())
        : KattisClient.Endpoints.USUAL;
  }

  /** Where the verdict is read, if that has a setting of its own. */
  Optional<URI> verdictAddress() {
    return switch (protocol) {
      case UVA -> Optional.of(settings.address("verdict-url"));
      case KATTIS -> Optional.of(site().resolve(kattisEndpoints().submissions()));
      default -> Optional.empty();
    };
  }

  /** The page where the user can submit by hand, if the settings tell. */
  Optional<String> page() {
    String page = settings.judge().get("page").text("").replace("{problem}", Form.escape(problem));
    if (page.contains("://")) {
      return Optional.of(page);
    }
    return hasClient() || settings.judge().get("url").present()
        ? Optional.of(site() + page.replaceFirst("^/", ""))
        : Optional.empty();
  }

  /** Who would sign in, and where that was found. */
  public Optional<String> user() {
    return account().map(Account::toString);
  }

  private Optional<Account> account() {
    return settings
        .accountInEnvironment()
        .or(() -> protocol == Protocol.KATTIS ? settings.kattisrc().account() : Optional.empty())
        .or(() -> settings.accountInNetrc(site()));
  }

  /** The error for when there is no {@link #user}. */
  public BadInputException noCredentials() {
    String file =
        protocol == Protocol.KATTIS
            ? "save " + site() + "download/kattisrc as ~/.kattisrc"
            : "add 'machine %s login NAME password SECRET' to %s"
                .formatted(site().getHost(), FileNames.shown(settings.netrc()));
    return new BadInputException(
        "no credentials for %s: %s, or set %s and %s"
            .formatted(name(), file, settings.variable("user"), settings.variable("password")));
  }

  /** The judge's id of the bundle's language. DOMjudge can tell from the extension instead. */
  String language(Bundle bundle) {
    YamlNode id = settings.judge().language(bundle.language());
    if (!id.present() && protocol != Protocol.DOMJUDGE) {
      throw new BadInputException(
          "%s has no language for .%s files; add one under languages in %s"
              .formatted(name(), bundle.language(), FileNames.shown(settings.judge().file())));
    }
    return id.text(bundle.language());
  }

  /** Sends the bundle once and waits for its verdict. Throws {@link SiteFailureException}. */
  public Delivery.Result deliver(Bundle bundle, Consumer<String> progress) {
    Account account = account().orElseThrow(this::noCredentials);
    Submission submission = new Submission(bundle, problem, language(bundle), contest);
    return new Delivery(client(account, submission), wait, progress).deliver();
  }

  private Client client(Account account, Submission submission) {
    Site site =
        new Site(
            site(), account, timeout, protocol == Protocol.HDU ? Charset.forName("GBK") : UTF_8);
    return switch (protocol) {
      case UVA -> {
        Site index = new Site(settings.address("verdict-url"), account, timeout, UTF_8);
        yield new UvaClient(site, new Uhunt(index, account.user()), account, submission);
      }
      case HDU -> new HduClient(site, account, submission);
      case KATTIS -> new KattisClient(site, kattisEndpoints(), account, submission);
      case DOMJUDGE -> new DomjudgeClient(site, account, submission);
      case NONE -> throw new IllegalStateException(name() + " has no client");
    };
  }
}
