package judge.cli.option;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import judge.command.time.ScaledInputs;
import judge.model.problem.ToolCall;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that time generated inputs in place of a problem's cases. */
public final class ScaleOptions {
  private static final List<Integer> USUAL_SIZES = List.of(1, 5, 10, 20, 40, 60, 80, 100);

  @Option(names = "--scale", description = "Time generated inputs of growing size, not the cases.")
  private boolean wanted;

  @Option(
      names = "--sizes",
      split = ",",
      paramLabel = "N",
      description = "The sizes for --scale, from 1 to 100 (default: 1,5,10,20,40,60,80,100).")
  private List<Integer> sizes = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "The seed for --scale (default: 1).")
  private @Nullable Long seed;

  @Option(
      names = "--generator",
      paramLabel = "TOOL",
      description =
          "For --scale, in place of the problem's: a source, then arguments with {seed} and {size}. With none it is given SEED SIZE.")
  private @Nullable String generator;

  @Option(
      names = "--reference",
      paramLabel = "SOURCE",
      description = "What answers the inputs of --scale, in place of the problem's solution.")
  private @Nullable Path reference;

  /** Null without --scale. */
  public @Nullable ScaledInputs inputs(Environment environment) {
    if (!wanted && (!sizes.isEmpty() || seed != null || generator != null || reference != null)) {
      throw new BadInputException("--sizes, --seed, --generator and --reference need --scale");
    } else if (!wanted) {
      return null;
    }
    for (int size : sizes) {
      if (size < 1 || size > 100) {
        throw new BadInputException("--sizes: " + size + " is not between 1 and 100");
      }
    }
    if (reference != null && !Files.exists(reference)) {
      throw new BadInputException(reference, "no such file or folder");
    }
    return new ScaledInputs(
        JudgingOptions.parse(
            "--generator", generator, text -> ToolCall.parse(text, environment.folder())),
        reference,
        Objects.requireNonNullElse(seed, ScaledInputs.DEFAULT_SEED),
        sizes.isEmpty() ? USUAL_SIZES : List.copyOf(new TreeSet<>(sizes)));
  }
}
