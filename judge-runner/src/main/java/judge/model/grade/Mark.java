package judge.model.grade;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a gradebook.
 *
 * @param verdict null unless the status is JUDGED
 * @param file what was judged, named from the folder of submissions; empty if nothing was
 * @param passed how many cases were accepted
 * @param score null if it is not known
 * @param failedCase the case that explains the verdict; empty if none does
 * @param details the rest of the explanation, clipped
 * @param rerun the command that judges the file again; empty if there is none
 */
public record Mark(
    Status status,
    @Nullable Verdict verdict,
    String file,
    int passed,
    @Nullable Double score,
    String failedCase,
    String message,
    List<Detail> details,
    String rerun) {
  /** Whether there was a file, and whether it got a verdict. */
  public enum Status {
    JUDGED,
    MISSING,
    /** Several files could be the one meant, so none was judged. */
    AMBIGUOUS,
    /** The command was interrupted first. */
    UNFINISHED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A cell with no verdict. */
  public static Mark unjudged(Status status, @Nullable Double score, String message) {
    return new Mark(status, null, "", 0, score, "", message, List.of(), "");
  }

  /** The verdict, or else the status. */
  public String word() {
    return verdict == null ? status.toString() : verdict.name();
  }

  /** Whether the student has a mark here, be it good or bad. */
  public boolean settled() {
    return status != Status.UNFINISHED && verdict != Verdict.JE && verdict != Verdict.NJ;
  }

  /** Whether cases were run, so that the number passed says something. */
  public boolean ran() {
    return passed > 0 || !failedCase.isEmpty();
  }

  /** The message in one line, which for CE is the compiler's first error if it names one. */
  public String headline() {
    Stream<String> lines =
        verdict != Verdict.CE
            ? Stream.empty()
            : details.stream().flatMap(detail -> detail.text().lines());
    return lines
        .filter(line -> line.toLowerCase(Locale.ROOT).contains("error"))
        .findFirst()
        .orElse(message)
        .strip();
  }

  /** The message with its details, as plain text. */
  public String explanation() {
    return CheckResult.of(Objects.requireNonNullElse(verdict, Verdict.NJ), message, details)
        .explanation();
  }
}
