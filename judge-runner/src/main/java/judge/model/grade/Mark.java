package judge.model.grade;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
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
 * @param share what the teacher gave, from 0 to 1; null unless the status is SETTLED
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
    @Nullable Double share,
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
    /** The teacher has given the mark. */
    SETTLED,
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
    return new Mark(
        status, null, "", 0, score, null, "", message, List.of(), "", List.of(), List.of());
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
    if (share != null) {
      return share == 1
          ? Outcome.Kind.FULL
          : share == 0 ? Outcome.Kind.FAILED : Outcome.Kind.PARTIAL;
    }
    return outcome != null
        ? outcome.kind()
        : status == Status.MISSING ? Outcome.Kind.FAILED : Outcome.Kind.INCOMPLETE;
  }

  /** Whether it is for the teacher to say which file counts, or what the work is worth. */
  public boolean needsDecision() {
    return status == Status.AMBIGUOUS || status == Status.UNREADABLE;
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
    return check().headline();
  }

  /** The message with its details, as plain text. */
  public String explanation() {
    return check().explanation();
  }

  /** The message with its details. */
  public CheckResult check() {
    return CheckResult.of(Objects.requireNonNullElse(verdict(), Verdict.NJ), message, details);
  }
}
