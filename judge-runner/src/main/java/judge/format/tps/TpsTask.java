package judge.format.tps;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.format.KnownWords;
import judge.format.OlympiadTask;
import judge.format.ProblemFormat;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Subtask;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
import judge.support.text.Spelling;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Loads a TPS task's settings, programs and expectations. */
final class TpsTask {
  private static final KnownWords KEYS =
      new KnownWords(
          "type time_limit memory_limit has_grader has_checker grader_name num_processes",
          "name title code description has_manager cpp_enabled java_enabled pascal_enabled python_enabled"
              + " score_precision score_mode feedback_level task_type task_type_params tps_web_url web_url");
  private static final KnownWords SUBTASKS_KEYS =
      new KnownWords("subtasks global_validators subtask_sensitive_validators", "");
  private static final KnownWords SUBTASK_KEYS = new KnownWords("index score validators", "");
  private static final KnownWords SOLUTION_KEYS = new KnownWords("verdict except", "");
  private static final Map<String, String> RESULTS =
      Map.of(
          "model_solution",
          "AC",
          "correct",
          "AC",
          "incorrect",
          "WA",
          "time_limit",
          "TLE",
          "runtime_error",
          "RTE MLE",
          "memory_limit",
          "RTE MLE",
          "time_limit_and_runtime_error",
          "TLE RTE MLE",
          "partially_correct",
          "partial",
          "failed",
          "WA TLE RTE MLE OLE partial");

  private final Path folder;
  private final OlympiadTask task;
  private final YamlNode settings;
  private final boolean communication;

  TpsTask(ProblemFormat.Source source) {
    folder = source.folder();
    task = new OlympiadTask(source);
    settings = task.remarks.checkKeys(json("problem.json"), KEYS);
    communication =
        settings
            .get("type")
            .parse(type -> Spelling.oneOf(type, List.of("Batch", "Communication")))
            .equals("Communication");
    new KnownWords("solutions.json checker", "").checkNames(folder);
    new KnownWords("data input.header input.footer", "").checkNames(folder.resolve("gen"));
    new KnownWords("mapping", "").checkNames(folder.resolve("tests"));
  }

  /** YAML reads JSON, except for the tabs that indent it. */
  private YamlNode json(String name) {
    return Yaml.readIfPresent(folder.resolve(name), text -> text.replace('\t', ' '));
  }

  Problem problem() {
    YamlNode subtasks = task.remarks.checkKeys(json("subtasks.json"), SUBTASKS_KEYS);
    subtasks
        .get("subtasks")
        .entries()
        .forEach(entry -> task.remarks.checkKeys(entry, SUBTASK_KEYS));
    Map<String, Set<String>> sets = new TpsTests(folder, task).read();
    KnownWords names =
        new KnownWords(subtasks.get("subtasks").entries().stream().map(YamlNode::key).toList());
    for (String set : sets.keySet()) {
      names.check(
          set,
          sets::containsKey,
          cause -> new BadInputException(folder.resolve("gen/data"), cause));
    }
    subtasks.get("subtasks").entries().stream()
        .sorted(Comparator.comparingDouble(entry -> entry.get("index").parse(Units::parsePoints)))
        .forEach(
            entry ->
                task.subtasks.add(
                    new Subtask(
                        entry.key(),
                        entry.get("score").parse(Units::parsePoints),
                        sets.getOrDefault(entry.key(), Set.of()),
                        Subtask.Combination.LEAST,
                        null,
                        validators(
                            Stream.concat(
                                    subtasks.get("subtask_sensitive_validators").items().stream(),
                                    entry.get("validators").items().stream())
                                .toList(),
                            entry.key()))));
    if (settings.get("has_grader").flag(true)) {
      String name = settings.get("grader_name").text("grader");
      FolderEntries.list(folder.resolve("grader")).stream()
          .filter(Files::isDirectory)
          .forEach(language -> task.addGraders(language, name));
      if (task.graders.isEmpty()) {
        throw new BadInputException(
            folder.resolve("grader"),
            "holds no " + name + ", though problem.json does not say \"has_grader\": false");
      }
    }
    Path model = addSolutions(names);
    boolean checked =
        settings
            .get("has_checker")
            .flag(!communication || Files.isDirectory(folder.resolve("checker")));
    Tools tools =
        Tools.NONE
            .withSolution(model)
            .withValidators(validators(subtasks.get("global_validators").items(), ""))
            .withCheckers(checked ? List.of(tool("checker/checker")) : List.of());
    return task.problem(
        folder.resolve("problem.json"),
        settings.get("title").text(FileNames.base(folder)),
        OlympiadTask.limits(settings.get("time_limit"), settings.get("memory_limit")),
        communication
            ? tools.withInteractor(tool("grader/manager")).withPipes(pipes(checked))
            : tools);
  }

  private Tools.Helper tool(String name) {
    return new Tools.Helper(
        task.tool(name)
            .orElseThrow(
                () ->
                    new BadInputException(
                        folder.resolve(name + ".cpp"),
                        "is missing, though problem.json calls for it")),
        Tools.Protocol.CMS);
  }

  /** Only the task's own script says how a solution gets its pipes. */
  private Tools.Pipes pipes(boolean checked) {
    String start =
        Stream.of("run.judge.communication.sh", "run.judge.sh")
            .flatMap(
                name -> FolderEntries.head(folder.resolve("scripts/templates/" + name)).lines())
            .filter(line -> line.matches("[^#]*exec\\.sh.*"))
            .findFirst()
            .orElse("exec.sh < mgr2sol");
    int processes = OlympiadTask.processes(settings);
    return new Tools.Pipes(
        processes,
        start.matches("[^<]*exec\\.sh[^<]*(mgr2sol|m2g).*"),
        processes > 1 || start.matches("[^<]*\\$\\{?i\\}?\"?\\s*(<.*)?"),
        checked);
  }

  private List<Tools.Helper> validators(List<YamlNode> entries, String subtask) {
    List<Tools.Helper> found = new ArrayList<>();
    for (YamlNode entry : entries) {
      List<String> words =
          entry.words().stream().map(word -> word.replace("{subtask}", subtask)).toList();
      entry
          .parse(any -> task.tool("validator/" + words.get(0)))
          .ifPresentOrElse(
              file ->
                  found.add(
                      new Tools.Helper(
                          file, Tools.Protocol.TESTLIB, words.subList(1, words.size()))),
              () ->
                  task.remarks.fail(
                      "validator " + words.get(0),
                      "it is never run, since it is no source in validator/"));
    }
    return found;
  }

  private JurySolution solution(Path file, YamlNode entry) {
    Function<YamlNode, Set<String>> results =
        verdict ->
            Set.of(
                Objects.requireNonNull(
                        RESULTS.get(verdict.parse(text -> Spelling.oneOf(text, RESULTS.keySet()))))
                    .split(" "));
    if (results.apply(entry.get("verdict")).equals(Set.of("AC"))
        && entry.get("except").entries().isEmpty()) {
      return JurySolution.of(file, Verdict.AC);
    }
    // What a solution gets on the samples is not part of its filed verdict, unless that names them.
    return JurySolution.ofSubtasks(
        file,
        entry.get("verdict").text(),
        task.subtasks.stream()
            .filter(
                subtask ->
                    subtask.points() > 0 || entry.get("except").get(subtask.name()).present())
            .collect(
                Collectors.toMap(
                    Subtask::name,
                    subtask ->
                        results.apply(
                            entry.get("except").get(subtask.name()).present()
                                ? entry.get("except").get(subtask.name())
                                : entry.get("verdict")))));
  }

  /** Returns the model solution. */
  private @Nullable Path addSolutions(KnownWords subtasks) {
    Path model = null;
    YamlNode listed = json("solutions.json");
    task.programs(folder.resolve("solution")).stream()
        .map(FileNames::base)
        .filter(name -> !listed.has(name))
        .forEach(name -> task.remarks.skipSolution(name, "solutions.json does not list it"));
    for (YamlNode entry : listed.entries()) {
      YamlNode except =
          subtasks.checkKeys(task.remarks.checkKeys(entry, SOLUTION_KEYS).get("except"));
      except.entries().stream()
          .map(YamlNode::key)
          .filter(name -> !subtasks.all().contains(name))
          .forEach(
              name ->
                  task.remarks.fail(
                      "solutions.json",
                      SafeText.line(
                          "expects a verdict of "
                              + entry.key()
                              + " in '"
                              + name
                              + "', which is no subtask")));
      Path file = entry.get("verdict").parse(any -> task.file("solution/" + entry.key()));
      model = entry.get("verdict").text().equals("model_solution") ? file : model;
      task.add(solution(file, entry));
    }
    return model;
  }
}
