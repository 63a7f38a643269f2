package judge.format.folder;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.spec.generate.SpecRecipe;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.JudgingRules;
import judge.model.problem.Recipe;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.YamlNode;
import judge.support.text.ShellWords;
import judge.support.text.Spelling;
import org.jspecify.annotations.Nullable;

/** The cases of a folder: those that its cases.yaml lists, then every other input. */
final class CaseList {

  private static final Pattern SAVED_FIND =
      Pattern.compile("(?s)Found (?:by|with) .*\\. (.+) got [A-Z]+\\.");

  private final CaseFiles files;
  private final Comparison comparison;
  private final Tools tools;
  private final boolean interactive;
  private final @Nullable Spec spec;
  private final YamlNode subtasks;

  /** For each case that names a subtask, that subtask's name. */
  final Map<String, String> subtaskOf = new LinkedHashMap<>();

  private final Map<String, Integer> lines = new HashMap<>();
  private final Set<Path> listed = new HashSet<>();
  private final List<Case> cases = new ArrayList<>();

  CaseList(
      CaseFiles files,
      Comparison comparison,
      Tools tools,
      JudgingRules rules,
      @Nullable Spec spec,
      YamlNode subtasks) {
    this.spec = spec;
    this.subtasks = subtasks;
    this.files = files;
    this.comparison = comparison;
    this.tools = tools;
    interactive = tools.interactor() != null || rules.has(JudgingRules.Rule.INTERACTIVE);
  }

  List<Case> read(List<YamlNode> entries) {
    entries.forEach(this::addListed);
    files.names().forEach(this::addUnlisted);
    ReadableCases.require(cases);
    return cases;
  }

  private void addListed(YamlNode entry) {
    YamlNode fields =
        entry.isScalar()
            ? YamlNode.absent(Path.of(""))
            : entry.allow(
                "name",
                "note",
                "input",
                "answer",
                "raw",
                "generate",
                "from-spec",
                "spec",
                "subtask");
    String name = (entry.isScalar() ? entry : entry.get("name")).text();
    Integer first = lines.put(name, entry.line());
    if (first != null) {
      throw entry.error("duplicate case name '" + name + "', first on line " + first);
    }
    String note = fields.get("note").text("").strip();
    CaseRules rules = CaseRules.of(fields.get("raw").flag(false), comparison);
    Path input = fields.get("input").present() ? fields.get("input").path() : files.input(name);
    Path answer = fields.get("answer").present() ? fields.get("answer").path() : null;
    YamlNode generate = fields.get("generate");
    YamlNode plan = fields.get("from-spec");
    if (fields.get("subtask").present()) {
      subtaskOf.put(
          name,
          fields.get("subtask").parse(typed -> Spelling.oneOfInAnyCase(typed, subtaskNames())));
    }
    if (generate.present() || plan.present()) {
      if (input != null) {
        throw entry.error(
            "the case '"
                + name
                + "' is generated, but also has the input "
                + FileNames.shown(input)
                + "; keep one");
      } else if (answer == null
          && tools.solution() == null
          && tools.reference() == null
          && !interactive
          && generate.present()) {
        throw entry.error(
            "the case '"
                + name
                + "' is generated, so this file must name a 'solution' to answer it");
      }
      cases.add(
          Case.generated(
                  name,
                  generate.present()
                      ? Recipe.of(ToolKeys.call(generate))
                      : fromSpec(name, fields).withBroke(broke(note)),
                  note,
                  rules)
              .withAnswer(answer));
      return;
    } else if (input == null) {
      throw entry.error("the case '" + name + "' has no input: there is no " + name + ".in");
    }
    answer = answer != null ? answer : files.answer(name);
    if (answer == null && fields.get("input").present() && !interactive) {
      throw entry.error(
          "the case '"
              + name
              + "' has no answer: there is no "
              + name
              + ".ans or "
              + name
              + ".out");
    }
    listed.add(input);
    cases.add(new Case(name, input, answer, note, rules));
  }

  private void addUnlisted(String name) {
    Path input = requireNonNull(files.input(name));
    if (listed.contains(input)) {
      return;
    } else if (lines.containsKey(name) && !FileNames.hasExtension(input, "in")) {
      cases.add(
          new Case(
              FileNames.base(input),
              input,
              files.answer(name),
              "",
              CaseRules.of(/* raw= */ false, comparison)));
      return;
    } else if (lines.containsKey(name)) {
      throw new BadInputException(
          input,
          "duplicate case name '"
              + name
              + "': line "
              + lines.get(name)
              + " of the index gives it to another input");
    }
    cases.add(
        new Case(name, input, files.answer(name), "", CaseRules.of(/* raw= */ false, comparison)));
  }

  private List<String> subtaskNames() {
    return subtasks.items().stream().map(entry -> entry.get("name").text()).toList();
  }

  /** A recipe that names a subtask keeps to its constraints. */
  private @Nullable Spec specOf(String name, YamlNode fields) {
    Spec whole = fields.get("spec").present() ? ToolKeys.spec(fields.get("spec")) : spec;
    String subtask = subtaskOf.get(name);
    Spec own =
        subtask == null
            ? null
            : ToolKeys.spec(subtasks.items().get(subtaskNames().indexOf(subtask)).get("spec"));
    return own == null ? whole : new Spec(own.origin(), own.text(), whole);
  }

  private Recipe fromSpec(String name, YamlNode fields) {
    YamlNode plan = fields.get("from-spec");
    Spec used = specOf(name, fields);
    if (used == null) {
      throw plan.error("from-spec needs a spec, in this case's entry or for the whole problem");
    }
    plan.parse(text -> new SpecRecipe(ShellWords.split(text), used));
    return Recipe.of(new ToolCall(plan.resolve(CasesYaml.NAME), plan.words())).withSpec(used);
  }

  /** Stored files hold large finds as recipes, and only the note names the solution that failed. */
  private static @Nullable String broke(String note) {
    Matcher find = SAVED_FIND.matcher(note);
    return find.matches() ? find.group(1) : null;
  }
}
