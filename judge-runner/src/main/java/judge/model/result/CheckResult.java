package judge.model.result;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.model.problem.Verdict;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * What came of checking one output.
 *
 * @param position where the output first differs from the answer, if they were compared
 * @param score what the checker awarded, if anything
 */
@RecordBuilder
public record CheckResult(
    Verdict verdict,
    String message,
    List<Detail> details,
    @Nullable Position position,
    @Nullable Score score)
    implements CheckResultBuilder.With {

  /** A place in the output and in the answer. Lines count from 1, and columns in bytes from 0. */
  public record Position(long line, long column, long answerLine, long answerColumn) {}

  // How compilers and interpreters start an error. A warning or a quoted line may hold the word
  // too.
  private static final Pattern ERROR_LINE =
      Pattern.compile(
          "(?!.*?: (warning|note)\\b)(\\S.*?\\d\\)?: (fatal |syntax )?error\\b|error(\\[\\w+])?: |(Sorry: )?[A-Z]\\w*Error: |\\S+\\.go:\\d+:\\d+: )");

  public static final CheckResult ACCEPTED = of(Verdict.AC, "", List.of());

  /** Points, or with {@code share} a part of the points that the case is worth. */
  public record Score(double value, boolean share) {}

  public static CheckResult of(Verdict verdict, String message, List<Detail> details) {
    return new CheckResult(verdict, message, details, null, null);
  }

  /** The line of the output on which it first differs; 0 if that is not known. */
  public long line() {
    return position == null ? 0 : position.line();
  }

  /** The same result with more details after its own. */
  public CheckResult plus(List<Detail> more) {
    return withDetails(Stream.concat(details.stream(), more.stream()).toList());
  }

  /** The message, or for CE the compiler's first error if it names one. */
  public String headline() {
    return details.stream()
        .filter(any -> verdict == Verdict.CE)
        .flatMap(detail -> detail.text().lines())
        .filter(line -> ERROR_LINE.matcher(line).lookingAt())
        .findFirst()
        .orElse(message)
        .strip();
  }

  /** The message with all its details, as plain text. */
  public String explanation() {
    StringBuilder text = new StringBuilder(message);
    for (Detail detail : details) {
      text.append('\n')
          .append(detail.title())
          .append(":\n")
          .append(detail.text().indent(2).stripTrailing());
    }
    return text.toString();
  }

  /**
   * The share of a case's points that this earns. Points with no known top count as all of them.
   */
  public double share() {
    return verdict != Verdict.AC ? 0 : score != null && score.share ? Math.min(1, score.value) : 1;
  }

  public Outcome.Kind outcome() {
    return verdict == Verdict.AC && share() < 1 - Outcome.SCORE_SLACK
        ? Outcome.Kind.PARTIAL
        : Outcome.Kind.of(verdict);
  }

  /** The verdict, or "partial". */
  public String word() {
    return outcome().word(verdict);
  }

  /** As in "wrong answer", or "earned 50% of its points". */
  public String meaning() {
    return outcome() == Outcome.Kind.PARTIAL
        ? "earned " + Units.decimal(100 * share(), 2) + "% of its points"
        : verdict.meaning();
  }
}
