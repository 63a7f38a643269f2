package judge.model.problem;

/**
 * Something that looks like one of a problem's tests, but cannot be judged.
 *
 * @param name what --case is matched against
 * @param reason a sentence that names the file
 */
public record LeftOut(String name, String reason) {}
