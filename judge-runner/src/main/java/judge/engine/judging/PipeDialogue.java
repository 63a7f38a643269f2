package judge.engine.judging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.process.Dialogue;
import judge.engine.process.Job;
import judge.engine.process.OperatingSystem;
import judge.engine.process.Run;
import judge.support.concurrency.Tasks;
import judge.support.files.FileNames;

/**
 * Runs a solution's processes and one tool, which talk through named pipes. Each is a job under its
 * own limits.
 */
final class PipeDialogue implements AutoCloseable {
  // The pipes are opened in the order in which CMS opens them.
  private static final String ON_STREAMS = "exec <\"$1\" >\"$2\"; shift 2; exec \"$@\"";

  /**
   * @param order from 0, in the order of ending
   */
  record Ended(Run run, int order) {}

  private final Session session;
  private final List<Path> folders;
  private final List<Ended> ended = new ArrayList<>();

  /** Each process has a folder for its two pipes, so that in the sandbox it sees no other's. */
  PipeDialogue(Session session, int processes, Path parent) throws IOException {
    if (OperatingSystem.current() == OperatingSystem.WINDOWS) {
      throw new ToolFailureException(
          "a manager, or a tool that starts the solution, needs named pipes, which Windows lacks",
          "");
    }
    this.session = session;
    folders =
        Stream.generate(() -> parent.resolve(FileNames.base(session.scratch().newPath())))
            .limit(processes)
            .toList();
    try (Run made =
        session
            .runner()
            .run(
                Job.ofShell(
                    "for dir; do mkdir -m 755 \"$dir\" && mkfifo -m 666 \"$dir/up\" \"$dir/down\" || exit; done",
                    folders.stream().map(Path::toString).toArray(String[]::new)))) {
      if (!made.succeeded()) {
        throw new IOException("cannot make named pipes: " + made.errors().strip());
      }
    }
  }

  /** The pipe from a process to the tool. */
  String up(int process) {
    return folders.get(process).resolve("up").toString();
  }

  String down(int process) {
    return folders.get(process).resolve("down").toString();
  }

  Job onStreams(Job job, int process) {
    return job.withCommand(
        Stream.concat(
                Job.ofShell(ON_STREAMS, down(process), up(process)).command().stream(),
                job.command().stream())
            .toList());
  }

  /** Returns when all have ended, with the solution's processes in order and then the tool. */
  List<Ended> run(List<Job> solutions, Job tool) {
    Dialogue dialogue = new Dialogue();
    List<Job> jobs = new ArrayList<>();
    solutions.forEach(
        job ->
            jobs.add(
                dialogue.join(
                    seeing(job, folders.subList(jobs.size(), jobs.size() + 1)),
                    /* solution= */ true)));
    jobs.add(
        dialogue.join(seeing(tool.outlasting(solutions.get(0)), folders), /* solution= */ false));
    try (Tasks threads = new Tasks(jobs.size())) {
      return jobs.stream()
          .map(job -> threads.submit(() -> note(session.runner().run(job))))
          .toList()
          .stream()
          .map(Tasks::await)
          .toList();
    }
  }

  private static Job seeing(Job job, List<Path> pipes) {
    return job.withReads(Stream.concat(job.reads().stream(), pipes.stream()).toList());
  }

  private synchronized Ended note(Run run) {
    ended.add(new Ended(run, ended.size()));
    return ended.get(ended.size() - 1);
  }

  @Override
  public synchronized void close() {
    ended.forEach(one -> one.run().close());
  }
}
