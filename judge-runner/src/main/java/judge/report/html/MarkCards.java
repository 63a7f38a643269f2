package judge.report.html;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.model.problem.Case;
import judge.model.result.CaseResult;

/**
 * Makes a card for each mark that lost something. An input, or a part of a large one, is quoted
 * once, however many students failed on it.
 */
final class MarkCards {
  private static final int MAX_LOSSES = 100;
  private static final int MAX_INPUTS = 500;
  private static final int MAX_BYTES_IN_PLACE = 1000;

  /**
   * @param answerLine 0 for the input's start, or all of it
   */
  private record Part(Path input, long answerLine) {}

  final List<Card> cards = new ArrayList<>();

  private final Map<Part, Card> inputs = new LinkedHashMap<>();
  private final WholeFile.Budget budget = new WholeFile.Budget();

  List<Card> inputs() {
    return List.copyOf(inputs.values());
  }

  /** Adds the teacher's card, and returns its id. */
  String add(String student, Gradebook.Column problem, Mark mark) {
    Optional<CaseResult> shown = shown(mark);
    Function<CaseResult, Optional<Card>> input =
        one -> input(problem, one, shown.filter(one::equals).isPresent());
    Card card = card(problem, mark, shown, one -> input.apply(one).map(Card::id).orElse(""));
    cards.add(
        card.withCaseName(TextLines.line(student + ", " + problem.name()))
            .withInput(
                shown
                    .flatMap(input)
                    .map(Card::input)
                    .filter(
                        text ->
                            text.text().length() <= MAX_BYTES_IN_PLACE
                                || shown
                                    .filter(one -> !Listing.isSmall(one.testCase()))
                                    .isPresent())
                    .orElse(null))
            .withRerun(TextLines.block(mark.rerun())));
    return card.id();
  }

  /**
   * Adds a student's own card, which is open, names no file of the teacher's, and shows only a
   * sample.
   */
  void addOwn(Gradebook.Column problem, Mark mark) {
    Optional<CaseResult> shown = shown(mark).filter(one -> one.testCase().isSample());
    Card card = card(problem, mark, shown, any -> "");
    String meaning = shown.map(one -> one.check().meaning()).orElse(FeedbackPage.result(mark));
    cards.add(
        card.withOpen(true)
            .withCaseName(TextLines.line(problem.name()))
            .withNote("")
            .withMessage(
                meaning
                    + shown
                        .map(CaseResult::message)
                        .or(() -> Optional.of(mark.headline()))
                        .filter(text -> !text.isEmpty())
                        .map(text -> ": " + TextLines.line(text))
                        .orElse(""))
            .withFiles(card.files().stream().filter(WholeFile::quoted).toList())
            .withInput(
                shown
                    .map(
                        one ->
                            Listing.ofInput(
                                one.testCase(), /* named= */ false, Diff.namedLine(one), budget))
                    .orElse(null)));
  }

  private static Optional<CaseResult> shown(Mark mark) {
    return mark.lost().stream().filter(one -> one.name().equals(mark.failedCase())).findFirst();
  }

  private Card card(
      Gradebook.Column problem,
      Mark mark,
      Optional<CaseResult> shown,
      Function<CaseResult, String> link) {
    String id = "mark-" + cards.size();
    String file = mark.file() + (mark.failedCase().isEmpty() ? "" : " on " + mark.failedCase());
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
                        "group " + TextLines.line(group.name()),
                        "",
                        TextLines.score(group.score(), group.highest())
                            + " points"
                            + (group.lostOn().isEmpty()
                                ? ""
                                : ", lost on " + TextLines.line(group.lostOn())))));
    mark.lost().stream()
        .limit(MAX_LOSSES)
        .forEach(
            one ->
                losses.add(
                    new Card.Loss(
                        Badge.of(one),
                        "case " + TextLines.line(one.name()),
                        link.apply(one),
                        TextLines.line(Card.explained(one)))));
    if (mark.lost().size() > MAX_LOSSES) {
      losses.add(
          new Card.Loss(new Badge("idle", "…"), mark.lost().size() - MAX_LOSSES + " more", "", ""));
    }
    return shown
        .map(one -> Card.ofCase(id, problem.problem(), file, one, /* outputKnown= */ false, budget))
        .orElseGet(() -> Card.ofCheck(id, file, mark.check()))
        .withVerdict(Badge.of(mark))
        .withLosses(losses);
  }

  /**
   * @param focused whether the part that matters of a large input is looked for
   */
  private Optional<Card> input(Gradebook.Column problem, CaseResult result, boolean focused) {
    Case testCase = result.testCase();
    Part part =
        new Part(
            testCase.input(), focused && !Listing.isSmall(testCase) ? Diff.namedLine(result) : 0);
    if (!inputs.containsKey(part) && inputs.size() < MAX_INPUTS) {
      Listing input = Listing.ofInput(testCase, /* named= */ true, part.answerLine, budget);
      if (input != null) {
        inputs.put(
            part,
            Card.of(
                    "input-" + inputs.size(),
                    new Badge("idle", "input"),
                    "",
                    problem.name() + ", " + testCase.name(),
                    "")
                .withInput(input));
      }
    }
    return Optional.ofNullable(inputs.get(part));
  }
}
