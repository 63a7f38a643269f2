package judge.format.companion;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Scratch;
import judge.support.files.TextFiles;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.Units;

/**
 * The tests and limits that the cph extension keeps for a source, in a file .cph/.NAME_HASH.prob
 * beside it.
 */
public record CphTests(Path file, CompanionProblem problem) {
  private static final String PREFIX = "cph-";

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

  public static CphTests read(Path file) {
    byte[] json = TextFiles.bytes(file, 64 * Units.MIB);
    try {
      return new CphTests(file, CompanionProblem.parse(json));
    } catch (BadInputException e) {
      throw new BadInputException(file, String.valueOf(e.getMessage()).replace("the body", "it"));
    }
  }

  /** The limits and the site's comparison, as the keys of cases.yaml. */
  public YamlNode settings() {
    return Yaml.parse(file, String.join("\n", new ImportedSettings(problem).lines()));
  }

  /**
   * Writes the tests into a folder. One whose expected output is blank gets no answer, and one that
   * is blank altogether is a box that the user has yet to fill in.
   */
  public List<Case> cases(Path folder, CaseRules rules) {
    List<Case> cases = new ArrayList<>();
    for (int i = 0; i < problem.samples().size() && !problem.interactive(); i++) {
      CompanionProblem.Sample sample = problem.samples().get(i);
      String name = PREFIX + (i + 1);
      Path input = folder.resolve(name + ".in");
      Path answer = sample.output().isBlank() ? null : folder.resolve(name + ".ans");
      if (answer != null) {
        AtomicFile.write(answer, sample.output());
      }
      if (answer != null || !sample.input().isBlank()) {
        AtomicFile.write(input, sample.input());
        cases.add(new Case(name, input, answer, "", rules));
      }
    }
    return cases;
  }

  /** What cph calls the case, if it is one of its tests. */
  public static Optional<String> title(Case testCase) {
    return Optional.of(testCase.name())
        .filter(name -> name.startsWith(PREFIX) && Scratch.holds(testCase.input()))
        .map(name -> "test " + name.substring(PREFIX.length()) + " in cph");
  }
}
