package judge.model.grade;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.model.result.GroupResult;
import judge.model.result.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a gradebook.
 *
 * @param outcome null unless the status is JUDGED
 * @param file what was judged, named from the folder of submissions; empty if nothing was
 * @param passed how many cases were accepted with all of their points
 * @param score null if it is not known
 * @param failedCase the case that explains the verdict; empty if none does
 * @param details the rest of the explanation, clipped
 * @param rerun the command that judges the file again; empty if there is none
 * @param lost the cases that failed, or earned less than they could
 */
@RecordBuilder
public record Mark(
    Status status,
    @Nullable Outcome outcome,
    String file,
    int passed,
    @Nullable Double score,
    String failedCase,
    String message,
    List<Detail> details,
    String rerun,
    List<CaseResult> lost,
    List<GroupResult> groups)
    implements MarkBuilder.With {
  /** Whether there was a file, and whether it got a verdict. */
  public enum Status {
    JUDGED,
    MISSING,
    /** Several files could be the one meant, and their marks differ. */
    AMBIGUOUS,
    /** Something was handed in that the judge could not open or run. */
    UNREADABLE,
    /** The command was interrupted first. */
    UNFINISHED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A cell with no verdict. */
  public static Mark unjudged(Status status, @Nullable Double score, String message) {
    return new Mark(status, null, "", 0, score, "", message, List.of(), "", List.of(), List.of());
  }

  /**
   * Null unless it was judged. A mark rests on every case, so one that is not judged makes it NJ.
   */
  public @Nullable Verdict verdict() {
    return outcome == null
        ? null
        : outcome.kind() == Outcome.Kind.INCOMPLETE ? Verdict.NJ : outcome.verdict();
  }

  /** A missing submission has failed, and one that could not be judged is incomplete. */
  public Outcome.Kind kind() {
    return outcome != null
        ? outcome.kind()
        : status == Status.MISSING ? Outcome.Kind.FAILED : Outcome.Kind.INCOMPLETE;
  }

  /** The verdict, "partial", or else the status. */
  public String word() {
    Verdict verdict = verdict();
    return verdict == null ? status.toString() : kind().word(verdict);
  }

  public boolean solved() {
    return kind() == Outcome.Kind.FULL;
  }

  /** Whether the student has a mark here, be it good or bad. */
  public boolean settled() {
    return solved() || kind().fallsShort();
  }

  /** Whether cases were run, so that the number passed says something. */
  public boolean ran() {
    return passed > 0 || !failedCase.isEmpty();
  }

  /** The message in one line, which for CE is the compiler's first error if it names one. */
  public String headline() {
    Stream<String> lines =
        verdict() != Verdict.CE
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
    return CheckResult.of(Objects.requireNonNullElse(verdict(), Verdict.NJ), message, details)
        .explanation();
  }

  /**
   * What its student may see. A program can print a hidden input, and a message can quote an
   * answer, so only a sample keeps either.
   */
  public Mark forStudent() {
    List<CaseResult> shown =
        lost.stream()
            .map(
                one ->
                    one.testCase().isSample()
                        ? one
                        : new CaseResult(
                            one.testCase(),
                            CheckResult.of(one.verdict(), "", List.of())
                                .withScore(one.check().score()),
                            null,
                            null,
                            one.score(),
                            "",
                            ""))
            .toList();
    Mark bare = withRerun("").withLost(shown);
    return outcome == null
            || verdict() == Verdict.CE
            || lost.stream()
                .anyMatch(one -> one.name().equals(failedCase) && one.testCase().isSample())
        ? bare
        : bare.withMessage("").withDetails(List.of());
  }
}
