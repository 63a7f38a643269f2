package judge.load;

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
import judge.files.BadInput;
import judge.files.Names;
import judge.files.Node;
import judge.files.Yaml;
import judge.problem.CaseRules;
import judge.problem.Comparison;
import judge.problem.Grading;
import judge.problem.Group;
import judge.problem.LimitTable;
import judge.problem.Limits;
import judge.problem.Listed;
import judge.problem.Problem;
import judge.problem.Tools;
import judge.problem.Verdict;
import judge.text.Units;
import org.jspecify.annotations.Nullable;

/** Reads a folder by its cases.yaml. A plain folder is one whose index is empty. */
public final class Index {
  public static final String NAME = "cases.yaml";
  private static final List<String> LIMITS =
      List.of("time", "memory", "output", "stack", "compile");

  private Index() {}

  /** The folder's index, also when saved as cases.yml or in another letter case. */
  public static @Nullable Path in(Path folder) {
    Path found = null;
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      if (name.equalsIgnoreCase(NAME) || name.equalsIgnoreCase("cases.yml")) {
        if (found != null) {
          throw new BadInput(
              found, "and " + name + " are both an index of this folder; remove one");
        }
        found = folder.resolve(name);
      }
    }
    return found;
  }

  /** The problem in a folder, which may have no cases yet. */
  public static Problem load(Path location, Collection<String> languages) {
    Path folder = location.toAbsolutePath().normalize();
    Path file = in(folder);
    Node index = file == null ? Node.absent(folder.resolve(NAME)) : Yaml.read(file);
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
    LimitTable limits = limits(index, languages);
    Tools tools = tools(index);
    List<Listed> solutions = new ArrayList<>();
    for (Node entry : index.get("solutions").items()) {
      entry.allow("source", "expect", "note");
      solutions.add(
          Listed.of(
              entry.get("source").path(),
              entry.get("expect").present()
                  ? entry.get("expect").choice(Verdict.class)
                  : Verdict.AC));
    }
    Map<String, String> submit = new HashMap<>();
    for (Node judge : index.get("submit").entries()) {
      submit.put(judge.key().toLowerCase(Locale.ROOT), judge.text());
    }
    Group root =
        new Group(
            "",
            CaseList.read(folder, index.get("cases"), comparison, tools.interactor() != null),
            Grading.PLAIN);
    String name = Names.base(folder);
    return new Problem(
        name,
        index.get("title").text(name),
        folder,
        folder,
        file,
        root,
        CaseRules.of(false, comparison),
        limits,
        tools,
        List.copyOf(solutions),
        Map.copyOf(submit),
        null);
  }

  private static Comparison comparison(Node index) {
    Comparison.Mode mode =
        index.get("compare").present()
            ? index.get("compare").choice(Comparison.Mode.class)
            : Comparison.Mode.LINES;
    Node tolerance = index.get("tolerance");
    return tolerance.present()
        ? tolerance.parse(text -> Comparison.of(mode, Comparison.parseTolerance(text)))
        : Comparison.of(mode, null);
  }

  private static LimitTable limits(Node index, Collection<String> languages) {
    List<String> keys = new ArrayList<>(LIMITS);
    keys.add("tools");
    Node written = index.get("limits").allow(keys);
    Limits general = Limits.DEFAULT.with(changes(written));
    Map<String, Limits> byLanguage = new HashMap<>();
    for (Node language : index.get("languages").allow(languages).entries()) {
      byLanguage.put(
          language.key().toLowerCase(Locale.ROOT), general.with(changes(language.allow(LIMITS))));
    }
    return new LimitTable(
        general,
        Map.copyOf(byLanguage),
        Limits.FOR_TOOLS.with(changes(written.get("tools").allow(LIMITS))));
  }

  private static Limits.Changes changes(Node limits) {
    Function<String, Duration> time = Units::parseTime;
    Function<String, Long> size = Units::parseSize;
    return new Limits.Changes(
        limits.get("time").optional(time),
        limits.get("memory").optional(size),
        limits.get("output").optional(size),
        limits.get("stack").optional(size),
        limits.get("compile").optional(time));
  }

  private static Tools tools(Node index) {
    Node interactor = index.get("interactor");
    return new Tools(
        pathOrNull(index.get("solution")),
        helpers(index.get("checker")),
        interactor.present() ? helpers(interactor).get(0) : null,
        helpers(index.get("validator")),
        pathOrNull(index.get("generator")),
        null);
  }

  private static List<Tools.Helper> helpers(Node node) {
    if (!node.isMapping()) {
      return node.present()
          ? List.of(new Tools.Helper(node.path(), Tools.Protocol.TESTLIB))
          : List.of();
    }
    Node protocol = node.allow("source", "protocol").get("protocol");
    return List.of(
        new Tools.Helper(
            node.get("source").path(),
            protocol.present() ? protocol.choice(Tools.Protocol.class) : Tools.Protocol.TESTLIB));
  }

  private static @Nullable Path pathOrNull(Node node) {
    return node.present() ? node.path() : null;
  }
}
