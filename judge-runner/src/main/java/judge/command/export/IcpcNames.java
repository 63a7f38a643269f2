package judge.command.export;

import java.util.function.Predicate;

/** Names within the letters that the ICPC package format allows. */
final class IcpcNames {
  private static final int MAX_LENGTH = 120;

  private IcpcNames() {}

  static boolean isAllowed(String name) {
    return name.matches("\\w[\\w.-]{0,254}");
  }

  static String allowed(String name) {
    String plain = name.replaceAll("[^\\w.-]", "_");
    return plain
        .substring(Math.max(0, plain.length() - MAX_LENGTH))
        .replaceFirst("^(?![A-Za-z\\d])", "x");
  }

  /** The name or, if that is taken, the name with a number before its first dot. */
  static String unused(String name, Predicate<String> taken) {
    String free = name;
    for (int i = 2; taken.test(free); i++) {
      free = name.replaceFirst("\\.|$", "_" + i + "$0");
    }
    return free;
  }
}
