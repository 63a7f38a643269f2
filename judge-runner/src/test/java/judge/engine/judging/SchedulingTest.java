package judge.engine.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import judge.engine.process.ExceededLimit;
import judge.engine.tools.GeneratedCases;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Recipe;
import judge.model.problem.Solution;
import judge.model.problem.TimeLimitRule;
import judge.model.problem.ToolCall;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.SolutionResult;
import judge.testing.FakeRunner;
import judge.testing.FakeRunner.Reply;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cases run side by side, and their results do not depend on that. */
class SchedulingTest {
  private FakeRunner fake;
  private Path solution;

  @BeforeEach
  void start(@TempDir Path folder) {
    fake = new FakeRunner(folder);
    solution = fake.program("solution", Reply::obeying);
  }

  private SolutionResult judge(Problem problem, int jobs) {
    return fake.inSession(
        jobs,
        session ->
            SolutionJudge.judge(
                session,
                GeneratedCases.onDemand(session, problem, text -> {}),
                Solution.of(solution),
                JudgingMode.DEFAULT,
                SolutionJudge.Listener.NONE));
  }

  @Test
  void resultsComeInCaseOrderThoughALaterCaseFailsSooner() {
    fake.program(
        "solution",
        call -> {
          if (call.input().startsWith("first")) {
            UserFolder.await("the last case", () -> fake.calls("solution").size() == 3);
          }
          return Reply.obeying(call);
        });
    SolutionResult result =
        judge(
            fake.problem(
                fake.addCase("first", Verdict.WA),
                fake.addCase("second", Verdict.RTE),
                fake.addCase("third", Verdict.AC)),
            2);
    assertThat(result.cases())
        .map(CaseResult::verdict)
        .containsExactly(Verdict.WA, Verdict.RTE, Verdict.AC);
    assertThat(result.verdict()).isEqualTo(Verdict.WA);
  }

  @Test
  void aGeneratedCaseAtTheEndIsMadeWhileTheFirstCaseRuns() {
    Path generator = fake.program("generator", call -> Reply.printing("made\n"));
    fake.program(
        "solution",
        call -> {
          if (!call.input().startsWith("made")) {
            UserFolder.await("the generator", () -> !fake.calls("generator").isEmpty());
          }
          return Reply.obeying(call);
        });
    Case last =
        Case.generated("last", Recipe.of(new ToolCall(generator, List.of())), "", FakeRunner.LINES)
            .withAnswer(fake.write("last.ans", "made\n"));
    Problem problem =
        fake.problem(fake.addCase("first", Verdict.AC), fake.addCase("second", Verdict.AC), last);
    assertThat(judge(problem, 2).cases())
        .map(CaseResult::name)
        .containsExactly("first", "second", "last");
  }

  @Test
  void aWallClockTimeoutBesideAnotherCaseIsTriedAgainAlone() {
    fake.program(
        "solution",
        call -> {
          UserFolder.await("both cases", () -> fake.calls("solution").size() >= 2);
          return call.input().startsWith("slowed") && fake.calls("solution").size() == 2
              ? Reply.stoppedAt(ExceededLimit.WALL)
              : Reply.obeying(call);
        });
    assertThat(
            judge(
                    fake.problem(
                        fake.addCase("slowed", Verdict.AC), fake.addCase("other", Verdict.AC)),
                    2)
                .verdict())
        .isEqualTo(Verdict.AC);
    assertThat(fake.calls("solution")).hasSize(3);
  }

  @Test
  void casesWithTheSameContentAreRunOnceWhereTheProblemSaysSo() {
    Problem problem =
        fake.problem(
            fake.addCase("a", "1", "1"), fake.addCase("b", "1", "1"), fake.addCase("c", "1", "2"));
    SolutionResult result = judge(problem.withRule(JudgingRules.Rule.RUN_DUPLICATES_ONCE), 2);
    assertThat(result.cases())
        .map(one -> one.name() + " " + one.verdict())
        .containsExactly("a AC", "b AC", "c WA");
    assertThat(fake.calls("solution")).hasSize(2);
  }

  @Test
  void aDerivedLimitCountsEveryCaseOnWhichASolutionMayNotBeTooSlow() {
    Path wrong =
        fake.program(
            "wrong",
            call -> Reply.printing("no").taking(call.input().startsWith("b") ? 1600 : 100));
    Path slow = fake.program("slow", call -> Reply.obeying(call).taking(9000));
    Problem problem =
        fake.problem()
            .with()
            .root(
                new CaseGroup(
                    "",
                    List.of(fake.addCase("a", Verdict.AC), fake.addCase("b", Verdict.AC)),
                    Grading.of(
                        Grading.OnReject.STOP,
                        Grading.Verdicts.FIRST_ERROR,
                        Grading.Scores.SUM,
                        Grading.Points.DEFAULT)))
            .timeLimitRule(Optional.of(new TimeLimitRule(2, Duration.ofSeconds(1))))
            .solutions(
                List.of(
                    JurySolution.of(solution, Verdict.AC),
                    permitting(wrong, Verdict.WA),
                    permitting(slow, Verdict.TLE)))
            .build();
    for (String ending : List.of("1 s", "1 s (measured earlier)")) {
      TimeLimitDerivation.Settled settled =
          fake.inSession(2, session -> TimeLimitDerivation.settle(session, problem));
      assertThat(settled.problem().limits().general().time()).hasSeconds(4);
      assertThat(settled.how()).contains("(wrong.sh on b)").endsWith(ending);
    }
    assertThat(fake.calls("wrong")).hasSize(2);
    assertThat(fake.calls("slow")).isEmpty();
  }

  private static JurySolution permitting(Path source, Verdict verdict) {
    JurySolution.Demand demand =
        new JurySolution.Demand(
            null,
            Set.of(Verdict.AC, verdict),
            Set.of(verdict),
            List.of(),
            "",
            /* boundsTime= */ true);
    return new JurySolution(
        source,
        verdict.name(),
        Set.of(Verdict.values()),
        JurySolution.Score.ANY,
        List.of(demand),
        null,
        /* boundsTime= */ false);
  }
}
