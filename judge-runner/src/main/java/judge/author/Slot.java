package judge.author;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import judge.files.AtomicFile;
import judge.files.BadInput;
import judge.files.Folders;
import judge.files.Names;
import judge.judging.Session;
import judge.load.Index;
import judge.problem.Case;
import judge.problem.CaseRules;
import judge.problem.Problem;
import judge.report.Terminal;

/**
 * A free name in a problem's folder, and the writing of a case under it. The answer is written
 * first, then the input, then the index: an answer alone is no case, and a pair that is not listed
 * is one, so the problem loads wherever a kill falls.
 */
public final class Slot {
  private final Session session;
  private final Path location;
  private final String name;
  private final Path place;
  private final Path input;

  /** Refuses a name or a problem that cannot take a case, so that no work is done for nothing. */
  public Slot(Session session, Problem problem, String name) {
    if (!Files.isDirectory(problem.location())) {
      throw new BadInput(problem.location(), "is a zip, which cannot take a case; unpack it first");
    }
    this.session = session;
    this.location = problem.location();
    this.name = problem.rules() == null ? name : name.replaceFirst("^secret/", "");
    place =
        CaseName.place(
            problem.rules() == null ? problem.folder() : problem.folder().resolve("data/secret"),
            this.name);
    input = file("in");
    requireFree(problem);
    AtomicFile.requireWritable(input);
    AtomicFile.requireWritable(problem.folder().resolve(".judge-lock"));
    if (problem.index() != null) {
      AtomicFile.requireWritable(problem.index());
      IndexText.append(problem.index(), Map.of("name", this.name));
    }
  }

  /** The rules that the new case will have: in a package, those of its group. */
  public CaseRules rules(Problem problem) {
    return problem.cases().stream()
        .filter(
            other ->
                problem.rules() != null
                    && input.resolveSibling(Names.base(other.input())).equals(other.input()))
        .map(Case::rules)
        .findFirst()
        .orElse(problem.caseRules());
  }

  /** Writes the case, or nothing at all, and returns it as the problem now loads it. */
  public Case fill(Draft draft, String note, Terminal terminal) {
    try (FolderLock lock = new FolderLock(location);
        Changes changes = new Changes()) {
      // Another judge may have added cases since this one began.
      Problem problem = session.load(location);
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
      throw new BadInput(location, "the case name '" + name + "' is taken; choose another");
    }
  }

  private void writeAnswer(Problem problem, Draft draft, Changes changes, List<String> remarks) {
    // A folder that another tool reads too keeps its own ending.
    boolean outs =
        !problem.cases().isEmpty()
            && problem.cases().stream()
                .allMatch(c -> c.answer() != null && Names.hasExtension(c.answer(), "out"));
    Path target = file(outs ? "out" : "ans");
    byte[] answer =
        draft.answer() == null && (problem.rules() != null || problem.tools().interactor() == null)
            ? new byte[0]
            : draft.answer();
    for (Path stray : outs || answer == null ? existing("ans", "out") : existing("ans")) {
      if (problem.cases().stream().anyMatch(other -> stray.equals(other.answer()))) {
        throw new BadInput(stray, "is another case's answer; choose another name");
      } else if (!stray.equals(target) || !Arrays.equals(Draft.read(stray, true), answer)) {
        remarks.add(
            Names.shown(stray) + " had no input; it is now " + Names.base(changes.setAside(stray)));
      }
    }
    if (answer != null) {
      changes.write(target, answer);
    }
  }

  private void describe(
      Problem problem, Draft draft, String note, Changes changes, List<String> remarks) {
    if (problem.rules() != null) {
      boolean legacy = problem.rules().legacy();
      Path file = file(legacy ? "desc" : "yaml");
      if (!note.isBlank() && Files.exists(file)) {
        throw new BadInput(file, "is where the note would go; remove it, or choose another name");
      } else if (!note.isBlank()) {
        String text = legacy ? note : "description: " + YamlText.scalar(note);
        changes.write(file, (text + "\n").getBytes(UTF_8));
      }
      return;
    }
    Map<String, String> entry = new LinkedHashMap<>(Map.of("name", name));
    if (!note.isBlank()) {
      entry.put("note", note);
    }
    if (draft.rules().raw()) {
      entry.put("raw", "true");
    }
    Path index = Objects.requireNonNullElse(problem.index(), location.resolve(Index.NAME));
    if (problem.index() != null || entry.size() > 1) {
      changes.write(index, IndexText.append(index, entry));
    }
    if (problem.index() == null && entry.size() > 1) {
      remarks.add("made " + Names.shown(index) + ", for what the case's files cannot hold");
    }
  }

  private Case reloaded() {
    try {
      return session.load(location).cases().stream()
          .filter(other -> Folders.real(other.input()).equals(Folders.real(input)))
          .findFirst()
          .orElseThrow(() -> new BadInput(input, "would not be one of this problem's cases"));
    } catch (BadInput e) {
      throw new BadInput("nothing was added: " + e.getMessage());
    }
  }

  private static Optional<String> duplicate(Problem problem, Draft draft) {
    int length = draft.input().length;
    return problem.cases().stream()
        // Cleaning takes at most a byte-order mark and every other byte from a file.
        .filter(other -> other.input().toFile().length() >= length)
        .filter(
            other -> other.input().toFile().length() <= Math.min(2L * length + 3, Draft.MOST_BYTES))
        .filter(
            other -> Arrays.equals(Draft.read(other.input(), other.rules().raw()), draft.input()))
        .map(Case::name)
        .findFirst();
  }

  private Path file(String extension) {
    return place.resolveSibling(Names.base(place) + "." + extension);
  }

  /** The files of this name with these extensions, in any letter case. */
  private List<Path> existing(String... extensions) {
    return Folders.list(requireNonNull(place.getParent())).stream()
        .filter(
            entry ->
                Stream.of(extensions)
                    .anyMatch(one -> Names.base(entry).equalsIgnoreCase(Names.base(file(one)))))
        .toList();
  }
}
