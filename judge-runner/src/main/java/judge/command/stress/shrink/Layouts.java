package judge.command.stress.shrink;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.command.stress.shrink.Layout.Step;
import judge.command.stress.shrink.Layout.Variable;
import judge.command.stress.shrink.Text.Line;

/** Finds the layouts that account for every line of a text, by a search over short ones first. */
final class Layouts {
  private static final int MAX_STEPS = 8;
  private static final int MAX_TRIED = 3000;
  // Almost any layout fits a few zeros and ones, and the longer ones add nothing.
  private static final int MAX_FITTING = 200;
  private static final int MAX_KEPT = 6;
  // In tokens and lines looked at, so that a large input gets the same guesses on any machine.
  private static final long MAX_WORK = 5_000_000;

  private final Text text;
  private final Map<Layout, Double> costs = new LinkedHashMap<>();
  private long work;

  private Layouts(Text text) {
    this.text = text;
  }

  /** The likeliest first. */
  static List<Layout> of(Text text) {
    Layouts layouts = new Layouts(text);
    layouts.search();
    return layouts.costs.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .limit(MAX_KEPT)
        .map(Map.Entry::getKey)
        .toList();
  }

  private void search() {
    Deque<Layout> queue = new ArrayDeque<>();
    for (boolean blanks : List.of(false, true)) {
      Layout plain = new Layout(false, blanks, List.of(Step.LINE));
      List<Line> lines = plain.lines(text);
      if (lines.isEmpty() || (blanks && lines.size() == text.filled.size())) {
        continue;
      } else if (lines.get(0).width() == 1 && lines.get(0).first().value() > 0) {
        queue.add(new Layout(true, blanks, plain.steps()));
      }
      queue.add(plain);
    }
    for (int tried = 0; tried < MAX_TRIED && work < MAX_WORK && !queue.isEmpty(); tried++) {
      if (costs.size() >= MAX_FITTING) {
        return;
      }
      Layout layout = queue.remove();
      Instance first = layout.instanceAt(text, layout.counted() ? 1 : 0);
      if (first != null) {
        consider(layout, first);
        if (layout.steps().size() < MAX_STEPS && queue.size() < MAX_TRIED) {
          nextSteps(first).forEach(step -> queue.add(layout.then(step)));
        }
      }
    }
  }

  private void consider(Layout layout, Instance first) {
    List<Instance> instances = layout.read(text);
    work += layout.lines(text).size() / first.lineCount();
    if (!instances.isEmpty()) {
      work += text.tokens.size();
      for (Layout measured : Widths.variants(layout, instances)) {
        costs.put(measured, Plausibility.cost(measured, measured.read(text)));
      }
    }
  }

  private static List<Step> nextSteps(Instance first) {
    List<Step> steps = new ArrayList<>(List.of(Step.LINE));
    for (Variable variable : first.variables(first.steps().size())) {
      for (int less = 0; less <= 1; less++) {
        Step step = new Step(new Variable(variable.step(), variable.column(), less), null, false);
        // A count serves twice at most, as for two grids; one that takes no lines, only once.
        int uses = Collections.frequency(first.steps(), step);
        if (uses < (first.value(variable) > less ? 2 : 1)) {
          steps.add(step);
        }
      }
    }
    return steps;
  }
}
