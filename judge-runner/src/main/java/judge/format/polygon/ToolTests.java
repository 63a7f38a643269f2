package judge.format.polygon;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import judge.format.KnownWords;
import judge.format.Remarks;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.ToolTest;
import judge.model.problem.Verdict;

/** Reads the tests that a package has for its own validators and checker. */
final class ToolTests {
  private static final Map<String, Verdict> CHECKER_VERDICTS =
      Map.of(
          "ok",
          Verdict.AC,
          "wrong-answer",
          Verdict.WA,
          "presentation-error",
          Verdict.PE,
          "crashed",
          Verdict.JE);

  private static final int MAX_DELETED = 200;

  private final Remarks remarks;
  private final List<ToolTest> tests = new ArrayList<>();

  private ToolTests(Remarks remarks) {
    this.remarks = remarks;
  }

  static List<ToolTest> read(XmlElement root, Remarks remarks) {
    ToolTests found = new ToolTests(remarks);
    Programs.validators(root)
        .forEach(validator -> validator.all("testset").forEach(found::ofValidator));
    root.all("assets", "checker", "testset").forEach(found::ofChecker);
    return found.tests;
  }

  private void ofValidator(XmlElement testset) {
    Iterator<Integer> numbers = numbers(testset);
    for (XmlElement test : testset.all("tests", "test")) {
      XmlElement inputs = testset.required("input-path-pattern");
      int number = numbers.next();
      String name = "validator-tests/" + inputs.number(number);
      String verdict = test.attribute("verdict");
      if (usable(name, test, Set.of("valid", "invalid"), List.of(inputs.numbered(number)))) {
        CaseRules rules = Tests.rules(test.attribute("testset"), test.attribute("group"));
        tests.add(
            new ToolTest.OfValidators(
                name, inputs.numbered(number), rules, verdict.equals("valid")));
      }
    }
  }

  private void ofChecker(XmlElement testset) {
    Iterator<Integer> numbers = numbers(testset);
    for (XmlElement test : testset.all("tests", "test")) {
      XmlElement inputs = testset.required("input-path-pattern");
      int number = numbers.next();
      String name = "checker-tests/" + inputs.number(number);
      Path input = inputs.numbered(number);
      Path output = testset.required("output-path-pattern").numbered(number);
      Path answer = testset.required("answer-path-pattern").numbered(number);
      String verdict = test.attribute("verdict");
      if (usable(name, test, CHECKER_VERDICTS.keySet(), List.of(input, output, answer))) {
        tests.add(
            new ToolTest.OfChecker(
                new Case(name, input, answer, "", PolygonPackage.RULES),
                output,
                Set.of(requireNonNull(CHECKER_VERDICTS.get(verdict))),
                /* needsValidInput= */ false));
      }
    }
  }

  /** A test keeps its number when others are deleted, and the list says only their order. */
  private static Iterator<Integer> numbers(XmlElement testset) {
    int count = testset.all("tests", "test").size();
    List<Integer> stored =
        IntStream.rangeClosed(1, count == 0 ? 0 : count + MAX_DELETED)
            .filter(number -> Files.exists(testset.required("input-path-pattern").numbered(number)))
            .boxed()
            .toList();
    return stored.size() == count ? stored.iterator() : IntStream.rangeClosed(1, count).iterator();
  }

  private boolean usable(String name, XmlElement test, Set<String> known, List<Path> files) {
    String verdict = test.attribute("verdict");
    new KnownWords(known).check(verdict, test::error);
    if (!known.contains(verdict)) {
      remarks.skip(name, "the verdict '" + verdict + "' is not known");
    } else if (!files.stream().allMatch(Files::isRegularFile)) {
      remarks.skip(name, "its files are not in the package");
    } else {
      return true;
    }
    return false;
  }
}
