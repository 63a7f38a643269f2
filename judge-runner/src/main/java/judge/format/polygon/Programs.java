package judge.format.polygon;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Languages;
import judge.format.FolderEntries;
import judge.format.KnownWords;
import judge.format.Remarks;
import judge.model.problem.BuildOptions;
import judge.model.problem.BuildOverrides;
import judge.model.problem.CaseRules;
import judge.model.problem.SourceRules;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;

/**
 * A package's checker, interactor, validators and generators, and how all its sources are built.
 */
final class Programs {
  private static final Pattern CPP_STANDARD = Pattern.compile("(?:\\+\\+|ms20)(11|14|17|20|23|26)");

  // A command is no shell's: only double quotes around a whole argument are special.
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"(?!\\S)|\\S+");

  private final XmlElement root;
  private final Languages languages;
  private @Nullable Boolean checkerReadsGroup;
  private final boolean checkerReplaced;
  private final Remarks remarks;
  private final Map<String, XmlElement> executables = new HashMap<>();

  Programs(XmlElement root, Languages languages, boolean checkerReplaced, Remarks remarks) {
    this.languages = languages;
    this.root = root;
    this.checkerReplaced = checkerReplaced;
    this.remarks = remarks;
    for (XmlElement source : root.all("files", "executables", "executable", "source")) {
      executables.put(FileNames.base(source.path()), source);
      executables.putIfAbsent(FileNames.stem(source.path()), source);
    }
  }

  Tools tools() {
    Optional<XmlElement> checker = root.first("assets", "checker");
    Optional<XmlElement> interactor = root.first("assets", "interactor");
    if (checker.isEmpty() && interactor.isEmpty() && !checkerReplaced) {
      remarks.warn(root.file(), "names no checker, so outputs are compared token by token");
    }
    List<Tools.Helper> validators = new ArrayList<>();
    for (XmlElement validator : validators(root)) {
      Path source = validator.required("source").path();
      if (Files.isRegularFile(source)) {
        validators.add(new Tools.Helper(source, Tools.Protocol.TESTLIB));
      } else {
        remarks.skip("validator " + FileNames.base(source), "it is not in the package");
      }
    }
    if (validators(root).isEmpty()) {
      remarks.skip("inputs", "the package has no validator");
    }
    return Tools.NONE
        .withCheckers(checker.flatMap(this::judge).stream().toList())
        .withInteractor(interactor.flatMap(this::judge).orElse(null))
        .withValidators(validators)
        .withSolution(mainSolution().orElse(null));
  }

  /** Older packages have one validator, with no list around it. */
  static List<XmlElement> validators(XmlElement root) {
    return Stream.concat(
            root.all("assets", "validators", "validator").stream(),
            root.all("assets", "validator").stream())
        .toList();
  }

  private Optional<Tools.Helper> judge(XmlElement tool) {
    Optional<Path> source =
        Stream.concat(tool.all("source").stream(), tool.all("copy").stream())
            .map(XmlElement::path)
            .filter(Files::isRegularFile)
            .findFirst();
    if (!tool.attribute("type").matches("|testlib") && !checkerReplaced) {
      throw tool.error(
          "a "
              + tool.name()
              + " of the type '"
              + tool.attribute("type")
              + "' is not supported; only testlib is");
    } else if (source.isEmpty() && !checkerReplaced) {
      throw tool.error(
          "the "
              + tool.name()
              + " "
              + tool.required("source").attribute("path")
              + " is not in the package");
    }
    return source.map(found -> new Tools.Helper(found, Tools.Protocol.TESTLIB));
  }

  private Optional<Path> mainSolution() {
    return root.all("assets", "solutions", "solution").stream()
        .filter(solution -> solution.attribute("tag").equals("main"))
        .map(solution -> solution.required("source").path())
        .filter(Files::isRegularFile)
        .findFirst();
  }

  /**
   * A checker is told the testset and group as a validator is, unless its testlib.h is too old to
   * take them.
   */
  CaseRules withCheckerArguments(CaseRules rules, Tools tools) {
    if (checkerReadsGroup == null) {
      checkerReadsGroup =
          tools.checkers().stream()
              .map(Tools.Helper::source)
              .anyMatch(
                  checker ->
                      FolderEntries.head(checker).contains("testlib.h")
                          && Stream.of(
                                  checker.resolveSibling("testlib.h"),
                                  root.file().resolveSibling("files/testlib.h"))
                              .filter(Files::isRegularFile)
                              .limit(1)
                              .anyMatch(
                                  header ->
                                      TextFiles.start(header, 1 << 20)
                                          .contains("checker.setGroup")));
    }
    return checkerReadsGroup
        ? rules.withChecker(
            new CaseRules.Arguments(
                List.of(),
                Map.of(
                    FileNames.base(tools.checkers().get(0).source()), rules.validator().forAll())))
        : rules;
  }

  /** What a test's command runs, unless that generator is not in the package. */
  Optional<ToolCall> generator(XmlElement test) {
    List<String> words =
        WORD.matcher(test.attribute("cmd"))
            .results()
            .map(word -> word.group(1) == null ? word.group() : word.group(1))
            .toList();
    return words.stream()
        .findFirst()
        .map(name -> executables.get(name.replaceFirst("\\.exe$", "")))
        .map(XmlElement::path)
        .filter(Files::isRegularFile)
        .map(source -> new ToolCall(source, words.subList(1, words.size())));
  }

  SourceRules sourceRules() {
    List<XmlElement> resources = root.all("files", "resources", "file");
    List<Path> includeFolders =
        Stream.concat(
                resources.stream().map(XmlElement::path),
                Stream.of(root.file().resolveSibling("files/testlib.h")))
            .filter(Files::isRegularFile)
            .map(file -> requireNonNull(file.getParent()))
            .distinct()
            .toList();
    BuildOptions common = BuildOptions.DEFAULT.withSourcePath(includeFolders);
    Map<Path, BuildOptions> bySource = new HashMap<>();
    sources(root)
        .forEach(source -> bySource.put(source.path(), options(source.attribute("type"), common)));
    root.all("assets", "solutions", "solution", "source")
        .forEach(
            source ->
                bySource.put(
                    source.path(),
                    options(source.attribute("type"), common).with(BuildOptions.Mode.ALONE)));
    return SourceRules.NONE
        .withOwn(new SourceRules.OwnPrograms(List.of(), Map.of(), Map.of(), common, bySource))
        .withSolutions(graders(resources));
  }

  private static Stream<XmlElement> sources(XmlElement element) {
    return element.name().equals("source")
        ? Stream.of(element)
        : element.children().stream().flatMap(Programs::sources);
  }

  /** A type is like cpp.g++17, cpp.gcc13-64-winlibs-g++20, python.3 or python.pypy3-64. */
  private static BuildOptions options(String type, BuildOptions common) {
    if (type.startsWith("cpp.")) {
      Matcher standard = CPP_STANDARD.matcher(type);
      return common.withOverrides(
          "cpp",
          BuildOverrides.NONE.withStandard("gnu++" + (standard.find() ? standard.group(1) : "11")));
    } else if (type.startsWith("python.")) {
      return common.withLanguage(
          type.matches("python\\.(pypy)?2.*")
              ? "python2"
              : type.startsWith("python.pypy") ? "pypy" : "python");
    }
    return common;
  }

  /** Graders and their headers are the resources that are built with every solution. */
  private SourceRules.Solutions graders(List<XmlElement> resources) {
    Map<String, List<Path>> byLanguage = new TreeMap<>();
    List<Path> starting = new ArrayList<>();
    List<XmlElement> added = resources.stream().filter(Programs::isForSolutions).toList();
    for (XmlElement resource : added) {
      Path file = resource.path();
      if (!Files.isRegularFile(file)) {
        throw resource.error(
            resource.attribute("path")
                + ", which every solution is built with, is not in the package");
      }
      for (Language language : languagesOf(resource)) {
        byLanguage
            .computeIfAbsent(language.family().packageCode(language), any -> new ArrayList<>())
            .add(file);
        if (language.startsAtFile() && language.hasExtensionOf(file)) {
          starting.add(file);
        }
      }
    }
    if (!added.isEmpty() && byLanguage.isEmpty()) {
      throw added
          .get(0)
          .error(
              "a grader for '"
                  + added.get(0).attribute("for-types")
                  + "' is not supported: no such language is known");
    }
    return SourceRules.Solutions.ANY
        .withIncludes(byLanguage)
        .withGraders(starting)
        .withLanguages(List.copyOf(byLanguage.keySet()));
  }

  private static boolean isForSolutions(XmlElement resource) {
    List<XmlElement> assets = resource.all("assets", "asset");
    assets.forEach(
        asset -> new KnownWords("solution", "").check(asset.attribute("name"), asset::error));
    return assets.stream().anyMatch(asset -> asset.attribute("name").equals("solution"));
  }

  /**
   * Those that its types name, else its own, else for an untyped file those that are compiled with
   * others.
   */
  private List<Language> languagesOf(XmlElement resource) {
    String types = resource.attribute("for-types");
    if (types.matches("[a-z].*")) {
      return Stream.of(types.split("[;,] *"))
          .flatMap(type -> languages.named(type.replaceFirst("[^a-z].*", "")).stream())
          .toList();
    }
    return languages.isSource(resource.path())
        ? languages.byExtension(resource.path()).stream().toList()
        : languages.all().stream()
            .filter(language -> language.family().hasHeaders() || language.family().startsAtClass())
            .toList();
  }
}
