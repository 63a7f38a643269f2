package judge.format.tps;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.format.OlympiadTask;
import judge.format.ProblemFormat;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Subtask;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Loads a TPS task's settings, programs and expectations. */
final class TpsTask {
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
    settings = json("problem.json");
    communication = settings.get("type").text().equals("Communication");
    if (!communication && !settings.get("type").text().equals("Batch")) {
      throw settings
          .get("type")
          .error(
              "a task of the type "
                  + SafeText.clip(settings.get("type").text(), 40)
                  + " is not supported, only Batch and Communication");
    }
  }

  /** YAML reads JSON, except for the tabs that indent it. */
  private YamlNode json(String name) {
    Path file = folder.resolve(name);
    return Files.exists(file)
        ? Yaml.parse(file, TextFiles.read(file, Units.MIB).replace('\t', ' '))
        : YamlNode.absent(file);
  }

  Problem problem() {
    YamlNode subtasks = json("subtasks.json");
    Map<String, Set<String>> sets = new TpsTests(folder, task).read();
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
      Stream.of("cpp", "java", "py", "pas")
          .flatMap(
              language -> FolderEntries.list(folder.resolve("grader").resolve(language)).stream())
          .filter(
              file ->
                  FileNames.stem(file).equals(name)
                      ? OlympiadTask.isSource(file)
                      : FileNames.hasExtension(file, "h"))
          .forEach(task.graders::add);
      if (task.graders.isEmpty()) {
        throw new BadInputException(
            folder.resolve("grader"),
            "holds no " + name + ", though problem.json does not say \"has_grader\": false");
      }
    }
    Path model = null;
    for (YamlNode entry : json("solutions.json").entries()) {
      Path file = entry.get("verdict").parse(any -> task.file("solution/" + entry.key()));
      model = entry.get("verdict").text().equals("model_solution") ? file : model;
      task.add(solution(file, entry));
    }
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
        task.program(name)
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
    int processes =
        (int)
            (double)
                Objects.requireNonNullElse(
                    settings.get("num_processes").optional(Units::parsePoints), 1.0);
    return new Tools.Pipes(
        Math.max(1, Math.min(99, processes)),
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
          .parse(any -> task.program("validator/" + words.get(0)))
          .ifPresentOrElse(
              file ->
                  found.add(
                      new Tools.Helper(
                          file, Tools.Protocol.TESTLIB, words.subList(1, words.size()))),
              () ->
                  task.remarks.skip(
                      "validator " + words.get(0),
                      "it is no source in validator/, and shell commands are not run"));
    }
    return found;
  }

  private JurySolution solution(Path file, YamlNode entry) {
    Function<YamlNode, Set<String>> results =
        verdict ->
            Set.of(
                Optional.ofNullable(RESULTS.get(verdict.text()))
                    .orElseThrow(
                        () ->
                            verdict.error(
                                "'"
                                    + verdict.text()
                                    + "' is none of "
                                    + new TreeSet<>(RESULTS.keySet())))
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
}
