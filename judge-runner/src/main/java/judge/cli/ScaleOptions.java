package judge.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import judge.command.time.ScaledInputs;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that time generated inputs in place of a problem's cases. */
final class ScaleOptions {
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
      paramLabel = "SOURCE",
      description = "For --scale, in place of the problem's. It is given SEED and SIZE.")
  private @Nullable Path generator;

  @Option(
      names = "--reference",
      paramLabel = "SOURCE",
      description = "What answers the inputs of --scale, in place of the problem's solution.")
  private @Nullable Path reference;

  /** Empty without --scale. */
  Optional<ScaledInputs> of(Problem problem) {
    if (!wanted && (!sizes.isEmpty() || seed != null || generator != null || reference != null)) {
      throw new BadInputException("--sizes, --seed, --generator and --reference need --scale");
    } else if (!wanted) {
      return Optional.empty();
    }
    for (int size : sizes) {
      if (size < 1 || size > 100) {
        throw new BadInputException("--sizes: " + size + " is not between 1 and 100");
      }
    }
    return Optional.of(
        new ScaledInputs(
            source(problem, generator, problem.tools().generator(), "generator", "--generator"),
            problem.tools().interactor() == null
                ? source(problem, reference, problem.tools().solution(), "solution", "--reference")
                : null,
            Objects.requireNonNullElse(seed, 1L),
            sizes.isEmpty() ? USUAL_SIZES : List.copyOf(new TreeSet<>(sizes))));
  }

  /** The options that generate one of the inputs again. */
  List<String> flags(int size) {
    List<String> flags = new ArrayList<>(List.of("--scale", "--sizes", "" + size));
    flags.addAll(seed == null ? List.of() : List.of("--seed=" + seed));
    flags.addAll(
        generator == null ? List.of() : List.of("--generator=" + FileNames.shown(generator)));
    flags.addAll(
        reference == null ? List.of() : List.of("--reference=" + FileNames.shown(reference)));
    return flags;
  }

  private static Path source(
      Problem problem, @Nullable Path given, @Nullable Path own, String role, String option) {
    Path source = given == null ? own : given;
    if (source == null) {
      throw new BadInputException(
          problem.location(),
          "names no " + role + ", which --scale needs; give one with " + option + " SOURCE");
    } else if (!Files.exists(source)) {
      throw new BadInputException(source, "no such file or folder");
    }
    return source;
  }
}
