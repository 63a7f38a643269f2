package judge.engine.judging;

import java.util.List;
import judge.engine.compile.Tool;
import judge.engine.process.Run;
import judge.model.problem.CaseGroup;
import judge.model.problem.Verdict;
import judge.support.files.AtomicFile;
import judge.support.files.Scratch;
import judge.support.text.Units;

/** A problem's own program for grading a group from the results of its parts. */
record CustomGrader(Session session, Tool tool) {
  /**
   * @throws ToolFailureException if it fails, or prints no verdict and score
   */
  Grader.Grade grade(CaseGroup group, List<String> arguments, List<Grader.Grade> parts) {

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
              said + "\n" + tool.program().readable(run.errors()));
        }
        String[] words = said.split("\\s+");
        return new Grader.Grade(
            group.name(), Verdict.valueOf(words[0]), Double.parseDouble(words[1]));
      }
    }
  }
}
