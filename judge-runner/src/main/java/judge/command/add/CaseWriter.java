package judge.command.add;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.judging.DraftCase;
import judge.engine.judging.Session;
import judge.engine.tools.Validators;
import judge.format.Formats;
import judge.format.LoadOption;
import judge.format.folder.OwnFiles;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.CaseStore;
import judge.model.problem.Problem;
import judge.model.problem.Subtask;
import judge.report.terminal.Terminal;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import org.jspecify.annotations.Nullable;

/**
 * Writes a new case into a problem's folder. The input is written under a hidden name, then the
 * answer, then the input gets its name, and cases.yaml comes last. The problem is whole if the
 * judge is killed at any point.
 */
public final class CaseWriter {
  private final Session session;
  private final Problem original;
  private final CaseStore store;
  private final Path location;
  private final boolean numbered;
  private String name;
  private Path place;
  private @Nullable String joined;

  /**
   * Refuses a name or a problem that cannot take a case, so that no work is done for nothing.
   *
   * @param name null for the first free one of those that the problem numbers
   */
  public CaseWriter(Session session, Problem problem, @Nullable String name) {
    if (problem.isZipped()) {
      throw new BadInputException(
          problem.location(), "is a zip, which cannot take a case; unpack it first");
    }
    this.session = session;
    this.location = problem.location();
    numbered = name == null;
    original = problem;
    store = problem.caseStore();
    store.requireOwner(problem, name);
    if (name != null) {
      CaseName.place(store.folder(problem), name);
    }
    this.name = name == null ? store.numberedName(1) : store.localName(name);
    place = CaseName.place(store.folder(problem), this.name);
    reserveName(problem);
    AtomicFile.requireWritable(file("in"));
    AtomicFile.requireWritable(problem.folder().resolve(".judge-lock"));
    store
        .describe(problem, new CaseStore.NewCase(this.name, "", /* raw= */ false, null))
        .keySet()
        .forEach(AtomicFile::requireWritable);
  }

  /**
   * Has a subtask count the case whatever its name, if the format can say that. Returns whether it
   * will.
   */
  public boolean join(Subtask subtask) {
    joined = !subtask.wouldCount(name) && store.takesSubtask() ? subtask.name() : null;
    return joined != null || subtask.wouldCount(name);
  }

  public Problem problem() {
    return original;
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
      requireWithinSubtasks(draft, remarks);
      CaseName.checkPortable(name, remarks::add);
      duplicate(problem, draft)
          .ifPresent(other -> remarks.add("warning: the case '" + other + "' has the same input"));
      Path pending = CaseStore.pendingInput(file("ans"));
      changes.write(pending, draft.input());
      writeAnswer(problem, draft, changes, remarks);
      changes.rename(pending, file("in"));
      describe(
          problem,
          new CaseStore.NewCase(name, note, draft.rules().raw(), joined),
          changes,
          remarks);
      Case added = reloaded(problem);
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
        name = store.numberedName(number);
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
    store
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
    return Formats.load(
        session,
        location,
        OwnFiles.of(original).map(OwnFiles::source).orElse(null),
        EnumSet.allOf(LoadOption.class));
  }

  /** The new case, once it is seen to have joined the others and to have hidden none of them. */
  private Case reloaded(Problem before) {
    Path input = file("in");
    try {
      List<Case> now = load().cases();
      Set<String> names = now.stream().map(Case::name).collect(Collectors.toSet());
      for (Case old : store.mayDropCases() ? List.<Case>of() : before.cases()) {
        if (!names.contains(old.name())) {
          throw new BadInputException(
              input, "would hide the case '" + old.name() + "'; choose another name");
        }
      }
      return now.stream()
          .filter(
              other ->
                  other.recipe() == null && Folders.real(other.input()).equals(Folders.real(input)))
          .findFirst()
          .orElseThrow(
              () -> new BadInputException(input, "would not be one of this problem's cases"));
    } catch (BadInputException e) {
      throw new BadInputException("nothing was added: " + e.getMessage());
    }
  }

  /** An input beyond a subtask's constraints would cost right solutions that subtask's points. */
  private void requireWithinSubtasks(DraftCase draft, List<String> remarks) {
    List<Subtask> counting =
        original.subtasks().stream()
            .filter(subtask -> subtask.wouldCount(name) || subtask.name().equals(joined))
            .toList();
    for (Subtask subtask : counting) {
      Optional<String> why =
          new Validators(session, original.constrainedBy(subtask), remarks::add).whyInvalid(draft);
      if (why.isPresent()) {
        throw new BadInputException(
            "nothing was added: the subtask '%s' would count the case '%s', which is not within its constraints: %s; choose a name that only other subtasks match"
                .formatted(subtask.name(), name, why.get()));
      }
    }
    if (counting.isEmpty() && !original.subtasks().isEmpty()) {
      remarks.add(
          "no subtask counts the case '"
              + name
              + "', so it bears on the verdict but not on the score");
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
