package judge.format.librarychecker;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.format.GeneratingLimits;
import judge.format.KnownWords;
import judge.format.LoadOption;
import judge.format.ProblemFormat;
import judge.format.Remarks;
import judge.model.problem.BuildOptions;
import judge.model.problem.BuildOverrides;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.JudgingRules.Rule;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.ProblemBuilder;
import judge.model.problem.SourceRules;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.Units;

/** Loads a problem's folder as the repository's generate.py reads it. */
final class LibraryCheckerProblem {
  // info.toml states none. This is the limit of the site's judge.
  private static final long MEMORY = Units.GIB;
  private static final Map<String, Verdict> VERDICTS =
      Map.of("AC", Verdict.AC, "WA", Verdict.WA, "TLE", Verdict.TLE, "RE", Verdict.RTE);

  private final ProblemFormat.Source source;
  private final InfoToml info;
  private final Remarks remarks = new Remarks();

  LibraryCheckerProblem(ProblemFormat.Source source) {
    this.source = source;
    new KnownWords("hash.json", "").checkNames(source.folder());
    info = InfoToml.read(source.folder().resolve(LibraryCheckerFormat.FILE));
  }

  Problem problem() {
    Duration timeLimit = info.timeLimit();
    GeneratedTests tests = new GeneratedTests(info, remarks);
    CaseGroup root = new CaseGroup("", List.copyOf(tests.read()), Grading.PLAIN);
    ProblemBuilder problem = Problem.builder(source.location(), source.folder());
    if (info.root().path("title").isTextual()) {
      problem.title(info.root().path("title").asText());
    }
    problem
        .root(root)
        .caseRules(GeneratedTests.RULES)
        .limits(GeneratingLimits.of(timeLimit, MEMORY))
        .tools(tools().withCaseGenerators(tests.generatorCalls()))
        .solutions(solutions())
        .judging(JudgingRules.PLAIN.with(Rule.COARSE_EXPECTATIONS).with(Rule.JUDGE_ERROR_WINS))
        .sources(SourceRules.NONE.withOwn(ownPrograms()));
    return remarks.addTo(problem).build();
  }

  private Tools tools() {
    String checker = info.root().path("checker").asText("checker.cpp");
    Path verifier = info.path(info.root().path("verifier").asText("verifier.cpp"));
    Tools tools = Tools.NONE.withSolution(info.existing("sol/correct.cpp"));
    if (Files.exists(verifier)) {
      tools = tools.withValidators(List.of(new Tools.Helper(verifier, Tools.Protocol.TESTLIB)));
    } else {
      remarks.skip("inputs", "the problem has no " + FileNames.base(verifier));
    }
    return source.has(LoadOption.CHECKER_REPLACED) && !Files.exists(info.path(checker))
        ? tools
        : tools.withCheckers(
            List.of(new Tools.Helper(info.existing(checker), Tools.Protocol.TESTLIB)));
  }

  private List<JurySolution> solutions() {
    Map<Path, JurySolution> solutions = new LinkedHashMap<>();
    Path correct = info.path("sol/correct.cpp");
    solutions.put(correct, solution(correct, Verdict.AC, EnumSet.of(Verdict.AC)));
    for (JsonNode listed : info.named("solutions")) {
      String name = "sol/" + listed.path("name").asText();
      new KnownWords(VERDICTS.keySet()).check(listed.path("expect").asText("AC"), info::error);
      Verdict expected = VERDICTS.get(listed.path("expect").asText("AC"));
      if (!Files.isRegularFile(info.path(name))) {
        remarks.skipSolution(name, "there is no such file");
      } else if (expected == null) {
        remarks.skipSolution(name, "'expect' is not one of AC, WA, TLE and RE");
      } else {
        Set<Verdict> permitted = EnumSet.of(Verdict.AC, expected);
        VERDICTS.forEach(
            (word, verdict) -> {
              if (listed.path("allow_" + word.toLowerCase(Locale.ROOT)).asBoolean()) {
                permitted.add(verdict);
              }
            });
        solutions.put(info.path(name), solution(info.path(name), expected, permitted));
      }
    }
    remarks.skipUnlisted(
        info.path("sol"),
        Stream.concat(
                Stream.of(correct),
                info.named("solutions").stream()
                    .map(listed -> info.path("sol/" + listed.path("name").asText())))
            .toList(),
        source.table(),
        "info.toml");
    return List.copyOf(solutions.values());
  }

  /**
   * Every case must get a permitted verdict, and some case the expected failure if there is one.
   */
  private static JurySolution solution(Path source, Verdict expected, Set<Verdict> permitted) {
    Set<Verdict> required = expected == Verdict.AC ? permitted : EnumSet.of(expected);
    Set<Verdict> overall = EnumSet.copyOf(permitted);
    overall.removeIf(verdict -> verdict == Verdict.AC && expected != Verdict.AC);
    return new JurySolution(
        source,
        required.stream().map(Verdict::name).collect(Collectors.joining("/")),
        overall,
        JurySolution.Score.ANY,
        List.of(
            new JurySolution.Demand(
                null, permitted, required, List.of(), "", /* boundsTime= */ true)),
        null,
        /* boundsTime= */ permitted.size() == 1);
  }

  private SourceRules.OwnPrograms ownPrograms() {
    String params = info.paramsHeader();
    Path written = info.path("params.h");
    // The compiler finds a header beside the sources before the one that is made for it.
    if (Files.exists(written)
        && !definitions(FolderEntries.head(written)).equals(definitions(params))) {
      throw new BadInputException(
          written, "differs from [params] in info.toml; delete it, since it is made from those");
    }
    BuildOptions options =
        BuildOptions.DEFAULT
            .withSourcePath(commonFolder().stream().toList())
            .withOverrides("cpp", BuildOverrides.NONE.withStandard("c++17").withMacros(List.of()));
    Map<Path, BuildOptions> bySource = new HashMap<>();
    for (JsonNode listed : info.named("solutions")) {
      if (listed.path("function").asBoolean()) {
        bySource.put(
            info.path("sol/" + listed.path("name").asText()),
            options.withLinked(List.of(info.existing("grader/grader.cpp"))));
      }
    }
    return new SourceRules.OwnPrograms(
        List.of(), Map.of(), Map.of("params.h", params), options, bySource);
  }

  /** A header's lines, with each decimal number spelt in one way. */
  private static List<String> definitions(String header) {
    return Pattern.compile("(?m)(?<= )-?[\\d.]+([eE][-+]?\\d{1,3})?$")
        .matcher(header)
        .replaceAll(
            number ->
                number.group().matches("-?\\d+(\\.\\d+)?([eE].*)?")
                    ? Double.valueOf(number.group()).toString()
                    : "")
        .lines()
        .filter(line -> !line.isBlank())
        .toList();
  }

  /** The repository keeps testlib.h and random.h in common/, two folders above each problem. */
  private Optional<Path> commonFolder() {
    Optional<Path> found =
        Stream.of(source.folder(), source.location())
            .flatMap(
                start ->
                    Stream.of("common", "../common", "../../common")
                        .map(path -> start.resolve(path).normalize()))
            .filter(Files::isDirectory)
            .findFirst();
    if (found.isEmpty()
        && !Files.exists(info.path("testlib.h"))
        && FolderEntries.head(info.path("checker.cpp")).contains("testlib.h")) {
      remarks.warn(
          source.folder(),
          "has no folder common/ with testlib.h, in it or up to two folders above it; copy that from the repository");
    }
    return found;
  }
}
