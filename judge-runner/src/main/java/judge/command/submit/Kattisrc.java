package judge.command.submit;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/** The INI file that Kattis hands out. No error quotes it, since it holds a token. */
final class Kattisrc {
  private record Value(String text, Path file, int line) {
    BadInputException error(String cause) {
      return new BadInputException(file, line, cause);
    }
  }

  // By section and key, as in "user.token".
  private final Map<String, Value> values = new HashMap<>();

  /** Reads those of the files that exist; a later one overrides an earlier. */
  Kattisrc(List<Path> files) {
    files.stream().filter(Files::exists).forEach(this::read);
  }

  /** The system's file and, over it, the user's. */
  static Kattisrc in(Path home) {
    return new Kattisrc(List.of(Path.of("/usr/local/etc/kattisrc"), home.resolve(".kattisrc")));
  }

  private void read(Path file) {
    List<String> lines = TextFiles.read(file, Units.MIB).lines().map(String::strip).toList();
    String section = "";
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      String[] pair = line.split("\\s*[:=]\\s*", 2);
      if (line.isEmpty() || line.startsWith("#") || line.startsWith(";")) {
        continue;
      } else if (line.matches("\\[.*]")) {
        section = line.substring(1, line.length() - 1).strip();
      } else if (pair.length < 2 || section.isEmpty()) {
        throw new BadInputException(file, i + 1, "expected 'key: value' under a [section]");
      } else if (!pair[1].isEmpty()) {
        values.put(
            (section + "." + pair[0]).toLowerCase(Locale.ROOT), new Value(pair[1], file, i + 1));
      }
    }
  }

  Optional<Account> account() {
    Value user = values.get("user.username");
    Value secret = values.getOrDefault("user.token", values.get("user.password"));
    if (user != null && secret != null) {
      return Optional.of(
          new Account(
              user.text,
              secret.text,
              values.containsKey("user.token"),
              FileNames.shown(secret.file)));
    }
    Value half = user != null ? user : secret;
    if (half != null) {
      throw half.error("[user] needs a username, and a token or a password");
    }
    return Optional.empty();
  }

  /** The site that the file is for, if it names one. */
  Optional<URI> site() {
    Value login = values.get("kattis.loginurl");
    Value host = values.get("kattis.hostname");
    if (login != null) {
      return Optional.of(URI.create(Address.origin(address(login, login.text)) + "/"));
    }
    return Optional.ofNullable(host)
        .map(
            name ->
                address(name, (name.text.contains("://") ? "" : "https://") + name.text + "/")
                    .resolve("/"));
  }

  KattisClient.Endpoints endpoints(URI site) {
    KattisClient.Endpoints usual = KattisClient.Endpoints.USUAL;
    return new KattisClient.Endpoints(
        endpoint("loginurl", usual.login(), site),
        endpoint("submissionurl", usual.submit(), site),
        endpoint("submissionsurl", usual.submissions(), site));
  }

  private String endpoint(String key, String usual, URI site) {
    Value value = values.get("kattis." + key);
    if (value != null && !Address.origin(address(value, value.text)).equals(Address.origin(site))) {
      throw value.error(
          key + " must be on " + Address.origin(site) + ", where the session is made");
    }
    return value == null ? usual : value.text;
  }

  private static URI address(Value value, String text) {
    try {
      return Address.parse(text);
    } catch (IllegalArgumentException e) {
      throw value.error(String.valueOf(e.getMessage()));
    }
  }
}
