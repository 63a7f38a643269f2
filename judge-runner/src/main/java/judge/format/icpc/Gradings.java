package judge.format.icpc;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.Grading.OnReject;
import judge.model.problem.TestItem;
import judge.support.files.YamlNode;
import judge.support.text.Spelling;

/** Reads a group's grading, in the terms of either format. */
final class Gradings {
  private static final List<String> FLAGS =
      List.of(
          "worst_error no_errors first_error always_accept sum avg min max ignore_sample accept_if_any_accepted"
              .split(" "));

  private Gradings() {}

  /** From testdata.yaml, in which every key is inherited. */
  static Grading legacy(Settings settings, boolean hasGrader) {
    YamlNode grading = settings.get("grading");
    boolean custom = grading.oneOf("default", "custom").equals("custom");
    if (custom && !hasGrader) {
      throw grading.error("grading is custom, but graders/ holds no grader");
    }
    YamlNode flags = settings.get("grader_flags");
    Grading.Verdicts verdicts = Grading.Verdicts.WORST_ERROR;
    Grading.Scores scores = Grading.Scores.SUM;
    List<String> words = Settings.flags(flags);
    for (String flag : custom ? List.<String>of() : words) {
      switch (flags.checked(() -> Spelling.oneOf(flag, FLAGS))) {
        case "worst_error", "no_errors" -> verdicts = Grading.Verdicts.WORST_ERROR;
        case "first_error" -> verdicts = Grading.Verdicts.FIRST_ERROR;
        case "always_accept" -> verdicts = Grading.Verdicts.ALWAYS_ACCEPT;
        case "sum", "avg", "min", "max" ->
            scores = Grading.Scores.valueOf(flag.toUpperCase(Locale.ROOT));
        default -> {}
      }
    }
    boolean stop = settings.get("on_reject").oneOf("break", "continue").equals("break");
    return Grading.of(stop ? OnReject.STOP : OnReject.CONTINUE, verdicts, scores, points(settings))
        .withAcceptIfAny(words.contains("accept_if_any_accepted"))
        .withIgnored(words.contains("ignore_sample") ? Set.of("sample") : Set.of())
        .withScorerArguments(custom ? words : null);
  }

  private static Grading.Points points(Settings settings) {
    YamlNode range = settings.get("range");
    List<String> ends = range.present() ? Settings.flags(range) : List.of("-inf", "inf");
    if (ends.size() != 2
        || !ends.stream()
            .allMatch(end -> end.matches("(?i)[-+]?(inf|(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?)"))) {
      throw range.error("range must be two numbers");
    }
    return new Grading.Points(
        settings.get("accept_score").parse(Settings::number, 1.0),
        settings.get("reject_score").parse(Settings::number, 0.0),
        Settings.number(ends.get(0)),
        Settings.number(ends.get(1)));
  }

  /** From test_group.yaml, in which no scoring key is inherited. */
  static Grading current(String name, YamlNode own, List<TestItem> parts, boolean scoring) {
    if (!scoring || name.equals("sample")) {
      return Grading.of(
          OnReject.STOP,
          Grading.Verdicts.FIRST_ERROR,
          Grading.Scores.MIN,
          new Grading.Points(0, 0, 0, Double.POSITIVE_INFINITY));
    } else if (name.isEmpty()) {
      Grading.Points secret = ((CaseGroup) parts.get(parts.size() - 1)).grading().points();
      return Grading.of(OnReject.CONTINUE, Grading.Verdicts.FIRST_ERROR, Grading.Scores.SUM, secret)
          .withIgnored(Set.of("sample"));
    }
    boolean secret = name.equals("secret");
    YamlNode most = own.get("max_score");
    double highest =
        most.text("").equals("unbounded")
            ? Double.POSITIVE_INFINITY
            : most.parse(Settings::number, secret ? 100 : Double.POSITIVE_INFINITY);
    String aggregation =
        own.get("score_aggregation").present()
            ? own.get("score_aggregation").oneOf("pass-fail", "sum", "min")
            : secret ? "sum" : "pass-fail";
    boolean sum = aggregation.equals("sum");
    if (aggregation.equals("pass-fail") && Double.isInfinite(highest)) {
      throw most.error("the group " + name + " is pass-fail, so it needs a max_score");
    }
    return Grading.of(
            // A failed case scores 0, which settles a minimum. A failed group may still have
            // points.
            sum || (aggregation.equals("min") && !parts.stream().allMatch(Case.class::isInstance))
                ? OnReject.CONTINUE
                : OnReject.STOP,
            Grading.Verdicts.FIRST_ERROR,
            sum
                ? Grading.Scores.SUM
                : aggregation.equals("min") ? Grading.Scores.MIN : Grading.Scores.ALL_OR_NOTHING,
            new Grading.Points(sum ? highest / parts.size() : highest, 0, 0, highest))
        .withRequires(own.get("require_pass").texts());
  }
}
