package judge.command.submit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/** Reads a .netrc. No error quotes the file, since any word in it may be a password. */
final class Netrc {
  private static final Pattern WORD = Pattern.compile("\"((?:[^\"\\\\\n]|\\\\.)*+)\"(?!\\S)|\\S+");
  private static final Pattern LINE_END = Pattern.compile("\n|\\z");
  private static final Pattern MACRO_END = Pattern.compile("\n[ \t]*\n|\\z");

  /**
   * @param errors what is wrong in the entry, which matters only if it is the one that is used
   */
  private record Entry(int line, Map<String, String> values, List<BadInputException> errors) {
    String get(String key) {
      return values.getOrDefault(key, "");
    }
  }

  private Netrc() {}

  /**
   * The first entry for the host; for this user, if one is named. The default entry was not written
   * with any judge in mind.
   */
  static Optional<Account> account(Path file, String host, String user) {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    List<Entry> entries =
        entries(file).stream()
            .filter(entry -> user.isEmpty() || entry.get("login").equals(user))
            .toList();
    return entries.stream()
        .filter(entry -> entry.get("machine").equalsIgnoreCase(host))
        .findFirst()
        .map(entry -> account(file, host, entry));
  }

  private static Account account(Path file, String host, Entry entry) {
    if (!entry.errors.isEmpty()) {
      throw entry.errors.get(0);
    } else if (entry.get("login").isEmpty() || entry.get("password").isEmpty()) {
      throw new BadInputException(
          file, entry.line, "the entry for " + host + " needs both a login and a password");
    }
    return new Account(entry.get("login"), entry.get("password"), false, FileNames.shown(file));
  }

  private static List<Entry> entries(Path file) {
    String text = String.join("\n", TextFiles.read(file, Units.MIB).lines().toList());
    List<Entry> entries = new ArrayList<>();
    Matcher word = WORD.matcher(text);
    int line = 1;
    int counted = 0;
    while (word.find()) {
      line += (int) text.substring(counted, word.start()).chars().filter(c -> c == '\n').count();
      counted = word.start();
      String key = word.group().toLowerCase(Locale.ROOT);
      if (key.equals("machine") || key.equals("default")) {
        entries.add(new Entry(line, new HashMap<>(), new ArrayList<>()));
      }
      if (key.startsWith("#") || key.equals("macdef")) {
        Matcher end = (key.equals("macdef") ? MACRO_END : LINE_END).matcher(text);
        word.region(end.find(word.end()) ? end.end() : text.length(), text.length());
      } else if (!key.matches("machine|default|login|user|password|account|port|protocol")
          || entries.isEmpty()) {
        addError(
            entries,
            new BadInputException(
                file,
                line,
                "expected machine, login or password; a value with spaces needs double quotes"));
      } else if (!key.equals("default")) {
        if (!word.find()) {
          addError(entries, new BadInputException(file, line, key + " has no value"));
          break;
        }
        String value =
            word.group(1) == null ? word.group() : word.group(1).replaceAll("\\\\(.)", "$1");
        entries.get(entries.size() - 1).values.put(key.equals("user") ? "login" : key, value);
      }
    }
    return entries;
  }

  /** Before the first entry there is no host to blame, so the file as a whole is refused. */
  private static void addError(List<Entry> entries, BadInputException error) {
    if (entries.isEmpty()) {
      throw error;
    }
    entries.get(entries.size() - 1).errors.add(error);
  }
}
