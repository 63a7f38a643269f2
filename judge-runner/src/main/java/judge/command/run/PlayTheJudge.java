package judge.command.run;

import java.util.List;
import judge.command.common.ExitStatus;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.Program;
import judge.engine.judging.Session;
import judge.engine.judging.WorkingFolder;
import judge.engine.process.Job;
import judge.engine.process.LiveRun;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.text.SafeText;

/**
 * {@code --input -} on a terminal, for an interactive problem with no interactor: the user types
 * the judge's lines.
 */
record PlayTheJudge(Session session, Terminal terminal) {
  /** Returns the exit status. The solution does not get a verdict. */
  int against(Problem problem, Solution solution) {
    Program program;
    try {
      program = session.build(problem, solution);
    } catch (CompileErrorException e) {
      terminal.line(
          Terminal.Style.BAD.of("CE"),
          Terminal.Style.PLAIN.of(
              " " + SafeText.line(solution.label()) + "\n" + e.text().stripTrailing()));
      return ExitStatus.FAILED;
    }
    try (WorkingFolder folder = new WorkingFolder(session, problem, program)) {
      Job job = folder.job(List.of(), problem.limits().of(program.language().id()), null);
      if (job.sandboxed()) {
        throw new BadInputException(
            "a program in the sandbox cannot talk to the terminal; give the judge's lines with --input FILE");
      }
      terminal.note(
          "You are the judge: type its lines, and the solution's appear after '>'. Ctrl-D ends its input. No limits apply.");
      int status =
          LiveRun.run(
              job,
              terminal.input(),
              line -> terminal.line(Terminal.Style.BOLD.of("> " + line)),
              line -> terminal.line(Terminal.Style.PROGRAMS.of(program.readable(line))));
      terminal.line(
          status == 0 ? Terminal.Style.BOLD.of("NJ") : Terminal.Style.BAD.of("RTE"),
          Terminal.Style.PLAIN.of(
              " " + SafeText.line(solution.label()) + " ended with status " + status));
      return status == 0 ? ExitStatus.OK : ExitStatus.FAILED;
    }
  }
}
