package judge.command.grade;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import judge.command.common.ProblemLoader;
import judge.command.profile.ProfileNotes;
import judge.engine.judging.Session;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.report.terminal.Terminal;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;

/** Marks every student on every problem, as many submissions at once as there are jobs. */
public final class ClassGrader {
  private final List<ProblemGrader> graders;
  private final Consumer<String> progress;
  private final AtomicInteger done = new AtomicInteger();
  private final int cells;

  /** A student whose marks are on their way. */
  private record Pending(String name, List<Future<Mark>> marks, List<String> notes) {}

  private ClassGrader(List<ProblemGrader> graders, int students, Consumer<String> progress) {
    this.graders = graders;
    this.progress = progress;
    cells = students * graders.size();
  }

  /** After a signal, the marks that are left are unfinished. */
  public static Gradebook grade(
      Session session, ProblemLoader loader, GradeSettings settings, Terminal terminal) {
    Consumer<String> progress = terminal::progress;
    List<Problem> problems = loader.loadAll(settings.problems(), settings.cases());
    ProblemNames names =
        new ProblemNames(
            problems.stream().map(Problem::name).toList(),
            problems.stream().map(Problem::title).toList());
    progress.accept("reading the submissions");
    ClassFolder folder =
        new ClassFolder(
            session,
            names,
            settings.submissions(),
            problems.stream().map(Problem::location).toList());
    List<Problem> settled =
        problems.stream().map(loader::settle).map(settings.cases()::apply).toList();
    showProfileNotes(session, settled, folder, settings, terminal);
    try (Tasks threads = new Tasks(session.jobs())) {
      progress.accept("building the problems' tools");
      List<Future<ProblemGrader>> building =
          settled.stream()
              .map(problem -> threads.submit(() -> new ProblemGrader(session, problem, settings)))
              .toList();
      List<ProblemGrader> graders = building.stream().map(Tasks::await).toList();
      ClassGrader grader = new ClassGrader(graders, folder.students.size(), progress);
      List<Pending> pending = new ArrayList<>();
      folder.students.forEach(
          (name, files) -> pending.add(grader.start(name, new Matching(files, names), threads)));
      List<Gradebook.Student> students =
          pending.stream()
              .map(
                  one ->
                      new Gradebook.Student(
                          one.name, one.marks.stream().map(ClassGrader::await).toList(), one.notes))
              .toList();
      return new Gradebook(
          IntStream.range(0, graders.size())
              .mapToObj(i -> graders.get(i).column(names.letter(i)))
              .toList(),
          students,
          folder.notes,
          settings.rerun().flags().contains("--sandbox"),
          Interruption.requested());
    }
  }

  /** Says what cannot be matched of a real judge, once for each judge and kind of source. */
  private static void showProfileNotes(
      Session session,
      List<Problem> problems,
      ClassFolder folder,
      GradeSettings settings,
      Terminal terminal) {
    Map<String, Path> byExtension = new TreeMap<>();
    folder
        .students
        .values()
        .forEach(
            student ->
                student.sources.forEach(
                    source ->
                        byExtension.putIfAbsent(
                            FileNames.extension(source.path()), source.path())));
    Set<String> judges = new HashSet<>();
    for (Problem problem : problems) {
      if (problem.as() != null && judges.add(problem.as())) {
        for (Path source : byExtension.values()) {
          try {
            ProfileNotes.show(
                session, problem, Solution.of(source).withOptions(settings.build()), terminal);
          } catch (BadInputException e) { // A source that cannot be read says so in its own cell.
            continue;
          }
        }
      }
    }
  }

  private Pending start(String name, Matching matching, Tasks threads) {
    List<Future<Mark>> marks = new ArrayList<>();
    for (int i = 0; i < graders.size(); i++) {
      int problem = i;
      marks.add(
          threads.submit(
              () -> {
                Mark mark = mark(matching, problem);
                progress.accept(done.incrementAndGet() + " of " + cells + " marked");
                return mark;
              }));
    }
    return new Pending(name, marks, matching.notes());
  }

  private Mark mark(Matching matching, int problem) {
    ProblemGrader grader = graders.get(problem);
    List<StudentFile> candidates = matching.candidates(problem);
    if (candidates.isEmpty()) {
      return grader.missing(matching.whyMissing(problem));
    } else if (candidates.size() > 1) {
      return grader.ambiguous("could be any of " + Matching.list(candidates) + "; keep one");
    }
    Interruption.check();
    return grader.judge(candidates.get(0));
  }

  private static Mark await(Future<Mark> mark) {
    try {
      return Tasks.await(mark);
    } catch (CancelledException e) {
      return Mark.unjudged(Mark.Status.UNFINISHED, null, "");
    }
  }
}
