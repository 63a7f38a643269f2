package judge.report.html;

import java.util.ArrayList;
import java.util.List;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.model.problem.Verdict;
import judge.model.result.Outcome;
import judge.support.text.Units;

/** A student's own page: the mark, how it comes about, and what cost points. */
public record FeedbackPage(Headline headline, List<Row> rows, List<Card> cards) {
  private static final String KEPT = "This mark was already in the gradebook.";
  private static final String NO_MARK = ": no mark";

  record Row(
      String problem,
      Badge badge,
      String result,
      String file,
      String passed,
      String earned,
      String rule) {}

  /** Whether the page that starts so gives a mark. */
  public static boolean hasMark(String start) {
    return !start.contains(NO_MARK + " · judge grade</title>");
  }

  /** Whether the page that starts so explains the number that stays in the gradebook. */
  public static boolean explains(String start, Gradebook.Entry entry) {
    return !start.contains(KEPT)
        && start.contains(
            ">"
                + entry.kept().replace(',', '.')
                + " of "
                + Units.decimal(entry.outOf(), 2)
                + "</b>");
  }

  /** For the one student of a gradebook. */
  static FeedbackPage of(Gradebook book) {
    Gradebook.Student student = book.students().get(0);
    List<Row> rows = new ArrayList<>();
    MarkCards cards = new MarkCards();
    for (Gradebook.Column problem : book.problems()) {
      Mark mark = student.marks().get(rows.size());
      Double share = problem.share(mark);
      double worth = problem.weight() / book.weight();
      double outOf = student.entry() == null ? 100 : student.entry().outOf();
      rows.add(
          new Row(
              TextLines.line(problem.heading()),
              Badge.of(mark),
              result(mark),
              TextLines.line(mark.file()),
              mark.ran()
                  ? mark.passed()
                      + " of "
                      + problem.cases()
                      + (problem.scored() && mark.score() != null
                          ? ", for " + Units.score(mark.score(), problem.maxScore()) + " points"
                          : "")
                  : "",
              share == null
                  ? ""
                  : Units.decimal(share * worth * outOf, 2)
                      + " of "
                      + Units.decimal(worth * outOf, 2),
              rule(problem)
                  + problem.limitation().map(text -> " This time " + text + ".").orElse("")));
      if (mark.settled() && mark.verdict() != null && !mark.solved()) {
        cards.addOwn(problem, mark);
      }
    }
    return new FeedbackPage(headline(book, student), rows, cards.cards);
  }

  private static Headline headline(Gradebook book, Gradebook.Student student) {
    String name = TextLines.line(student.name());
    String mark = book.finalMark(student);
    Gradebook.Entry entry = student.entry();
    String rule =
        book.problems().size() == 1 ? "" : "The mark is the sum of what each problem earned.";
    List<String> late =
        student.late()
            ? List.of("The work was late. Any penalty for that is not in this mark.")
            : List.of();
    if (entry != null && entry.excused()) {
      return new Headline(
          new Badge("idle", "excused"),
          name,
          "You are excused from this assignment.",
          List.of(),
          List.of());
    } else if (entry != null && !entry.kept().isEmpty()) {
      return new Headline(
          new Badge(
              "idle", TextLines.line(entry.kept()) + " of " + Units.decimal(entry.outOf(), 2)),
          name,
          KEPT + (mark.isEmpty() ? "" : " The results below come to " + mark + "."),
          List.of(),
          late);
    } else if (!mark.isEmpty()) {
      return new Headline(
          new Badge(book.solved(student) == book.problems().size() ? "good" : "warn", mark),
          name,
          rule,
          List.of(),
          late);
    }
    boolean judged = student.marks().stream().allMatch(Mark::settled);
    return new Headline(
        new Badge("idle", judged && !student.absent() ? "judged" : "not marked"),
        name + (judged && !student.absent() ? "" : NO_MARK),
        student.absent()
            ? "Nothing was handed in."
            : judged
                ? "A score here has no fixed maximum, so your teacher will turn it into a mark."
                : "Your work could not be marked automatically. That is not a zero: your teacher has to look at it.",
        List.of(),
        List.of());
  }

  /** The verdict or status, spelled out. */
  static String result(Mark mark) {
    Verdict verdict = mark.verdict();
    if (!mark.settled()) {
      return "could not be marked"
          + (verdict == null
              ? ""
              : verdict == Verdict.JE
                  ? ": judge error, which is no fault of yours"
                  : ": a case has no answer");
    } else if (verdict == null) {
      return mark.share() == null ? "no program was found" : "marked by your teacher";
    }
    return mark.kind() == Outcome.Kind.PARTIAL ? "partly right" : verdict.meaning();
  }

  private static String rule(Gradebook.Column problem) {
    if (problem.weight() == 0) {
      return "It does not count towards the mark.";
    } else if (!problem.scored()) {
      return problem.byCase()
          ? "Each case that passes earns the same share."
          : "All or nothing: every case must pass.";
    }
    return problem.problem().subtasks().isEmpty()
        ? "It earns its share of the problem's points."
        : "It earns its share of the points of the subtasks.";
  }

  boolean anyCards() {
    return !cards.isEmpty();
  }
}
