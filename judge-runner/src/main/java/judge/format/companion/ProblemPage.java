package judge.format.companion;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The sites of which more is known than the extension sends, recognised by a problem's address. */
enum ProblemPage {
  CODEFORCES(
      "codeforces\\.(?:com|net|ml)|codeforc\\.es",
      "/(?:contest|gym|problemset/problem|problemset/gymProblem)/(\\d+)/(?:problem/)?([A-Za-z]\\d*)/?(?:[?#].*)?"),
  ATCODER("atcoder\\.jp", "/contests/([\\w-]+)/tasks/([\\w-]+)/?(?:[?#].*)?"),
  CSES("cses\\.fi", "/problemset/task/(\\d+)/?(?:[?#].*)?"),
  KATTIS("kattis\\.com", "(?:/.*)?/problems/([\\w.]+)/?(?:[?#].*)?"),
  HDU("acm\\.hdu\\.edu\\.cn", "/showproblem\\.php\\?pid=(\\d+)(?:[&#].*)?"),
  POJ("poj\\.org", "/problem\\?id=(\\d+)(?:[&#].*)?"),
  // The number in the address of a problem's page is not the one that it is submitted under.
  UVA("onlinejudge\\.org", "/external/\\d+/p?(\\d+)\\.pdf"),
  OTHER(".*", "(?!)");

  private static final Pattern ADDRESS = Pattern.compile("(?is)https?://([\\w.-]+)(.*)");
  private static final Pattern UVA_TITLE = Pattern.compile("(\\d+) +- ");

  private final Pattern host;
  private final Pattern idInPath;

  ProblemPage(String host, String idInPath) {
    this.host = Pattern.compile("(?i)(?:.*\\.)?(?:" + host + ")");
    this.idInPath = Pattern.compile(idInPath);
  }

  static ProblemPage of(CompanionProblem problem) {
    Matcher address = ADDRESS.matcher(problem.url().strip());
    String name = address.matches() ? address.group(1) : "";
    return Stream.of(values())
        .filter(site -> site.host.matcher(name).matches())
        .findFirst()
        .orElse(OTHER);
  }

  /** Its name in judges.yaml. */
  String judge() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The id under which the problem is submitted, if the address or the title gives it. */
  Optional<String> id(CompanionProblem problem) {
    Matcher title = UVA_TITLE.matcher(problem.title());
    if (this == UVA && title.lookingAt()) {
      return Optional.of(title.group(1));
    }
    Matcher id = idInPath.matcher(ADDRESS.matcher(problem.url().strip()).replaceFirst("$2"));
    if (!id.matches()) {
      // The address of a problem in a group or a course, or with a number for its index, makes no
      // id.
      return Optional.of(problem.url().strip().replaceFirst("[?#].*", ""))
          .filter(address -> this == CODEFORCES && address.contains("/problem"));
    }
    return Optional.of(
        id.groupCount() == 1
            ? id.group(1)
            : id.group(1) + (this == ATCODER ? ":" : "") + id.group(2));
  }

  /** Whether its usual checker ignores how the output's tokens are spaced. */
  boolean comparesTokens() {
    return this == CODEFORCES || this == ATCODER || this == CSES || this == KATTIS;
  }

  /** Whether the extension reads both limits from every one of its pages. */
  boolean alwaysSendsLimits() {
    return this != UVA && this != OTHER;
  }

  /**
   * Whether the limits sent are Java's. HDU prints "Java/Others", and its older pages send the
   * first.
   */
  boolean sendsJavaLimits(CompanionProblem problem) {
    return this == HDU && problem.url().contains("showproblem.php");
  }
}
