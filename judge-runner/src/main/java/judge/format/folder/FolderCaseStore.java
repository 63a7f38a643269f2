package judge.format.folder;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import judge.model.problem.CaseStore;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;

/** Keeps new cases beside the others, and lists them in cases.yaml where that is needed. */
record FolderCaseStore(Optional<Pairing> sitePairing) implements CaseStore {
  @Override
  public Path folder(Problem problem) {
    if (sitePairing.isPresent()) {
      Pairing example = sitePairing.get();
      throw new BadInputException(
          problem.location(),
          "its cases are named like "
              + example.input()
              + ", and a NAME.in with a NAME.ans would hide them; save the new case under such a name yourself");
    }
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
}
