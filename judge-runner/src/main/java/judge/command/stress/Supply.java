package judge.command.stress;

import java.util.ArrayList;
import java.util.List;
import judge.engine.build.Tool;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.DraftCase;
import judge.engine.tools.Reference;
import judge.engine.tools.ToolOutput;
import judge.model.problem.CaseRules;
import org.jspecify.annotations.Nullable;

/** Where a hunt's inputs come from: one at a time, or with their answers in batches. */
final class Supply {
  private final Trial trial;
  private final Tool generator;
  private final CaseRules rules;
  private final Batch inputs;
  private final @Nullable Batch answers;

  Supply(Trial trial, Tool generator, CaseRules rules) {
    this.trial = trial;
    this.generator = generator;
    this.rules = rules;
    inputs = new Batch(trial.session(), this.generator);
    Reference reference = trial.answerer();
    answers = reference == null ? null : new Batch(trial.session(), reference.tool());
  }

  Tool generator() {
    return generator;
  }

  /** An input without its answer. */
  DraftCase generate(GeneratorArguments draw) {
    try {
      return new DraftCase(
          ToolOutput.output(trial.session(), generator, draw.arguments(), null), null, rules);
    } catch (ToolFailureException e) {
      throw new ToolFailureException(e.getMessage() + "\nits arguments were " + draw, "");
    }
  }

  /** Whether {@link #prepare} can save any JVM starts. */
  boolean batches() {
    return inputs.usable() || (answers != null && answers.usable());
  }

  /** The inputs for the first of the draws, the first of those with their answers. */
  List<DraftCase> prepare(List<GeneratorArguments> draws) {
    List<DraftCase> drafts = new ArrayList<>();
    List<Batch.Call> calls =
        draws.stream().map(draw -> new Batch.Call(draw.arguments(), new byte[0])).toList();
    inputs.run(calls).forEach(input -> drafts.add(new DraftCase(input, null, rules)));
    if (answers == null || !answers.usable()) {
      return drafts;
    }
    // A generator that is not Java still leaves the reference's starts to be saved.
    long deadline = System.nanoTime() + BatchHost.NANOS;
    try {
      while (!inputs.usable() && drafts.size() < draws.size() && System.nanoTime() - deadline < 0) {
        drafts.add(generate(draws.get(drafts.size())));
      }
    } catch (ToolFailureException e) {
      // It fails again, and is reported, when that input's turn comes.
      return drafts;
    }
    List<byte[]> outputs =
        answers.run(
            drafts.stream().map(draft -> new Batch.Call(rules.solution(), draft.input())).toList());
    for (int i = 0; i < outputs.size(); i++) {
      drafts.set(i, drafts.get(i).with(outputs.get(i)));
    }
    return drafts;
  }
}
