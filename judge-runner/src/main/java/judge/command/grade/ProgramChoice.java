package judge.command.grade;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.command.grade.StudentPrograms.Entry;
import judge.command.grade.StudentPrograms.Naming;
import judge.model.grade.Mark;
import judge.model.problem.Verdict;
import judge.model.result.Outcome;
import judge.support.concurrency.Interruption;
import judge.support.files.FileNames;

/**
 * Finds one student's program for each problem. Where the evidence leaves the mark in doubt, there
 * is none.
 */
final class ProgramChoice {
  private static final int MAX_TRIED = 20;

  /** What runs a student's sources on one problem. */
  interface Grader {
    /**
     * @param probe whether it matters only if the source passes everything
     */
    Mark judge(StudentSource source, List<StudentSource> all, boolean probe);

    Mark missing();

    int cases();
  }

  private record Key(int problem, Path file) {}

  private final StudentPrograms programs;
  private final List<? extends Grader> graders;
  private final List<Entry> entries;
  private final List<String> notes = new ArrayList<>();
  private final Map<Key, Mark> marks = new HashMap<>();
  private final Map<Key, Mark> probes = new HashMap<>();

  ProgramChoice(StudentPrograms programs, List<? extends Grader> graders) {
    this.programs = programs;
    this.graders = graders;
    // Those that are named come first, so that only other files are cut off.
    entries = programs.current.stream().limit((long) MAX_TRIED * graders.size()).toList();
  }

  /** What the teacher should know of the choices, once the marks are made. */
  List<String> notes() {
    return notes;
  }

  Mark mark(int problem) {
    List<Entry> named = named(problem);
    Mark mark = named.isEmpty() ? byRuns(problem) : byName(problem, named);
    return mark.solved() || !mark.settled()
        ? mark
        : doubt(problem, mark, !named.isEmpty()).orElse(mark);
  }

  /**
   * The programs that are most plainly named for it. A module stands for the programs that use it.
   */
  private List<Entry> named(int problem) {
    List<Entry> named =
        entries.stream()
            .filter(one -> one.isNamedFor(problem) && !one.aside() && !mayBeStarter(problem, one))
            .toList();
    return named.stream()
        .filter(one -> one.naming() == named.get(0).naming())
        .flatMap(one -> isModule(problem, one) ? programs.users(one).stream() : Stream.of(one))
        .distinct()
        .toList();
  }

  private boolean mayBeStarter(int problem, Entry entry) {
    return programs.isCommon(entry)
        && !run(problem, entry).solved()
        && run(problem, entry).verdict() != Verdict.CE
        && programs.users(entry).isEmpty()
        && (fit(problem, entry) == 0 || programs.looksLikeStarter(entry));
  }

  private boolean isModule(int problem, Entry entry) {
    return !programs.users(entry).isEmpty() && fit(problem, entry) == 0;
  }

  /** A program that is named for the problem is the answer, even when it fails. */
  private Mark byName(int problem, List<Entry> named) {
    Entry chosen = named.get(0);
    List<Entry> alike =
        entries.stream()
            .filter(one -> one.isNamedFor(problem) && !one.aside() && !isModule(problem, one))
            .toList();
    Entry latest =
        alike.stream().max(Comparator.comparing(one -> one.file().upload())).orElse(chosen);
    if (named.stream()
            .allMatch(one -> one.file().upload() < latest.file().upload() || one == latest)
        && latest.file().upload() > 0
        && run(problem, latest).solved()) {
      return run(problem, latest);
    }
    Mark mark = run(problem, chosen);
    return unlessRivalled(
        problem,
        chosen,
        one ->
            one != chosen
                && (((named.contains(one)
                            || (alike.contains(one)
                                && one.file().upload() > chosen.file().upload()))
                        && differ(run(problem, one), mark))
                    || (!mark.solved()
                        && ((alike.contains(one) && score(problem, one) > score(problem, chosen))
                            || solves(problem, one)))));
  }

  /** Any other file earns a mark only if it passes everything, or is the only candidate. */
  private Mark byRuns(int problem) {
    List<Entry> solvers = entries.stream().filter(one -> solves(problem, one)).toList();
    if (!solvers.isEmpty()) {
      Entry first = solvers.stream().filter(one -> !one.aside()).findFirst().orElse(solvers.get(0));
      // An old copy does not displace what is only guessed to be the starter.
      return unlessRivalled(
          problem,
          first,
          one ->
              solvers.contains(one)
                  ? differ(run(problem, one), run(problem, first))
                  : first.aside()
                      && one.isNamedFor(problem)
                      && !one.aside()
                      && !programs.looksLikeStarter(one));
    }
    List<Entry> all =
        entries.stream()
            .filter(
                one ->
                    mayBeFor(problem, one) && !(programs.isUnitTest(one) && fit(problem, one) == 0))
            .toList();
    List<Entry> likely =
        all.stream()
            .filter(
                one ->
                    one.naming() == Naming.NONE
                        && !one.aside()
                        && !isModule(problem, one)
                        && !(programs.isCommon(one) && all.size() > 1))
            .toList();
    List<Entry> unlikely = all.stream().filter(one -> one.naming() != Naming.NONE).toList();
    List<Entry> pool =
        Stream.of(likely, unlikely, all).filter(some -> !some.isEmpty()).findFirst().orElse(all);
    Entry chosen = pool.stream().max(Comparator.comparing(one -> fit(problem, one))).orElse(null);
    if (chosen == null
        || (chosen.problem() != problem
            && fit(problem, chosen) == 0
            && (open().filter(other -> mayBeFor(other, chosen)).count() > 1
                || (chosen.aside() && all.size() < entries.size())))) {
      Stream.ofNullable(chosen)
          .map(one -> "named for no problem, and passes no case: " + one.file().shown())
          .filter(note -> !notes.contains(note))
          .forEach(notes::add);
      return graders.get(problem).missing();
    }
    double score = score(problem, chosen);
    Mark mark =
        unlessRivalled(
            problem,
            chosen,
            one ->
                all.contains(one)
                    && (score(problem, one) > score
                        || (score(problem, one) < score
                            && !isModule(problem, one)
                            && (pool.contains(one)
                                || (programs.isCommon(one)
                                    && !one.aside()
                                    && !programs.looksLikeStarter(one))))));
    return score > 0 && mark.settled()
        ? whyLucky(problem, chosen, all)
            .map(
                why ->
                    Mark.unjudged(
                        Mark.Status.AMBIGUOUS, null, describe(problem, chosen) + " " + why))
            .orElse(mark)
        : mark;
  }

  /** Why a file's points may not be the student's work on this problem. */
  private Optional<String> whyLucky(int problem, Entry chosen, List<Entry> all) {
    if (programs.looksLikeStarter(chosen)) {
      return Optional.of(
          "is the same in several students' work; if it is the starter, give --starter");
    } else if (chosen.problem() == problem && (chosen.naming() != Naming.NONE || all.size() == 1)) {
      return Optional.empty();
    } else if (open()
        .anyMatch(
            other -> other != problem && mayBeFor(other, chosen) && score(other, chosen) > 0)) {
      return Optional.of("names no problem, and earns points on several");
    }
    return Optional.of("looks like a test or a scratch file")
        .filter(any -> chosen.aside() && all.size() < entries.size());
  }

  /** The problems that have neither a named program nor one that passes everything. */
  private IntStream open() {
    return IntStream.range(0, graders.size())
        .filter(
            problem ->
                named(problem).isEmpty()
                    && entries.stream().noneMatch(one -> solves(problem, one)));
  }

  /** A problem that a name suggests is believed unless the file does better on another. */
  private boolean mayBeFor(int problem, Entry entry) {
    if (graders.size() == 1 || entry.naming() != Naming.NONE) {
      return entry.naming() == Naming.NONE || entry.problem() == problem;
    } else if (IntStream.range(0, graders.size())
            .anyMatch(other -> solves(other, entry) || named(other).contains(entry))
        || isModule(problem, entry)) {
      return false;
    }
    double best = open().mapToDouble(other -> fit(other, entry)).max().orElse(0);
    return entry.problem() >= 0 && fit(entry.problem(), entry) >= best
        ? entry.problem() == problem
        : fit(problem, entry) > 0
            || IntStream.range(0, graders.size()).allMatch(other -> fit(other, entry) == 0);
  }

  private Mark unlessRivalled(int problem, Entry chosen, Predicate<Entry> isRival) {
    Mark mark = run(problem, chosen);
    List<Entry> rivals = mark.settled() ? entries.stream().filter(isRival).toList() : List.of();
    if (!rivals.isEmpty()) {
      return Mark.unjudged(
          Mark.Status.AMBIGUOUS,
          null,
          "could be any of "
              + FileNames.some(
                  Stream.concat(Stream.of(chosen), rivals.stream())
                      .map(one -> describe(problem, one))
                      .toList()));
    }
    Optional<Entry> starter =
        entries.stream()
            .filter(
                one ->
                    one != chosen
                        && one.isNamedFor(problem)
                        && !one.aside()
                        && mayBeStarter(problem, one))
            .findFirst();
    if (starter.isPresent() || (!chosen.isNamedFor(problem) && entries.size() > 1)) {
      notes.add(
          chosen.file().shown()
              + " was taken for "
              + graders.get(problem)
              + starter
                  .map(
                      one ->
                          ", since several students have the same "
                              + one.file().name()
                              + ", which is taken for the starter")
                  .orElse(", though that is not its name"));
    }
    return mark;
  }

  /** What keeps a mark that is short of full from being final. */
  private Optional<Mark> doubt(int problem, Mark mark, boolean named) {
    Optional<Mark> unrun =
        entries.stream()
            .filter(one -> one.naming() == Naming.NONE || one.problem() == problem)
            .map(one -> new Key(problem, one.file().path()))
            .flatMap(key -> Stream.ofNullable(marks.getOrDefault(key, probes.get(key))))
            .filter(run -> !run.settled())
            .findFirst();
    List<String> unread = new ArrayList<>(programs.unread(problem, mark.verdict() != null));
    if (programs.current.stream().skip(entries.size()).anyMatch(one -> !one.source().lacksMain())) {
      unread.add("only the first " + entries.size() + " sources were tried");
    }
    if (unrun.isPresent() || !unread.isEmpty()) {
      return unrun.or(
          () ->
              Optional.of(
                  Mark.unjudged(
                      Mark.Status.UNREADABLE,
                      null,
                      FileNames.some(unread)
                          + (mark.verdict() == null
                              ? ""
                              : "; "
                                  + mark.file()
                                  + " gets "
                                  + mark.word()
                                  + ", "
                                  + mark.passed()
                                  + " passed"))));
    }
    Optional<Entry> better =
        entries.stream()
            .filter(
                one ->
                    mark.passed() == 0
                        && mark.kind() != Outcome.Kind.PARTIAL
                        && mayBeMisnamed(problem, one)
                        && score(problem, one) > 0)
            .findFirst();
    if (better.isPresent()) {
      return Optional.of(
          Mark.unjudged(
              Mark.Status.AMBIGUOUS,
              null,
              "could be "
                  + describe(problem, better.get())
                  + (mark.verdict() == null ? "" : ", since " + mark.file() + " passes no case")));
    }
    // Canvas also numbers two files of one name that are for different problems.
    boolean unreplaced =
        mark.verdict() == null || (graders.size() > 1 && !named && mark.passed() == 0);
    return programs.replaced.stream()
        .filter(
            one ->
                unreplaced
                    && (one.naming() == Naming.NONE || one.problem() == problem)
                    && score(problem, one) > 0)
        .findFirst()
        .map(
            one ->
                mark.verdict() == null && one.naming() == Naming.NONE && run(problem, one).solved()
                    ? run(problem, one)
                    : Mark.unjudged(
                        Mark.Status.AMBIGUOUS,
                        null,
                        describe(problem, one)
                            + " has the name of a later upload, which may be for another problem"));
  }

  /**
   * Whether it may be the work on a problem for which nothing else passes a case. Only an attempt
   * under the problem's whole name rules an unnamed file out.
   */
  private boolean mayBeMisnamed(int problem, Entry entry) {
    if (entry.aside() || isModule(problem, entry)) {
      return false;
    } else if (entry.naming() != Naming.NONE) {
      return entry.problem() != problem
          && fit(entry.problem(), entry) == 0
          && entry.source().has(StudentSource.Trait.READS_INPUT);
    }
    return !named(problem).isEmpty()
        && entries.stream()
            .noneMatch(
                one ->
                    one.isNamedFor(problem)
                        && one.naming() == Naming.EXACT
                        && one.file().stem().length() > 1
                        && !one.source().has(StudentSource.Trait.ASKS_FOR_CODE)
                        && (programs.readsInput(one) || run(problem, one).verdict() == Verdict.CE))
        && IntStream.range(0, graders.size()).noneMatch(other -> solves(other, entry))
        && open().allMatch(other -> fit(other, entry) <= fit(problem, entry));
  }

  private String describe(int problem, Entry entry) {
    Mark mark = run(problem, entry);
    return entry.file().shown() + " (" + mark.word() + ", " + mark.passed() + " passed)";
  }

  private static boolean differ(Mark one, Mark other) {
    return one.solved() != other.solved() || !Objects.equals(one.score(), other.score());
  }

  private double score(int problem, Entry entry) {
    return Objects.requireNonNullElse(run(problem, entry).score(), 0.0);
  }

  /** How well it does, from 0 to 1, also where that earns nothing. */
  private double fit(int problem, Entry entry) {
    Mark mark = run(problem, entry);
    return (mark.passed() + (mark.kind() == Outcome.Kind.PARTIAL ? 0.5 : 0))
        / graders.get(problem).cases();
  }

  /** A part of a program is not tried, nor a program that solves the problem of its name. */
  private boolean solves(int problem, Entry entry) {
    Key key = new Key(problem, entry.file().path());
    if (marks.containsKey(key) || entries.size() == 1 && graders.size() == 1) {
      return run(problem, entry).solved();
    } else if ((entry.source().lacksMain() && !programs.users(entry).isEmpty())
        || (entry.naming() != Naming.NONE
            && entry.problem() != problem
            && run(entry.problem(), entry).solved())) {
      return false;
    }
    Mark probe = probes.computeIfAbsent(key, any -> judge(problem, entry, /* probe= */ true));
    if (probe.solved()) {
      marks.put(key, probe);
    }
    return probe.solved();
  }

  private Mark run(int problem, Entry entry) {
    return marks.computeIfAbsent(
        new Key(problem, entry.file().path()), any -> judge(problem, entry, /* probe= */ false));
  }

  private Mark judge(int problem, Entry entry, boolean probe) {
    Interruption.check();
    return graders.get(problem).judge(entry.source(), programs.sources, probe);
  }
}
