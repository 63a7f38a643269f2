package judge.command.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.compile.Sandboxing;
import judge.engine.judging.Session;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.Outcome;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import judge.testing.UserFolder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** From a site's download to its gradebook, with the runs faked. */
class MessyClassTest {
  private static final int STUDENTS = 340;

  @TempDir Path folder;

  /** Gives the share of the cases that a source claims to pass. */
  private record Claimed(String problem) implements ProgramChoice.Grader {
    @Override
    public Mark judge(StudentSource source, List<StudentSource> all, boolean probe) {
      Matcher claim =
          Pattern.compile("passes.* " + problem + "=(\\d)")
              .matcher(TextFiles.start(source.file().path(), 1000));
      int passed = claim.find() ? Integer.parseInt(claim.group(1)) : 0;
      Outcome outcome =
          new Outcome(
              passed == cases() ? Outcome.Kind.FULL : Outcome.Kind.FAILED,
              passed == cases() ? Verdict.AC : Verdict.WA,
              List.of());
      return Mark.unjudged(Mark.Status.JUDGED, (double) passed / cases(), "")
          .withOutcome(outcome)
          .withPassed(passed)
          .withFile(source.file().shown());
    }

    @Override
    public Mark missing() {
      return Mark.unjudged(Mark.Status.MISSING, 0.0, "");
    }

    @Override
    public int cases() {
      return MessyClass.CASES;
    }
  }

  @ParameterizedTest
  @EnumSource(Roster.Site.class)
  void noFinalMarkIsWrongAndFewAreLeftOpen(Roster.Site site) throws IOException {
    MessyClass made = new MessyClass(31 + site.ordinal(), site, folder.resolve("class"), STUDENTS);
    Roster roster =
        new Roster(Files.writeString(folder.resolve("roster.csv"), made.roster), UTF_8, null);
    ProblemNames names = new ProblemNames(MessyClass.PROBLEMS, List.of());
    List<Gradebook.Student> students = new ArrayList<>();
    GradebookFile file = new GradebookFile(roster, null, /* replaces= */ false);
    try (Session session = new Session(new UserFolder(folder).environment(), 1, Sandboxing.NONE)) {
      ClassFolder download =
          new ClassFolder(session, names, folder.resolve("class"), UTF_8, List.of());
      Starter starter = new Starter(null, download.students.values());
      download.students.forEach(
          (name, files) -> {
            ProgramChoice choice =
                new ProgramChoice(
                    new StudentPrograms(files, names, starter, session.languages()),
                    MessyClass.PROBLEMS.stream().map(Claimed::new).toList());
            students.add(
                new Gradebook.Student(
                    name,
                    List.of(choice.mark(0), choice.mark(1)),
                    List.of(),
                    /* late= */ false,
                    null));
          });
      Gradebook.Column column =
          new Gradebook.Column(
              Problem.builder(folder, folder).build(),
              "",
              JudgingRules.Objective.PASS_FAIL,
              1.0,
              /* byCase= */ true,
              1,
              0);
      Gradebook book =
          new Gradebook(
              List.of(column, column),
              students,
              List.of(),
              List.of(),
              List.of(),
              /* sandboxed= */ false,
              /* interrupted= */ false);
      assertThat(file.enter(book, new RosterMatch(roster, download.students)).notEntered())
          .isEmpty();
    }

    Roster filled = new Roster(Files.write(folder.resolve("out.csv"), file.bytes()), UTF_8, null);
    assertThat(students).hasSize(STUDENTS);
    for (Gradebook.Student student : students) {
      String id = student.name().substring(student.name().length() - 4);
      int[] right = made.passed.get(Integer.valueOf(id));
      for (int i = 0; i < right.length; i++) {
        Mark mark = student.marks().get(i);
        assertThat(mark.score())
            .as("%s: %s", student.name(), mark)
            .isEqualTo(mark.settled() ? Double.valueOf(right[i] / 4.0) : null);
      }
      double outOf = site == Roster.Site.CLASSROOM ? 100 : 8;
      assertThat(filled.rows.get(Integer.parseInt(id) - 1001).text(filled.column().orElseThrow()))
          .isEqualTo(
              student.marks().stream().allMatch(Mark::settled)
                  ? Units.decimal((right[0] + right[1]) * outOf / 8, 2)
                  : "");
    }
    long open =
        students.stream()
            .flatMap(one -> one.marks().stream())
            .filter(mark -> !mark.settled())
            .count();
    assertThat(open).isLessThan(2 * STUDENTS / 10);
  }
}
