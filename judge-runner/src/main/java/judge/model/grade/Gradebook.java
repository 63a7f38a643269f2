package judge.model.grade;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.Outcome;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A class's marks: students by problems.
 *
 * @param notes what belongs to no one student, such as a file that is nobody's
 * @param notEntered why each mark that is missing from the site's gradebook is so
 * @param leftOut the students of the class whom this run did not mark
 */
@RecordBuilder
public record Gradebook(
    List<Column> problems,
    List<Student> students,
    List<String> notes,
    List<String> notEntered,
    List<String> leftOut,
    boolean sandboxed,
    boolean interrupted)
    implements GradebookBuilder.With {
  /**
   * One problem.
   *
   * @param letter empty if it has none
   * @param maxScore null if its scores have no known top
   * @param byCase whether each case that is passed earns its share
   * @param unchosen how many of its cases --case leaves out
   */
  public record Column(
      Problem problem,
      String letter,
      JudgingRules.Objective objective,
      @Nullable Double maxScore,
      boolean byCase,
      double weight,
      int unchosen) {
    public String name() {
      return problem.name();
    }

    public int cases() {
      return problem.cases().size();
    }

    /** As in "A villa", or the name alone where it starts with the letter. */
    public String heading() {
      return letter.isEmpty() || name().matches("(?is)" + letter + "(\\P{L}.*)?")
          ? name()
          : letter + " " + name();
    }

    /** Says so if the marks rest on only some of its cases. */
    public Optional<String> limitation() {
      return Optional.of("only " + cases() + " of its " + (cases() + unchosen) + " cases counted")
          .filter(any -> unchosen > 0);
    }

    public boolean scored() {
      return objective != JudgingRules.Objective.PASS_FAIL;
    }

    /** A mark as a share of the maximum, from 0 to 1; null if either is not known. */
    public @Nullable Double share(Mark mark) {
      Double score = mark.score();
      if (mark.share() != null || score == null) {
        return mark.share();
      } else if (maxScore == null
          || maxScore <= 0
          || objective == JudgingRules.Objective.MINIMISE) {
        return mark.ran() ? null : Double.valueOf(0);
      }
      return Math.max(0, Math.min(1, score / maxScore));
    }
  }

  /**
   * A student's cell in the site's gradebook.
   *
   * @param kept what stays there in place of the mark; empty if nothing does
   */
  public record Entry(double outOf, String kept) {
    public boolean excused() {
      return isExcused(kept);
    }

    public static boolean isExcused(String cell) {
      return cell.equalsIgnoreCase("EX");
    }
  }

  /**
   * One student, with a mark for each problem in order.
   *
   * @param notes what was done with files whose names did not settle it
   */
  public record Student(
      String name, List<Mark> marks, List<String> notes, boolean late, @Nullable Entry entry) {
    public Student withEntry(Entry cell) {
      return new Student(name, marks, notes, late, cell);
    }

    public boolean unfinished() {
      return marks.stream().anyMatch(mark -> mark.status() == Mark.Status.UNFINISHED);
    }

    /** Whether the roster alone knows of the student. */
    public boolean absent() {
      return marks.stream()
          .allMatch(mark -> mark.status() == Mark.Status.MISSING && mark.score() == null);
    }
  }

  /** The total; null if a mark has no score, since that is not a zero. */
  public @Nullable Double knownTotal(Student student) {
    for (int i = 0; i < problems.size(); i++) {
      Mark mark = student.marks.get(i);
      if (!mark.settled()
          || (mark.score() == null
              && problems.get(i).objective != JudgingRules.Objective.MINIMISE)) {
        return null;
      }
    }
    return student.absent() ? null : Double.valueOf(total(student));
  }

  /** The weighted mean of the student's shares; null if one that counts is not known. */
  public @Nullable Double share(Student student) {
    double sum = 0;
    for (int i = 0; i < problems.size(); i++) {
      Column problem = problems.get(i);
      Double share = problem.share(student.marks.get(i));
      if (share == null && problem.weight > 0) {
        return null;
      }
      sum += problem.weight * Objects.requireNonNullElse(share, 0.0);
    }
    return sum / weight();
  }

  /** The problems that count, and on which the student's mark is no known share. */
  public List<Column> withoutShare(Student student) {
    return IntStream.range(0, problems.size())
        .filter(
            i -> problems.get(i).weight > 0 && problems.get(i).share(student.marks.get(i)) == null)
        .mapToObj(problems::get)
        .toList();
  }

  public double weight() {
    return problems.stream().mapToDouble(Column::weight).sum();
  }

  /** As in "15 of 20", or "75%" where no gradebook gives a maximum; empty if there is no mark. */
  public String finalMark(Student student) {
    Double share = share(student);
    if (share == null) {
      return "";
    }
    return student.entry == null
        ? Units.decimal(100 * share, 2) + "%"
        : Units.decimal(share * student.entry.outOf, 2)
            + " of "
            + Units.decimal(student.entry.outOf, 2);
  }

  /** Whether the final marks say something that the totals do not. */
  public boolean isScaled() {
    return problems.stream().anyMatch(problem -> problem.weight != 1)
        || students.stream().anyMatch(student -> student.entry != null);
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
   * 3 if the judge failed on a submission, or else 2 if one could not be marked or entered, or else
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
        .orElse(notEntered.isEmpty() ? Outcome.Kind.FULL : Outcome.Kind.INCOMPLETE);
  }

  /** As in "30 students marked on 2 problems". */
  public String summary() {
    long marked =
        students.stream().filter(student -> student.marks.stream().allMatch(Mark::settled)).count();
    return (marked == students.size() ? "" : marked + " of ")
        + Units.count(students.size(), "student")
        + " marked on "
        + Units.count(problems.size(), "problem")
        + (notEntered.isEmpty() ? "" : ", " + notEntered.size() + " not entered in the gradebook");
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
