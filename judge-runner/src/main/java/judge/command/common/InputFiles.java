package judge.command.common;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.files.Folders;
import judge.support.files.Invocation;
import judge.support.files.OverwriteGuard;

/** Tells the {@link OverwriteGuard} of a problem's and a solution's files, before any is opened. */
final class InputFiles {
  private InputFiles() {}

  static void protect(Problem problem) {
    OverwriteGuard.reads(problem.location());
    for (Path file : problem.files()) {
      OverwriteGuard.reads(file);
      // One of the problem's own programs may be a folder of files.
      if (!file.equals(problem.folder())) {
        Folders.list(file).forEach(OverwriteGuard::reads);
      }
    }
  }

  static void protect(Solution solution) {
    Stream.ofNullable(solution.source()).forEach(OverwriteGuard::reads);
    // Nothing tells what a ready command reads, beyond the files that its words name.
    for (String word : solution.command()) {
      for (String name : List.of(word, word + ".class")) {
        File file =
            new File(name).isAbsolute()
                ? new File(name)
                : new File(Invocation.current().folder().toFile(), name);
        if (file.isFile()) {
          OverwriteGuard.reads(file.toPath());
        }
      }
    }
  }
}
