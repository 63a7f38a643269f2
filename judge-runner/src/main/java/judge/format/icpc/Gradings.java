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

/** Reads a group's grading, in the terms of either format. */
final class Gradings {
  private Gradings() {}

  /** From testdata.yaml, in which every key is inherited. */
  static Grading legacy(Settings settings, boolean hasGrader) {
    YamlNode grading = settings.get("grading");
    boolean custom = oneOf(grading, "default", "custom").equals("custom");
    if (custom && !hasGrader) {
      throw grading.error("grading is custom, but graders/ holds no grader");
    }
    YamlNode flags = settings.get("grader_flags");
    Grading.Verdicts verdicts = Grading.Verdicts.WORST_ERROR;
    Grading.Scores scores = Grading.Scores.SUM;
    List<String> words = Settings.flags(flags);
    for (String flag : custom ? List.<String>of() : words) {
      switch (flag) {
        case "worst_error", "no_errors" -> verdicts = Grading.Verdicts.WORST_ERROR;
        case "first_error" -> verdicts = Grading.Verdicts.FIRST_ERROR;
        case "always_accept" -> verdicts = Grading.Verdicts.ALWAYS_ACCEPT;
        case "sum", "avg", "min", "max" ->
            scores = Grading.Scores.valueOf(flag.toUpperCase(Locale.ROOT));
        case "ignore_sample", "accept_if_any_accepted" -> {}
        default -> throw flags.error("grader_flags: the default grader has no flag '" + flag + "'");
      }
    }
    boolean stop = oneOf(settings.get("on_reject"), "break", "continue").equals("break");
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
        number(settings.get("accept_score"), 1),
        number(settings.get("reject_score"), 0),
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
            : number(most, secret ? 100 : Double.POSITIVE_INFINITY);
    String aggregation =
        own.get("score_aggregation").present()
            ? oneOf(own.get("score_aggregation"), "pass-fail", "sum", "min")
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

  private static double number(YamlNode node, double otherwise) {
    return node.present() ? node.parse(Settings::number) : otherwise;
  }

  /** The value, which must be one of these; the first if there is none. */
  private static String oneOf(YamlNode node, String... allowed) {
    String value = node.text(allowed[0]).toLowerCase(Locale.ROOT);
    if (!List.of(allowed).contains(value)) {
      throw node.error(
          node.key() + ": '" + value + "' is not one of " + String.join(", ", allowed));
    }
    return value;
  }
}
