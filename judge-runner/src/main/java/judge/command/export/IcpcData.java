package judge.command.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Subtask;
import judge.model.problem.TestItem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.SolutionResult;
import judge.support.files.YamlText;
import judge.support.text.Units;

/** Writes a problem's cases under data/, in groups that Kattis and DOMjudge score alike. */
final class IcpcData {
  private final PackageWriter files;
  private final Problem problem;
  private final boolean partial;
  private final CaseGroup root;

  /**
   * @param partial whether a case can earn a part of its points
   */
  IcpcData(PackageWriter files, boolean partial) {
    this.files = files;
    this.partial = partial;
    problem = files.problem;
    files.refuse(
        problem.root().anyGrading(grading -> !grading.requires().isEmpty()),
        "groups that require other groups");
    files.refuse(
        partial
            && problem.subtasks().stream()
                .anyMatch(one -> one.combination() == Subtask.Combination.PRODUCT),
        "a subtask that multiplies partial outcomes");
    files.refuse(
        partial
            && !problem.judging().has(JudgingRules.Rule.STRICT_SCORE_FILES)
            && problem
                .root()
                .anyGrading(
                    grading ->
                        grading.scores() == Grading.Scores.ALL_OR_NOTHING
                            && grading.points().highest() > 0),
        "partial points in a group that is all or nothing");
    root = problem.scoring() ? scored(sampleAndSecret()) : sampleAndSecret();
  }

  /** Whether it is scored in a way that DOMjudge would ignore. */
  boolean needsKattis() {
    return problem.scoring()
        && (problem.judging().objective() == JudgingRules.Objective.MINIMISE
            || root.anyGrading(
                grading ->
                    grading.scorerArguments() != null
                        || grading.verdicts() == Grading.Verdicts.ALWAYS_ACCEPT
                        || grading.points().rejected() != 0
                        || grading.points().accepted() < 0
                        || (grading.points().lowest() < 0
                            && Double.isFinite(grading.points().lowest()))));
  }

  /**
   * Kattis gives points only to a solution that it accepts, so one accepted group has to be enough.
   */
  boolean isAcceptedDespiteFailures(Claim claim) {
    SolutionResult result = claim.result();
    if (!problem.scoring() || problem.judging().has(JudgingRules.Rule.REJECTED_SCORES_ZERO)) {
      return result.verdict() == Verdict.AC;
    }
    return accepts(
        root,
        result.cases().stream()
            .filter(claim::passes)
            .map(CaseResult::name)
            .collect(Collectors.toSet()));
  }

  private static boolean accepts(TestItem item, Set<String> passed) {
    if (!(item instanceof CaseGroup group)) {
      return passed.contains(item.name());
    }
    Stream<TestItem> parts =
        group.parts().stream().filter(part -> !group.grading().ignored().contains(part.name()));
    return group.grading().acceptIfAny()
        ? parts.anyMatch(part -> accepts(part, passed))
        : parts.allMatch(part -> accepts(part, passed));
  }

  /** The cases as the format wants them. A case in two subtasks is in both. */
  private CaseGroup sampleAndSecret() {
    CaseGroup own = problem.root();
    if (problem.subtasks().isEmpty()
        && own.parts().stream()
            .allMatch(
                part -> part instanceof CaseGroup group && group.name().matches("sample|secret"))) {
      return own;
    }
    List<TestItem> samples =
        problem.cases().stream()
            .filter(Case::isSample)
            .<TestItem>map(one -> one.withPoints(null))
            .toList();
    CaseGroup secret = own;
    if (!problem.subtasks().isEmpty()) {
      secret = problem.withSubtasks(neededSubtasks()).scoredGroup();
    } else if (!problem.scoring() && samples.size() < problem.cases().size()) {
      secret = own.map(one -> one.isSample() ? null : one);
    }
    Grading top =
        Grading.PLAIN
            .withPoints(secret.grading().points())
            .withIgnored(problem.scoring() ? Set.of("sample") : Set.of());
    return new CaseGroup(
        "",
        List.of(
            new CaseGroup(
                "sample",
                samples,
                Grading.PLAIN
                    .withScores(Grading.Scores.MIN)
                    .withPoints(new Grading.Points(0, 0, 0, 0))),
            secret.withName("secret")),
        top);
  }

  /**
   * Passing a subtask that is worth nothing would get a solution accepted, so one whose cases lie
   * elsewhere too is dropped.
   */
  private List<Subtask> neededSubtasks() {
    Set<String> elsewhere =
        problem.cases().stream().filter(Case::isSample).map(Case::name).collect(Collectors.toSet());
    problem.subtasks().stream()
        .filter(one -> one.points() > 0)
        .forEach(one -> elsewhere.addAll(one.cases()));
    List<Subtask> needed =
        problem.subtasks().stream()
            .filter(one -> one.points() > 0 || !elsewhere.containsAll(one.cases()))
            .toList();
    return needed.isEmpty() ? problem.subtasks() : needed;
  }

  /**
   * To DOMjudge a group of cases is all or nothing, so a case that counts by itself becomes a
   * group.
   */
  private CaseGroup scored(CaseGroup group) {
    Grading grading = group.grading();
    boolean all = grading.scores() == Grading.Scores.ALL_OR_NOTHING;
    boolean leaf = group.parts().stream().allMatch(Case.class::isInstance);
    boolean together =
        group.name().equals("sample")
            || grading.scorerArguments() != null
            || problem.judging().has(JudgingRules.Rule.SCORE_REQUIRED)
            || Double.isInfinite(grading.points().accepted())
            || (leaf && grading.oneFailureLosesAll());
    List<TestItem> parts = new ArrayList<>();
    for (TestItem part : group.parts()) {
      if (part instanceof Case one && (!together || (one.points() != null && !all))) {
        double worth =
            all
                ? grading.points().highest()
                : Objects.requireNonNullElse(one.points(), grading.points().accepted());
        double rejected = grading.points().rejected();
        Grading.Points points =
            new Grading.Points(
                worth,
                rejected,
                Math.min(0, Math.min(worth, rejected)),
                Double.isFinite(problem.scoreRange().highest()) || !partial
                    ? Math.max(worth, rejected)
                    : Double.POSITIVE_INFINITY);
        parts.add(
            new CaseGroup(
                one.name(),
                List.of(one),
                Grading.PLAIN.withScores(Grading.Scores.MIN).withPoints(points)));
      } else {
        parts.add(part instanceof CaseGroup inner ? scored(inner) : part);
      }
    }
    return new CaseGroup(
        group.name(),
        parts,
        problem.judging().has(JudgingRules.Rule.REJECTED_SCORES_ZERO)
            ? grading
            : grading.withAcceptIfAny(!grading.oneFailureLosesAll()));
  }

  void write() {
    write(root, "data");
  }

  private void write(CaseGroup group, String folder) {
    List<String> flags =
        group.cases().stream().map(one -> one.rules().validator()).distinct().count() == 1
            ? group.cases().get(0).rules().validator().forAll()
            : List.of();
    String settings =
        (problem.scoring() ? grading(group.grading()) : "")
            + (flags.isEmpty()
                ? ""
                : "input_validator_flags: " + YamlText.quoted(String.join(" ", flags)) + "\n");
    if (!settings.isEmpty() && !group.parts().isEmpty()) {
      files.write(folder + "/testdata.yaml", settings);
    }
    int number = 0;
    for (TestItem part : group.parts()) {
      // The format runs things in the order of their names.
      String prefix =
          folder.equals("data")
              ? ""
              : String.format(
                  Locale.ROOT,
                  "%0" + String.valueOf(group.parts().size()).length() + "d-",
                  ++number);
      String name =
          folder
              + "/"
              + prefix
              + IcpcNames.allowed(
                      part.name().replaceFirst("^(sample|secret)/", "").replaceAll("[./]", "-"))
                  .replaceFirst("(?<![A-Za-z\\d])$", "x");
      if (part instanceof CaseGroup inner) {
        write(inner, name);
      } else {
        files.copyCase((Case) part, name);
      }
    }
  }

  private String grading(Grading grading) {
    boolean all = grading.scores() == Grading.Scores.ALL_OR_NOTHING;
    Grading.Points points = grading.points();
    double worth =
        all ? points.highest() : Double.isFinite(points.accepted()) ? points.accepted() : 0;
    List<String> flags =
        grading.scorerArguments() != null
            ? grading.scorerArguments()
            : List.of(
                grading.verdicts().name().toLowerCase(Locale.ROOT),
                grading.oneFailureLosesAll()
                    ? "min"
                    : grading.scores().name().toLowerCase(Locale.ROOT),
                grading.acceptIfAny() ? "accept_if_any_accepted" : "",
                grading.ignored().contains("sample") ? "ignore_sample" : "");
    double scale =
        !problem.subtasks().isEmpty()
            ? worth
            : problem.judging().has(JudgingRules.Rule.CHECKER_POINTS_ARE_PERCENT) ? worth / 100 : 1;
    // DOMjudge refuses a range with an open end.
    boolean ranged =
        partial || needsKattis() || Double.isFinite(points.lowest() + points.highest());
    return "on_reject: "
        + (grading.onReject() == Grading.OnReject.STOP ? "break" : "continue")
        + "\ngrading: "
        + (grading.scorerArguments() == null ? "default" : "custom")
        + "\ngrader_flags: "
        + YamlText.quoted(String.join(" ", flags).strip().replaceAll(" +", " "))
        + "\naccept_score: "
        + number(worth)
        + "\nreject_score: "
        + number(points.rejected())
        + "\n"
        + (ranged
            ? "range: " + number(points.lowest()) + " " + number(points.highest()) + "\n"
            : "")
        + (partial ? "output_validator_flags: " + number(scale) + " " + number(worth) + "\n" : "");
  }

  private static String number(double value) {
    return Double.isFinite(value) ? Units.decimal(value, 9) : value < 0 ? "-inf" : "inf";
  }
}
