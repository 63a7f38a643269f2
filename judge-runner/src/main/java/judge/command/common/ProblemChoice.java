package judge.command.common;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import judge.format.Formats;
import judge.format.ProblemLocator;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** Decides which problems a command means when it names none. */
final class ProblemChoice {
  private ProblemChoice() {}

  /**
   * The problems in the user's folder, or the one of them that the source lies in. Empty if there
   * are no cases here.
   */
  static List<Path> here(@Nullable Path source, Consumer<String> notes) {
    List<Path> found = ProblemLocator.forSource(source, notes);
    if (found.size() == 1 || source == null) {
      return found;
    }
    Path beside = requireNonNull(source.normalize().getParent());
    return found.stream()
        .filter(problem -> source.normalize().startsWith(problem))
        .findFirst()
        .or(() -> Optional.of(beside).filter(Formats::isProblem))
        .map(List::of)
        .orElse(found);
  }

  /** The one problem that a solution is for. */
  static Path onlyOneHere(@Nullable Path source, Consumer<String> notes) {
    List<Path> found = here(source, notes);
    if (found.isEmpty()) {
      throw noCases(source);
    } else if (found.size() > 1) {
      throw new BadInputException("say which problem the solution is for: " + names(found));
    }
    return found.get(0);
  }

  private static BadInputException noCases(@Nullable Path source) {
    if (source != null && !Files.exists(source)) {
      return new BadInputException(source, "no such file or folder");
    }
    String elsewhere;
    try {
      elsewhere = "name a problem (" + names(ProblemLocator.locate(List.of())) + ")";
    } catch (BadInputException e) {
      elsewhere = "name a problem's folder";
    }
    return new BadInputException(
        "no cases here"
            + (source == null ? "" : " for " + FileNames.shown(source))
            + ": save NAME.in with NAME.ans in this folder, or "
            + elsewhere
            + "; 'judge run --input FILE' needs no cases");
  }

  private static String names(List<Path> problems) {
    return problems.stream().map(FileNames::base).collect(Collectors.joining(", "));
  }
}
