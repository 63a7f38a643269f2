package judge.command.grade;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.command.common.ProblemLoader;
import judge.command.profile.ProfileNotes;
import judge.engine.judging.Session;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.ShellWords;
import judge.support.text.Spelling;

/** Marks every student on every problem, as many students at once as there are jobs. */
public final class ClassGrader {
  private static final Pattern KIND_OF_CASES =
      Pattern.compile(
          "(?i)(samples?|examples?|secret|hidden|public|private|tests?|small|medium|large|easy|hard|edge|random|(subtask|group|set)[-_ ]?)\\d*");

  private final List<ProblemGrader> graders;
  private final ProblemNames names;
  private final GradeSettings settings;

  private ClassGrader(List<ProblemGrader> graders, ProblemNames names, GradeSettings settings) {
    this.graders = graders;
    this.names = names;
    this.settings = settings;
  }

  /** After a signal, the marks that are left are unfinished. */
  public static Gradebook grade(
      Session session, ProblemLoader loader, GradeSettings settings, Terminal terminal) {
    List<Problem> problems = loader.loadAll(settings.problems(), settings.cases());
    problems.forEach(ClassGrader::requireOneProblem);
    ProblemNames names =
        new ProblemNames(
            problems.stream().map(Problem::name).toList(),
            problems.stream().map(Problem::title).toList());
    terminal.progress("reading the submissions");
    ClassFolder folder =
        new ClassFolder(
            session,
            names,
            settings,
            Stream.concat(
                    problems.stream().map(Problem::location), settings.teachersFiles().stream())
                .toList());
    List<String> absent =
        settings.roster() == null ? List.of() : settings.roster().match(folder.students);
    for (String wanted : settings.students()) {
      if (!folder.students.containsKey(wanted)) {
        throw new BadInputException(
            settings.submissions(),
            "has no student '"
                + wanted
                + "'; the nearest is '"
                + Spelling.nearest(wanted, folder.students.keySet())
                + "'");
      }
    }
    folder
        .students
        .keySet()
        .removeIf(name -> !settings.students().isEmpty() && !settings.students().contains(name));
    List<Problem> settled =
        problems.stream().map(loader::settle).map(settings.cases()::apply).toList();
    showProfileNotes(session, settled, folder, settings, terminal);

    try (Tasks threads = new Tasks(session.jobs())) {
      terminal.progress("building the problems' tools");
      List<ProblemGrader> graders =
          settled.stream()
              .map(problem -> threads.submit(() -> new ProblemGrader(session, problem, settings)))
              .toList()
              .stream()
              .map(Tasks::await)
              .toList();
      ClassGrader grader = new ClassGrader(graders, names, settings);
      AtomicInteger done = new AtomicInteger();
      Map<String, Future<Gradebook.Student>> pending = new LinkedHashMap<>();
      folder.students.forEach(
          (name, files) ->
              pending.put(
                  name,
                  threads.submit(
                      () -> {
                        Gradebook.Student student = grader.mark(name, files);
                        terminal.progress(
                            done.incrementAndGet() + " of " + folder.students.size() + " marked");
                        return student;
                      })));
      List<Gradebook.Student> students = new ArrayList<>();
      pending.forEach((name, student) -> students.add(grader.await(name, student)));
      absent.stream()
          .filter(any -> settings.students().isEmpty())
          .forEach(
              name ->
                  students.add(
                      grader.unmarked(name, Mark.Status.MISSING, "nothing was handed in")));
      students.sort(Comparator.comparing(Gradebook.Student::name, ClassFolder.BY_NAME));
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

  /** Taken for one problem, a folder of several would fail every student. */
  private static void requireOneProblem(Problem problem) {
    Set<String> folders =
        problem.cases().stream()
            .map(one -> one.name().contains("/") ? one.name().split("/", 2)[0] : "")
            .collect(Collectors.toCollection(TreeSet::new));
    if (problem.settingsFile() == null
        && folders.size() > 1
        && !folders.contains("")
        && !folders.stream().allMatch(KIND_OF_CASES.asMatchPredicate())) {
      throw new BadInputException(
          problem.location(),
          "may hold several problems ("
              + FileNames.some(folders)
              + "); name each of them, or put an empty cases.yaml here if they are one");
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
          } catch (BadInputException e) {
            // A source that cannot be read says so in its own cell.
            continue;
          }
        }
      }
    }
  }

  private Gradebook.Student mark(String name, StudentFiles files) {
    ProgramChoice choice = new ProgramChoice(files, names, graders);
    List<Mark> marks = new ArrayList<>();
    choice.mark(
        mark ->
            marks.add(
                mark.rerun().isEmpty() && mark.outcome() != null && !mark.solved()
                    ? mark.withRerun(regrade(name))
                    : mark));
    List<String> notes = new ArrayList<>(choice.notes());
    if (settings.roster() != null && !settings.roster().lists(name)) {
      notes.add(0, "is not on the roster, so the gradebook has no place for this mark");
    }
    return new Gradebook.Student(name, marks, notes, files.late);
  }

  /**
   * A file that came in an archive, or under a site's name, can only be reached by marking its
   * student again.
   */
  private String regrade(String student) {
    List<String> words = new ArrayList<>(List.of(settings.rerun().program(), "grade"));
    words.addAll(settings.problems());
    words.addAll(
        RerunCommand.option("--submissions", RerunCommand.argument(settings.submissions())));
    words.addAll(RerunCommand.option("--student", student));
    Stream.ofNullable(settings.starter())
        .forEach(
            starter ->
                words.addAll(RerunCommand.option("--starter", RerunCommand.argument(starter))));
    words.addAll(settings.partial() ? List.of("--partial") : List.of());
    words.addAll(settings.rerun().flags());
    return ShellWords.joinVisibly(words);
  }

  private Gradebook.Student await(String name, Future<Gradebook.Student> student) {
    try {
      return Tasks.await(student);
    } catch (CancelledException e) {
      return unmarked(name, Mark.Status.UNFINISHED, "");
    }
  }

  private Gradebook.Student unmarked(String name, Mark.Status status, String why) {
    return new Gradebook.Student(
        name,
        Collections.nCopies(graders.size(), Mark.unjudged(status, null, why)),
        List.of(),
        /* late= */ false);
  }
}
