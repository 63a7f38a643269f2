package judge.format.polygon;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import judge.format.GeneratingLimits;
import judge.format.LoadOption;
import judge.format.ProblemFormat;
import judge.format.Remarks;
import judge.format.ZipArchive;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.JudgingRules;
import judge.model.problem.JudgingRules.Objective;
import judge.model.problem.JudgingRules.Rule;
import judge.model.problem.NamedFiles;
import judge.model.problem.Problem;
import judge.model.problem.ProblemBuilder;
import judge.model.problem.Tools;
import judge.support.files.FileNames;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Loads a package by its problem.xml. */
final class PolygonPackage {
  static final CaseRules RULES =
      CaseRules.of(/* raw= */ false, Comparison.of(Comparison.Mode.TOKENS, null));
  private static final Set<String> ASSETS =
      Set.of("checker", "interactor", "validators", "validator", "solutions");

  private final ProblemFormat.Source source;
  private final XmlElement root;
  private final XmlElement judging;
  private final Remarks remarks = new Remarks();

  PolygonPackage(ProblemFormat.Source source, Path descriptor) {
    this.source = source;
    root = XmlElement.read(descriptor);
    new XmlNames().check(root);
    judging = root.required("judging");
  }

  Problem problem() {
    refuseWhatIsNotSupported();
    XmlElement testset = testset();
    Programs programs =
        new Programs(root, source.table(), source.has(LoadOption.CHECKER_REPLACED), remarks);
    Tools tools = programs.tools();
    Tests tests = new Tests(testset, programs, tools, remarks);
    List<Tests.Test> listed = new ArrayList<>(tests.read(source.has(LoadOption.CASES_CHOSEN)));
    judging.all("testset").stream()
        .filter(other -> other != testset)
        .forEach(
            other ->
                listed.addAll(
                    new Tests(other, programs, tools, remarks).notAmong(testset, listed)));
    boolean percent = judging.flag("treat-points-from-checker-as-percent");
    Groups groups = new Groups(testset, listed, percent);
    remarks.skipUnlisted(
        source.folder().resolve("solutions"),
        root.all("assets", "solutions", "solution", "source").stream()
            .map(XmlElement::path)
            .toList(),
        source.table(),
        "problem.xml");
    ProblemBuilder problem = Problem.builder(source.location(), source.folder());
    String shortName = root.attribute("short-name");
    // A zip is named NAME-REVISION$linux.zip.
    if (ZipArchive.isOne(source.location())
        && FileNames.stem(source.location()).matches(Pattern.quote(shortName) + "-\\d+.*")) {
      problem.name(shortName).title(shortName);
    }
    title().ifPresent(problem::title);
    problem
        .root(groups.tree())
        .caseRules(RULES)
        .limits(
            GeneratingLimits.of(
                Duration.ofMillis(
                    testset.required("time-limit").positive(Duration.ofDays(1).toMillis())),
                testset.required("memory-limit").positive(1024 * Units.GIB)))
        .namedFiles(judging.checked(() -> new NamedFiles(namedFile("input"), namedFile("output"))))
        .tools(tools.withCaseGenerators(tests.generatorCalls()))
        .solutions(new TaggedSolutions(listed, percent, remarks).read(root))
        .toolTests(ToolTests.read(root, remarks))
        .judging(rules(groups.scored(), percent))
        .sources(programs.sourceRules())
        .statement(
            root.all("statements", "statement").stream()
                .filter(
                    one ->
                        one.attribute("type").equals("application/pdf")
                            && Files.isRegularFile(one.path()))
                .min(Comparator.comparing(one -> !one.attribute("language").equals("english")))
                .map(XmlElement::path)
                .orElse(null));
    return remarks.addTo(problem).build();
  }

  private void refuseWhatIsNotSupported() {
    if (!judging.attribute("run-count").matches("1?")) {
      throw judging.error(
          "run-count=\""
              + SafeText.clip(judging.attribute("run-count"), 20)
              + "\" is not supported: a Polygon solution can only be run once on each test");
    }
    for (XmlElement assets : root.all("assets")) {
      for (XmlElement asset : assets.children()) {
        if (!ASSETS.contains(asset.name()) && !asset.children().isEmpty()) {
          throw asset.error("<" + asset.name() + "> is not supported");
        }
      }
    }
  }

  /** The one that judges use, and whose limits and groups count. */
  private XmlElement testset() {
    List<XmlElement> all = judging.all("testset");
    return all.stream()
        .filter(one -> all.size() == 1 || one.attribute("name").equals("tests"))
        .findFirst()
        .orElseThrow(
            () ->
                judging.error(
                    "there is no <testset name=\"tests\">; other testsets are not supported"));
  }

  private @Nullable String namedFile(String stream) {
    String name = judging.attribute(stream + "-file");
    return name.matches("|stdin|stdout") ? null : name;
  }

  private JudgingRules rules(boolean scored, boolean percent) {
    JudgingRules rules =
        new JudgingRules(
            scored ? Objective.MAXIMISE : Objective.PASS_FAIL,
            1,
            Set.of(Rule.JUDGE_ERROR_WINS, Rule.OPTIONAL_VALIDATORS, Rule.POINTS_ARE_CAPPED));
    if (percent) {
      rules = rules.with(Rule.CHECKER_POINTS_ARE_PERCENT);
    }
    if (root.first("assets", "interactor").isPresent()) {
      rules = rules.with(Rule.INTERACTIVE);
    }
    if (root.first("files", "resources", "file", "stages").isPresent()) {
      rules = rules.with(Rule.OWN_FILES_IN_WORKING_FOLDER);
    }
    return rules;
  }

  private Optional<String> title() {
    return root.all("names", "name").stream()
        .min(Comparator.comparing(name -> !name.attribute("language").equals("english")))
        .map(name -> name.attribute("value"))
        .filter(title -> !title.isEmpty());
  }
}
