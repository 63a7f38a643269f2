package judge.format.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.CaseRules;
import judge.model.problem.CaseStore;
import judge.model.problem.Grading;
import judge.model.problem.Problem;
import judge.model.problem.TestItem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.YamlText;
import org.jspecify.annotations.Nullable;

/** Keeps new cases under data/secret. A legacy package has notes in .desc files, others in YAML. */
record IcpcCaseStore(boolean legacy) implements CaseStore {
  @Override
  public Path folder(Problem problem) {
    return problem.folder().resolve("data/secret");
  }

  @Override
  public String localName(String typed) {
    return typed.replaceFirst("^secret/", "");
  }

  /**
   * In a scored package, a case outside the groups or in a sum of fixed points would change the
   * full score.
   */
  @Override
  public void requireOwner(Problem problem, @Nullable String caseName) {
    Map<String, Grading> groups = new TreeMap<>();
    addGroups(problem.root(), groups);
    if (!problem.scoring() || groups.isEmpty()) {
      return;
    }
    Grading joined =
        groups.get(folderOf("secret/" + localName(Objects.requireNonNullElse(caseName, ""))));
    if (joined == null) {
      throw new BadInputException(
          problem.location(),
          "is scored, so a new case must join one of its groups ("
              + FileNames.some(groups.keySet())
              + "); start its name with that group's");
    } else if (legacy
        && joined.scores() == Grading.Scores.SUM
        && joined.points().accepted() != 0
        && Double.isFinite(problem.scoreRange().highest())) {
      throw new BadInputException(
          problem.location(),
          "adds up the points of that group's cases, so another would lift a right solution above the range; edit the package by hand");
    }
  }

  /** The grading of each folder that holds secret cases. */
  private static void addGroups(CaseGroup group, Map<String, Grading> groups) {
    for (TestItem part : group.parts()) {
      if (part instanceof CaseGroup inner) {
        addGroups(inner, groups);
      } else if (part.name().startsWith("secret/")) {
        groups.put(folderOf(part.name()), group.grading());
      }
    }
  }

  private static String folderOf(String caseName) {
    return caseName.substring(0, caseName.lastIndexOf('/') + 1);
  }

  /** Those of the group that the case joins. */
  @Override
  public CaseRules rules(Problem problem, Path input) {
    return problem.cases().stream()
        .filter(other -> input.resolveSibling(FileNames.base(other.input())).equals(other.input()))
        .map(Case::rules)
        .findFirst()
        .orElse(problem.caseRules());
  }

  @Override
  public Map<Path, byte[]> describe(Problem problem, NewCase added) {
    Path file = folder(problem).resolve(added.name() + (legacy ? ".desc" : ".yaml"));
    if (added.note().isBlank()) {
      return Map.of();
    } else if (Files.exists(file)) {
      throw new BadInputException(
          file, "is where the note would go; remove it, or choose another name");
    }
    String text = legacy ? added.note() : "description: " + YamlText.scalar(added.note());
    return Map.of(file, (text + "\n").getBytes(UTF_8));
  }
}
