package judge.command.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.compile.Source;
import judge.engine.judging.Session;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.files.FileNames;
import judge.support.files.Folders;

/**
 * Holds a written package to the rules of Kattis and DOMjudge where the judge's own reader forgives
 * more.
 */
final class StrictReader {
  private StrictReader() {}

  /** The file at which those judges start a program. */
  static String startOf(List<String> sources) {
    return sources.stream()
        .filter(name -> name.matches("(?i)(.*/)?main\\.[^/]*"))
        .findFirst()
        .orElse(sources.isEmpty() ? "" : sources.get(0));
  }

  /** What they would refuse, or run in another way. */
  static List<String> objections(Session session, Problem written) {
    List<String> found = new ArrayList<>();
    for (Path file : Folders.filesUnder(written.folder())) {
      String name = FileNames.slashed(written.folder().relativize(file));
      if (!Stream.of(name.split("/")).allMatch(IcpcNames::isAllowed)) {
        found.add(name + " has a name that the format forbids");
      } else if (name.matches("output_validators/[^/]+/.+/.*")) {
        found.add(name + " lies in a subfolder, which DOMjudge would flatten");
      }
    }
    for (JurySolution listed : written.allSolutions()) {
      ProgramFiles program =
          new ProgramFiles(
              session,
              Source.ofSolution(written, Solution.of(written, listed)),
              /* withAdded= */ true);
      String start = startOf(program.sources());
      boolean same =
          program.language.family().startsAtClass()
              ? program.build().entryPoint().equals(FileNames.stem(Path.of(start)))
              : !program.language.usesMain()
                  || program.entry().orElse(start).equals(start)
                  || start.isEmpty();
      if (!same) {
        found.add(
            Solution.of(written, listed).label()
                + " would be started at "
                + start
                + "; call its first file, and no other, main");
      }
    }
    return found;
  }
}
