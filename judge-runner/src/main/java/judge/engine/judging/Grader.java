package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.build.Tool;
import judge.engine.process.Run;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.support.files.AtomicFile;
import judge.support.files.Scratch;
import judge.support.text.Units;

/** Gives a case its score, and a group its verdict and score, as the group's grading says. */
final class Grader {
  private static final List<Verdict> WORST_FIRST =
      List.of(
          Verdict.JE,
          Verdict.RTE,
          Verdict.MLE,
          Verdict.TLE,
          Verdict.OLE,
          Verdict.WA,
          Verdict.PE,
          Verdict.AC);

  /** What a part of a group got. */
  record Grade(String name, Verdict verdict, double score) {}

  private final Session session;
  private final Problem problem;

  Grader(Session session, Problem problem) {
    this.session = session;
    this.problem = problem;
  }

  /** Builds the package's grader, so that a broken one is found before any case is run. */
  void prepare() {
    if (problem.root().anyGrading(grading -> grading.customGrader() != null)) {
      tool();
    }
  }

  private Tool tool() {
    return session.tool(problem, "grader", requireNonNull(problem.tools().grader()));
  }

  CaseResult scored(CaseResult result, Grading.Points points) {
    if (!problem.scoring()) {
      return result;
    }
    CheckResult check = result.check();
    CheckResult.Score given = check.score();
    double score =
        check.verdict() != Verdict.AC
            ? points.rejected()
            : given == null
                ? points.accepted()
                : given.value() * (given.share() ? points.accepted() : 1);
    if (!Double.isFinite(score)) {
      check =
          CheckResult.of(
              Verdict.JE,
              "the validator wrote no score.txt for a case whose score has no bound",
              List.of());
      score = 0;
    }
    return new CaseResult(result.testCase(), check, result.usage(), result.output(), score);
  }

  /**
   * @throws ToolFailureException if the package's grader fails, or the score leaves the group's
   *     range
   */
  Grade grade(CaseGroup group, List<Grade> all) {
    Grading grading = group.grading();
    boolean faulty = all.stream().anyMatch(part -> part.verdict() == Verdict.JE);
    if (all.isEmpty() || (faulty && problem.judging().has(JudgingRules.Rule.JUDGE_ERROR_WINS))) {
      return new Grade(group.name(), faulty ? Verdict.JE : Verdict.AC, 0);
    }
    List<Grade> parts =
        all.size() > 1
            ? all.stream().filter(part -> !grading.ignored().contains(part.name())).toList()
            : all;
    Grade grade =
        grading.customGrader() == null
            ? new Grade(group.name(), verdict(grading, parts), score(grading, parts))
            : ask(group, grading.customGrader(), all);
    Grading.Points range = grading.points();
    if (problem.scoring()
        && grade.verdict() == Verdict.AC
        && grade.score() > range.highest() + 1e-6) {
      throw new ToolFailureException(
          "the group '"
              + group.name()
              + "' scored "
              + Units.decimal(grade.score(), 6)
              + ", above the top of its range, "
              + Units.decimal(range.highest(), 6),
          "");
    }
    return grade;
  }

  private static Verdict verdict(Grading grading, List<Grade> parts) {
    Stream<Verdict> failures =
        parts.stream().map(Grade::verdict).filter(verdict -> verdict != Verdict.AC);
    if (grading.acceptIfAny() && parts.stream().anyMatch(part -> part.verdict() == Verdict.AC)) {
      return Verdict.AC;
    }
    return switch (grading.verdicts()) {
      case ALWAYS_ACCEPT -> Verdict.AC;
      case FIRST_ERROR -> failures.findFirst().orElse(Verdict.AC);
      case WORST_ERROR ->
          failures.min(Comparator.comparing(WORST_FIRST::indexOf)).orElse(Verdict.AC);
    };
  }

  private static double score(Grading grading, List<Grade> parts) {
    var scores = parts.stream().mapToDouble(Grade::score).summaryStatistics();
    return switch (grading.scores()) {
      case SUM -> scores.getSum();
      case AVG -> scores.getAverage();
      case MIN -> scores.getMin();
      case MAX -> scores.getMax();
      case ALL_OR_NOTHING ->
          parts.stream().allMatch(part -> part.verdict() == Verdict.AC)
              ? grading.points().highest()
              : 0;
    };
  }

  private Grade ask(CaseGroup group, List<String> arguments, List<Grade> parts) {
    Tool tool = tool();
    StringBuilder lines = new StringBuilder();
    parts.forEach(
        part ->
            lines
                .append(part.verdict().coarse())
                .append(' ')
                .append(Units.decimal(part.score(), 12))
                .append('\n'));
    try (Scratch.Folder folder = session.scratch().newFolder()) {
      AtomicFile.write(folder.path().resolve("results"), lines.toString());
      try (Run run =
          session
              .runner()
              .run(tool.job(arguments, folder.path(), folder.path().resolve("results")))) {
        String said = run.output().text(4096).strip();
        if (!run.succeeded()
            || !said.matches(
                "(AC|WA|RTE|TLE|MLE|OLE|JE)\\s+[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")) {
          throw new ToolFailureException(
              tool.breakdown(run)
                  .orElse(
                      tool
                          + (run.succeeded()
                              ? " did not print a verdict and a score"
                              : " " + run.exit())),
              said + "\n" + run.errors());
        }
        String[] words = said.split("\\s+");
        return new Grade(group.name(), Verdict.valueOf(words[0]), Double.parseDouble(words[1]));
      }
    }
  }
}
