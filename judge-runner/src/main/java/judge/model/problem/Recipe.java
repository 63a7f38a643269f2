package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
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
@RecordBuilder
public record Recipe(
    @Nullable ToolCall generator,
    @Nullable String generatedFile,
    @Nullable String inputSha256,
    @Nullable String answerSha256)
    implements RecipeBuilder.With {
  public static final Recipe STORED_INPUT = new Recipe(null, null, null, null);

  public static Recipe of(ToolCall generator) {
    return new Recipe(generator, null, null, null);
  }
}
