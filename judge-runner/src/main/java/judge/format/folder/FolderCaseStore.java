package judge.format.folder;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import judge.model.problem.CaseStore;
import judge.model.problem.Problem;

/** Keeps new cases beside the others, and lists them in cases.yaml where that is needed. */
record FolderCaseStore() implements CaseStore {
  @Override
  public Path folder(Problem problem) {

    return problem.folder();
  }

  @Override
  public boolean needsAnswerFile(Problem problem) {
    return problem.tools().interactor() == null;
  }

  @Override
  public Map<Path, byte[]> describe(Problem problem, NewCase added) {
    Map<String, String> entry = new LinkedHashMap<>(Map.of("name", added.name()));
    if (!added.note().isBlank()) {
      entry.put("note", added.note());
    }
    entry.putAll(added.recipe());
    if (added.raw()) {
      entry.put("raw", "true");
    }
    if (problem.settingsFile() == null && entry.size() == 1) {
      return Map.of();
    }
    Path index =
        Objects.requireNonNullElse(
            problem.settingsFile(), problem.folder().resolve(CasesYaml.NAME));
    return Map.of(index, CasesYamlEditor.append(index, entry));
  }

  @Override
  public boolean keepsRecipes() {
    return true;
  }
}
