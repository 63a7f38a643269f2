package judge.engine.compile.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.compile.Compiler;

/** Asks GCC or Clang which standards of C and C++ it has, and which of them accept a source. */
public final class Standards {
  // Newest first. A standard has a provisional name in the compilers that came before it.
  private static final List<String> CPP =
      List.of("26", "2c", "23", "2b", "20", "2a", "17", "1z", "14", "11");
  private static final List<String> C = List.of("23", "2x", "17", "11", "99");
  private static final Pattern NAME = Pattern.compile("(gnu\\+\\+|c\\+\\+|gnu|c)(\\w\\w)");
  private static final Pattern ERROR = Pattern.compile(":\\d+:\\d+: (?:fatal )?error: .*");
  // What C++11 broke, so that C++98 is worth a try.
  private static final Pattern BROKEN_BY_CPP11 =
      Pattern.compile("ambiguous|narrow|redeclared|redefinition|no matching|literal");

  private Standards() {}

  /** The newest standard that is no newer than this one and that the compiler accepts. */
  public static String nearest(String wanted, Predicate<String> accepted) {
    Matcher name = NAME.matcher(wanted);
    List<String> years = wanted.contains("++") ? CPP : C;
    if (!name.matches() || !years.contains(name.group(2))) {
      return wanted;
    }
    return years.subList(years.indexOf(name.group(2)), years.size()).stream()
        .map(year -> name.group(1) + year)
        .filter(accepted)
        .findFirst()
        .orElse(wanted);
  }

  /** Whether two names are the same standard, as gnu++23 and gnu++2b are. */
  public static boolean same(String wanted, String used) {
    return wanted.equals(
            used.replace("2c", "26")
                .replace("2b", "23")
                .replace("2x", "23")
                .replace("2a", "20")
                .replace("1z", "17"))
        || wanted.equals(used);
  }

  /**
   * An older standard under which a source that failed to compile does.
   *
   * @param check checks the source's syntax under a standard
   */
  public static Optional<String> curing(
      String used, String errors, Function<String, Compiler.Outcome> check) {
    Matcher first = ERROR.matcher(errors);
    if (!first.find() || first.group().contains("fatal")) {
      return Optional.empty();
    }
    String likeliest = used.contains("++") ? "gnu++11" : "gnu99";
    Compiler.Outcome outcome = check.apply(likeliest);
    if (outcome.succeeded()) {
      return Optional.of(likeliest);
    }
    // The same error in both is most likely a slip, which is not worth more of the user's time.
    List<String> others = new ArrayList<>();
    if (!used.contains("++")) {
      others.add("gnu89");
    } else if (!outcome.text().contains(first.group())) {
      others.addAll(List.of("gnu++17", "gnu++14"));
    } else if (BROKEN_BY_CPP11.matcher(first.group()).find()) {
      others.add("gnu++98");
    }
    return others.stream().filter(standard -> check.apply(standard).succeeded()).findFirst();
  }
}
