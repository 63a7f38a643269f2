package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import judge.model.spec.Spec;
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
 * @param spec if not null, it makes the input, and the generator's arguments are a seed and a plan
 */
@RecordBuilder
public record Recipe(
    @Nullable ToolCall generator,
    @Nullable String generatedFile,
    @Nullable String inputSha256,
    @Nullable String answerSha256,
    @Nullable Spec spec)
    implements RecipeBuilder.With {
  public static final Recipe STORED_INPUT = new Recipe(null, null, null, null, null);

  public static Recipe of(ToolCall generator) {
    return STORED_INPUT.withGenerator(generator);
  }
}
