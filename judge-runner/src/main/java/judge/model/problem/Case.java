package judge.model.problem;

import static java.util.Objects.requireNonNull;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One test.
 *
 * @param input for a generated input that is not made yet, a path at which there is no file
 * @param answer null if there is none. Unless a recipe or an interactor makes up for that, the case
 *     is run but not judged
 * @param sample whether the statement shows it
 * @param points what it is worth; null leaves that to its group
 * @param recipe how to make its missing files; null once it has them
 */
@RecordBuilder
public record Case(
    String name,
    Path input,
    @Nullable Path answer,
    String note,
    CaseRules rules,
    boolean sample,
    @Nullable Double points,
    @Nullable Recipe recipe)
    implements TestItem, CaseBuilder.With {

  public Case(String name, Path input, @Nullable Path answer, String note, CaseRules rules) {
    this(name, input, answer, note, rules, /* sample= */ false, null, null);
  }

  /** A case whose input the recipe's generator makes. */
  public static Case generated(String name, Recipe recipe, String note, CaseRules rules) {
    Path nowhere = requireNonNull(recipe.generator()).source().resolve("not-generated-yet");
    return new Case(name, nowhere, null, note, rules).withRecipe(recipe);
  }

  /** Whether its input is still to be made by a generator. */
  public boolean hasGenerator() {
    return recipe != null && recipe.generator() != null;
  }

  /** The files that it is made of: its input or generator, and its answer if that is stored. */
  public List<Path> files() {
    Path first = recipe == null || recipe.generator() == null ? input : recipe.generator().source();
    return answer == null ? List.of(first) : List.of(first, answer);
  }

  @Override
  public List<Case> cases() {
    return List.of(this);
  }

  /** Whether it is marked or named as one that the statement shows. */
  public boolean isSample() {
    return sample || isSampleName(name);
  }

  public static boolean isSampleName(String name) {
    return name.matches("(?i)(tests?/)?(sample|example)s?([-_/ ]?\\d*|/.*)");
  }
}
