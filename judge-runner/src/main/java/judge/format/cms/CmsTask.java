package judge.format.cms;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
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
import judge.support.files.Folders;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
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
    boolean original = FileNames.hasExtension(file, "orig");
    List<Tools.Helper> validators =
        new CmsTests(folder, task, shown.isScalar() ? shown.text("") : "").read();
    new ScoreType(yaml, task)
        .apply(validators, original || Files.exists(folder.resolve("gen/cases.gen")));
    Optional<Tools.Helper> manager = tool("check/manager", "cor/manager");
    boolean managed = manager.isPresent();
    task.tool(managed ? "sol/stub" : "sol/grader")
        .ifPresent(grader -> task.addGraders(folder.resolve("sol"), FileNames.stem(grader)));
    Path model = task.program("sol/solution", "sol/soluzione").orElse(null);
    task.programs(folder.resolve("sol")).stream()
        .filter(one -> !FileNames.stem(one).matches("grader|stub"))
        .forEach(one -> task.add(solution(one, one.equals(model))));
    int processes = OlympiadTask.processes(yaml);
    Tools tools =
        Tools.NONE
            .withSolution(model)
            .withDataFiles(
                Stream.of("gen/limiti.yaml", "gen/constraints.yaml")
                    .map(folder::resolve)
                    .filter(Files::isRegularFile)
                    .toList())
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
        .withStatement(
            Stream.of("statement/statement.pdf", "testo/testo.pdf")
                .map(folder::resolve)
                .filter(
                    pdf ->
                        Files.isRegularFile(pdf)
                            && Folders.real(pdf).startsWith(Folders.real(folder)))
                .findFirst()
                .orElse(null))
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

  /**
   * Only the model must be right. Nothing is expected of another but what its comments say, not
   * even that it compiles.
   */
  private JurySolution solution(Path source, boolean model) {
    Map<String, Set<String>> expected = new LinkedHashMap<>();
    Function<String, BadInputException> error = cause -> new BadInputException(source, cause);
    List<String> subtasks = task.subtasks.stream().map(Subtask::name).toList();
    String subject = "sol/" + FileNames.base(source);
    for (MatchResult check : CHECK.matcher(FolderEntries.head(source)).results().toList()) {
      new KnownWords(RESULTS.keySet()).check(check.group(1), error);
      String results = RESULTS.get(check.group(1));
      if (results == null && check.group(1).startsWith("check-")) {
        throw error.apply("@" + check.group(1) + " is none of " + new TreeSet<>(RESULTS.keySet()));
      } else if (results == null) {
        continue;
      }
      for (String pattern :
          Stream.of(check.group(2).split("\\s+"))
              .filter(word -> !word.matches("|\\*/|\\*\\)"))
              .toList()) {
        String regex = Pattern.quote(pattern).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q");
        List<String> matched = subtasks.stream().filter(name -> name.matches(regex)).toList();
        if (matched.isEmpty()) {
          task.remarks.fail(
              subject,
              SafeText.line(
                  "@"
                      + check.group(1)
                      + " names '"
                      + pattern
                      + "', which matches no subtask; they are "
                      + FileNames.some(subtasks)));
        }
        matched.forEach(
            name ->
                expected
                    .computeIfAbsent(name, any -> new HashSet<>())
                    .addAll(List.of(results.split(" "))));
      }
    }
    expected.forEach(
        (name, results) -> {
          if (results.contains("AC") && results.size() > 1) {
            task.remarks.fail(
                subject,
                "its checks say both that it passes "
                    + SafeText.line(name)
                    + " and that it does not");
          }
        });
    if (model) {
      return JurySolution.of(source, Verdict.AC).withSubtasks(expected);
    }
    return expected.isEmpty()
        ? JurySolution.ofSubtasks(source, "anything", expected)
            .withVerdicts(EnumSet.complementOf(EnumSet.of(Verdict.JE)))
        : JurySolution.ofSubtasks(source, "its checks", expected);
  }
}
