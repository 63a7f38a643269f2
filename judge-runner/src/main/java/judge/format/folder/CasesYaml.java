package judge.format.folder;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import judge.format.FolderScan;
import judge.format.Formats;
import judge.format.LoadOption;
import judge.format.ProblemFormat;
import judge.format.Remarks;
import judge.format.companion.CphTests;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.Confinement;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.JudgingRules.Rule;
import judge.model.problem.JurySolution;
import judge.model.problem.LimitTable;
import judge.model.problem.Limits;
import judge.model.problem.NamedFiles;
import judge.model.problem.Problem;
import judge.model.problem.ProblemBuilder;
import judge.model.problem.SourceRules;
import judge.model.problem.Subtask;
import judge.model.problem.TestItem;
import judge.model.problem.Tools;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Reads a folder by its cases.yaml. A plain folder is one whose index is empty. */
public final class CasesYaml {
  public static final String NAME = "cases.yaml";
  private static final List<String> LIMITS =
      List.of("time", "memory", "output", "stack", "compile");

  private CasesYaml() {}

  /** The folder's index, also when saved as cases.yml or in another letter case. */
  public static @Nullable Path in(Path folder) {
    return in(folder, "");
  }

  /** The same, for one whose name has a source's before it. */
  static @Nullable Path in(Path folder, String prefix) {
    Path found = null;
    String yaml = prefix + NAME;
    String yml = prefix + "cases.yml";
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      if (name.equalsIgnoreCase(yaml) || name.equalsIgnoreCase(yml)) {
        if (found != null) {
          throw new BadInputException(
              found, "and " + name + " are both an index of this folder; remove one");
        }
        found = folder.resolve(name);
      }
    }
    return found;
  }

  /** The problem in a folder, which may have no cases yet. */
  static Problem load(ProblemFormat.Source source) {
    Path folder = source.folder();
    Path file = in(folder);
    YamlNode shared = read(file, folder);
    FolderScan scan = scan(folder, file);
    CaseFiles files = new CaseFiles(folder, scan, otherCases(shared), source.table());
    OwnFiles own = new OwnFiles(source, file == null ? null : shared, files.names());
    own.refuseMisnamedIndex();
    YamlNode ownIndex = read(own.index(), folder);
    Optional<CphTests> cph = own.cph().map(CphTests::read);
    YamlNode index =
        Stream.of(
                cph.filter(any -> own.takesSettingsFromCph())
                    .map(CphTests::settings)
                    .orElse(YamlNode.absent(folder)),
                shared,
                own.keys(),
                ownIndex)
            .reduce((under, above) -> above.over(under, "limits", "languages", "submit"))
            .orElseThrow();
    if (otherCases(index) != otherCases(shared)) {
      files = new CaseFiles(folder, scan, otherCases(index), source.table());
    }
    List<YamlNode> listed =
        Stream.of(shared, ownIndex).flatMap(one -> one.get("cases").items().stream()).toList();
    Problem read = problem(source, index, listed, files);
    Problem problem =
        cph.filter(any -> !index.has("checker") && !source.has(LoadOption.CHECKER_REPLACED))
            .flatMap(CphTests::customChecker)
            .map(checker -> read.withTools(read.tools().withCheckers(List.of(checker))))
            .orElse(read);
    return withOwnCases(
            problem,
            own,
            cph.map(tests -> tests.cases(source.scratch().get(), problem.caseRules()))
                .orElse(List.of()))
        .withSettingsFile(own.index() == null ? file : own.index())
        .withCaseStore(new FolderCaseStore(own, own.isOneOfRound()));
  }

  private static YamlNode read(@Nullable Path file, Path folder) {
    YamlNode index = file == null ? YamlNode.absent(folder.resolve(NAME)) : Yaml.read(file);
    requireKnownKeys(index);
    return index;
  }

  private static Problem withOwnCases(Problem folder, OwnFiles own, List<Case> fromCph) {
    List<TestItem> cases = new ArrayList<>(fromCph);
    folder.cases().stream().filter(one -> !own.isForeign(one.name())).forEach(cases::add);
    return folder
        .withRoot(folder.root().withParts(cases))
        .withLeftOut(
            folder.leftOut().stream().filter(test -> !own.isForeign(test.name())).toList());
  }

  private static Problem problem(
      ProblemFormat.Source source, YamlNode index, List<YamlNode> listed, CaseFiles files) {
    Path folder = source.folder();
    Comparison comparison = comparison(index).withIgnoreCase(index.get("ignore-case").flag(false));
    LimitTable limits = limits(index, source.languages());
    Tools tools = ToolKeys.read(index);
    JudgingRules rules = rules(index);
    Spec spec =
        Optional.ofNullable(ToolKeys.spec(index.get("spec"))).orElseGet(() -> Spec.in(folder));
    if (rules.passes() > 1
        && Stream.concat(tools.checkers().stream(), Stream.ofNullable(tools.interactor()))
            .noneMatch(tool -> tool.protocol() == Tools.Protocol.ICPC)) {
      throw index
          .get("passes")
          .error(
              "passes needs a checker or an interactor with 'protocol: icpc', which writes nextpass.in");
    }

    Map<String, String> submit = new HashMap<>();
    for (YamlNode judge : index.get("submit").entries()) {
      submit.put(judge.key().toLowerCase(Locale.ROOT), judge.text());
    }

    CaseList list = new CaseList(files, comparison, tools, rules, spec, index.get("subtasks"));
    List<Case> cases = list.read(listed);
    if (files.namedBySite()) {
      requireOneProblem(source, cases);
    }
    List<Subtask> subtasks = ScoringKeys.subtasks(index.get("subtasks"), cases, list.subtaskOf);
    List<JurySolution> solutions =
        index.get("solutions").items().stream()
            .map(entry -> ScoringKeys.solution(entry, subtasks))
            .toList();
    Remarks remarks = new Remarks();
    if (tools.interactor() != null
        && tools.interactor().protocol() == Tools.Protocol.ICPC
        && !tools.checkers().isEmpty()) {
      remarks.fail(
          "checker", "it is never run, since an interactor in the icpc protocol decides alone");
    }
    List<Path> named =
        Stream.of(
                solutions.stream().map(JurySolution::source),
                Stream.ofNullable(tools.solution()),
                Stream.ofNullable(tools.reference()),
                index.get("grader").each().stream().map(YamlNode::path))
            .flatMap(paths -> paths)
            .toList();
    solutions.stream()
        .map(one -> one.source().resolveSibling(""))
        .distinct()
        .filter(
            parent -> !parent.equals(folder) && FileNames.base(parent).matches("(?i)sol(ution)?s?"))
        .forEach(parent -> remarks.skipUnlisted(parent, named, source.table(), NAME));
    ProblemBuilder problem =
        remarks
            .addTo(Problem.builder(source.location(), folder))
            .confinement(
                index.get("sandbox").flag(false)
                    ? new Confinement(Folders.real(folder), Folders.real(folder), Set.of())
                    : null)
            .root(new CaseGroup("", List.copyOf(cases), Grading.PLAIN))
            .caseRules(CaseRules.of(/* raw= */ false, comparison))
            .limits(limits)
            .tools(tools)
            .solutions(solutions)
            .submit(submit)
            .judging(rules)
            .as(index.get("as").optional(judge -> judge.strip().toLowerCase(Locale.ROOT)))
            .namedFiles(namedFiles(index.get("files")))
            .spec(spec)
            .statement(index.get("statement").present() ? index.get("statement").path() : null)
            .sources(
                SourceRules.NONE.withSolutions(
                    SourceRules.Solutions.ANY.withGraders(
                        index.get("grader").each().stream().map(YamlNode::path).toList())))
            .leftOut(files.leftOut(cases));
    return (index.get("title").present() ? problem.title(index.get("title").text()) : problem)
        .build()
        .scoredBy(subtasks);
  }

  /**
   * With a cases.yaml, the problems in subfolders are left out. Without one, nothing says which is
   * meant.
   */
  private static FolderScan scan(Path folder, @Nullable Path index) {
    FolderScan scan =
        new FolderScan(
            folder,
            inner -> Formats.isProblem(inner) && (index == null || !Formats.isUnsupported(inner)));
    if (index == null && !scan.problems().isEmpty()) {
      throw new BadInputException(
          folder,
          "holds both loose cases and problems ("
              + FileNames.some(folder, scan.problems())
              + "); name the problems, or put an empty cases.yaml here to judge the loose cases alone");
    }
    return scan;
  }

  /** Sites hand out a whole round as A/in, B/in and so on, or as TASK/TASK.in.1 for each task. */
  private static void requireOneProblem(ProblemFormat.Source source, List<Case> cases) {
    Set<String> folders = new TreeSet<>();
    for (Case one : cases) {
      String[] parts = one.name().split("/");
      boolean ofProblem =
          parts.length > 1
              && (parts[0].matches("[A-Za-z]\\d?|Ex")
                  || parts[parts.length - 1].startsWith(parts[0] + "."));
      folders.add(ofProblem ? parts[0] : "");
    }
    if (folders.size() > 1
        && !folders.contains("")
        && in(source.folder()) == null
        && !source.has(LoadOption.CASES_CHOSEN)) {
      throw new BadInputException(
          source.folder(),
          "seems to hold the tests of several problems ("
              + FileNames.some(folders)
              + "); name one folder, or choose with --case '"
              + folders.iterator().next()
              + "/*'");
    }
  }

  private static CaseFiles.OtherCases otherCases(YamlNode index) {
    if (index.get("cases").items().stream()
        .anyMatch(entry -> entry.isMapping() && entry.get("input").present())) {
      return CaseFiles.OtherCases.LISTED;
    }
    return index.get("interactor").present()
            || index.get("manager").present()
            || index.get("interactive").flag(false)
        ? CaseFiles.OtherCases.INPUTS_ALONE
        : CaseFiles.OtherCases.NONE;
  }

  private static JudgingRules rules(YamlNode index) {
    JudgingRules rules =
        index.get("interactive").flag(false)
            ? JudgingRules.PLAIN.with(Rule.INTERACTIVE)
            : JudgingRules.PLAIN;
    YamlNode passes = index.get("passes");
    if (passes.present()) {
      if (!passes.text().matches("[1-9]\\d?")) {
        throw passes.error("passes must be a whole number from 1 to 99");
      }
      rules = rules.withPasses(Integer.parseInt(passes.text()));
    }
    return ToolKeys.isNone(index.get("checker"))
        ? rules.with(Rule.INTERACTOR_DECIDES_ALONE)
        : rules;
  }

  private static NamedFiles namedFiles(YamlNode files) {
    files.allow("input", "output");
    return new NamedFiles(
        files.get("input").optional(name -> new NamedFiles(name, null).input()),
        files.get("output").optional(name -> new NamedFiles(null, name).output()));
  }

  private static Comparison comparison(YamlNode index) {
    Comparison.Mode mode =
        index.get("compare").present()
            ? index.get("compare").choice(Comparison.Mode.class)
            : Comparison.Mode.LINES;
    YamlNode tolerance = index.get("tolerance");
    return tolerance.present()
        ? tolerance.parse(text -> Comparison.of(mode, Comparison.parseTolerance(text)))
        : Comparison.of(mode, null);
  }

  private static LimitTable limits(YamlNode index, Collection<String> languages) {
    List<String> keys = new ArrayList<>(LIMITS);
    keys.add("tools");
    YamlNode written = index.get("limits").allow(keys);
    Limits general = Limits.DEFAULT.with(changes(written));
    Map<String, Limits> byLanguage = new HashMap<>();
    for (YamlNode language : index.get("languages").allow(languages).entries()) {
      byLanguage.put(
          language.key().toLowerCase(Locale.ROOT), general.with(changes(language.allow(LIMITS))));
    }
    return new LimitTable(
        general,
        Map.copyOf(byLanguage),
        Limits.FOR_TOOLS.with(changes(written.get("tools").allow(LIMITS))));
  }

  private static Limits.Changes changes(YamlNode limits) {
    Function<String, Duration> time = Units::parseTime;
    Function<String, Long> size = Units::parseSize;
    return new Limits.Changes(
        limits.get("time").optional(time),
        limits.get("memory").optional(size),
        limits.get("output").optional(size),
        limits.get("stack").optional(size),
        limits.get("compile").optional(time));
  }

  private static void requireKnownKeys(YamlNode index) {
    if (!index.get("version").text("1").equals("1")) {
      throw index
          .get("version")
          .error(
              "this judge reads version 1 of the index, not '" + index.get("version").text() + "'");
    }
    index.allow(
        "version",
        "title",
        "solution",
        "limits",
        "languages",
        "as",
        "files",
        "interactive",
        "passes",
        "compare",
        "ignore-case",
        "tolerance",
        "checker",
        "interactor",
        "validator",
        "generator",
        "reference",
        "spec",
        "statement",
        "grader",
        "manager",
        "subtasks",
        "submit",
        "sandbox",
        "solutions",
        "cases");
  }
}
