package judge.format.polygon;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    int number = 0;
    for (XmlElement test : testset.all("tests", "test")) {
      XmlElement inputs = testset.required("input-path-pattern");
      String name = "validator-tests/" + inputs.number(++number);
      String verdict = test.attribute("verdict");
      if (usable(name, verdict, Set.of("valid", "invalid"), List.of(inputs.numbered(number)))) {
        CaseRules rules = Tests.rules(test.attribute("testset"), test.attribute("group"));
        tests.add(
            new ToolTest.OfValidators(
                name, inputs.numbered(number), rules, verdict.equals("valid")));
      }
    }
  }

  private void ofChecker(XmlElement testset) {
    int number = 0;
    for (XmlElement test : testset.all("tests", "test")) {
      XmlElement inputs = testset.required("input-path-pattern");
      String name = "checker-tests/" + inputs.number(++number);
      Path input = inputs.numbered(number);
      Path output = testset.required("output-path-pattern").numbered(number);
      Path answer = testset.required("answer-path-pattern").numbered(number);
      String verdict = test.attribute("verdict");
      if (usable(name, verdict, CHECKER_VERDICTS.keySet(), List.of(input, output, answer))) {
        tests.add(
            new ToolTest.OfChecker(
                new Case(name, input, answer, "", PolygonPackage.RULES),
                output,
                Set.of(requireNonNull(CHECKER_VERDICTS.get(verdict))),
                /* needsValidInput= */ false));
      }
    }
  }

  private boolean usable(String name, String verdict, Set<String> known, List<Path> files) {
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
