package judge.format.cms;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import judge.format.OlympiadTask;
import judge.model.problem.Subtask;
import judge.model.problem.Tools;
import judge.support.files.YamlNode;
import judge.support.text.Spelling;
import judge.support.text.Units;

/**
 * Applies score_type and its parameters, which come before the subtasks of the generator's file.
 */
record ScoreType(YamlNode yaml, OlympiadTask task) {
  /**
   * @param validators those of a task with no subtasks
   * @param taskMaker whether the task is task-maker's, for which a lone subtask is a sum
   */
  void apply(List<Tools.Helper> validators, boolean taskMaker) {
    YamlNode type = yaml.get("score_type");
    YamlNode parameters = yaml.get("score_type_parameters");
    List<Subtask> listed = List.copyOf(task.subtasks);
    Subtask.Combination combination =
        !type.present()
            ? listed.size() <= (taskMaker ? 1 : 0)
                ? Subtask.Combination.MEAN
                : Subtask.Combination.LEAST
            : type.parse(ScoreType::combination);
    boolean sum = combination == Subtask.Combination.MEAN;
    boolean replaced = parameters.present() && type.present();
    if (replaced && !sum) {
      task.subtasks.clear();
      addGroups(parameters, listed);
    } else if (replaced || listed.isEmpty()) {
      task.subtasks.clear();
      task.subtasks.add(
          new Subtask(
              "all",
              sum && parameters.present()
                  ? parameters.parse(Units::parsePoints) * task.cases.size()
                  : yaml.get("total_value").parse(Units::parsePoints, 100.0),
              Set.copyOf(task.cases.keySet())));
    }
    task.subtasks.replaceAll(
        one ->
            new Subtask(
                one.name(),
                one.points(),
                one.cases(),
                combination,
                null,
                listed.stream()
                    .filter(
                        other ->
                            other.name().equals(one.name()) && other.cases().equals(one.cases()))
                    .findFirst()
                    .map(Subtask::validators)
                    .orElse(validators)));
    // The validators of a subtask that was replaced still have to see its tests.
    for (Subtask old : listed) {
      if (!old.validators().isEmpty()
          && task.subtasks.stream().noneMatch(one -> one.validators().equals(old.validators()))) {
        task.subtasks.add(
            new Subtask("gen/" + old.name(), 0, old.cases(), combination, null, old.validators()));
      }
    }
  }

  private static Subtask.Combination combination(String type) {
    return switch (type.replace("_", "").toLowerCase(Locale.ROOT)) {
      case "sum" -> Subtask.Combination.MEAN;
      case "min", "groupmin" -> Subtask.Combination.LEAST;
      case "mul", "groupmul" -> Subtask.Combination.PRODUCT;
      default -> combination(Spelling.oneOf(type, List.of("Sum", "GroupMin", "GroupMul")));
    };
  }

  /** A group's tests are a count, a regular expression or a list of names. */
  private void addGroups(YamlNode parameters, List<Subtask> listed) {
    List<String> names = List.copyOf(task.cases.keySet());
    int taken = 0;
    for (YamlNode group : parameters.items()) {
      if (group.isMapping() || group.items().size() < 2) {
        throw group.error(
            "each of score_type_parameters must be a list of the points and the tests");
      }
      YamlNode tests = group.items().get(1);
      int from = taken;
      taken +=
          tests.isScalar() && tests.text().matches("[1-9]\\d{0,5}|0")
              ? Integer.parseInt(tests.text())
              : 0;
      List<String> members =
          !tests.isScalar()
              ? tests.texts()
              : taken > from
                  ? names.subList(Math.min(from, names.size()), Math.min(taken, names.size()))
                  : names.stream()
                      .filter(one -> tests.parse(Pattern::compile).matcher(one).lookingAt())
                      .toList();
      if (taken > names.size() || !names.containsAll(members)) {
        throw tests.error("score_type_parameters name tests that the task does not have");
      }
      int index = task.subtasks.size();
      task.subtasks.add(
          new Subtask(
              index < listed.size() ? listed.get(index).name() : "" + (index + 1),
              group.items().get(0).parse(Units::parsePoints),
              Set.copyOf(members)));
    }
  }
}
