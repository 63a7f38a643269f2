package judge.command.grade;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.support.files.FileNames;

/**
 * Chooses one student's file for each problem. Plain names come first, and each looser rule applies
 * only to what is left, with a note. Two files under one rule are ambiguous, never a guess.
 */
final class Matching {
  private static final int MAX_LISTED = 8;

  private final StudentFiles files;
  private final ProblemNames problems;
  private final List<List<StudentFile>> candidates = new ArrayList<>();
  private final Set<StudentFile> unmatched;
  private final List<String> notes;

  Matching(StudentFiles files, ProblemNames problems) {
    this.files = files;
    this.problems = problems;
    unmatched = new LinkedHashSet<>(files.sources);
    notes = new ArrayList<>(files.notes);
    for (int i = 0; i < problems.size(); i++) {
      candidates.add(new ArrayList<>());
    }
    match(problems::named);
    for (StudentFile taken : match(problems::mentioned)) {
      notes.add(taken.shown() + " was matched by a part of its name");
    }
    if (problems.size() == 1 && candidates.get(0).isEmpty()) {
      matchTheRest();
    }
    if (!unmatched.isEmpty()) {
      notes.add("matched to no problem, and not judged alone: " + list(unmatched));
    }
    if (!files.others.isEmpty()) {
      notes.add("not a source file that the judge can run: " + list(files.others));
    }
  }

  /** The files that could be the student's solution: none, one, or too many. */
  List<StudentFile> candidates(int problem) {
    return candidates.get(problem);
  }

  /** Why there is no file for a problem, where a file of its name is not a source. */
  String whyMissing(int problem) {
    List<StudentFile> named =
        files.others.stream()
            .filter(
                file -> problems.named(file.name().split("\\.", 2)[0]).equals(Optional.of(problem)))
            .toList();
    return named.isEmpty() ? "" : list(named) + " is in no language that the judge knows";
  }

  List<String> notes() {
    return notes;
  }

  static String list(Collection<StudentFile> files) {
    return files.stream()
            .limit(MAX_LISTED)
            .map(StudentFile::shown)
            .collect(Collectors.joining(", "))
        + (files.size() > MAX_LISTED ? " and " + (files.size() - MAX_LISTED) + " more" : "");
  }

  /** Gives files and folders to the problems that have none yet, and returns those so given. */
  private List<StudentFile> match(Function<String, Optional<Integer>> problemOf) {
    Set<Integer> open =
        IntStream.range(0, problems.size())
            .filter(i -> candidates.get(i).isEmpty())
            .boxed()
            .collect(Collectors.toSet());
    List<StudentFile> taken = new ArrayList<>();
    for (StudentFile folder : files.folders) {
      Optional<Integer> problem = problemOf.apply(folder.name()).filter(open::contains);
      List<StudentFile> inside =
          problem.isEmpty()
              ? List.of()
              : unmatched.stream().filter(file -> file.path().startsWith(folder.path())).toList();
      Set<Integer> named =
          inside.stream()
              .flatMap(file -> problems.named(file.name()).stream())
              .collect(Collectors.toSet());
      // Where the files themselves name this problem, or several, they decide and not the folder.
      if (!inside.isEmpty() && named.size() <= 1 && !named.contains(problem.orElseThrow())) {
        taken.addAll(take(problem.orElseThrow(), inside));
        if (!named.isEmpty()) {
          notes.add(list(inside) + " was matched by the name of its folder, not by its own");
        }
      }
    }
    for (StudentFile file : List.copyOf(unmatched)) {
      problemOf
          .apply(file.name())
          .filter(open::contains)
          .ifPresent(problem -> taken.addAll(take(problem, List.of(file))));
    }
    return taken;
  }

  /** With one problem any name will do, except another problem's letter. */
  private void matchTheRest() {
    List<StudentFile> rest =
        unmatched.stream().filter(file -> !file.name().matches("[A-Za-z]")).toList();
    if (!rest.isEmpty()) {
      take(0, rest);
    }
    if (rest.size() == 1 && !rest.get(0).name().matches("(?i)|main|sol|solution")) {
      notes.add(
          rest.get(0).shown() + " was judged as the only source, though its name is no problem's");
    }
  }

  /**
   * Several sources are one program if they share a folder and a language; the build finds its main
   * file.
   */
  private List<StudentFile> take(int problem, List<StudentFile> sources) {
    sources.forEach(unmatched::remove);
    StudentFile top =
        Collections.min(sources, Comparator.comparing(file -> file.path().getNameCount()));
    Path folder = requireNonNull(top.path().getParent());
    boolean oneProgram =
        sources.size() > 1
            && sources.stream()
                .allMatch(
                    file ->
                        !file.loose()
                            && file.path().startsWith(folder)
                            && FileNames.extension(file.path())
                                .equalsIgnoreCase(FileNames.extension(top.path())));
    List<StudentFile> taken =
        oneProgram
            ? List.of(
                new StudentFile(
                    folder,
                    top.shown().substring(0, top.shown().lastIndexOf('/')),
                    "",
                    /* loose= */ false))
            : sources;
    candidates.get(problem).addAll(taken);
    return taken;
  }
}
