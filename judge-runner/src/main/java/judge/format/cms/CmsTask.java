package judge.format.cms;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.format.KnownWords;
import judge.format.OlympiadTask;
import judge.format.ProblemFormat;
import judge.model.problem.JurySolution;
import judge.model.problem.NamedFiles;
import judge.model.problem.Problem;
import judge.model.problem.Subtask;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.Spelling;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Loads a task.yaml task's settings, programs and expectations. */
final class CmsTask {
  private static final KnownWords KEYS =
      new KnownWords(
          "time_limit timeout memory_limit memlimit infile outfile output_only output_only_testcases"
              + " output_optional_testcases total_value score_type score_type_parameters num_processes user_io",
          "name nome_breve title nome description n_input public_testcases risultati score_mode score_precision"
              + " max_score feedback_level primary_language difficulty syllabuslevel version token_mode"
              + " token_max_number token_min_interval token_gen_initial token_gen_number token_gen_interval"
              + " token_gen_max token_initial token_max token_total token_gen_time max_submission_number"
              + " max_user_test_number min_submission_interval min_user_test_interval controller_time_limit"
              + " controller_wall_time_limit controller_memory_limit controller_process_limit interactive_concurrent");
  private static final KnownWords FILES =
      new KnownWords("task.yaml gen input output sol check cor", "core");
  private static final Pattern CHECK = Pattern.compile("@([\\w-]+):([^\\r\\n]*)");
  private static final Map<String, String> RESULTS =
      Map.of(
          "check-accepted",
          "AC",
          "check-partial-score",
          "partial",
          "check-wrong-answer",
          "WA",
          "check-time-limit-exceeded",
          "TLE",
          "check-wall-time-limit-exceeded",
          "TLE",
          "check-memory-limit-exceeded",
          "MLE",
          "check-runtime-error",
          "RTE",
          "check-zero",
          "WA TLE MLE RTE OLE");

  private final Path folder;
  private final Path file;
  private final YamlNode yaml;
  private final OlympiadTask task;

  CmsTask(ProblemFormat.Source source) {
    folder = source.folder();
    file = settingsIn(folder).orElseThrow();
    task = new OlympiadTask(source);
    yaml = task.remarks.checkKeys(Yaml.read(file), KEYS);
    refuseType("OutputOnly", yaml.get("output_only").flag(false));
    refuseType(
        "BatchAndOutput",
        yaml.get("output_only_testcases").present()
            || yaml.get("output_optional_testcases").present());
    refuseType("Terry", Files.exists(folder.resolve("managers")));
    refuseType("Interactive (with a controller)", task.program("check/controller").isPresent());
    FolderEntries.list(folder).stream()
        .filter(entry -> !entry.equals(file))
        .forEach(FILES::checkName);
  }

  private void refuseType(String type, boolean isOne) {
    if (isOne) {
      throw new BadInputException(
          file, "a task of the type " + type + " is not supported, only Batch and Communication");
    }
  }

  /** task-maker writes task.yaml from task.yaml.orig. */
  static Optional<Path> settingsIn(Path folder) {
    return Stream.of("task.yaml.orig", "task.yaml", "task.yml")
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .findFirst();
  }

  private YamlNode key(String name, String oldName) {
    return yaml.get(oldName).present() && !yaml.get(name).present()
        ? yaml.get(oldName)
        : yaml.get(name);
  }

  Problem problem() {
    YamlNode shown = yaml.get("public_testcases");
    new CmsTests(folder, task, shown.isScalar() ? shown.text("") : "").read();
    score();
    Optional<Tools.Helper> manager = tool("check/manager", "cor/manager");
    boolean managed = manager.isPresent();
    task.tool(managed ? "sol/stub" : "sol/grader")
        .ifPresent(grader -> task.addGraders(folder.resolve("sol"), FileNames.stem(grader)));
    Path model = task.program("sol/solution", "sol/soluzione").orElse(null);
    task.programs(folder.resolve("sol")).stream()
        .filter(one -> !FileNames.stem(one).matches("grader|stub"))
        .forEach(
            one -> task.add(one.equals(model) ? JurySolution.of(one, Verdict.AC) : solution(one)));
    int processes = OlympiadTask.processes(yaml);
    boolean original = FileNames.hasExtension(file, "orig");
    Tools tools =
        Tools.NONE
            .withSolution(model)
            .withInteractor(manager.orElse(null))
            .withCheckers(
                managed ? List.of() : tool("check/checker", "cor/correttore").stream().toList())
            .withPipes(
                new Tools.Pipes(
                    processes,
                    yaml.get("user_io").present()
                        ? yaml.get("user_io").oneOf("fifo_io", "std_io").equals("fifo_io")
                        : !task.graders.isEmpty() && !original,
                    processes > 1,
                    /* printsOutput= */ false));
    return task.problem(
            file,
            key("title", "nome").text(FileNames.base(folder)),
            OlympiadTask.limits(key("time_limit", "timeout"), key("memory_limit", "memlimit")),
            tools)
        .withNamedFiles(
            managed
                ? NamedFiles.NONE
                : new NamedFiles(
                    fileName("infile", original ? null : "input.txt"),
                    fileName("outfile", original ? null : "output.txt")));
  }

  /** A key that is absent names a file, and one that is empty the stream. */
  private @Nullable String fileName(String key, @Nullable String absent) {
    return !yaml.has(key)
        ? absent
        : yaml.get(key).optional(name -> new NamedFiles(name, null).input());
  }

  private Optional<Tools.Helper> tool(String... names) {
    Optional<Path> source = task.tool(names);
    Stream.of(names)
        .map(folder::resolve)
        .filter(built -> source.isEmpty() && Files.exists(built))
        .findFirst()
        .ifPresent(
            built -> {
              throw new BadInputException(
                  built, "has no source beside it, and a built program is not run");
            });
    return source.map(found -> new Tools.Helper(found, Tools.Protocol.CMS));
  }

  /** The parameters of task.yaml come before the subtasks of the generator's file. */
  private void score() {
    YamlNode type = yaml.get("score_type");
    YamlNode parameters = yaml.get("score_type_parameters");
    String name =
        type.text(task.subtasks.isEmpty() ? "Sum" : "GroupMin")
            .replace("_", "")
            .toLowerCase(Locale.ROOT);
    if (!name.matches("sum|(group)?(min|mul)")) {
      type.parse(text -> Spelling.oneOf(text, List.of("Sum", "GroupMin", "GroupMul")));
    }
    Subtask.Combination combination =
        name.equals("sum")
            ? Subtask.Combination.MEAN
            : name.endsWith("min") ? Subtask.Combination.LEAST : Subtask.Combination.PRODUCT;
    List<String> names = List.copyOf(task.cases.keySet());
    List<Subtask> listed = List.copyOf(task.subtasks);
    if (name.equals("sum") && (listed.isEmpty() || parameters.present())) {
      task.subtasks.clear();
      task.subtasks.add(
          new Subtask(
              "all",
              parameters.present()
                  ? parameters.parse(Units::parsePoints) * names.size()
                  : yaml.get("total_value").parse(Units::parsePoints, 100.0),
              Set.copyOf(names)));
    } else if (parameters.present() && type.present()) {
      task.subtasks.clear();
      int taken = 0;
      for (YamlNode group : parameters.items()) {
        if (group.isMapping() || group.items().size() < 2) {
          throw group.error(
              "each of score_type_parameters must be a list of the points and the tests");
        }
        YamlNode tests = group.items().get(1);
        int from = taken;
        taken +=
            tests.isScalar() && tests.text().matches("\\d{1,6}")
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
                Set.copyOf(members),
                combination,
                null,
                index < listed.size() && listed.get(index).cases().containsAll(members)
                    ? listed.get(index).validators()
                    : List.of()));
      }
    }
    task.subtasks.replaceAll(
        one ->
            new Subtask(
                one.name(), one.points(), one.cases(), combination, null, one.validators()));
  }

  /** Nothing is expected of a solution but what its own comments say. It need not even compile. */
  private JurySolution solution(Path source) {
    Map<String, Set<String>> expected = new LinkedHashMap<>();
    Function<String, BadInputException> error = cause -> new BadInputException(source, cause);
    List<String> subtasks = task.subtasks.stream().map(Subtask::name).toList();
    for (MatchResult check : CHECK.matcher(FolderEntries.head(source)).results().toList()) {
      new KnownWords(RESULTS.keySet()).check(check.group(1), error);
      String results = RESULTS.get(check.group(1));
      if (results == null && check.group(1).startsWith("check-")) {
        throw error.apply("@" + check.group(1) + " is none of " + new TreeSet<>(RESULTS.keySet()));
      } else if (results == null) {
        continue;
      }
      for (String pattern : check.group(2).strip().split("\\s+")) {
        if (!pattern.contains("*")) {
          new KnownWords(subtasks).check(pattern, error);
        }
        subtasks.stream()
            .filter(name -> name.matches(Pattern.quote(pattern).replace("*", "\\E.*\\Q")))
            .forEach(name -> expected.put(name, Set.of(results.split(" "))));
      }
    }
    return expected.isEmpty()
        ? JurySolution.ofSubtasks(source, "anything", expected)
            .withVerdicts(EnumSet.complementOf(EnumSet.of(Verdict.JE)))
        : JurySolution.ofSubtasks(source, "its checks", expected);
  }
}
