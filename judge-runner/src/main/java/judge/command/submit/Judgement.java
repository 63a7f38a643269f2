package judge.command.submit;

import judge.model.problem.Verdict;

/**
 * A real judge's decision. Its texts are the judge's own, not yet made safe for a terminal.
 *
 * @param wording what the judge calls the verdict
 * @param usage the time and memory that it reports; may be empty
 * @param score empty unless the problem is scored
 */
record Judgement(
    Verdict verdict, String wording, String usage, String compilerOutput, String score) {
  Judgement(Verdict verdict, String wording) {
    this(verdict, wording, "", "", "");
  }

  Judgement using(String figures) {
    return new Judgement(verdict, wording, figures, compilerOutput, score);
  }

  Judgement withCompilerOutput(String output) {
    return new Judgement(verdict, wording, usage, output, score);
  }

  Judgement scoring(String points) {
    return new Judgement(verdict, wording, usage, compilerOutput, points);
  }
}
