package judge.build;

import java.nio.file.Path;
import java.util.List;
import judge.problem.PackageRules;
import judge.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What to build.
 *
 * @param path a source file, or a folder of them
 * @param sourcePath folders in which a Java source's other classes are found
 * @param rules what its package demands; null outside one
 * @param language a language to use whatever the extensions say
 * @param tool whether it is one of a problem's tools, which may have build and run scripts
 */
public record Source(
    Path path,
    List<Path> sourcePath,
    PackageRules.@Nullable Sources rules,
    @Nullable String language,
    boolean tool) {

  public static Source ofTool(Problem problem, Path path) {
    return new Source(
        path, List.of(), problem.rules() == null ? null : problem.rules().sources(), null, true);
  }

  /** Whether the file is one of its package's own, and not a user's. */
  boolean inPackage(Path file) {
    return rules != null
        && file.toAbsolutePath().normalize().startsWith(rules.include().getParent());
  }

  /** The rules that apply to it as a solution; null for a tool, and outside a package. */
  PackageRules.@Nullable Sources solutionRules() {
    return tool ? null : rules;
  }
}
