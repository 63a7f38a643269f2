package judge.command.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import judge.engine.compile.EntryPoint;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Languages;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.SourceRules;
import judge.model.problem.Subtask;
import judge.model.problem.TestItem;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.YamlText;
import judge.support.text.Units;

/** Writes a problem in the legacy ICPC package format, which DOMjudge and Kattis both take. */
final class IcpcExport {

  private final PackageWriter files;
  private final Problem problem;
  private final IcpcTools tools;
  private final IcpcTools.Validation validation;

  IcpcExport(PackageWriter files) {
    this.files = files;
    problem = files.problem;
    files.refuse(problem.namedFiles().any(), "files in place of standard input and output");
    files.refuse(problem.judging().passes() > 1, "several passes");
    Limits general = problem.limits().general();
    for (Limits own :
        Stream.concat(Stream.of(general), problem.limits().byLanguage().values().stream())
            .toList()) {
      files.refuse(
          !own.time().equals(general.time())
              || own.memory() != general.memory()
              || own.output() != general.output(),
          "limits for single languages");
      files.refuse(own.stack() != null && own.stack() < own.memory(), "a stack limit");
    }
    files.refuse(
        problem.root().anyGrading(grading -> !grading.requires().isEmpty()),
        "groups that require other groups");
    files.refuse(
        problem.subtasks().stream()
            .anyMatch(one -> one.combination() == Subtask.Combination.PRODUCT),
        "a subtask that multiplies its outcomes");
    tools = new IcpcTools(files);
    validation = tools.writeOutputValidator();
  }

  /** Returns what the user should know of the package. */
  List<String> write() {
    writeGroup(data(), "data");
    writeGraders();
    Stream.ofNullable(problem.tools().groupScorer())
        .forEach(
            scorer ->
                files.copyTool(scorer, Files.isDirectory(scorer) ? "graders" : "graders/grader"));
    Stream.ofNullable(problem.statement())
        .forEach(
            file ->
                files.copy(
                    file,
                    "problem_statement/problem.en." + FileNames.extension(file),
                    /* raw= */ true));
    Limits limits = problem.limits().general();
    String seconds = Units.decimal(limits.time().toMillis() / 1000.0, 3);
    files.write(".timelimit", seconds + "\n");
    files.write("domjudge-problem.ini", "timelimit='" + seconds + "'\n");
    files.write(
        "problem.yaml",
        "name: "
            + YamlText.scalar(problem.title())
            + "\nuuid: "
            + UUID.randomUUID()
            + (problem.scoring()
                ? "\ntype: scoring\ngrading: {objective: "
                    + (problem.judging().objective() == JudgingRules.Objective.MINIMISE
                        ? "min"
                        : "max")
                    + ", show_test_data_groups: true}"
                : "")
            + "\nvalidation: "
            + validation.validation()
            + (validation.flags().isEmpty()
                ? ""
                : "\nvalidator_flags: " + YamlText.quoted(String.join(" ", validation.flags())))
            + "\nlimits: {memory: "
            + mebibytes(limits.memory())
            + ", output: "
            + mebibytes(limits.output())
            + "}\n"
            + (problem.sources().solutions().languages().isEmpty()
                ? ""
                : "languages: "
                    + String.join(" ", problem.sources().solutions().languages())
                    + "\n"));
    List<String> notes = new ArrayList<>();
    if (!tools.writeInputValidators()) {
      notes.add(
          "the format needs an input validator, so the package has one that accepts only these inputs");
    }
    if (problem.statement() == null || !FileNames.hasExtension(problem.statement(), "tex")) {
      notes.add(
          "the package has no statement in LaTeX, which Kattis needs; name one with 'statement' in cases.yaml, or put it in problem_statement/");
    }
    if (problem.spec() != null
        || problem.tools().generator() != null
        || problem.tools().reference() != null
        || problem.subtasks().stream()
            .anyMatch(one -> one.constraints() != null || !one.validators().isEmpty())) {
      notes.add(
          "specs, generators, a reference and subtasks' constraints take no part in judging, and stay with the original");
    }
    return notes;
  }

  private static long mebibytes(long bytes) {
    return (bytes + Units.MIB - 1) / Units.MIB;
  }

  /** The folder under submissions/ that says what a solution gets. */
  static String folderFor(SolutionResult result) {
    return "submissions/"
        + (result.outcome().kind() == Outcome.Kind.PARTIAL
            ? "partially_accepted"
            : switch (result.verdict().coarse()) {
              case AC -> "accepted";
              case WA -> "wrong_answer";
              case TLE -> "time_limit_exceeded";
              case RTE -> "run_time_error";
              default -> "compiler_error";
            });
  }

  /**
   * The cases as the format wants them, under sample and secret. A case in two subtasks is in both.
   */
  private CaseGroup data() {
    CaseGroup root = problem.root();
    if (problem.subtasks().isEmpty()
        && root.parts().stream()
            .allMatch(
                part -> part instanceof CaseGroup group && group.name().matches("sample|secret"))) {
      return root;
    }
    List<TestItem> samples =
        problem.cases().stream()
            .filter(Case::isSample)
            .<TestItem>map(one -> one.withPoints(null))
            .toList();
    CaseGroup secret = root;
    if (!problem.subtasks().isEmpty()) {
      secret =
          new CaseGroup(
              "",
              problem.subtasks().stream().<TestItem>map(this::group).toList(),
              Grading.PLAIN.withPoints(problem.scoreRange()).withAcceptIfAny(true));
    } else if (!problem.scoring() && samples.size() < problem.cases().size()) {
      secret = root.map(one -> one.isSample() ? null : one);
    }
    Grading top =
        Grading.PLAIN
            .withPoints(secret.grading().points())
            .withIgnored(problem.scoring() ? Set.of("sample") : Set.of());
    return new CaseGroup(
        "",
        List.of(
            new CaseGroup(
                "sample", samples, Grading.PLAIN.withPoints(new Grading.Points(0, 0, 0, 0))),
            secret.withName("secret")),
        top);
  }

  private CaseGroup group(Subtask subtask) {
    CaseGroup group = subtask.group(problem.cases());
    return group.withGrading(
        group.grading().withAcceptIfAny(!group.grading().oneFailureLosesAll()));
  }

  private void writeGroup(CaseGroup group, String folder) {
    List<String> flags =
        group.cases().stream().map(one -> one.rules().validator()).distinct().count() == 1
            ? group.cases().get(0).rules().validator().forAll()
            : List.of();
    String settings =
        (problem.scoring() ? grading(group.grading()) : "")
            + (flags.isEmpty()
                ? ""
                : "input_validator_flags: " + YamlText.quoted(String.join(" ", flags)) + "\n");
    if (!settings.isEmpty() && !group.parts().isEmpty()) {
      files.write(folder + "/testdata.yaml", settings);
    }
    int number = 0;
    for (TestItem part : group.parts()) {
      // The format runs things in the order of their names.
      String prefix =
          folder.equals("data")
              ? ""
              : String.format(
                  Locale.ROOT,
                  "%0" + String.valueOf(group.parts().size()).length() + "d-",
                  ++number);
      if (part instanceof CaseGroup inner) {
        writeGroup(inner, folder + "/" + prefix + plain(inner.name()));
      } else if (part instanceof Case one
          && one.points() != null
          && problem.scoring()
          && group.grading().scores() != Grading.Scores.ALL_OR_NOTHING) {
        writeGroup(
            new CaseGroup(
                "",
                List.of(one.withPoints(null)),
                Grading.PLAIN.withPoints(new Grading.Points(one.points(), 0, 0, one.points()))),
            folder + "/" + prefix + plain(one.name()));
      } else if (part instanceof Case one) {
        files.copyCase(one, folder + "/" + prefix + plain(one.name()));
      }
    }
  }

  private static String plain(String name) {
    return name.replaceFirst("^(sample|secret)/", "")
        .replaceAll("[^A-Za-z\\d_-]", "-")
        .replaceFirst("(?<![A-Za-z\\d])$", "x");
  }

  private String grading(Grading grading) {
    boolean all = grading.scores() == Grading.Scores.ALL_OR_NOTHING;
    Grading.Points points = grading.points();
    double worth = all ? points.highest() : points.accepted();
    List<String> flags =
        grading.scorerArguments() != null
            ? grading.scorerArguments()
            : List.of(
                grading.verdicts().name().toLowerCase(Locale.ROOT),
                all ? "min" : grading.scores().name().toLowerCase(Locale.ROOT),
                grading.acceptIfAny() ? "accept_if_any_accepted" : "",
                grading.ignored().contains("sample") ? "ignore_sample" : "");
    double scale =
        !problem.subtasks().isEmpty()
            ? worth
            : problem.judging().has(JudgingRules.Rule.CHECKER_POINTS_ARE_PERCENT) ? worth / 100 : 1;
    return "on_reject: "
        + (grading.onReject() == Grading.OnReject.STOP ? "break" : "continue")
        + "\ngrading: "
        + (grading.scorerArguments() == null ? "default" : "custom")
        + "\ngrader_flags: "
        + YamlText.quoted(String.join(" ", flags).strip().replaceAll(" +", " "))
        + "\naccept_score: "
        + number(worth)
        + "\nreject_score: "
        + number(points.rejected())
        + "\nrange: "
        + number(points.lowest())
        + " "
        + number(points.highest())
        + "\n"
        + (validation.takesScores()
            ? "output_validator_flags: " + number(scale) + " " + number(worth) + "\n"
            : "");
  }

  private static String number(double value) {
    return Double.isFinite(value) ? Units.decimal(value, 9) : value < 0 ? "-inf" : "inf";
  }

  private void writeGraders() {
    SourceRules.Solutions rules = problem.sources().solutions();
    rules
        .includes()
        .forEach(
            (language, paths) ->
                paths.forEach(
                    path ->
                        (Files.isDirectory(path) ? Folders.filesUnder(path) : List.of(path))
                            .forEach(
                                file ->
                                    files.copy(
                                        file,
                                        "include/"
                                            + language
                                            + "/"
                                            + (file.equals(path)
                                                ? FileNames.base(file)
                                                : FileNames.slashed(path.relativize(file))),
                                        /* raw= */ true))));
    List<Path> headers = rules.graders().stream().filter(Languages::isHeader).toList();
    for (Path grader : rules.graders().stream().filter(file -> !headers.contains(file)).toList()) {
      Language language = files.language(grader).orElse(Language.UNKNOWN);
      boolean linked = language.family().hasHeaders();
      // The format starts a program at the file called main.
      files.refuse(
          !linked
              && rules.graders().stream()
                  .filter(language::hasExtensionOf)
                  .noneMatch(EntryPoint::isCalledMain),
          "a grader that is not in C or C++, nor called main, " + FileNames.base(grader));
      String folder = "include/" + language.family().packageCode(language) + "/";
      Stream.concat(Stream.of(grader), headers.stream().filter(any -> linked))
          .forEach(file -> files.copy(file, folder + FileNames.base(file), /* raw= */ true));
    }
  }
}
