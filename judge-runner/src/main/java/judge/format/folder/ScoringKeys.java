package judge.format.folder;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import judge.model.problem.Case;
import judge.model.problem.JurySolution;
import judge.model.problem.Subtask;
import judge.model.problem.Verdict;
import judge.support.files.YamlNode;
import judge.support.text.Glob;
import judge.support.text.Units;

/** Reads the keys of cases.yaml that score a problem, and that say what its solutions must get. */
final class ScoringKeys {
  private ScoringKeys() {}

  /**
   * @param subtaskOf the subtask that some cases name as theirs
   */
  static List<Subtask> subtasks(YamlNode entries, List<Case> cases, Map<String, String> subtaskOf) {
    List<Subtask> subtasks = new ArrayList<>();
    for (YamlNode entry : entries.items()) {
      String name =
          entry.allow("name", "points", "cases", "spec", "validator", "combine").get("name").text();
      Set<String> members = new LinkedHashSet<>();
      List<Glob> patterns = new ArrayList<>();
      for (YamlNode pattern : entry.get("cases").each()) {
        Glob glob = pattern.parse(text -> new Glob(text, /* acrossFolders= */ true));
        List<String> matched = cases.stream().map(Case::name).filter(glob::matches).toList();
        if (matched.isEmpty()) {
          throw pattern.error(
              "the subtask '"
                  + name
                  + "' lists '"
                  + glob
                  + "', which matches no case"
                  + (subtaskOf.containsValue(name)
                      ? "; a case that names the subtask needs no pattern"
                      : ""));
        }
        members.addAll(matched);
        patterns.add(glob);
      }
      subtaskOf.keySet().stream()
          .filter(one -> name.equals(subtaskOf.get(one)))
          .forEach(members::add);
      if (members.isEmpty()
          || subtasks.stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
        throw entry.error(
            members.isEmpty()
                ? "the subtask '" + name + "' has no cases"
                : "two subtasks are called '" + name + "'");
      }
      subtasks.add(
          new Subtask(
              name,
              entry.get("points").parse(Units::parsePoints),
              members,
              entry.get("combine").present()
                  ? entry.get("combine").choice(Subtask.Combination.class)
                  : Subtask.Combination.LEAST,
              ToolKeys.spec(entry.get("spec")),
              ToolKeys.helpers(entry.get("validator")),
              patterns));
    }
    return subtasks;
  }

  static JurySolution solution(YamlNode entry, List<Subtask> subtasks) {
    YamlNode expect = entry.allow("source", "expect", "score", "note").get("expect");
    YamlNode score = entry.get("score");
    if (subtasks.isEmpty() && (score.present() || expect.isMapping())) {
      throw entry.error("a score, or a verdict for each subtask, needs 'subtasks'");
    }
    Map<String, Set<String>> bySubtask = new LinkedHashMap<>();
    for (YamlNode result :
        expect.isMapping()
            ? expect.allow(subtasks.stream().map(Subtask::name).toList()).entries()
            : List.<YamlNode>of()) {
      bySubtask.put(
          subtasks.stream()
              .map(Subtask::name)
              .filter(result.key()::equalsIgnoreCase)
              .findFirst()
              .orElseThrow(),
          Set.of(
              result.text().equalsIgnoreCase(JurySolution.PARTIAL)
                  ? JurySolution.PARTIAL
                  : result.choice(Verdict.class).name()));
    }
    Path source = entry.get("source").path();
    JurySolution listed =
        expect.isMapping() || (score.present() && !expect.present())
            ? JurySolution.ofSubtasks(
                source,
                score.present()
                    ? "score " + score.text()
                    : bySubtask.values().stream()
                        .flatMap(Set::stream)
                        .collect(Collectors.joining("/")),
                bySubtask)
            : anyOf(source, expect);
    return score.present() ? listed.scoring(score.parse(Units::parsePoints)) : listed;
  }

  /** A solution that is near a limit may be given several verdicts. */
  private static JurySolution anyOf(Path source, YamlNode expect) {
    List<Verdict> verdicts = expect.each().stream().map(one -> one.choice(Verdict.class)).toList();
    return verdicts.size() <= 1
        ? JurySolution.of(source, verdicts.isEmpty() ? Verdict.AC : verdicts.get(0))
        : JurySolution.ofSubtasks(
                source,
                verdicts.stream().map(Verdict::name).collect(Collectors.joining("/")),
                Map.of())
            .withVerdicts(Set.copyOf(verdicts));
  }
}
