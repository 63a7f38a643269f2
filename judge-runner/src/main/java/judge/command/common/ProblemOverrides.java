package judge.command.common;

import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import judge.engine.spec.InputSpec;
import judge.format.LoadOption;
import judge.model.problem.Comparison;
import judge.model.problem.JudgingRules;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;

/**
 * What the command line sets in place of a problem's own settings. Null leaves one as it is.
 *
 * @param comparison how outputs are compared; a mode or a tolerance replaces the problem's checker
 * @param checker a tool's source followed by any arguments, or "none"
 * @param interactor likewise a tool
 * @param spec a spec's text, or its file
 * @param sourcePath library folders for every program that is built
 */
public record ProblemOverrides(
    Limits.Changes limits,
    ComparisonChanges comparison,
    @Nullable String checker,
    @Nullable String interactor,
    @Nullable String spec,
    List<Path> sourcePath,
    Environment environment) {
  private static final String NO_CHECKER = "none";

  /** The values of --compare, --tolerance and --ignore-case. */
  public record ComparisonChanges(
      Comparison.@Nullable Mode mode, @Nullable BigDecimal tolerance, boolean ignoreCase) {
    boolean replacesChecker() {
      return mode != null || tolerance != null;
    }

    Comparison replace(Comparison own) {
      Comparison.Mode chosen = mode == null ? own.mode() : mode;
      BigDecimal kept =
          chosen == Comparison.Mode.EXACT || chosen == Comparison.Mode.NONE ? null : own.absolute();
      try {
        return Comparison.of(chosen, tolerance == null ? kept : tolerance);
      } catch (IllegalArgumentException e) {
        throw new BadInputException("--tolerance: " + e.getMessage());
      }
    }
  }

  public static ProblemOverrides ofTools(
      @Nullable String checker, @Nullable String interactor, Environment environment) {
    return new ProblemOverrides(
        new Limits.Changes(null, null, null, null, null),
        new ComparisonChanges(null, null, /* ignoreCase= */ false),
        checker,
        interactor,
        null,
        List.of(),
        environment);
  }

  public Set<LoadOption> loadOptions() {
    return comparison.replacesChecker() || checker != null || interactor != null
        ? Set.of(LoadOption.CHECKER_REPLACED)
        : Set.of();
  }

  public Problem apply(Problem problem) {
    Problem changed =
        withSpec(problem, spec, environment)
            .withLimits(limits)
            .withSources(problem.sources().withSourcePath(sourcePath));
    return withIgnoreCase(withChecker(withComparison(withInteractor(changed))));
  }

  private Problem withInteractor(Problem problem) {
    if (interactor == null) {
      return problem;
    }
    Tools.Helper helper = helper("--interactor", interactor);
    return problem.withTools(problem.tools().withInteractor(helper));
  }

  private Problem withComparison(Problem problem) {
    if (!comparison.replacesChecker()) {
      return problem;
    } else if (problem.tools().interactor() != null) {
      throw new BadInputException(
          problem.location(),
          "is interactive, so there is nothing for --compare or --tolerance to compare");
    }
    Comparison own = problem.caseRules().comparison();
    // An ignore-case that the user wrote stays. A package's goes with the rest of its comparison.
    return problem.withComparison(
        comparison.replace(own).withIgnoreCase(own.ignoreCase() && !own.rawBytes()));
  }

  private Problem withChecker(Problem problem) {
    if (checker == null) {
      return problem;
    } else if (checker.equals(NO_CHECKER) && !Files.exists(environment.path(checker))) {
      return problem
          .withTools(problem.tools().withoutCheckers())
          .withRule(JudgingRules.Rule.INTERACTOR_DECIDES_ALONE);
    }
    return problem.withTools(problem.tools().withCheckers(List.of(helper("--checker", checker))));
  }

  private Problem withIgnoreCase(Problem problem) {
    if (!comparison.ignoreCase()) {
      return problem;
    } else if (!problem.tools().checkers().isEmpty()) {
      throw new BadInputException(
          problem.location(),
          "is judged by a checker, which --ignore-case cannot change; add --compare tokens to replace it");
    }
    return problem.mapComparisons(own -> own.withIgnoreCase(true));
  }

  private Tools.Helper helper(String option, String text) {
    try {
      return Tools.Helper.of(ToolCall.parse(text, environment.folder()), Tools.Protocol.TESTLIB);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(option + ": " + e.getMessage());
    }
  }

  /** A spec that is malformed is refused before anything runs. */
  public static Problem withSpec(Problem problem, @Nullable String spec, Environment environment) {
    boolean file =
        spec != null
            && !spec.contains("\0")
            && (new File(environment.folder().toFile(), spec).isFile()
                || spec.matches("[^;\n<=\\[{]*[./][^;\n<=\\[{]*"));
    Spec used =
        spec == null
            ? problem.spec()
            : file ? Spec.read(environment.path(spec)) : new Spec("--spec", spec, null);
    if (used != null) {
      InputSpec.of(used);
    }
    return problem.withSpec(used);
  }
}
