package judge.cli;

import java.nio.file.Path;
import judge.engine.process.JnaLibrary;
import judge.support.concurrency.Interruption;
import judge.support.files.AtomicFile;
import judge.support.files.Invocation;
import judge.support.files.Scratch;

/** Uses the common commands once, so that the launcher can archive the classes that they load. */
public final class Training {
  private Training() {}

  /** The argument is the folder in which the launcher keeps what speeds up a start. */
  public static void main(String[] args) {
    JnaLibrary.save(Path.of(args[0]));
    Interruption.install();
    Interruption.unwound();
    Preload.start();
    try (Scratch scratch = new Scratch();
        Scratch.Folder folder = scratch.newFolder()) {
      Path problem = folder.path();
      AtomicFile.write(
          problem.resolve("cases.yaml"),
          "limits: {time: 2s}\ntolerance: 1e-6\nsolution: a.sh\ncases:\n  - name: 1\n");
      AtomicFile.write(problem.resolve("a.sh"), "cat\n");
      for (int i = 1; i <= 3; i++) {
        AtomicFile.write(problem.resolve(i + ".in"), "1.0\n");
        AtomicFile.write(problem.resolve(i + ".ans"), i + ".0\n");
      }
      Invocation invocation = Invocation.current();
      Judge.execute(
          new String[] {
            "run",
            problem.toString(),
            "-s",
            problem.resolve("a.sh").toString(),
            "--case",
            "*",
            "--json",
            problem.resolve("r.json").toString()
          },
          invocation);
      Judge.execute(new String[] {"run", problem.toString(), "-c", "cat", "-j", "2"}, invocation);
    }
  }
}
