package judge.command.grade;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Pairs a roster's rows with those who handed something in: by the site's number alone where there
 * is one, and else by name.
 */
final class RosterMatch {
  private static final Pattern TEAM = Pattern.compile("(?i)(team|group)\\b[^-]*");

  /** The name under which each row's marks stand. */
  final Map<Roster.Row, String> students = new LinkedHashMap<>();

  private final Roster roster;
  private final Map<String, StudentFiles> handedIn;
  private final Map<String, List<String>> byKey = new HashMap<>();
  private final Set<String> teamNames = new HashSet<>();

  RosterMatch(Roster roster, Map<String, StudentFiles> handedIn) {
    this.roster = roster;
    this.handedIn = handedIn;
    int teams = teamColumn();
    roster.rows.stream()
        .map(row -> row.text(teams))
        .filter(team -> !team.isEmpty())
        .forEach(team -> teamNames.add(teamKey(team)));
    String slug = roster.site == Roster.Site.CLASSROOM ? slug() : "";
    handedIn.forEach(
        (name, files) ->
            keys(name, files.site, slug)
                .forEach(key -> byKey.computeIfAbsent(key, any -> new ArrayList<>()).add(name)));
    Map<String, Long> namesakes =
        roster.rows.stream()
            .collect(Collectors.groupingBy(row -> words(row.name()), Collectors.counting()));
    for (Roster.Row row : roster.rows) {
      String name =
          Stream.of(
                  "#" + row.id().toLowerCase(Locale.ROOT),
                  teamKey(row.text(teams)),
                  namesakes.getOrDefault(words(row.name()), 0L) == 1 ? words(row.name()) : "#")
              .map(key -> byKey.getOrDefault(key, List.of()))
              .filter(names -> names.size() == 1)
              .map(names -> names.get(0))
              .findFirst()
              .orElse(
                  ProblemNames.normalised(row.name())
                      + (roster.site == Roster.Site.CLASSROOM ? "" : "_" + row.id()));
      students.put(row, name);
    }
  }

  /** Those on the roster who handed nothing in. */
  List<String> absent() {
    return students.values().stream()
        .filter(name -> !handedIn.containsKey(name))
        .distinct()
        .toList();
  }

  /** A Moodle team's number may also be some participant's, so a team goes by its name. */
  private List<String> keys(String name, @Nullable SiteName site, String slug) {
    if (site == null) {
      String lower = name.toLowerCase(Locale.ROOT);
      return slug.isEmpty() || !lower.startsWith(slug)
          ? List.of(words(name), "#" + lower)
          : List.of("#" + lower.substring(slug.length()));
    }
    boolean team =
        roster.site == Roster.Site.MOODLE
            && (TEAM.matcher(site.person()).matches()
                || teamKeys(site).stream().anyMatch(teamNames::contains));
    return team ? teamKeys(site) : List.of("#" + site.id().toLowerCase(Locale.ROOT));
  }

  /**
   * The heading is in the site's language, so this is the column that holds the downloads' names;
   * -1 if none does.
   */
  private int teamColumn() {
    Set<String> named =
        handedIn.values().stream()
            .flatMap(files -> Stream.ofNullable(files.site))
            .flatMap(site -> teamKeys(site).stream())
            .collect(Collectors.toSet());
    int headed = roster.sheet.column("Group");
    return IntStream.range(1, roster.site == Roster.Site.MOODLE ? roster.headings.size() : 0)
        .filter(column -> headed >= 0 ? column == headed : column >= 2)
        .filter(
            column ->
                roster.rows.stream()
                    .anyMatch(
                        row ->
                            !row.text(column).isEmpty()
                                && named.contains(teamKey(row.text(column)))))
        .findFirst()
        .orElse(-1);
  }

  private static List<String> teamKeys(SiteName site) {
    return List.of(
        teamKey(site.person()), teamKey(ProblemNames.normalised(site.person()) + '\ufffd'));
  }

  /**
   * Moodle drops punctuation from a download's names, and a spreadsheet may have spoilt the
   * roster's accents.
   */
  private static String teamKey(String team) {
    return team.contains("\ufffd")
        ? "spoilt team " + Roster.ascii(team)
        : "team " + ClassFolder.sortKey(team).replaceAll("[^\\p{L}\\d]", "");
  }

  /** What Classroom has put before the user's name in most of the folders. Both may hold dashes. */
  private String slug() {
    Set<String> users =
        roster.rows.stream()
            .map(row -> row.id().toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    Map<String, Integer> counts = new TreeMap<>();
    for (String name : handedIn.keySet()) {
      String lower = name.toLowerCase(Locale.ROOT);
      for (int dash = lower.indexOf('-'); dash >= 0; dash = lower.indexOf('-', dash + 1)) {
        if (users.contains(lower.substring(dash + 1))) {
          counts.merge(lower.substring(0, dash + 1), 1, Integer::sum);
        }
      }
    }
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse("");
  }

  /** "Lee, Ann" and "ann_lee" are the same. */
  private static String words(String name) {
    return Stream.of(ClassFolder.sortKey(name).replaceAll("['’]", "").split("[^\\p{L}\\d]+"))
        .filter(word -> !word.isEmpty())
        .sorted()
        .collect(Collectors.joining(" "));
  }
}
