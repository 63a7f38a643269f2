package judge.format.folder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import judge.model.problem.CaseStore;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Keeps new cases beside the others, and lists them in cases.yaml where that is needed.
 *
 * @param ownNames whether they take the name of one source, and are listed in its own cases.yaml
 */
public record FolderCaseStore(OwnFiles own, boolean ownNames) implements CaseStore {
  @Override
  public Path folder(Problem problem) {
    return problem.folder();
  }

  @Override
  public String localName(String typed) {
    if (!ownNames || isNamedFor(own.name(), typed)) {
      return typed;
    }
    int start = typed.lastIndexOf('/') + 1;
    return typed.substring(0, start) + own.name() + "_" + typed.substring(start);
  }

  @Override
  public String numberedName(int number) {
    return ownNames ? own.name() + "_" + number : CaseStore.super.numberedName(number);
  }

  @Override
  public String settingsName() {
    return ownNames ? FileNames.base(own.newIndex()) : CasesYaml.NAME;
  }

  @Override
  public Optional<Path> owner() {
    return Optional.ofNullable(ownNames ? own.source() : null);
  }

  private static boolean isNamedFor(String problem, @Nullable String caseName) {
    return caseName != null && CaseOwners.namedFor(problem).matcher(caseName).matches();
  }

  /** In a round, what has no owner would be every problem's. */
  @Override
  public void requireOwner(Problem problem, @Nullable String caseName) {
    if (own.choices().size() > 1
        && own.choices().stream().noneMatch(one -> isNamedFor(one, caseName))) {
      throw new BadInputException(
          problem.location(),
          "holds several problems ("
              + FileNames.some(own.choices())
              + "); name the source that is meant");
    }
  }

  /** The store for a case that the user adds to the source that they named. */
  public FolderCaseStore forSource(Problem problem, @Nullable String caseName) {
    Path source = own.source();
    if (source == null) {
      return this;
    }
    String stem = FileNames.stem(source);
    // C_fast says by its name whose attempt it is.
    if (own.lender().isPresent() && own.name().equals(stem) && !isNamedFor(stem, caseName)) {
      throw new BadInputException(
          source,
          "has no cases of its own, and is judged on those of %s. To add to those, name that source; if this is another problem, give --name %s_1"
              .formatted(own.lender().get(), stem));
    }
    boolean first = problem.cases().isEmpty() && problem.settingsFile() == null;
    return new FolderCaseStore(own, ownNames || first || own.lender().isPresent());
  }

  /** A source that gets its first case stops being judged on another's. */
  @Override
  public boolean mayDropCases() {
    return own.lender().isPresent();
  }

  @Override
  public boolean takesSubtask() {
    return true;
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
    if (added.subtask() != null) {
      entry.put("subtask", added.subtask());
    }
    if (added.raw()) {
      entry.put("raw", "true");
    }
    Path index = ownNames ? own.newIndex() : sharedIndex(problem);
    return entry.size() == 1 && !Files.exists(index)
        ? Map.of()
        : Map.of(index, CasesYamlEditor.append(index, entry));
  }

  /** The file that takes a setting which is to hold for this problem and no other. */
  public Path settingsFile(Problem problem) {
    return ownNames || own.index() != null || own.lender().isPresent()
        ? own.newIndex()
        : sharedIndex(problem);
  }

  private static Path sharedIndex(Problem problem) {
    return Objects.requireNonNullElse(
        CasesYaml.in(problem.folder()), problem.folder().resolve(CasesYaml.NAME));
  }
}
