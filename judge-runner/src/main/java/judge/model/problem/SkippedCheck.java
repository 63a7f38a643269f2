package judge.model.problem;

/** A part of a problem that {@code verify} cannot check, and why. */
public record SkippedCheck(String subject, String reason) {}
