package judge.engine.judging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.check.Checker;
import judge.engine.check.ToolOutcome;
import judge.engine.process.CommonsExec;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.model.problem.Case;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.support.files.AtomicFile;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;
import judge.support.text.ShellWords;
import org.jspecify.annotations.Nullable;

/**
 * A contest's testing tool, which starts the solution itself. What it starts is only a relay to the
 * real solution, which so keeps its own limits and figures.
 */
final class TestingTool {
  private static final String RELAY =
      "#!/bin/sh\ncd \"${0%/*}\" && mkdir started 2>/dev/null || { mkdir again; exit 1; }\nexec 3<&0\ncat <&3 >DOWN &\nexec cat UP\n";
  // A tool may stumble over words, and yet let a well-formed wrong answer end with status 0.
  private static final List<String> JUNK =
      List.of(JunkOutputs.TEXT, "-987654321\n".repeat(20), "! -987654321\n".repeat(20));
  private static final Pattern COMPLAINT =
      Pattern.compile("(?i)\\b(incorrect|wrong answer|invalid|error:|traceback)");

  /** The two runs, and how often the tool started the solution, up to twice. */
  record Outcome(PipeDialogue.Ended solution, PipeDialogue.Ended tool, int starts) {}

  private final Checkers checkers;
  private final Checker tool;
  private @Nullable Boolean failsJunk;

  TestingTool(Checkers checkers, Checker tool) {
    this.checkers = checkers;
    this.tool = tool;
  }

  <T> T run(CaseCheck checking, Path input, Job solution, Function<Outcome, T> work)
      throws IOException {
    try (PipeDialogue pipes = new PipeDialogue(checkers.session(), 1, checking.folder())) {
      Job job = checking.job(tool, input, null);
      Path relay = job.folder().resolve("solution");
      AtomicFile.write(
          relay.resolveSibling("relay.txt"),
          RELAY
              .replace("DOWN", ShellWords.join(List.of(pipes.down(0))))
              .replace("UP\n", ShellWords.join(List.of(pipes.up(0))) + "\n"));
      relay.resolveSibling("relay.txt").toFile().setExecutable(true, /* ownerOnly= */ false);
      CommonsExec.copyProgram(relay.resolveSibling("relay.txt"), relay);
      List<PipeDialogue.Ended> both =
          pipes.run(
              List.of(pipes.onStreams(solution, 0)),
              job.withCommand(
                  job.command().stream()
                      .map(word -> word.replace("{solution}", relay.toString()))
                      .toList()));
      return work.apply(
          new Outcome(
              both.get(0),
              both.get(1),
              (int)
                  Stream.of("started", "again")
                      .filter(mark -> Files.exists(relay.resolveSibling(mark)))
                      .count()));
    }
  }

  /** What the tool's run means for a solution that did not fail by itself. */
  CheckResult verdict(Outcome outcome, Case testCase) {
    Run run = outcome.tool.run();
    String said = (tail(run) + tool.tool().program().readable(run.errors())).strip();
    List<String> lines = said.lines().toList();
    String last = lines.isEmpty() ? "" : ": " + SafeText.clip(lines.get(lines.size() - 1), 200);
    List<Detail> words =
        said.isEmpty()
            ? List.of()
            : List.of(new Detail("the tool's last lines", SafeText.ends(said, 0, 8)));
    ToolOutcome ending = ToolOutcome.of(tool.tool(), run, 0);
    if (outcome.starts != 1) {
      return CheckResult.of(
          Verdict.JE,
          tool.tool()
              + (outcome.starts == 0
                  ? " never started the solution" + last
                  : " starts the solution more than once, which is not supported"),
          words);
    } else if (ending.kind() == ToolOutcome.Kind.BROKE || run.exit().crashed()) {
      return CheckResult.of(Verdict.JE, ending.cause(), words);
    } else if (!run.succeeded()) {
      return CheckResult.of(Verdict.WA, "the tool " + run.exit() + last, words);
    }
    return !COMPLAINT.matcher(last).find() && failsJunk(testCase)
        ? CheckResult.ACCEPTED
        : CheckResult.of(
                Verdict.NJ,
                "",
                List.of(
                    Detail.hint(
                        "this tool exits with 0 for a wrong solution too, so only its own words tell how this one did")))
            .plus(words);
  }

  private static String tail(Run run) {
    byte[] all = Output.of(run.output()).bytes();
    return SafeText.decode(Arrays.copyOfRange(all, Math.max(0, all.length - 4096), all.length));
  }

  private synchronized boolean failsJunk(Case testCase) {
    if (failsJunk == null) {
      failsJunk =
          JUNK.stream()
              .allMatch(
                  junk -> checkers.junk().casesToTry(testCase).anyMatch(one -> fails(junk, one)));
    }
    return failsJunk;
  }

  private boolean fails(String junk, Case testCase) {
    try (CaseCheck checking = new CaseCheck(checkers, testCase)) {
      return run(
          checking,
          testCase.input(),
          Job.ofShell("printf %s \"$1\"; exec cat >/dev/null", junk),
          outcome ->
              outcome.tool.run().stop() == ExceededLimit.NONE && !outcome.tool.run().succeeded());
    } catch (IOException e) {
      throw new JudgeFaultException("cannot try the testing tool", e);
    }
  }
}
