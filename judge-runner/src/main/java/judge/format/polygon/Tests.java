package judge.format.polygon;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.format.Remarks;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.NamedFiles;
import judge.model.problem.Recipe;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/** Reads a testset's tests. What the package does not store is left to be generated. */
final class Tests {
  /** A case and its group, whose name is empty if it has none. */
  record Test(Case testCase, String group, String command) {}

  private final XmlElement testset;
  private final Programs programs;
  private final Tools tools;
  private final Remarks remarks;

  Tests(XmlElement testset, Programs programs, Tools tools, Remarks remarks) {
    this.testset = testset;
    this.programs = programs;
    this.tools = tools;
    this.remarks = remarks;
  }

  /**
   * @param casesChosen whether a test that can be neither found nor made is left out, not refused
   */
  List<Test> read(boolean casesChosen) {
    return read(casesChosen, test -> true);
  }

  /**
   * Its tests that the main testset lacks. Pretests are usually a selection from that. They are
   * left out where limits or points keep them from simply being added.
   */
  List<Test> notAmong(XmlElement main, List<Test> judged) {
    String name = testset.attribute("name");
    Set<String> commands =
        judged.stream()
            .map(Test::command)
            .filter(command -> !command.isEmpty())
            .collect(Collectors.toSet());
    if (listed(testset).isEmpty()) {
      return List.of();
    }
    Set<String> inputs =
        judged.stream()
            .filter(test -> !test.testCase.hasGenerator())
            .map(test -> FileStates.checksum(test.testCase.input()))
            .collect(Collectors.toSet());
    List<Test> own =
        read(/* casesChosen= */ true, test -> !commands.contains(test.attribute("cmd"))).stream()
            .filter(
                test ->
                    test.testCase.hasGenerator()
                        || !inputs.contains(FileStates.checksum(test.testCase.input())))
            .toList();
    boolean sameLimits =
        Stream.of("time-limit", "memory-limit")
            .allMatch(
                limit ->
                    testset
                        .first(limit)
                        .map(XmlElement::text)
                        .orElse(main.required(limit).text())
                        .equals(main.required(limit).text()));
    if (!own.isEmpty()
        && (!sameLimits || judged.stream().anyMatch(test -> test.testCase.points() != null))) {
      remarks.leaveOut(
          name,
          testset.file(),
          "the testset '"
              + name
              + "' has tests of its own, whose limits or points do not fit those of 'tests'");
      return List.of();
    }
    return own.stream()
        .map(
            test ->
                new Test(
                    test.testCase.withName(name + "/" + test.testCase.name()).withPoints(null),
                    "",
                    test.command))
        .toList();
  }

  private List<Test> read(boolean casesChosen, Predicate<XmlElement> wanted) {
    List<XmlElement> listed = listed(testset);
    XmlElement inputs = testset.required("input-path-pattern");
    Optional<XmlElement> answers = testset.first("answer-path-pattern");
    List<Test> tests = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (int number = 1; number <= listed.size(); number++) {
      XmlElement test = listed.get(number - 1);
      if (!wanted.test(test)) {
        continue;
      }
      Path input = inputs.numbered(number);
      Path answer = answers.isPresent() ? stored(answers.get().numbered(number)) : null;
      CaseRules rules =
          programs.withCheckerArguments(
              rules(testset.attribute("name"), test.attribute("group")), tools);
      String note =
          SafeText.clip(
              test.attribute(test.attribute("description").isEmpty() ? "cmd" : "description"), 300);
      Optional<ToolCall> generator =
          stored(input) == null ? programs.generator(test) : Optional.empty();
      if (stored(input) == null && generator.isEmpty()) {
        missing.add(
            test.attribute("cmd").isEmpty()
                ? inputs.text().replaceFirst("%\\d*d", inputs.number(number))
                : "the generator of '" + SafeText.clip(test.attribute("cmd"), 60) + "'");
        remarks.leaveOut(
            (testset.attribute("name").equals("tests") ? "" : testset.attribute("name") + "/")
                + inputs.number(number),
            testset.file(),
            "lists what is not in the package: " + missing.get(missing.size() - 1));
        continue;
      } else if (answer == null && tools.solution() == null && tools.interactor() == null) {
        throw test.error(
            "test " + number + " has no answer, and the package has no main solution to make one");
      }
      Case one = new Case(inputs.number(number), input, answer, note, rules);
      if (generator.isPresent()) {
        // A stored answer fits only if the generator prints here what it printed on Polygon.
        one =
            Case.generated(one.name(), recipe(test, generator.get()), note, rules)
                .withAnswer(tools.solution() == null ? answer : null);
      } else if (answer == null && tools.solution() != null) {
        one = one.withRecipe(Recipe.STORED_INPUT);
      }
      tests.add(
          new Test(
              one.withSample(test.flag("sample")).withPoints(points(test)),
              test.attribute("group"),
              test.attribute("cmd")));
    }
    String cause = "lists what is not in the package: " + FileNames.some(missing);
    if (!missing.isEmpty() && !casesChosen) {
      throw testset.error(cause + ". Choose among the other tests with --case");
    } else if (!missing.isEmpty()) {
      remarks.warn(testset.file(), cause);
    }
    return tests;
  }

  /** Older packages give only the number of tests, and store them all. */
  private static List<XmlElement> listed(XmlElement testset) {
    List<XmlElement> listed = testset.all("tests", "test");
    XmlElement count = testset.first("test-count").orElse(null);
    if (count == null || count.text().equals(String.valueOf(listed.size()))) {
      return listed;
    } else if (!listed.isEmpty()) {
      throw count.error(
          "<test-count> is "
              + SafeText.clip(count.text(), 20)
              + ", but "
              + listed.size()
              + " tests are listed");
    }
    return Collections.nCopies((int) count.positive(100_000), count);
  }

  private static Recipe recipe(XmlElement test, ToolCall generator) {
    String file = test.attribute("from-file");
    return Recipe.of(generator)
        .withGeneratedFile(
            file.isEmpty() ? null : test.checked(() -> new NamedFiles(file, null)).input());
  }

  private static @Nullable Path stored(Path file) {
    FolderEntries.requireTarget(file);
    if (Files.notExists(file)) {
      return null;
    } else if (!Files.isRegularFile(file)) {
      throw new BadInputException(file, "is not a plain file, or cannot be read");
    }
    TextFiles.inspect(file);
    return file;
  }

  /** The points of a test or a group; null if it has none. */
  static @Nullable Double points(XmlElement element) {
    String points = element.attribute("points");
    if (!points.matches("|\\d{1,12}(\\.\\d{1,20})?([eE]-?\\d{1,2})?")) {
      throw element.error("points=\"" + SafeText.clip(points, 60) + "\" is not a number");
    }
    return points.isEmpty() ? null : Double.valueOf(points);
  }

  /** A testlib validator is told a test's testset and group, whose constraints may differ. */
  static CaseRules rules(String testset, String group) {
    List<String> words =
        new ArrayList<>(testset.isEmpty() ? List.of() : List.of("--testset", testset));
    words.addAll(group.isEmpty() ? List.of() : List.of("--group", group));
    return PolygonPackage.RULES.withValidator(new CaseRules.Arguments(words, Map.of()));
  }

  /** Testlib seeds a generator from all its arguments, so one more gives another such input. */
  List<ToolCall> generatorCalls() {
    return testset.all("tests", "test").stream()
        .filter(test -> test.attribute("from-file").isEmpty())
        .flatMap(test -> programs.generator(test).stream())
        .distinct()
        .map(
            call ->
                new ToolCall(
                    call.source(),
                    Stream.concat(call.arguments().stream(), Stream.of("{seed}")).toList()))
        .toList();
  }
}
