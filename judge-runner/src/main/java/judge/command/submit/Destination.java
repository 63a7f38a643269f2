package judge.command.submit;

import java.net.URI;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.command.bundle.Bundle;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/**
 * One problem on one real judge, and the account to use. Only {@link #deliver} uses the network.
 */
final class Destination {
  private static final Duration DEFAULT_WAIT = Duration.ofMinutes(5);

  private final UserSettings settings;
  private final Optional<ClientFactory> client;
  private final String problem;
  private final String contest;
  private final Duration wait;

  /**
   * @param problem its id at the judge; may be empty for a judge with no client
   * @param contest null leaves the choice to the settings, as it does for {@code wait}
   */
  Destination(
      UserSettings settings, String problem, @Nullable String contest, @Nullable Duration wait) {
    this.settings = settings;
    this.problem = problem;
    this.contest = contest != null ? contest : settings.own("contest", text -> text).orElse("");
    this.wait = wait != null ? wait : settings.time("wait", DEFAULT_WAIT);
    client = ClientFactory.of(settings.judge());
    boolean numbered = client.filter(ClientFactory::numbersProblems).isPresent();
    if (!problem.matches(numbered ? "[1-9]\\d{0,8}" : "\\w[\\w.:-]{0,99}")
        && (hasClient() || !(problem.isEmpty() || isAddress()))) {
      throw new BadInputException(
          "'%s' is not a problem id on %s, which uses %s"
              .formatted(
                  SafeText.clip(problem, 60),
                  name(),
                  numbered ? "numbers" : "letters, digits and _ . : -"));
    }
  }

  /** Whether the problem goes by the address of its page. */
  private boolean isAddress() {
    return problem.matches("https?://[!-~]+");
  }

  boolean hasClient() {
    return client.isPresent();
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
    return client.map(one -> one.site(settings)).orElseGet(() -> settings.address("url"));
  }

  Optional<URI> verdictAddress() {
    return client.flatMap(one -> one.verdictAddress(settings));
  }

  /** The page where the user can submit by hand, if the settings tell. */
  Optional<String> page() {
    String page = isAddress() ? problem : pagePath();
    if (page.contains("://")) {
      return Optional.of(page);
    }
    return hasClient() || settings.judge().get("url").present()
        ? Optional.of(site() + page.replaceFirst("^/", ""))
        : Optional.empty();
  }

  /** The setting is one template, or a template for each pattern of ids. Empty if none fits. */
  private String pagePath() {
    YamlNode page = settings.judge().get("page");
    if (!page.isMapping()) {
      String template = page.text("");
      return problem.isEmpty() && template.contains("{problem}")
          ? ""
          : template.replace("{problem}", Form.escape(problem));
    }
    for (YamlNode form : page.entries()) {
      Matcher id = form.parse(template -> Pattern.compile(form.key())).matcher(problem);
      if (id.matches()) {
        String path = form.text().replace("{problem}", Form.escape(problem));
        for (int group = 1; group <= id.groupCount(); group++) {
          path = path.replace("{" + group + "}", Objects.requireNonNullElse(id.group(group), ""));
        }
        return path;
      }
    }
    return "";
  }

  /** Who would sign in, and where that was found. */
  Optional<String> user() {
    return account().map(Account::toString);
  }

  private Optional<Account> account() {
    return settings
        .accountInEnvironment()
        .or(() -> client.flatMap(one -> one.savedAccount(settings)))
        .or(() -> settings.accountInNetrc(site()));
  }

  /** The error for when there is no {@link #user}. */
  BadInputException noCredentials() {
    return new BadInputException(
        "no credentials for %s: %s, or set %s and %s"
            .formatted(
                name(),
                client.orElseThrow().howToSaveAccount(settings),
                settings.variable("user"),
                settings.variable("password")));
  }

  /** The judge's id of the bundle's language. */
  String language(Bundle bundle) {
    YamlNode id = settings.judge().language(bundle.language());
    if (!id.present() && client.filter(one -> !one.findsLanguages()).isPresent()) {
      throw new BadInputException(
          "%s has no language for .%s files; add one under languages in %s"
              .formatted(name(), bundle.language(), FileNames.shown(settings.judge().file())));
    }
    return id.text(bundle.language());
  }

  /** What the judge's own pages call the bundle's language. */
  Optional<String> languageName(Bundle bundle) {
    return Optional.ofNullable(
        settings.judge().language(bundle.language()).optional(settings.judge()::languageName));
  }

  /** Reads every setting and file that sending needs, so that a mistake shows in a dry run too. */
  void checkSettings(Bundle bundle) {
    createClient(bundle, account().orElse(new Account("", "", /* isToken= */ false, "")));
  }

  /** Sends the bundle once and waits for its verdict. Throws {@link SiteFailureException}. */
  Delivery.Result deliver(Bundle bundle, Consumer<String> progress) {
    Account account = account().orElseThrow(this::noCredentials);
    return new Delivery(createClient(bundle, account), wait, progress).deliver();
  }

  private Client createClient(Bundle bundle, Account account) {
    Submission submission = new Submission(bundle, problem, language(bundle), contest);
    return client.orElseThrow().create(settings, account, submission);
  }
}
