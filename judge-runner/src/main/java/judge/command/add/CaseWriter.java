package judge.command.add;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.judging.Session;
import judge.engine.tools.DraftCase;
import judge.format.Formats;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.CaseStore;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;

/**
 * A free name in a problem's folder, and the writing of a case under it. The answer is written
 * first, then the input, then the index: an answer alone is no case, and a pair that is not listed
 * is one, so the problem loads if the judge is killed in between.
 */
public final class CaseWriter {
  private final Session session;
  private final Path location;
  private final String name;
  private final Path place;
  private final Path input;

  /** Refuses a name or a problem that cannot take a case, so that no work is done for nothing. */
  public CaseWriter(Session session, Problem problem, String name) {
    if (!Files.isDirectory(problem.location())) {
      throw new BadInputException(
          problem.location(), "is a zip, which cannot take a case; unpack it first");
    }
    this.session = session;
    this.location = problem.location();
    CaseStore store = problem.caseStore();
    this.name = store.localName(name);
    place = CaseName.place(store.folder(problem), this.name);
    input = file("in");
    requireFree(problem);
    AtomicFile.requireWritable(input);
    AtomicFile.requireWritable(problem.folder().resolve(".judge-lock"));
    store
        .describe(problem, new CaseStore.NewCase(this.name, "", /* raw= */ false))
        .keySet()
        .forEach(AtomicFile::requireWritable);
  }

  /** The rules that the new case will have: in a package, those of its group. */
  public CaseRules rules(Problem problem) {
    return problem.caseStore().rules(problem, input);
  }

  /** Writes the case, or nothing at all, and returns it as the problem now loads it. */
  public Case fill(DraftCase draft, String note, Terminal terminal) {
    try (FolderLock lock = new FolderLock(location);
        FileTransaction changes = new FileTransaction()) {
      // Another judge may have added cases since this one began.
      Problem problem = Formats.load(session, location);
      requireFree(problem);
      List<String> remarks = new ArrayList<>();
      duplicate(problem, draft)
          .ifPresent(twin -> remarks.add("warning: the case '" + twin + "' has the same input"));
      writeAnswer(problem, draft, changes, remarks);
      changes.write(input, draft.input());
      describe(problem, draft, note, changes, remarks);
      Case added = reloaded();
      changes.keep();
      remarks.forEach(remark -> terminal.note("judge: " + remark));
      return added;
    }
  }

  private void requireFree(Problem problem) {
    if (!existing("in").isEmpty()
        || problem.cases().stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
      throw new BadInputException(
          location, "the case name '" + name + "' is taken; choose another");
    }
  }

  private void writeAnswer(
      Problem problem, DraftCase draft, FileTransaction changes, List<String> remarks) {
    // A folder that another tool reads too keeps its own ending.
    boolean outs =
        !problem.cases().isEmpty()
            && problem.cases().stream()
                .allMatch(c -> c.answer() != null && FileNames.hasExtension(c.answer(), "out"));
    Path target = file(outs ? "out" : "ans");
    byte[] answer =
        draft.answer() == null && problem.caseStore().needsAnswerFile(problem)
            ? new byte[0]
            : draft.answer();
    for (Path stray : outs || answer == null ? existing("ans", "out") : existing("ans")) {
      if (problem.cases().stream().anyMatch(other -> stray.equals(other.answer()))) {
        throw new BadInputException(stray, "is another case's answer; choose another name");
      } else if (!stray.equals(target) || !Arrays.equals(DraftCase.read(stray, true), answer)) {
        remarks.add(
            FileNames.shown(stray)
                + " had no input; it is now "
                + FileNames.base(changes.setAside(stray)));
      }
    }
    if (answer != null) {
      changes.write(target, answer);
    }
  }

  private void describe(
      Problem problem,
      DraftCase draft,
      String note,
      FileTransaction changes,
      List<String> remarks) {
    problem
        .caseStore()
        .describe(problem, new CaseStore.NewCase(name, note, draft.rules().raw()))
        .forEach(
            (file, content) -> {
              if (!Files.exists(file)) {
                remarks.add(
                    "made " + FileNames.shown(file) + ", for what the case's files cannot hold");
              }
              changes.write(file, content);
            });
  }

  private Case reloaded() {
    try {
      return Formats.load(session, location).cases().stream()
          .filter(other -> Folders.real(other.input()).equals(Folders.real(input)))
          .findFirst()
          .orElseThrow(
              () -> new BadInputException(input, "would not be one of this problem's cases"));
    } catch (BadInputException e) {
      throw new BadInputException("nothing was added: " + e.getMessage());
    }
  }

  private static Optional<String> duplicate(Problem problem, DraftCase draft) {
    int length = draft.input().length;
    return problem.cases().stream()
        // Cleaning takes at most a byte-order mark and every other byte from a file.
        .filter(other -> other.input().toFile().length() >= length)
        .filter(
            other ->
                other.input().toFile().length() <= Math.min(2L * length + 3, DraftCase.MAX_BYTES))
        .filter(
            other ->
                Arrays.equals(DraftCase.read(other.input(), other.rules().raw()), draft.input()))
        .map(Case::name)
        .findFirst();
  }

  private Path file(String extension) {
    return place.resolveSibling(FileNames.base(place) + "." + extension);
  }

  /** The files of this name with these extensions, in any letter case. */
  private List<Path> existing(String... extensions) {
    return Folders.list(requireNonNull(place.getParent())).stream()
        .filter(
            entry ->
                Stream.of(extensions)
                    .anyMatch(
                        one -> FileNames.base(entry).equalsIgnoreCase(FileNames.base(file(one)))))
        .toList();
  }
}
