package judge.command.add;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import judge.engine.judging.DraftCase;
import judge.engine.judging.Session;
import judge.format.Formats;
import judge.format.LoadOption;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.CaseStore;
import judge.model.problem.Problem;
import judge.model.spec.Spec;
import judge.report.terminal.Terminal;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.ShellWords;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * Writes a new case into a problem's folder. The input is written under a hidden name, then the
 * answer, then the input gets its name, and cases.yaml comes last. The problem is whole if the
 * judge is killed at any point.
 */
public final class CaseWriter {
  /** A larger input that a spec generated is saved as the way to generate it. */
  public static final long MAX_STORED_BYTES = 64 * Units.KIB;

  private static final String NUMBERED_NAME = "case-";

  private final Session session;
  private final Path location;
  private final boolean numbered;
  private String name;
  private Path place;

  /**
   * Refuses a name or a problem that cannot take a case, so that no work is done for nothing.
   *
   * @param name null for the first free one of case-1, case-2 and so on
   */
  public CaseWriter(Session session, Problem problem, @Nullable String name) {
    if (problem.isZipped()) {
      throw new BadInputException(
          problem.location(), "is a zip, which cannot take a case; unpack it first");
    }
    this.session = session;
    this.location = problem.location();
    numbered = name == null;
    CaseStore store = problem.caseStore();
    this.name = name == null ? NUMBERED_NAME + 1 : store.localName(name);
    place = CaseName.place(store.folder(problem), this.name);
    reserveName(problem);
    AtomicFile.requireWritable(file("in"));
    AtomicFile.requireWritable(problem.folder().resolve(".judge-lock"));
    store
        .describe(problem, new CaseStore.NewCase(this.name, "", /* raw= */ false, Map.of()))
        .keySet()
        .forEach(AtomicFile::requireWritable);
  }

  /** The rules that the new case will have: in a package, those of its group. */
  public CaseRules rules(Problem problem) {
    return problem.caseStore().rules(problem, file("in"));
  }

  /** Writes the case, or nothing at all, and returns it as the problem now loads it. */
  public Case fill(DraftCase draft, String note, Terminal terminal) {
    try (FolderLock lock = new FolderLock(location);
        FileTransaction changes = new FileTransaction()) {
      // Another judge may have added cases since this one began.
      Problem problem = load();
      reserveName(problem);
      List<String> remarks = new ArrayList<>();
      CaseName.checkPortable(name, remarks::add);
      duplicate(problem, draft)
          .ifPresent(other -> remarks.add("warning: the case '" + other + "' has the same input"));
      Path pending = CaseStore.pendingInput(file("ans"));
      changes.write(pending, draft.input());
      writeAnswer(problem, draft, changes, remarks);
      changes.rename(pending, file("in"));
      describe(
          problem,
          new CaseStore.NewCase(name, note, draft.rules().raw(), Map.of()),
          changes,
          remarks);
      Case added = reloaded();
      changes.keep();
      remarks.forEach(remark -> terminal.note("judge: " + remark));
      return added;
    }
  }

  /** Moves on to the next free number, or refuses a name of the user's that is taken. */
  private void reserveName(Problem problem) {
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    problem.cases().forEach(other -> taken.add(other.name()));
    if (numbered) {
      Folders.list(requireNonNull(place.getParent()))
          .forEach(file -> taken.add(FileNames.stem(file)));
      for (int number = 1; taken.contains(name); number++) {
        name = NUMBERED_NAME + number;
      }
      place = place.resolveSibling(name);
    } else if (taken.contains(name) || !existing("in").isEmpty()) {
      throw new BadInputException(
          location, "the case name '" + name + "' is taken; choose another");
    }
  }

  private void writeAnswer(
      Problem problem, DraftCase draft, FileTransaction changes, List<String> remarks) {
    // A folder that another tool reads too keeps its own ending.
    boolean usesOut =
        !problem.cases().isEmpty()
            && problem.cases().stream()
                .allMatch(c -> c.answer() != null && FileNames.hasExtension(c.answer(), "out"));
    Path target = file(usesOut ? "out" : "ans");
    byte[] answer =
        draft.answer() == null
                && problem.interactiveOrMultiPass()
                && problem.caseStore().needsAnswerFile(problem)
            ? new byte[0]
            : draft.answer();
    for (Path orphan : usesOut || answer == null ? existing("ans", "out") : existing("ans")) {
      if (problem.cases().stream().anyMatch(other -> orphan.equals(other.answer()))) {
        throw new BadInputException(orphan, "is another case's answer; choose another name");
      } else if (!orphan.equals(target)
          || !Arrays.equals(DraftCase.read(orphan, /* raw= */ true), answer)) {
        remarks.add(
            FileNames.shown(orphan)
                + " had no input; it is now "
                + FileNames.base(changes.setAside(orphan)));
      }
    }
    if (answer != null) {
      changes.write(target, answer);
    }
  }

  private void describe(
      Problem problem, CaseStore.NewCase added, FileTransaction changes, List<String> remarks) {
    problem
        .caseStore()
        .describe(problem, added)
        .forEach(
            (file, content) -> {
              if (!Files.exists(file)) {
                remarks.add(
                    "made " + FileNames.shown(file) + ", for what the case's files cannot hold");
              }
              changes.write(file, content);
            });
  }

  /** The problem as it is on disk now. Nothing is judged, so it may be incomplete. */
  private Problem load() {
    return Formats.load(session, location, EnumSet.allOf(LoadOption.class));
  }

  private Case reloaded() {
    Path input = file("in");
    try {
      return load().cases().stream()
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

  /**
   * Writes a case as the plan that generates it, where the problem can keep that, with its answer
   * if that is small.
   */
  public Case fill(DraftCase draft, Spec spec, List<String> plan, String note, Terminal terminal) {
    if (!load().caseStore().keepsRecipes()) {
      return fill(draft, note, terminal);
    }
    try (FolderLock lock = new FolderLock(location);
        FileTransaction changes = new FileTransaction()) {
      Problem problem = load();
      reserveName(problem);
      // With a spec of its own, the case stays the same when the problem's is changed.
      Map<String, String> recipe =
          new TreeMap<>(
              Map.of("from-spec", ShellWords.join(plan), "spec", spec.wholeText().strip() + ";"));
      if (draft.answer() != null
          && draft.answer().length <= 16 * MAX_STORED_BYTES
          && existing("ans").isEmpty()) {
        changes.write(file("ans"), draft.answer());
        recipe.put("answer", name + ".ans");
      }
      describe(
          problem,
          new CaseStore.NewCase(name, note, /* raw= */ false, recipe),
          changes,
          new ArrayList<>());
      Case added =
          load().cases().stream().filter(one -> one.name().equals(name)).findFirst().orElseThrow();
      changes.keep();
      return added;
    }
  }
}
