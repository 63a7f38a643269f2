package judge.engine.judging;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.Grading.OnReject;
import judge.model.problem.Grading.Points;
import judge.model.problem.Grading.Scores;
import judge.model.problem.Grading.Verdicts;
import judge.model.problem.JudgingRules;
import judge.model.problem.JudgingRules.Rule;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Subtask;
import judge.model.problem.TestItem;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.GroupResult;
import judge.model.result.Outcome;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.support.files.AtomicFile;
import judge.testing.FakeRunner;
import judge.testing.FakeRunner.Reply;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Verdicts and scores of groups, and which cases a failure leaves unrun. */
class GradingTest {
  private FakeRunner fake;
  private Path solution;

  @BeforeEach
  void start(@TempDir Path folder) {
    fake = new FakeRunner(folder);
    solution = fake.program("solution", Reply::obeying);
  }

  private static final JudgingMode FAIL_FAST = JudgingMode.of(JudgingMode.Reach.FIRST_FAILURE);

  private List<TestItem> cases(String prefix, String verdicts) {
    List<TestItem> cases = new ArrayList<>();
    for (String verdict : verdicts.split(" ")) {
      cases.add(fake.addCase(prefix + cases.size(), Verdict.valueOf(verdict)));
    }
    return cases;
  }

  private Problem scored(CaseGroup root, Rule... rules) {
    return fake.problem()
        .with()
        .root(root)
        .judging(new JudgingRules(JudgingRules.Objective.MAXIMISE, 1, Set.of(rules)))
        .build();
  }

  private static Grading grading(OnReject onReject, Scores scores, double highest) {
    return Grading.of(onReject, Verdicts.FIRST_ERROR, scores, new Points(1, 0, 0, highest));
  }

  @ParameterizedTest
  @CsvSource({
    "AC AC, AC, 0, 2",
    "AC WA RTE, WA, 1, 2",
    "TLE WA, TLE, 1, 1",
    "AC NJ AC, NJ, 2, 3",
    "NJ WA AC, WA, 2, 2",
    "RTE NJ, RTE, 2, 1"
  })
  void theFirstFailureGivesTheVerdictAndACaseWithNoAnswerIsNeverAPass(
      String verdicts, Verdict verdict, int status, int runWithFailFast) {
    Problem problem = fake.problem(cases("c", verdicts).toArray(TestItem[]::new));
    SolutionResult all = fake.judge(problem, solution);
    assertThat(all.cases()).map(one -> one.verdict().name()).containsExactly(verdicts.split(" "));
    SolutionResult fast = fake.judge(problem, solution, FAIL_FAST);
    assertThat(fast.cases()).hasSize(runWithFailFast);
    for (SolutionResult result : List.of(all, fast)) {
      assertThat(result.verdict()).isEqualTo(verdict);
      assertThat(new Results(List.of(result), List.of(), false).exitStatus()).isEqualTo(status);
    }
  }

  @Test
  void everyReachGivesTheSameVerdictAndScore() {
    Random random = new Random(1);
    Map<String, Case> pool = new HashMap<>();
    fake.inSession(
        2,
        session -> {
          for (int round = 0; round < 150; round++) {
            CaseGroup root = randomGroup(random, "", pool);
            Problem problem =
                switch (round % 3) {
                  case 0 -> fake.problem().withRoot(root);
                  case 1 -> scored(root);
                  default -> scored(root, Rule.REJECTED_SCORES_ZERO);
                };
            Set<String> outcomes = new HashSet<>();
            for (JudgingMode.Reach reach : JudgingMode.Reach.values()) {
              SolutionResult result =
                  SolutionJudge.judge(
                      session,
                      problem,
                      Solution.of(solution),
                      JudgingMode.of(reach, JudgingMode.Option.KEEP_NO_FILES),
                      SolutionJudge.Listener.NONE);
              outcomes.add(result.verdict() + " " + result.score());
            }
            assertThat(outcomes).as("%s", root).hasSize(1);
          }
          return pool;
        });
  }

  @Test
  void subtasksThatShareCasesScoreAsTheirDefinitionSays() {
    Random random = new Random(2);
    List<Case> pool = new ArrayList<>();
    List<Double> shares = List.of(1.0, 1.0, 1.0, 0.5, 0.25, 0.0, 0.0);
    shares.forEach(share -> pool.add(fake.addCase("c" + pool.size(), Verdict.AC)));
    pool.forEach(
        one -> AtomicFile.write(requireNonNull(one.answer()), "" + shares.get(pool.indexOf(one))));
    Path checker = fake.program("checker", call -> Reply.exiting(7, "points " + call.file(2)));
    fake.inSession(
        2,
        session -> {
          for (int round = 0; round < 50; round++) {
            List<Subtask> subtasks = new ArrayList<>();
            double total = 0;
            for (int i = random.nextInt(4); i >= 0; i--) {
              int[] members =
                  random.ints(0, pool.size()).distinct().limit(1 + random.nextInt(3)).toArray();
              Subtask.Combination combination = Subtask.Combination.values()[random.nextInt(3)];
              DoubleStream earned = IntStream.of(members).mapToDouble(shares::get);
              double points = 10 * random.nextInt(4);
              total +=
                  points
                      * switch (combination) {
                        case LEAST -> earned.min().orElseThrow();
                        case PRODUCT -> earned.reduce(1, (a, b) -> a * b);
                        case MEAN -> earned.average().orElseThrow();
                      };
              Set<String> names =
                  IntStream.of(members).mapToObj(one -> "c" + one).collect(Collectors.toSet());
              subtasks.add(
                  new Subtask("s" + i, points, names, combination, null, List.of(), List.of()));
            }
            Problem problem =
                fake.problem(pool.toArray(TestItem[]::new))
                    .withTools(
                        Tools.NONE.withCheckers(
                            List.of(new Tools.Helper(checker, Tools.Protocol.TESTLIB))))
                    .scoredBy(subtasks);
            for (JudgingMode.Reach reach : JudgingMode.Reach.values()) {
              SolutionResult result =
                  SolutionJudge.judge(
                      session,
                      problem,
                      Solution.of(solution),
                      JudgingMode.of(reach, JudgingMode.Option.KEEP_NO_FILES),
                      SolutionJudge.Listener.NONE);
              assertThat(result.score()).as("%s", subtasks).isCloseTo(total, within(1e-9));
              assertThat(result.outcome().kind())
                  .isEqualTo(
                      total > 0 && total < problem.fullScore() - 1e-9
                          ? Outcome.Kind.PARTIAL
                          : Outcome.Kind.FAILED);
            }
          }
          return pool;
        });
  }

  private CaseGroup randomGroup(Random random, String name, Map<String, Case> pool) {
    List<TestItem> parts = new ArrayList<>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      Verdict verdict =
          List.of(Verdict.AC, Verdict.AC, Verdict.WA, Verdict.RTE).get(random.nextInt(4));
      parts.add(
          name.length() < 2 && random.nextBoolean()
              ? randomGroup(random, name + i, pool)
              : pool.computeIfAbsent(name + i + verdict, key -> fake.addCase(key, verdict)));
    }
    Grading grading =
        Grading.of(
                OnReject.values()[random.nextInt(2)],
                Verdicts.values()[random.nextInt(3)],
                Scores.values()[random.nextInt(4)],
                Points.DEFAULT)
            .withAcceptIfAny(random.nextInt(4) == 0)
            .withIgnored(random.nextInt(4) == 0 ? Set.of(parts.get(0).name()) : Set.of());
    return new CaseGroup(name, parts, grading);
  }

  @Test
  void groupsScoreByTheirCasesPointsAndTheirDependencies() {
    List<TestItem> each =
        List.of(
            fake.addCase("e0", Verdict.WA).withPoints(5.0),
            fake.addCase("e1", Verdict.AC).withPoints(7.0));
    Grading whole = grading(OnReject.STOP, Scores.ALL_OR_NOTHING, 20);
    List<TestItem> groups =
        List.of(
            new CaseGroup("a", cases("a", "AC AC"), whole),
            new CaseGroup("b", cases("b", "TLE AC"), whole),
            new CaseGroup("c", cases("c", "AC"), whole.withRequires(List.of("a", "b"))),
            new CaseGroup("d", cases("d", "AC"), whole.withRequires(List.of("c"))),
            new CaseGroup(
                "e", each, grading(OnReject.CONTINUE, Scores.SUM, 12).withRequires(List.of("a"))));
    SolutionResult result =
        fake.judge(
            scored(new CaseGroup("", groups, grading(OnReject.CONTINUE, Scores.SUM, 92))),
            solution);
    assertThat(result.groups()).map(GroupResult::score).containsExactly(20.0, 0.0, 0.0, 0.0, 7.0);
    assertThat(result.cases()).map(CaseResult::name).containsExactly("a0", "a1", "b0", "e0", "e1");
    assertThat(result.verdict()).isEqualTo(Verdict.TLE);
    assertThat(result.score()).isEqualTo(27);
  }

  @ParameterizedTest
  @CsvSource({"SUM, 2.5", "ALL_OR_NOTHING, 0"})
  void aCheckersPointsMayBeAPercentage(Scores scores, double score) {
    Path checker = fake.program("checker", call -> Reply.exiting(7, "points 25 fair"));
    CaseGroup root =
        new CaseGroup(
            "",
            List.of(fake.addCase("1", Verdict.AC).withPoints(10.0)),
            grading(OnReject.STOP, scores, 10));
    Problem problem =
        scored(root, Rule.CHECKER_POINTS_ARE_PERCENT)
            .withTools(
                Tools.NONE.withCheckers(
                    List.of(new Tools.Helper(checker, Tools.Protocol.TESTLIB))));
    assertThat(fake.judge(problem, solution).score()).isEqualTo(score);
  }

  @ParameterizedTest
  @CsvSource({
    "STRICT_SCORE_FILES, SUM, 42, score_multiplier.txt, 0.5, AC, 5",
    "STRICT_SCORE_FILES, SUM, 42, score.txt, 4, AC, 4",
    "STRICT_SCORE_FILES, SUM, 42, other.txt, 4, AC, 10",
    "STRICT_SCORE_FILES, SUM, 42, score_multiplier.txt, 1.5, JE, above 1",
    "STRICT_SCORE_FILES, SUM, 42, score.txt, 11, JE, above 10",
    "STRICT_SCORE_FILES, SUM, 42, score.txt, -1, JE, negative",
    "STRICT_SCORE_FILES, SUM, 42, score.txt, '', JE, not a number",
    "STRICT_SCORE_FILES, SUM, 42, score.txt, 1e999, JE, too large",
    "STRICT_SCORE_FILES, SUM, 42, score.txt score_multiplier.txt, 1, JE, both",
    "STRICT_SCORE_FILES, SUM, 43, score.txt, 1, JE, rejected the output",
    "STRICT_SCORE_FILES, ALL_OR_NOTHING, 42, score.txt, 1, JE, pass-fail",
    "SCORE_REQUIRED, SUM, 42, other.txt, 4, JE, no score.txt",
    "SCORE_REQUIRED, SUM, 43, score.txt, 4, WA, 0",
    "SCORE_REQUIRED, SUM, 42, score.txt, 1, JE, 'below the bottom of its range, 2'",
    "SCORE_REQUIRED, SUM, 42, score.txt, 11, JE, 'above the top of its range, 10'",
    "POINTS_ARE_CAPPED, SUM, 42, score.txt, 11, AC, 10"
  })
  void aScoreThatTheProblemDoesNotAllowIsAJudgeError(
      Rule rule,
      Scores scores,
      int status,
      String files,
      String text,
      Verdict verdict,
      String expected) {
    Path checker =
        fake.program(
            "checker",
            call -> {
              List.of(files.split(" ")).forEach(file -> call.write("feedback/" + file, text));
              return Reply.exiting(status, "");
            });
    CaseGroup root =
        new CaseGroup(
            "",
            cases("c", "AC"),
            Grading.of(OnReject.STOP, Verdicts.FIRST_ERROR, scores, new Points(10, 0, 2, 10)));
    SolutionResult result =
        fake.judge(
            scored(root, rule)
                .withTools(
                    Tools.NONE.withCheckers(
                        List.of(new Tools.Helper(checker, Tools.Protocol.ICPC)))),
            solution);
    assertThat(result.verdict()).isEqualTo(verdict);
    if (verdict == Verdict.JE) {
      assertThat(result.check().message() + result.cases().get(0).message()).contains(expected);
    } else {
      assertThat(result.score()).isEqualTo(Double.parseDouble(expected));
    }
  }
}
