package judge.command.submit;

import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.command.profile.JudgeSettings;
import judge.support.files.FileNames;

/**
 * One judge's protocol: what can be known of it without the network, and how to make its {@link
 * Client}. The defaults suit a site with one address and a password.
 */
interface ClientFactory {
  /** Every client. A new one is its own file and a line here. */
  static List<ClientFactory> all() {
    return List.of(
        new UvaClient.Factory(),
        new HduClient.Factory(),
        new KattisClient.Factory(),
        new DomjudgeClient.Factory());
  }

  /** The client that a judge's settings name; empty for none. */
  static Optional<ClientFactory> of(JudgeSettings judge) {
    String[] names =
        Stream.concat(Stream.of("none"), all().stream().map(ClientFactory::name))
            .toArray(String[]::new);
    String name = judge.get("client").oneOf(names);
    return all().stream().filter(client -> client.name().equals(name)).findFirst();
  }

  /** Its name under {@code client} in judges.yaml. */
  String name();

  Client create(UserSettings settings, Account account, Submission submission);

  /** Whether a problem's id has to be a number. */
  default boolean numbersProblems() {
    return false;
  }

  /** Whether the client finds a language by its file extension if the settings give no id. */
  default boolean findsLanguages() {
    return false;
  }

  default URI site(UserSettings settings) {
    return settings.address("url");
  }

  /** Where the verdict is read, if that has a setting of its own. */
  default Optional<URI> verdictAddress(UserSettings settings) {
    return Optional.empty();
  }

  /** The account in a file of the judge's own kind, which is preferred to .netrc. */
  default Optional<Account> savedAccount(UserSettings settings) {
    return Optional.empty();
  }

  /** Tells a user who has no credentials how to save them. */
  default String howToSaveAccount(UserSettings settings) {
    return "add 'machine %s login NAME password SECRET' to %s"
        .formatted(site(settings).getHost(), FileNames.shown(settings.netrc()));
  }
}
