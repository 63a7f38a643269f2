package judge.model.problem;

import org.jspecify.annotations.Nullable;

/**
 * How to make the files of a case that are not stored. An answer that is not stored comes from the
 * problem's own solution.
 *
 * @param generator what makes the input; null if the input is stored
 * @param generatedFile the file that the generator writes in its working folder; null if the input
 *     is what it prints. Cases with the same generator call share one run
 * @param inputSha256 what the input must hash to, in hexadecimal; null if the problem does not say
 * @param answerSha256 the same for the answer
 */
public record Recipe(
    @Nullable ToolCall generator,
    @Nullable String generatedFile,
    @Nullable String inputSha256,
    @Nullable String answerSha256) {
  public static final Recipe STORED_INPUT = new Recipe(null, null, null, null);

  public static Recipe of(ToolCall generator) {
    return new Recipe(generator, null, null, null);
  }

  public Recipe fromFile(@Nullable String name) {
    return new Recipe(generator, name, inputSha256, answerSha256);
  }

  public Recipe withSha256(@Nullable String input, @Nullable String answer) {
    return new Recipe(generator, generatedFile, input, answer);
  }
}
