package judge.engine.judging;

import java.util.List;
import judge.engine.check.ToolOutcome;
import judge.engine.compile.Tool;
import judge.engine.process.Run;
import judge.model.problem.Verdict;
import judge.support.files.AtomicFile;
import judge.support.files.Scratch;
import judge.support.text.Units;

/** A problem's own program for grading a group from the results of its parts. */
record GroupScorer(Session session, Tool tool) {
  /**
   * @throws ToolFailureException if it fails, or prints no verdict and score
   */
  Scoring.Grade grade(Scoring.Grade group, List<String> arguments, List<Scoring.Grade> parts) {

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
        ToolOutcome outcome = ToolOutcome.of(tool, run, 0);
        boolean ran = outcome.kind() == ToolOutcome.Kind.ACCEPTED;
        if (!ran
            || !said.matches(
                "(AC|WA|RTE|TLE|MLE|OLE|JE)\\s+[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")) {
          throw new ToolFailureException(
              ran ? tool + " did not print a verdict and a score" : outcome.cause(),
              said + "\n" + tool.program().readable(run.errors()));
        }
        String[] words = said.split("\\s+");
        return group.with(Verdict.valueOf(words[0]), Double.parseDouble(words[1]));
      }
    }
  }
}
