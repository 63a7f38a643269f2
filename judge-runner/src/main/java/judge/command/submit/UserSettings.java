package judge.command.submit;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import judge.command.profile.JudgeSettings;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.text.Units;

/**
 * Where a judge's addresses and credentials come from: the environment, then the user's own files.
 * Nothing here looks at a problem's folder or the current one.
 */
record UserSettings(JudgeSettings judge, Environment environment) {
  /** The environment variable for a key, as in JUDGE_UVA_URL. */
  String variable(String key) {
    return ("JUDGE_" + judge.name() + "_" + key).toUpperCase(Locale.ROOT).replaceAll("\\W", "_");
  }

  private String fromEnvironment(String key) {
    return environment.variable(variable(key)).orElse("");
  }

  /** The value that the user gave, in the environment or in judges.yaml. */
  <T> Optional<T> own(String key, Function<String, T> parser) {
    if (fromEnvironment(key).isEmpty()) {
      return Optional.ofNullable(judge.own(key).optional(parser));
    }
    try {
      return Optional.of(parser.apply(fromEnvironment(key)));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(variable(key) + ": " + e.getMessage());
    }
  }

  /** A base address: the user's, or else the shipped one. */
  URI address(String key) {
    return own(key, Address::parseBase)
        .or(() -> Optional.ofNullable(judge.get(key).optional(Address::parseBase)))
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s has no address; set %s, or %s under %s in %s"
                        .formatted(
                            judge.name(),
                            variable(key),
                            key,
                            judge.name(),
                            FileNames.shown(judge.file()))));
  }

  /** The file that a setting names, if any. In judges.yaml it is relative to that file. */
  Optional<Path> file(String key) {
    if (!fromEnvironment(key).isEmpty()) {
      return Optional.of(environment.path(fromEnvironment(key)));
    }
    return own(
        key,
        name ->
            name.startsWith("~/")
                ? environment.home().resolve(name.substring(2))
                : judge.file().resolveSibling(name));
  }

  Duration time(String key, Duration usual) {
    return own(key, Units::parseTime).orElse(usual);
  }

  Optional<Account> accountInEnvironment() {
    boolean token = !fromEnvironment("token").isEmpty();
    String key = token ? "token" : "password";
    if (fromEnvironment(key).isEmpty()) {
      return Optional.empty();
    } else if (fromEnvironment("user").isEmpty()) {
      throw new BadInputException(variable(key) + " is set, but " + variable("user") + " is not");
    }
    return Optional.of(
        new Account(fromEnvironment("user"), fromEnvironment(key), token, variable(key)));
  }

  Optional<Account> accountInNetrc(URI site) {
    return Netrc.account(netrc(), site.getHost(), fromEnvironment("user"));
  }

  Path netrc() {
    return environment.pathIn("NETRC").orElse(environment.home().resolve(".netrc"));
  }

  /** Whether the user lets this judge's password travel unencrypted. */
  boolean allowsHttp() {
    return own("allow-http", text -> text.matches("(?i)true|yes|on|1")).orElse(false);
  }
}
