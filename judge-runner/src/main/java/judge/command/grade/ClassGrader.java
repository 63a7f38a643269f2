package judge.command.grade;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import org.jspecify.annotations.Nullable;

/** Marks every student on every problem, as many students at once as there are jobs. */
public final class ClassGrader {
  private static final Pattern KIND_OF_CASES =
      Pattern.compile(
          "(?i)(samples?|examples?|secret|hidden|public|private|tests?|small|medium|large|easy|hard|edge|random|(subtask|group|set)[-_ ]?)\\d*");

  private final Session session;
  private final GradeSettings settings;
  private final Terminal terminal;
  private final List<Problem> problems;
  private final ProblemNames names;
  private final double[] weights;
  private final ClassFolder folder;
  private final Starter starter;
  private final @Nullable RosterMatch match;
  private final @Nullable SettleFile settled;
  private final Set<String> students = new TreeSet<>(ClassFolder.BY_NAME);
  private final Set<String> chosen = new HashSet<>();

  /**
   * Reads the problems and the class, and refuses what is wrong with them before anything is run.
   */
  public ClassGrader(
      Session session, ProblemLoader loader, GradeSettings settings, Terminal terminal) {
    this.session = session;
    this.settings = settings;
    this.terminal = terminal;
    List<Problem> loaded = loader.loadAll(settings.problems(), settings.cases());
    loaded.forEach(ClassGrader::requireOneProblem);
    names =
        new ProblemNames(
            loaded.stream().map(Problem::name).toList(),
            loaded.stream().map(Problem::title).toList());
    weights = weights(settings.weights(), names);
    terminal.progress("reading the submissions");
    folder =
        new ClassFolder(
            session,
            names,
            settings.submissions(),
            settings.build().encoding(),
            Stream.concat(loaded.stream().map(Problem::location), settings.teachersFiles().stream())
                .toList());
    starter = new Starter(settings.starter(), folder.students.values());
    match = settings.roster() == null ? null : new RosterMatch(settings.roster(), folder.students);
    students.addAll(folder.students.keySet());
    students.addAll(match == null ? List.of() : match.absent());
    settings.students().forEach(typed -> chosen.add(student(typed)));
    settled =
        settings.settle() == null
            ? null
            : new SettleFile(settings.settle(), settings.build().encoding());
    if (settled != null) {
      settled.resolve(
          students,
          names,
          name -> programs(name).map(programs -> programs.sources).orElse(List.of()));
    }
    problems = loaded.stream().map(loader::settle).toList();
  }

  /** The site's number may be left out of a name that only one student has. */
  private String student(String typed) {
    String name = ProblemNames.normalised(typed);
    List<String> found =
        students.contains(name)
            ? List.of(name)
            : students.stream().filter(one -> one.replaceFirst("_\\d+$", "").equals(name)).toList();
    if (found.size() != 1) {
      throw new BadInputException(
          settings.submissions(),
          "has no student '"
              + typed
              + "'; the nearest is '"
              + Spelling.nearest(typed, students)
              + "'");
    }
    return found.get(0);
  }

  private static double[] weights(List<String> typed, ProblemNames names) {
    double[] weights = new double[names.size()];
    Arrays.fill(weights, 1);
    Set<Integer> seen = new HashSet<>();
    for (String one : typed) {
      try {
        if (!one.matches(".+=\\d{0,9}\\.?\\d+")) {
          throw new IllegalArgumentException("write PROBLEM=N, with a number that is 0 or more");
        }
        int problem = names.typed(one.substring(0, one.lastIndexOf('=')));
        if (!seen.add(problem)) {
          throw new IllegalArgumentException("that problem has a weight already");
        }
        weights[problem] = Double.parseDouble(one.substring(one.lastIndexOf('=') + 1));
      } catch (IllegalArgumentException e) {
        throw new BadInputException("--weight " + one + ": " + e.getMessage());
      }
    }
    if (Arrays.stream(weights).sum() == 0) {
      throw new BadInputException("--weight: one problem at least must weigh more than 0");
    }
    return weights;
  }

  /** The whole class, also those who are not marked this time. */
  public Set<String> students() {
    return students;
  }

  public List<Problem> problems() {
    return problems;
  }

  private Optional<StudentPrograms> programs(String student) {
    return Optional.ofNullable(folder.students.get(student))
        .map(files -> new StudentPrograms(files, names, starter, session.languages()));
  }

  /** After a signal, the marks that are left are unfinished. */
  public Gradebook grade(@Nullable GradebookFile file) {
    showProfileNotes();

    List<String> wanted =
        students.stream().filter(name -> chosen.isEmpty() || chosen.contains(name)).toList();
    try (Tasks threads = new Tasks(session.jobs())) {
      terminal.progress("building the problems' tools");
      List<ProblemGrader> graders =
          problems.stream()
              .map(problem -> threads.submit(() -> new ProblemGrader(session, problem, settings)))
              .toList()
              .stream()
              .map(Tasks::await)
              .toList();
      AtomicInteger done = new AtomicInteger();
      Map<String, Future<Gradebook.Student>> pending = new LinkedHashMap<>();
      wanted.forEach(
          name ->
              pending.put(
                  name,
                  threads.submit(
                      () -> {
                        Gradebook.Student student = mark(name, graders, file != null);
                        terminal.progress(
                            done.incrementAndGet() + " of " + wanted.size() + " marked");
                        return student;
                      })));
      List<Gradebook.Student> marked = new ArrayList<>();
      pending.forEach((name, student) -> marked.add(await(name, student)));
      Set<String> leftOut = new LinkedHashSet<>(students);
      marked.stream().filter(one -> !one.unfinished()).forEach(one -> leftOut.remove(one.name()));
      Gradebook book =
          new Gradebook(
              IntStream.range(0, graders.size())
                  .mapToObj(i -> graders.get(i).column(names.letter(i), weights[i]))
                  .toList(),
              marked,
              folder.notes,
              List.of(),
              List.copyOf(leftOut),
              settings.rerun().flags().contains("--sandbox"),
              Interruption.requested());
      return file == null ? withMaximum(book) : file.enter(book, requireNonNull(match));
    }
  }

  /** A roster gives the marks their scale even if it is not filled in. */
  private Gradebook withMaximum(Gradebook book) {
    Roster roster = settings.roster();
    if (roster == null || roster.column().isEmpty()) {
      return book;
    }
    Gradebook.Entry entry =
        new Gradebook.Entry(GradebookFile.number(roster.maximum(roster.column().getAsInt())), "");
    return book.withStudents(book.students().stream().map(one -> one.withEntry(entry)).toList());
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
  private void showProfileNotes() {
    Map<String, Path> byExtension = new TreeMap<>();
    folder.students.values().stream()
        .flatMap(student -> student.files.stream())
        .map(StudentFile::path)
        .filter(session.languages()::isSource)
        .forEach(source -> byExtension.putIfAbsent(FileNames.extension(source), source));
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

  /**
   * @param entered whether the marks go into a gradebook, which lists those that have no place in
   *     it
   */
  private Gradebook.Student mark(String name, List<ProblemGrader> graders, boolean entered) {
    StudentPrograms programs = programs(name).orElse(null);
    ProgramChoice choice = programs == null ? null : new ProgramChoice(programs, graders);
    List<Mark> marks = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    boolean decided =
        IntStream.range(0, graders.size()).anyMatch(i -> decision(name, i).isPresent());
    for (ProblemGrader grader : graders) {
      SettleFile.Decision decision = decision(name, marks.size()).orElse(null);
      Mark mark;
      if (decision == null) {
        mark =
            choice != null
                ? choice.mark(marks.size())
                : decided
                    ? grader.missing()
                    : Mark.unjudged(Mark.Status.MISSING, null, "nothing was handed in");
      } else if (decision.share() != null) {
        mark = grader.settled(decision.share(), decision.note());
      } else {
        mark =
            grader.judge(
                requireNonNull(decision.file()),
                requireNonNull(programs).sources,
                /* probe= */ false);
        notes.add(
            decision.file().file().shown()
                + " was taken for "
                + grader
                + " by --settle"
                + (decision.note().isEmpty() ? "" : ": " + decision.note()));
      }
      marks.add(
          mark.rerun().isEmpty() && mark.outcome() != null && !mark.solved()
              ? mark.withRerun(regrade(name))
              : mark);
    }
    notes.addAll(choice == null ? List.of() : choice.notes());
    if (match != null && !entered && !match.students.containsValue(name)) {
      notes.add(0, "is not on the roster");
    }
    return new Gradebook.Student(name, marks, notes, programs != null && programs.files.late, null);
  }

  private Optional<SettleFile.Decision> decision(String student, int problem) {
    return settled == null ? Optional.empty() : settled.decision(student, problem);
  }

  /**
   * A file that came in an archive, or under a site's name, can only be reached by marking its
   * student again.
   */
  private String regrade(String student) {
    List<String> words = new ArrayList<>(List.of(settings.rerun().program(), "grade"));
    words.addAll(settings.problems());
    words.addAll(RerunCommand.option("--submissions", FileNames.argument(settings.submissions())));
    words.addAll(RerunCommand.option("--student", student));
    Stream.ofNullable(settings.starter())
        .forEach(
            given -> words.addAll(RerunCommand.option("--starter", FileNames.argument(given))));
    Stream.ofNullable(settings.settle())
        .forEach(file -> words.addAll(RerunCommand.option("--settle", FileNames.argument(file))));
    words.addAll(settings.partial() ? List.of("--partial") : List.of());
    words.addAll(settings.rerun().flags());
    return ShellWords.joinVisibly(words);
  }

  private Gradebook.Student await(String name, Future<Gradebook.Student> student) {
    try {
      return Tasks.await(student);
    } catch (CancelledException e) {
      return new Gradebook.Student(
          name,
          Collections.nCopies(problems.size(), Mark.unjudged(Mark.Status.UNFINISHED, null, "")),
          List.of(),
          /* late= */ false,
          null);
    }
  }
}
