package judge.format.companion;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Tools;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Scratch;
import judge.support.files.TextFiles;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
import judge.support.text.Units;

/**
 * The tests and limits that the cph extension keeps for a source, in a file .cph/.NAME_HASH.prob
 * beside it.
 *
 * @param checker the path of its custom checker, as the user typed it; empty for none
 */
public record CphTests(Path file, CompanionProblem problem, String checker) {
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
      CompanionProblem problem = CompanionProblem.parse(json);
      return new CphTests(
          file,
          problem,
          new ObjectMapper().readTree(json).path("customCheckerPath").asText("").strip());
    } catch (IOException e) {
      throw new BadInputException(file, "it is not JSON");
    } catch (BadInputException e) {
      throw new BadInputException(file, String.valueOf(e.getMessage()).replace("the body", "it"));
    }
  }

  /** The limits and the site's comparison, as the keys of cases.yaml. */
  public YamlNode settings() {
    return Yaml.parse(file, String.join("\n", new ImportedSettings(problem).lines()));
  }

  /**
   * Its checker. In a folder that was moved, that is the file of the same name beside the source.
   */
  public Optional<Tools.Helper> customChecker() {
    if (checker.isEmpty()) {
      return Optional.empty();
    }
    Path home = file.resolveSibling("..").normalize();
    Path source =
        Stream.of(
                new File(checker).isAbsolute()
                    ? new File(checker)
                    : new File(home.toFile(), checker),
                new File(home.toFile(), checker.replaceFirst(".*[/\\\\]", "")))
            .filter(File::isFile)
            .findFirst()
            .map(File::toPath)
            .orElseThrow(
                () ->
                    new BadInputException(
                        file,
                        "names the checker "
                            + SafeText.clip(checker, 200)
                            + ", which is not there; give --checker or --compare"));
    return Optional.of(new Tools.Helper(source, Tools.Protocol.CPH));
  }

  /**
   * Writes the tests into a folder. One whose expected output is blank gets no answer unless there
   * is a checker, and one that is blank altogether is a box that the user has yet to fill in.
   */
  public List<Case> cases(Path folder, CaseRules rules) {
    List<Case> cases = new ArrayList<>();
    for (int i = 0; i < problem.samples().size() && !problem.interactive(); i++) {
      CompanionProblem.Sample sample = problem.samples().get(i);
      String name = PREFIX + (i + 1);
      Path input = folder.resolve(name + ".in");
      Path answer =
          sample.output().isBlank() && (checker.isEmpty() || sample.input().isBlank())
              ? null
              : folder.resolve(name + ".ans");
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
