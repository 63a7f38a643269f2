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
import java.util.function.Function;
import judge.format.ProblemFormat;
import judge.model.problem.CaseGroup;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.Grading;
import judge.model.problem.JurySolution;
import judge.model.problem.LimitTable;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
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
    Path found = null;
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      if (name.equalsIgnoreCase(NAME) || name.equalsIgnoreCase("cases.yml")) {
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
    YamlNode index = file == null ? YamlNode.absent(folder.resolve(NAME)) : Yaml.read(file);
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
        "compare",
        "tolerance",
        "checker",
        "interactor",
        "validator",
        "generator",
        "submit",
        "solutions",
        "cases");
    Comparison comparison = comparison(index);
    LimitTable limits = limits(index, source.languages());
    Tools tools = tools(index);
    List<JurySolution> solutions = new ArrayList<>();
    for (YamlNode entry : index.get("solutions").items()) {
      entry.allow("source", "expect", "note");
      solutions.add(
          JurySolution.of(
              entry.get("source").path(),
              entry.get("expect").present()
                  ? entry.get("expect").choice(Verdict.class)
                  : Verdict.AC));
    }
    Map<String, String> submit = new HashMap<>();
    for (YamlNode judge : index.get("submit").entries()) {
      submit.put(judge.key().toLowerCase(Locale.ROOT), judge.text());
    }
    CaseGroup root =
        new CaseGroup(
            "",
            CaseList.read(
                new CaseFiles(folder, source.isProblem()),
                index.get("cases"),
                comparison,
                tools.interactor() != null),
            Grading.PLAIN);
    return Problem.builder(source.location(), folder)
        .title(index.get("title").text(FileNames.base(folder)))
        .settingsFile(file)
        .root(root)
        .caseRules(CaseRules.of(false, comparison))
        .limits(limits)
        .tools(tools)
        .solutions(solutions)
        .submit(submit)
        .caseStore(new FolderCaseStore())
        .build();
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

  private static Tools tools(YamlNode index) {
    YamlNode interactor = index.get("interactor");
    return new Tools(
        pathOrNull(index.get("solution")),
        helpers(index.get("checker")),
        interactor.present() ? helpers(interactor).get(0) : null,
        helpers(index.get("validator")),
        pathOrNull(index.get("generator")),
        null);
  }

  private static List<Tools.Helper> helpers(YamlNode node) {
    if (!node.isMapping()) {
      return node.present()
          ? List.of(new Tools.Helper(node.path(), Tools.Protocol.TESTLIB))
          : List.of();
    }
    YamlNode protocol = node.allow("source", "protocol").get("protocol");
    return List.of(
        new Tools.Helper(
            node.get("source").path(),
            protocol.present() ? protocol.choice(Tools.Protocol.class) : Tools.Protocol.TESTLIB));
  }

  private static @Nullable Path pathOrNull(YamlNode node) {
    return node.present() ? node.path() : null;
  }
}
