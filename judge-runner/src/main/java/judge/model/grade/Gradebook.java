package judge.model.grade;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.model.problem.JudgingRules;
import judge.model.problem.Verdict;
import judge.model.result.Outcome;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A class's marks: students by problems. It keeps no case results, so that its size does not grow
 * with the number of cases.
 *
 * @param notes what belongs to no one student, such as a file that is nobody's
 */
public record Gradebook(
    List<Column> problems,
    List<Student> students,
    List<String> notes,
    boolean sandboxed,
    boolean interrupted) {
  /**
   * One problem.
   *
   * @param letter empty if it has none
   * @param maxScore null if its scores have no known top
   */
  public record Column(
      String name,
      String letter,
      int cases,
      JudgingRules.Objective objective,
      @Nullable Double maxScore) {
    /** As in "A villa", or the name alone where it starts with the letter. */
    public String heading() {
      return letter.isEmpty() || name.matches("(?is)" + letter + "(\\P{L}.*)?")
          ? name
          : letter + " " + name;
    }

    public boolean scored() {
      return objective != JudgingRules.Objective.PASS_FAIL;
    }
  }

  /**
   * One student, with a mark for each problem in order.
   *
   * @param notes what was done with files whose names did not settle it
   */
  public record Student(String name, List<Mark> marks, List<String> notes, boolean late) {}

  /** The total; null if a mark has no score, since that is not a zero. */
  public @Nullable Double knownTotal(Student student) {
    for (int i = 0; i < problems.size(); i++) {
      Mark mark = student.marks.get(i);
      if (mark.ran()
          && mark.score() == null
          && problems.get(i).objective != JudgingRules.Objective.MINIMISE) {
        return null;
      }
    }
    return student.marks.stream()
                .allMatch(
                    mark -> mark.score() != null || (mark.settled() && mark.verdict() != null))
            || (student.marks.stream().allMatch(Mark::settled)
                && student.marks.stream().anyMatch(mark -> mark.verdict() != null))
        ? Double.valueOf(total(student))
        : null;
  }

  /** One student's own results, less all that is hidden from them. */
  public Gradebook forStudent(Student student) {
    return new Gradebook(
        problems,
        List.of(
            new Student(
                student.name,
                student.marks.stream().map(Mark::forStudent).toList(),
                student.notes,
                student.late)),
        List.of(),
        sandboxed,
        interrupted);
  }

  public int solved(Student student) {
    return (int) student.marks.stream().filter(Mark::solved).count();
  }

  /** The sum of the scores, leaving out problems on which a lower score is better. */
  public double total(Student student) {
    return IntStream.range(0, problems.size())
        .filter(i -> problems.get(i).objective != JudgingRules.Objective.MINIMISE)
        .mapToDouble(i -> Objects.requireNonNullElse(student.marks.get(i).score(), 0.0))
        .sum();
  }

  public Stream<Mark> marks() {
    return students.stream().flatMap(student -> student.marks.stream());
  }

  /**
   * 3 if the judge failed on a submission, or else 2 if a submission could not be marked, or else
   * 0.
   */
  public int exitStatus() {
    return outcome().exitStatus();
  }

  /** A low mark is no failure of the command's. */
  public Outcome.Kind outcome() {
    return marks()
        .filter(mark -> !mark.settled() && mark.status() != Mark.Status.UNFINISHED)
        .map(Mark::kind)
        .max(Comparator.comparingInt(Outcome.Kind::exitStatus))
        .orElse(Outcome.Kind.FULL);
  }

  /** As in "30 students marked on 2 problems". */
  public String summary() {
    long marked =
        students.stream().filter(student -> student.marks.stream().allMatch(Mark::settled)).count();
    return (marked == students.size() ? "" : marked + " of ")
        + Units.count(students.size(), "student")
        + " marked on "
        + Units.count(problems.size(), "problem");
  }

  /** How many cells have each verdict or status, as in "41 AC, 16 WA, 3 missing". */
  public String tally() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    marks()
        .sorted(
            Comparator.comparing(Mark::status)
                .thenComparing(mark -> !mark.solved())
                .thenComparing(mark -> Objects.requireNonNullElse(mark.verdict(), Verdict.AC)))
        .forEach(mark -> counts.merge(mark.word(), 1, Integer::sum));
    return counts.entrySet().stream()
        .map(count -> count.getValue() + " " + count.getKey())
        .collect(Collectors.joining(", "));
  }
}
