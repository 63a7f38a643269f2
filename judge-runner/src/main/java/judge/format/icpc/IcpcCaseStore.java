package judge.format.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.CaseStore;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.YamlText;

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
