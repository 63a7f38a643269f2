package judge.engine.check;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.compile.Tool;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.model.problem.JudgingRules;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/** A checker or an interactor: how it is called, and what its run means. */
public record Checker(Tool tool, Tools.Helper helper, JudgingRules rules) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(input|output|answer)}");

  public Tools.Protocol protocol() {
    return helper.protocol();
  }

  /**
   * The job that checks an output, in the folder that holds the feedback folder.
   *
   * @param output null for an interactor
   * @param flags the case's own arguments
   */
  public Job job(
      Path input, @Nullable Path output, Path answer, Feedback feedback, List<String> flags) {
    CheckerProtocol protocol = CheckerProtocol.of(protocol());
    Path outputFile = Objects.requireNonNullElse(output, feedback.interactorOutput());
    Map<String, Path> files = Map.of("input", input, "output", outputFile, "answer", answer);
    List<String> own =
        helper.arguments().stream()
            .map(
                word ->
                    PLACEHOLDER
                        .matcher(word)
                        .replaceAll(
                            name ->
                                Matcher.quoteReplacement(String.valueOf(files.get(name.group(1))))))
            .toList();
    List<String> arguments =
        new ArrayList<>(
            protocol.arguments(
                own,
                new CheckerProtocol.CheckedFiles(input, outputFile, answer, feedback),
                !helper.namesFiles() && !(output == null && helper.selfContained())));
    arguments.addAll(flags);
    return tool.job(
        arguments,
        requireNonNull(feedback.folder().getParent()),
        protocol.readsOutput() ? output : null);
  }

  /** What the run means. */
  public CheckResult check(Run run, Feedback feedback) {
    CheckerProtocol protocol = CheckerProtocol.of(protocol());
    String said = protocol.message(run, feedback);
    String aside =
        feedback.read("judgeerror.txt")
            + (run.errors().isEmpty() ? "" : tool.program().readable(run.errors()))
            + run.output().text(Feedback.MAX_BYTES);
    String words = (said.isBlank() ? aside : said).strip();
    String first = SafeText.clip(words.lines().findFirst().orElse(""), 300);
    String everything = aside.contains(said.strip()) ? aside : said + aside;
    ToolOutcome outcome = ToolOutcome.of(tool, run, protocol().accepting());
    if (run.exit().status() == 2 && words.regionMatches(true, 0, "usage:", 0, "usage:".length())) {
      return fault(
          tool
              + " does not take these arguments; a tool that starts the solution itself is given as 'tool.py -f {input} {solution}'",
          "",
          everything);
    } else if (outcome.kind() == ToolOutcome.Kind.CRASHED
        && protocol.rejectsByException()
        && !run.exit().crashed()) {
      return CheckResult.of(
          Verdict.WA,
          outcome.cause().replace(" crashed: ", " rejected the output: "),
          quote(words));
    } else if (outcome.failed()) {
      return fault(outcome.cause(), first, everything);
    }
    try {
      CheckerProtocol.Decision given = protocol.decision(run, feedback, rules);
      String message =
          first.isEmpty() && given.verdict() != Verdict.AC
              ? "the " + tool.role() + " rejected the output without a message"
              : first;
      return CheckResult.of(
              given.verdict(), message, first.equals(words) ? List.of() : quote(words))
          .withScore(asShare(given));
    } catch (CheckerProtocol.NoVerdictException e) {
      return fault(tool + " " + e.getMessage(), first, everything);
    }
  }

  /** The checker's score, as a share wherever the problem says what its points are a share of. */
  private CheckResult.@Nullable Score asShare(CheckerProtocol.Decision given) {
    CheckResult.Score score = given.score();
    if (score == null || score.share()) {
      return score;
    } else if (rules.has(JudgingRules.Rule.CHECKER_POINTS_ARE_PERCENT)) {
      return new CheckResult.Score(Math.min(1, score.value() / 100), /* share= */ true);
    } else if (rules.has(JudgingRules.Rule.CHECKER_POINTS_ARE_SHARES)) {
      return given.verdict() == Verdict.AC
          ? new CheckResult.Score(score.value(), /* share= */ true)
          : null;
    }
    return score;
  }

  /** Whether the run looks like that of a checker for CMS, though another protocol is used. */
  public boolean printedCmsOutcome(Run run) {
    return protocol() == Tools.Protocol.TESTLIB
        && CmsProtocol.outcome(run).filter(outcome -> outcome >= 0 && outcome <= 1).isPresent();
  }

  private CheckResult fault(String message, String firstLine, String words) {
    return CheckResult.of(
        Verdict.JE, message + (message.contains(firstLine) ? "" : ": " + firstLine), quote(words));
  }

  private List<Detail> quote(String words) {
    return Detail.clipped("the " + tool.role() + " said", words);
  }
}
