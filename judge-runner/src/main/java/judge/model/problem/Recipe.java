package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.List;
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
 * @param copied whether the generator is no program, but a file that holds the input
 * @param header what goes before the input, as the footer goes after it
 * @param answerer the solution that gives its answer, in place of the problem's
 * @param broke the file name of the solution on which a search found it; null if none did
 * @param retries other arguments for a generator that writes a file, to try in turn if it fails
 */
@RecordBuilder
public record Recipe(
    @Nullable ToolCall generator,
    @Nullable String generatedFile,
    @Nullable String inputSha256,
    @Nullable String answerSha256,
    @Nullable Spec spec,
    boolean copied,
    @Nullable Path header,
    @Nullable Path footer,
    @Nullable Path answerer,
    @Nullable String broke,
    List<List<String>> retries)
    implements RecipeBuilder.With {
  public static final Recipe STORED_INPUT = RecipeBuilder.builder().retries(List.of()).build();

  public static Recipe of(ToolCall generator) {
    return STORED_INPUT.withGenerator(generator);
  }

  public boolean runsAProgram() {
    return generator != null && spec == null && !copied;
  }
}
