package judge.command.verify;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.judging.DraftCase;
import judge.engine.spec.InputSpec;
import judge.engine.spec.MissedBounds;
import judge.engine.spec.read.ReachedBounds;
import judge.engine.spec.read.Reading;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Subtask;
import judge.model.spec.Spec;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * With a spec, says where the cases are weak: at bounds that none reaches, and in answers that are
 * nearly all the same.
 */
record CaseStrength(Problem problem, Findings findings) {
  private static final int MIN_ANSWERS = 5;
  private static final double NEARLY_ALL = 0.9;
  private static final long MAX_ANSWER_BYTES = Units.MIB;
  private static final int MAX_SHOWN = 40;

  /**
   * @param made the cases, with their files
   */
  void check(List<Case> made) {
    if (made.size() < problem.cases().size() || problem.root().filtered()) {
      return;
    } else if (problem.subtasks().isEmpty()) {
      check("", problem.spec(), made);
    }
    for (Subtask subtask : problem.subtasks()) {
      check(
          " of the subtask " + subtask.name(),
          problem.within(subtask).spec(),
          made.stream().filter(one -> subtask.cases().contains(one.name())).toList());
    }
  }

  private void check(String where, @Nullable Spec source, List<Case> cases) {
    if (source == null || cases.isEmpty()) {
      return;
    }
    InputSpec spec = InputSpec.of(source);
    ReachedBounds reached = new ReachedBounds(spec.rules(), spec.impliedRules());
    // An invalid input has been reported already.
    if (reached.hasBounds()
        && cases.stream()
            .allMatch(
                one -> spec.walk(TextFiles.bytes(one.input(), Spec.MAX_INPUT_BYTES), reached))) {
      List<String> missed = MissedBounds.of(spec, reached);
      if (missed.isEmpty()) {
        findings.passed(
            "bounds" + where,
            reached.missed().isEmpty()
                ? "each is reached by a case"
                : "the cases reach each that the judge's own inputs do");
      } else {
        findings.warning(
            "bounds" + where, "no case has " + SafeText.line(String.join(", ", missed)));
      }
    }
    if (!problem.interactiveOrMultiPass()) {
      checkAnswers(where, spec, cases);
    }
  }

  private void checkAnswers(String where, InputSpec spec, List<Case> cases) {
    Map<String, Long> counts = new HashMap<>();
    long all = 0;
    for (Case one : cases) {
      Path file = one.answer();
      if (file != null && file.toFile().length() > MAX_ANSWER_BYTES) {
        all++;
      } else if (file != null) {
        List<String> answers =
            answers(spec, one, SafeText.decode(DraftCase.read(file, /* raw= */ false)));
        answers.stream()
            .filter(answer -> !answer.isEmpty())
            .forEach(answer -> counts.merge(answer, 1L, Long::sum));
        all += answers.size();
      }
    }
    Optional<Map.Entry<String, Long>> usual =
        counts.entrySet().stream().max(Map.Entry.comparingByValue());
    if (usual.isPresent() && all >= MIN_ANSWERS && usual.get().getValue() >= NEARLY_ALL * all) {
      findings.warning(
          "answers" + where,
          "nearly all are the same: "
              + usual.get().getValue()
              + " of "
              + all
              + " are '"
              + SafeText.line(SafeText.clip(usual.get().getKey(), MAX_SHOWN))
              + "'");
    }
  }

  /** A line for each sub-test makes an answer of each, without its "Case #1:". */
  private static List<String> answers(InputSpec spec, Case one, String text) {
    List<String> lines =
        text.lines()
            .map(line -> line.strip().replaceAll("\\s+", " "))
            .filter(line -> !line.isEmpty())
            .toList();
    boolean lineForEach =
        spec.hasTests()
            && spec.read(TextFiles.bytes(one.input(), Spec.MAX_INPUT_BYTES), Reading.Depth.TESTS)
                .map(Reading::tests)
                .filter(tests -> tests.size() == lines.size())
                .isPresent();
    return lineForEach
        ? lines.stream().map(line -> line.replaceFirst("^\\p{Alpha}+ #?\\d+: ", "")).toList()
        : List.of(String.join(" ", lines));
  }
}
