package judge.format.companion;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/**
 * The tests and limits that the cph extension keeps for a source, in a file .cph/.NAME_HASH.prob
 * beside it.
 */
public final class CphTests {
  private CphTests() {}

  /** The hash is of where the source once lay, so of several files the newest counts. */
  public static Optional<Path> fileFor(Path source) {
    Path folder = source.toAbsolutePath().resolveSibling(".cph");
    return (Files.isDirectory(folder) ? Folders.list(folder) : List.<Path>of())
        .stream()
            .filter(
                file ->
                    FileNames.base(file)
                        .matches(Pattern.quote("." + FileNames.base(source) + "_") + "\\w+\\.prob"))
            .max(Comparator.comparingLong(file -> file.toFile().lastModified()));
  }

  /**
   * Writes them as a problem's folder. A test whose expected output was left empty gets no answer.
   */
  public static void unpack(Path file, Path folder) {
    CompanionProblem problem;
    byte[] json = TextFiles.bytes(file, 64 * Units.MIB);
    try {
      problem = CompanionProblem.parse(json);
    } catch (BadInputException e) {
      throw new BadInputException(file, String.valueOf(e.getMessage()).replace("the body", "it"));
    }
    AtomicFile.write(
        folder.resolve("cases.yaml"),
        String.join("\n", new ImportedSettings(problem).lines()) + "\n");
    for (int i = 0; i < problem.samples().size() && !problem.interactive(); i++) {
      CompanionProblem.Sample sample = problem.samples().get(i);
      AtomicFile.write(folder.resolve("cph-" + (i + 1) + ".in"), sample.input());
      if (!sample.output().isBlank()) {
        AtomicFile.write(folder.resolve("cph-" + (i + 1) + ".ans"), sample.output());
      }
    }
  }
}
