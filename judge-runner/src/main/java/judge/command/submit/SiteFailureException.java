package judge.command.submit;

import java.time.Duration;

/** A judge's site did not do what was asked. This is never a verdict on the solution. */
final class SiteFailureException extends RuntimeException {
  /** Why, with the words that start the message. */
  enum Kind {
    WRONG_PASSWORD("wrong user name or password"),
    SESSION_EXPIRED("the session has expired"),
    RATE_LIMIT("rate limit reached"),
    UNKNOWN_PROBLEM("unknown problem"),
    REFUSED("the judge refused"),
    BLOCKED("the site asks for a captcha or a browser"),
    CHANGED_PAGE("unexpected reply, so the site's pages may have changed"),
    /** No connection was made, so the request cannot have arrived. */
    UNREACHABLE("cannot connect"),
    /** The request left, and then came a timeout, a broken connection or a server error. */
    NO_ANSWER("no usable answer"),
    MAY_HAVE_ARRIVED("the submission may have arrived, and was not sent again"),
    TOO_LATE("a submission after the contest's end gets no visible verdict"),
    NO_VERDICT("no verdict yet");

    private final String headline;

    Kind(String headline) {
      this.headline = headline;
    }

    SiteFailureException because(String detail) {
      return new SiteFailureException(this, headline + ": " + detail, Duration.ZERO);
    }
  }

  private final Kind kind;
  private final Duration retryAfter;

  private SiteFailureException(Kind kind, String message, Duration retryAfter) {
    super(message);
    this.kind = kind;
    this.retryAfter = retryAfter;
  }

  static SiteFailureException rateLimit(long seconds) {
    String message =
        Kind.RATE_LIMIT.headline
            + ": try again "
            + (seconds > 0 ? "in " + seconds + " s" : "later");
    return new SiteFailureException(Kind.RATE_LIMIT, message, Duration.ofSeconds(seconds));
  }

  /** How long the site asked us to wait; zero if it did not say. */
  Duration retryAfter() {
    return retryAfter;
  }

  Kind kind() {
    return kind;
  }

  /** Whether the cause is in the user's settings or problem folder. */
  boolean isUsersToFix() {
    return kind == Kind.WRONG_PASSWORD || kind == Kind.UNKNOWN_PROBLEM;
  }

  /** Whether the site may have acted on the request all the same. */
  boolean isUnclear() {
    return kind == Kind.NO_ANSWER || kind == Kind.CHANGED_PAGE;
  }

  /** Whether asking again later may help. */
  boolean isTemporary() {
    return kind == Kind.NO_ANSWER || kind == Kind.UNREACHABLE || kind == Kind.RATE_LIMIT;
  }

  SiteFailureException adding(String line) {
    return new SiteFailureException(kind, getMessage() + "\n" + line, retryAfter);
  }
}
