package judge.format.polygon;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import judge.format.KnownWords;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.Grading.OnReject;
import judge.model.problem.Grading.Scores;
import judge.model.problem.TestItem;

/** Arranges tests in their groups, each after those that it depends on, and gives them points. */
final class Groups {
  private static final int MAX_GROUPS = 1000;

  private final List<Tests.Test> tests;
  private final boolean percent;
  private final boolean scored;
  private final Map<String, XmlElement> declared = new HashMap<>();
  private final Map<String, List<Case>> members = new HashMap<>();
  private final Set<String> entered = new HashSet<>();
  private final Set<String> placed = new HashSet<>();
  private final List<TestItem> parts = new ArrayList<>();
  private double total;

  /**
   * @param percent whether a checker's points are a percentage of the test's
   */
  Groups(XmlElement testset, List<Tests.Test> tests, boolean percent) {
    this.tests = tests;
    this.percent = percent;
    testset.all("groups", "group").forEach(group -> declared.put(group.attribute("name"), group));
    if (declared.size() > MAX_GROUPS) {
      throw testset.error("past the limit of " + MAX_GROUPS + " groups");
    }
    tests.forEach(
        test ->
            members.computeIfAbsent(test.group(), any -> new ArrayList<>()).add(test.testCase()));
    for (String name : members.keySet()) {
      new KnownWords(declared.keySet()).check(name, members::containsKey, testset::error);
    }
    scored =
        tests.stream().anyMatch(test -> test.testCase().points() != null)
            || declared.values().stream().anyMatch(group -> ownPoints(group) > 0);
  }

  boolean scored() {
    return scored;
  }

  CaseGroup tree() {
    for (Tests.Test test : tests) {
      if (test.group().isEmpty()) {
        parts.add(test.testCase());
        total += points(test.testCase());
      } else {
        place(test.group());
      }
    }
    return new CaseGroup("", parts, sum(total));
  }

  private void place(String name) {
    if (placed.contains(name)) {
      return;
    }
    XmlElement group = declared.get(name);
    List<String> requires = new ArrayList<>();
    entered.add(name);
    for (XmlElement dependency :
        group == null ? List.<XmlElement>of() : group.all("dependencies", "dependency")) {
      String other = dependency.attribute("group");
      if (other.isEmpty() || (!declared.containsKey(other) && !members.containsKey(other))) {
        throw dependency.error(
            "the group '" + name + "' depends on '" + other + "', which is no group");
      } else if (entered.contains(other) && !placed.contains(other)) {
        throw dependency.error(
            "the groups '" + name + "' and '" + other + "' depend on each other");
      }
      place(other);
      if (members.containsKey(other)) {
        requires.add(other);
      }
    }
    placed.add(name);
    if (members.containsKey(name)) {
      parts.add(group(name, members.get(name), requires));
    }
  }

  private CaseGroup group(String name, List<Case> cases, List<String> requires) {
    XmlElement group = declared.get(name);
    double sum = cases.stream().mapToDouble(Groups::points).sum();
    if (group == null
        || group.oneOf("points-policy", "each-test", "complete-group").equals("each-test")) {
      total += sum;
      return new CaseGroup(name, List.copyOf(cases), sum(sum).withRequires(requires));
    }
    double worth = ownPoints(group) > 0 ? ownPoints(group) : sum;
    total += worth;
    // With percentages, the group gets the least share that any of its tests gets.
    return new CaseGroup(
        name,
        cases.stream().<TestItem>map(one -> percent ? one.withPoints(worth) : one).toList(),
        Grading.of(
                OnReject.STOP,
                Grading.Verdicts.FIRST_ERROR,
                percent ? Scores.MIN : Scores.ALL_OR_NOTHING,
                new Grading.Points(0, 0, 0, worth))
            .withRequires(requires));
  }

  /** Where the tests are worth nothing, any points come from the checker and have no bound. */
  private Grading sum(double worth) {
    return !scored
        ? Grading.PLAIN
        : Grading.of(
            OnReject.CONTINUE,
            Grading.Verdicts.FIRST_ERROR,
            Scores.SUM,
            new Grading.Points(0, 0, 0, worth > 0 ? worth : Double.POSITIVE_INFINITY));
  }

  private static double ownPoints(XmlElement group) {
    return Objects.requireNonNullElse(Tests.points(group), 0.0);
  }

  private static double points(Case one) {
    return Objects.requireNonNullElse(one.points(), 0.0);
  }
}
