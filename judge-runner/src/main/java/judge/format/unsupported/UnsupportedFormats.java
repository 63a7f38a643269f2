package judge.format.unsupported;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.compile.Source;
import judge.format.FolderEntries;
import judge.format.KnownWords;
import judge.format.ProblemFormat;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;

/**
 * Recognises the problems of judges whose formats are not read, and packages whose settings file is
 * misnamed. As a plain folder, such a problem would be judged without its limits, checker and
 * subtasks.
 */
public final class UnsupportedFormats implements ProblemFormat {
  private static final KnownWords SETTINGS_FILES =
      new KnownWords(
          "problem.yaml problem.xml problem.json subtasks.json task.yaml info.toml domjudge-problem.ini",
          "problems.yaml");
  private static final Pattern SETTINGS_ENDING =
      Pattern.compile("(?i)\\G\\.[jitxy]\\w{2,3}(?<!\\d\\.txt)\\z");
  private static final Pattern SETTING =
      Pattern.compile(
          "(?im)(time|mem|memory)[-_]?limit|\"subtasks\"|^(limits|validation|validator_flags|problem_format_version):");
  private static final List<Marker> MARKERS =
      List.of(
          new Marker(
                  "sinol (SIO2)",
                  "config.yml",
                  "time_limit time_limits memory_limit memory_limits scores override_limits sinol_task_id sinol_expected_scores extra_compilation_files",
                  "title_en title_pl extra_compilation_args extra_execution_files sinol_contest_type sinol_static_tests")
              .orBeside("in", "prog"),
          new Marker(
              "Hydro",
              "config.yaml config.yml testdata/config.yaml",
              "time memory checker checker_type interactor subtasks cases filename user_extra_files judge_extra_files time_limit_rate memory_limit_rate",
              "type subType target score detail answers redirect langs validator manager num_processes multi_pass"),
          new Marker("Hydro", "problem.yaml", "pid nSubmit nAccept", "owner tag content")
              .orBeside("testdata"),
          new Marker("Luogu", "config.yml", "timeLimit memoryLimit subtaskId", "score isPretest"),
          new Marker(
              "DMOJ",
              "init.yml",
              "test_cases pretest_test_cases archive custom_judge signature_grader checker interactive",
              "points generator unbuffered output_limit_length output_prefix_length wall_time_factor unicode hints file_io"),
          new Marker(
              "CMS or task-maker, with no tests or generator that can be read",
              "task.yaml task.yaml.orig task.yml",
              "time_limit memory_limit memlimit n_input infile outfile score_type public_testcases token_mode output_only nome_breve max_score",
              "timeout nome score_mode score_precision feedback_level primary_language num_processes difficulty syllabuslevel"),
          new Marker(
              "TPS (IOI), as exported or with no subtasks.json",
              "problem.json",
              "time_limit memory_limit has_grader has_manager has_checker",
              "code type tps_web_url score_precision num_processes"),
          new Marker(
              "SYZOJ (LibreOJ)",
              "data.yml",
              "subtasks inputFile outputFile specialJudge interactor",
              "extraSourceFiles userOutput"),
          new Marker(
              "DOMjudge (with no data folder)",
              "domjudge-problem.ini",
              "timelimit special_run special_compare",
              "probid color allow_submit allow_judge points externalid"),
          new Marker(
              "UOJ",
              "problem.conf",
              "n_tests use_builtin_judger time_limit memory_limit",
              "input_pre input_suf output_pre output_suf"));

  @Override
  public boolean recognises(Path folder) {
    return MARKERS.stream().anyMatch(marker -> marker.in(folder).isPresent())
        || misnamed(folder).isPresent();
  }

  /** An unrelated file may have such a name, so its text or the folders beside it must agree. */
  private static Optional<Path> misnamed(Path folder) {
    return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
        .filter(
            name ->
                SETTINGS_ENDING.matcher(name).find(Math.max(0, name.lastIndexOf('.')))
                    && SETTINGS_FILES.meant(name).isPresent())
        .sorted()
        .map(folder::resolve)
        .filter(
            file ->
                SETTING.matcher(FolderEntries.head(file)).find()
                    || Files.isDirectory(folder.resolve("data/secret")))
        .findFirst();
  }

  @Override
  public Optional<String> markerFile() {
    return Optional.empty();
  }

  @Override
  public Problem load(Source source) {
    misnamed(source.folder())
        .ifPresent(
            file ->
                SETTINGS_FILES.check(
                    FileNames.base(file), cause -> new BadInputException(file, cause)));
    Marker marker =
        MARKERS.stream()
            .filter(one -> one.in(source.folder()).isPresent())
            .findFirst()
            .orElseThrow();
    throw new BadInputException(
        marker.in(source.folder()).orElseThrow(),
        "marks a problem in the format of "
            + marker.judge()
            + ", whose limits, checker and subtasks are not read. To judge its inputs and answers, write a cases.yaml with its limits and checker in the problem's folder"
            + (Files.isDirectory(source.location()) ? "" : ", once that is unpacked"));
  }
}
