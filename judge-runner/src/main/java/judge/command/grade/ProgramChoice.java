package judge.command.grade;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.model.grade.Mark;
import judge.model.problem.Verdict;
import judge.model.result.Outcome;
import judge.support.concurrency.Interruption;
import judge.support.files.FileNames;

/**
 * Finds one student's program for each problem. Names say which files could be meant, and running
 * them says which one is.
 */
final class ProgramChoice {
  private static final int MAX_LISTED = 8;
  private static final int MAX_TRIED = 20;
  private static final Pattern NOT_CODE =
      Pattern.compile(
          "(?i)|md|txt|pdf|docx?|odt|html?|png|jpe?g|in|out|ans|csv|json|xml|ya?ml|toml|h|hh|hpp|exe|log");

  private final StudentFiles files;
  private final ProblemNames problems;
  private final List<ProblemGrader> graders;
  private final List<String> notes = new ArrayList<>();

  private final Map<StudentFile, Optional<Integer>> assigned = new HashMap<>();

  private record Tried(StudentFile file, int problem, Mark mark) {
    boolean passedAny() {
      return mark.passed() > 0 || mark.kind() == Outcome.Kind.PARTIAL;
    }
  }

  ProgramChoice(StudentFiles files, ProblemNames problems, List<ProblemGrader> graders) {
    this.files = files;
    this.problems = problems;
    this.graders = graders;
  }

  /** What the teacher should know of the choices, once the marks are made. */
  List<String> notes() {
    return notes;
  }

  /** Hands over a mark for each problem in turn. */
  void mark(Consumer<Mark> marked) {
    List<StudentFile> unnamed =
        files.sources.stream().filter(file -> problemOf(file).isEmpty()).toList();
    List<List<Tried>> tried = new ArrayList<>();
    for (int problem = 0; problem < problems.size(); problem++) {
      tried.add(run(problem, named(files.sources, problem)));
    }
    // A file that names no problem goes to the one on which it does best, among those that have no
    // working program.
    List<StudentFile> unused = new ArrayList<>();
    for (StudentFile file : unnamed.stream().limit(MAX_TRIED).toList()) {
      List<Integer> open =
          IntStream.range(0, problems.size())
              .filter(
                  i ->
                      problems.size() > 1
                          && tried.get(i).stream()
                              .noneMatch(one -> one.passedAny() && !unnamed.contains(one.file)))
              .boxed()
              .toList();
      open.stream()
          .map(i -> run(i, file))
          .filter(Tried::passedAny)
          .max(
              Comparator.comparingDouble(
                  one -> (double) one.mark.passed() / graders.get(one.problem).cases()))
          .ifPresentOrElse(best -> tried.get(best.problem).add(best), () -> unused.add(file));
    }
    boolean allSolved = true;
    for (int problem = 0; problem < problems.size(); problem++) {
      Mark mark = choose(problem, tried.get(problem));
      allSolved &= mark.solved();
      marked.accept(mark);
    }
    if (!allSolved) {
      notes.addAll(files.unread);
      if (!unused.isEmpty()) {
        notes.add("named for no problem, and passes no case: " + list(unused));
      }
      List<StudentFile> code = files.others.stream().filter(ProgramChoice::mayBeCode).toList();
      if (!code.isEmpty()) {
        notes.add("not a source file that the judge can run: " + list(code));
      }
    }
  }

  private List<StudentFile> named(List<StudentFile> all, int problem) {
    return all.stream().filter(file -> problemOf(file).equals(Optional.of(problem))).toList();
  }

  /**
   * By its own name, else by a folder's, else by a part of either. With one problem any name will
   * do, except another letter.
   */
  private Optional<Integer> problemOf(StudentFile file) {
    return assigned.computeIfAbsent(file, this::assign);
  }

  private Optional<Integer> assign(StudentFile file) {
    List<String> names =
        Stream.concat(
                Stream.of(file.name()),
                files.folders.stream()
                    .filter(folder -> file.path().startsWith(folder.path()))
                    .sorted(Comparator.comparing(folder -> -folder.path().getNameCount()))
                    .map(StudentFile::name))
            .toList();
    // Where a folder's files name at most one problem, as in b/a.cpp, the folder decides.
    Optional<Integer> byFolder =
        files.folders.stream()
            .filter(
                folder ->
                    folder.path().equals(file.path().getParent())
                        && files.sources.stream()
                                .filter(other -> other.path().startsWith(folder.path()))
                                .flatMap(other -> problems.named(other.name()).stream())
                                .distinct()
                                .count()
                            <= 1)
            .flatMap(folder -> problems.named(folder.name()).stream())
            .findFirst();
    return byFolder.isPresent()
        ? byFolder
        : Stream.concat(
                names.stream().map(problems::named), names.stream().map(problems::mentioned))
            .flatMap(Optional::stream)
            .findFirst()
            .or(
                () ->
                    Optional.of(0)
                        .filter(
                            any ->
                                problems.size() == 1
                                    && (!file.name().matches("[A-Za-z]")
                                        || files.sources.size() == 1)));
  }

  private Tried run(int problem, StudentFile file) {
    Interruption.check();
    return new Tried(file, problem, graders.get(problem).judge(file));
  }

  private List<Tried> run(int problem, List<StudentFile> sources) {
    List<Tried> tried =
        sources.stream()
            .sorted(Comparator.comparing(file -> -rank(file)))
            .limit(MAX_TRIED)
            .map(file -> run(problem, file))
            .collect(Collectors.toCollection(ArrayList::new));
    // Sources that do not build alone may be the units of one program.
    if (sources.size() > 1
        && tried.stream().noneMatch(Tried::passedAny)
        && tried.stream().anyMatch(one -> one.mark.verdict() == Verdict.CE)) {
      StudentFile top =
          Collections.min(sources, Comparator.comparing(file -> file.path().getNameCount()));
      Path folder = requireNonNull(top.path().getParent());
      if (sources.stream().allMatch(file -> !file.loose() && file.path().startsWith(folder))) {
        Optional.of(
                run(
                    problem,
                    new StudentFile(
                        folder, top.shown().replaceFirst("/[^/]*$", ""), "", /* loose= */ false)))
            .filter(whole -> whole.mark.ran())
            .ifPresent(whole -> tried.add(0, whole));
      }
    }
    return tried;
  }

  private int rank(StudentFile file) {
    return problems.named(file.name()).isPresent()
        ? 3
        : file.name().matches("(?i)tests?([-_].*)?|.*tests?")
            ? 0
            : file.name().matches("(?i)|main|sol|solution") ? 2 : 1;
  }

  private Mark choose(int problem, List<Tried> tried) {
    List<Tried> working = tried.stream().filter(Tried::passedAny).toList();
    Optional<Tried> unsettled =
        tried.stream().filter(one -> one.mark.verdict() != null && !one.mark.settled()).findFirst();
    if (working.stream()
            .map(one -> Arrays.asList(one.mark.solved(), one.mark.score()))
            .distinct()
            .count()
        > 1) {
      return Mark.unjudged(
          Mark.Status.AMBIGUOUS,
          null,
          "could be any of "
              + working.stream()
                  .map(
                      one ->
                          one.file.shown()
                              + " ("
                              + one.mark.word()
                              + ", "
                              + one.mark.passed()
                              + " passed)")
                  .collect(Collectors.joining(", "))
              + "; keep one");
    } else if (working.isEmpty() && unsettled.isPresent()) {
      return unsettled.get().mark;
    } else if (working.isEmpty() && !whyUnread(problem, tried).isEmpty()) {
      return Mark.unjudged(Mark.Status.UNREADABLE, null, whyUnread(problem, tried));
    } else if (tried.isEmpty()) {
      return graders.get(problem).missing("");
    }
    // Where all fail alike, a compile error in the named file says more than a helper that prints
    // nothing.
    Tried chosen =
        working.isEmpty()
            ? tried.get(0)
            : Collections.max(working, Comparator.comparing(one -> one.mark.passed()));
    List<StudentFile> others =
        tried.stream()
            .map(Tried::file)
            .filter(file -> !file.path().startsWith(chosen.file.path()))
            .toList();
    if (!others.isEmpty()) {
      notes.add(
          chosen.file.shown()
              + " was taken, since "
              + (working.isEmpty()
                  ? "none passes a case"
                  : working.size() == 1 ? "it alone passes a case" : "none has a better mark")
              + "; also tried: "
              + list(others));
    } else if (rank(chosen.file) < 2) {
      notes.add(
          chosen.file.shown()
              + " was taken for "
              + graders.get(problem).name()
              + ", though that is not its name");
    }
    return chosen.mark;
  }

  /** Why the student's program may be among what was not run; empty if it cannot be. */
  private String whyUnread(int problem, List<Tried> tried) {
    List<StudentFile> unknown =
        files.others.stream()
            .filter(
                file ->
                    files.sources.isEmpty()
                        || (tried.isEmpty()
                            && problems.named(file.name().split("\\.", 2)[0]).isPresent()
                            && !FileNames.extension(file.path()).matches("(?i)in|out|ans"))
                        || (mayBeCode(file)
                            && problemOf(file).orElse(problem) == problem
                            && (tried.isEmpty() || rank(file) >= rank(tried.get(0).file))))
            .filter(file -> problemOf(file).orElse(problem) == problem)
            .toList();
    List<StudentFile> unplaced =
        files.sources.stream()
            .filter(file -> tried.isEmpty() && problemOf(file).isEmpty())
            .toList();
    if (!files.unread.isEmpty()) {
      return files.unread.get(0);
    } else if (named(files.sources, problem).size() > MAX_TRIED) {
      return "more than " + MAX_TRIED + " sources could be meant";
    } else if (!unknown.isEmpty()) {
      return list(unknown) + " is in no language that the judge knows";
    }
    return unplaced.isEmpty() || unplaced.size() < files.sources.size()
        ? ""
        : list(unplaced) + " is named for no problem, and passes no case of this one";
  }

  private static boolean mayBeCode(StudentFile file) {
    return !NOT_CODE.matcher(FileNames.extension(file.path())).matches();
  }

  private static String list(Collection<StudentFile> files) {
    return files.stream()
            .limit(MAX_LISTED)
            .map(StudentFile::shown)
            .collect(Collectors.joining(", "))
        + (files.size() > MAX_LISTED ? " and " + (files.size() - MAX_LISTED) + " more" : "");
  }
}
