package judge.model.result;

import java.util.List;
import java.util.stream.Stream;
import judge.model.problem.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What came of checking one output.
 *
 * @param line the line of the output on which it first differs; 0 if that is not known
 * @param score what the checker awarded, if anything
 */
public record CheckResult(
    Verdict verdict, String message, List<Detail> details, long line, @Nullable Score score) {
  public static final CheckResult ACCEPTED = of(Verdict.AC, "", List.of());

  /** Points, or with {@code share} a part of the points that the case is worth. */
  public record Score(double value, boolean share) {}

  public static CheckResult of(Verdict verdict, String message, List<Detail> details) {
    return new CheckResult(verdict, message, details, 0, null);
  }

  public CheckResult withMessage(String other) {
    return new CheckResult(verdict, other, details, line, score);
  }

  public CheckResult withScore(@Nullable Score other) {
    return new CheckResult(verdict, message, details, line, other);
  }

  /** The same result with more details after its own. */
  public CheckResult plus(List<Detail> more) {
    return new CheckResult(
        verdict, message, Stream.concat(details.stream(), more.stream()).toList(), line, score);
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
}
