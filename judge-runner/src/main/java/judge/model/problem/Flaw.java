package judge.model.problem;

/**
 * Something wrong with a problem that does not keep it from being judged, so that only {@code
 * verify} reports it.
 *
 * @param fails false if it is only a warning
 */
public record Flaw(String subject, String reason, boolean fails) {}
