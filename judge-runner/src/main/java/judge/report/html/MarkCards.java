package judge.report.html;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.model.problem.Case;
import judge.model.result.CaseResult;

/**
 * Makes a card for each mark that lost something. An input is quoted once, however many students
 * failed on it.
 */
final class MarkCards {
  private static final int MAX_LOSSES = 100;
  private static final int MAX_INPUTS = 500;
  private static final int MAX_BYTES_IN_PLACE = 1000;

  final List<Card> cards = new ArrayList<>();
  final Map<Path, Card> inputs = new LinkedHashMap<>();

  private final WholeFile.Budget budget = new WholeFile.Budget();
  private final boolean forStudent;

  MarkCards(boolean forStudent) {
    this.forStudent = forStudent;
  }

  /** Returns the card's id. */
  String add(String student, Gradebook.Column problem, Mark mark) {
    List<Card.Loss> losses = new ArrayList<>();
    mark.groups().stream()
        .filter(
            group ->
                group.highest() != null && group.score() != null && group.score() < group.highest())
        .forEach(
            group ->
                losses.add(
                    new Card.Loss(
                        Badge.of(group),
                        TextLines.line(group.name()),
                        "",
                        TextLines.score(group.score(), group.highest())
                            + " points"
                            + (group.lostOn().isEmpty()
                                ? ""
                                : ", lost on " + TextLines.line(group.lostOn())))));
    for (CaseResult one : mark.lost().subList(0, Math.min(MAX_LOSSES, mark.lost().size()))) {

      losses.add(
          new Card.Loss(
              Badge.of(one),
              TextLines.line(one.name()),
              input(problem, one).map(Card::id).orElse(""),
              TextLines.line(Card.explained(one))));
    }
    if (mark.lost().size() > MAX_LOSSES) {
      losses.add(
          new Card.Loss(new Badge("idle", "…"), mark.lost().size() - MAX_LOSSES + " more", "", ""));
    }
    Listing input =
        mark.lost().stream()
            .filter(one -> mark.failedCase().isEmpty() || one.name().equals(mark.failedCase()))
            .findFirst()
            .flatMap(one -> input(problem, one))
            .map(Card::input)
            .filter(text -> text.text().length() <= MAX_BYTES_IN_PLACE)
            .orElse(null);
    String id = "mark-" + cards.size();
    cards.add(
        Card.ofMark(id, Badge.of(mark), student + ", " + problem.name(), mark, input, losses));
    return id;
  }

  private Optional<Card> input(Gradebook.Column problem, CaseResult result) {
    Case testCase = result.testCase();
    if (testCase.recipe() != null || (forStudent && !testCase.isSample())) {
      return Optional.empty();
    }
    if (!inputs.containsKey(testCase.input()) && inputs.size() < MAX_INPUTS) {
      try {
        inputs.put(
            testCase.input(),
            Card.ofInput(
                "input-" + inputs.size(),
                problem.name() + ", " + testCase.name(),
                Listing.ofInput(
                    testCase.input(),
                    !forStudent,
                    Listing.inputLine(testCase, Diff.namedLine(result)),
                    budget)));
      } catch (IOException e) {
        // The card still names the case.
        return Optional.empty();
      }
    }
    return Optional.ofNullable(inputs.get(testCase.input()));
  }
}
