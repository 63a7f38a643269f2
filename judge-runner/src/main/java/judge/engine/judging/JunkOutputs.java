package judge.engine.judging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.check.Checker;
import judge.engine.spec.generate.SpecRecipe;
import judge.model.problem.Case;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Recipe;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.model.result.CheckResult;
import judge.model.result.Outcome;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether a problem's checker checks anything. Junk may be a right answer to some cases,
 * so one rejection on any case will do.
 */
public final class JunkOutputs {
  public static final String TEXT =
      "kq7 Zw-3 ..xv #junk, 99z} ~lorem\n\"4e ip$um -- 0x\n".repeat(20);
  // A checker that reads junk as one of two replies rejects the other.
  private static final List<String> REPLIES = List.of("", "YES\n", "NO\n", "1\n", "-1\n");
  private static final int CASES_FOR_REPLIES = 4;
  private static final int RANDOM_CASES = 12;

  private final Checkers checkers;
  private @Nullable Boolean blind;

  JunkOutputs(Checkers checkers) {
    this.checkers = checkers;
  }

  /**
   * Whether the checker rejects nothing. One that checks costs a single run as a rule, and one that
   * does not about a run for each case.
   */
  public synchronized boolean passEverywhere(Case current) {
    if (blind == null) {
      blind = casesToTry(current).noneMatch(this::rejectsText) && !rejectsAReply(current);
    }
    return blind;
  }

  private boolean rejectsText(Case testCase) {
    CheckResult result = check(testCase, TEXT);
    CheckResult.Score score = result.score();
    if (result.outcome() != Outcome.Kind.FULL || score == null || score.share()) {
      return result.outcome() != Outcome.Kind.FULL;
    }
    // Points are a way to reject too, unless junk earns as many as the answer does.
    Path answer = testCase.answer();
    return answer == null
        || score.value() <= 0
        || checkers.problem().judging().objective() == JudgingRules.Objective.MINIMISE
        || !score.equals(checkers.check(testCase, Output.ofWritten(answer)).score());
  }

  /** A crash does not count here: many a checker that judges nothing reads a first word. */
  private boolean rejectsAReply(Case current) {
    return Stream.concat(allCases().stream(), Stream.of(current))
        .flatMap(one -> made(one, current).stream())
        .limit(CASES_FOR_REPLIES)
        .anyMatch(
            one -> REPLIES.stream().anyMatch(reply -> check(one, reply).outcome().fallsShort()));
  }

  private CheckResult check(Case testCase, String output) {
    return checkers.check(testCase, Output.of(output.getBytes(UTF_8)));
  }

  /** The case in hand and then all others, each of which is made only when its turn comes. */
  public Stream<Case> casesToTry(Case current) {
    return Stream.concat(
        Stream.of(current),
        allCases().stream()
            .filter(one -> !one.equals(current))
            .flatMap(one -> made(one, current).stream()));
  }

  /** The problem's cases, and then some small ones like those that a search would try. */
  private List<Case> allCases() {
    Problem problem = checkers.problem();
    ToolCall generator = problem.tools().generatorCall();
    List<Case> loaded = problem.caseMaker().allCases();
    List<Case> cases = new ArrayList<>(loaded.isEmpty() ? problem.cases() : loaded);
    for (int i = 1; i <= RANDOM_CASES && (generator != null || problem.spec() != null); i++) {
      Recipe recipe =
          generator != null
              ? Recipe.of(generator.withSeedAndSize(i, i))
              : Recipe.of(new ToolCall(problem.folder(), SpecRecipe.words(i, i)))
                  .withSpec(problem.spec());
      cases.add(Case.generated("a case for junk", recipe, "", problem.caseRules()));
    }
    return cases;
  }

  /** Empty if the case cannot be made, or lacks an answer where the case in hand has one. */
  private Optional<Case> made(Case testCase, Case current) {
    Problem problem = checkers.problem();
    if (testCase.recipe() != null && checkers.interactor() != null && !checkers.all().isEmpty()) {
      // Its answer takes a judged run, which may have to wait for the one that is asking.
      return Optional.empty();
    }
    try {
      Case made = problem.caseMaker().make(testCase);
      if (testCase.recipe() != null && problem.lacksAnswer(made)) {
        // A search may have chosen a reference that the maker does not know.
        Recipe answered = Recipe.STORED_INPUT.withAnswerer(problem.tools().solution());
        made = problem.caseMaker().make(made.withRecipe(answered));
      }
      boolean needsAnswer = current.answer() != null && current.answer().toFile().length() > 0;
      return Optional.of(made).filter(one -> !needsAnswer || !problem.lacksAnswer(one));
    } catch (ToolFailureException | BadInputException e) {
      // That says nothing of the checker, and is reported where the case itself is wanted.
      return Optional.empty();
    }
  }

  /** Says that the checker checks nothing, and what is likely to be the cause. */
  public String message(boolean printedCmsOutcome) {
    Checker checker = checkers.all().get(0);
    return checker.tool()
        + " accepts junk as an output, so it has checked nothing; "
        + (printedCmsOutcome
            ? "it prints an outcome and exits with 0, as checkers for CMS do: give it 'protocol: cms' in cases.yaml"
            : checker.protocol() == Tools.Protocol.CMS
                ? "it must reject a wrong output by printing the outcome 0"
                : "it must reject a wrong output by its exit status, "
                    + (checker.protocol() == Tools.Protocol.ICPC ? "43" : "such as 1"));
  }
}
