package judge.command.export;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import judge.engine.compile.EntryPoint;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Languages;
import judge.model.problem.JudgingRules;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.SourceRules;
import judge.support.files.FileNames;
import judge.support.files.YamlText;
import judge.support.text.Units;

/** Writes a problem in the legacy ICPC package format, which DOMjudge and Kattis both take. */
final class IcpcExport implements FormatWriter {
  // A shorter time says more about the machine than about the solution.
  private static final double LEAST_TELLING_SECONDS = 0.2;

  private final PackageWriter files;
  private final Problem problem;
  private final Set<String> graderLanguages = new TreeSet<>();
  private final List<String> onlyForKattis = new ArrayList<>();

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
  }

  @Override
  public List<String> onlyForKattis() {
    return onlyForKattis;
  }

  @Override
  public Map<String, Claim> write(List<Claim> claims) {
    IcpcTools tools = new IcpcTools(files, claims);
    IcpcData data = new IcpcData(files, tools.partial);
    String validation = tools.writeOutputValidator();
    data.write();
    tools.writeInputValidators();
    writeGraders();
    Stream.ofNullable(problem.tools().groupScorer())
        .forEach(scorer -> files.copy(files.tool(scorer), "graders/grader"));
    new IcpcStatement(files).write();
    onlyForKattis.addAll(files.has("include") ? List.of("a grader") : List.of());
    onlyForKattis.addAll(
        tools.partial
            ? List.of("partial outcomes")
            : data.needsKattis() ? List.of("this way of scoring") : List.of());

    Map<String, Claim> filed = new IcpcSubmissions(files, data).write(claims);
    writeSettings(validation, filed);
    if (problem.scoring() && onlyForKattis.isEmpty()) {
      files.notes.add(
          "DOMjudge up to 9.0 gives no points, and accepts only a solution that passes every case");
    }
    if (!problem.subtasks().isEmpty()
        && problem.cases().stream()
            .anyMatch(
                one ->
                    one.isSample()
                        && problem.subtasks().stream()
                            .noneMatch(
                                subtask ->
                                    subtask.points() > 0
                                        && subtask.cases().contains(one.name())))) {
      files.notes.add(
          "a failed sample that no subtask counts does not keep a solution from being accepted there");
    }
    if (problem.spec() != null
        || problem.tools().generator() != null
        || problem.tools().reference() != null
        || problem.subtasks().stream()
            .anyMatch(one -> one.constraints() != null || !one.validators().isEmpty())) {
      files.notes.add(
          "specs, generators, a reference and subtasks' constraints take no part in judging, and stay with the original");
    }
    return filed;
  }

  private void writeSettings(String validation, Map<String, Claim> filed) {
    Limits limits = problem.limits().general();
    double seconds = limits.time().toMillis() / 1000.0;
    files.write(".timelimit", Units.decimal(seconds, 3) + "\n");
    if (!onlyForKattis.isEmpty()) {
      files.write(
          "domjudge-problem.ini",
          "reason = 'only Kattis can run "
              + String.join(" and ", onlyForKattis)
              + ", so this limit makes DOMjudge refuse the package'\ntimelimit = 0\n");
    }
    // Kattis multiplies the slowest accepted time, and rounds that up to its own limit.
    double slowest =
        filed.entrySet().stream()
            .filter(one -> one.getKey().startsWith(IcpcSubmissions.ACCEPTED))
            .flatMap(one -> one.getValue().result().slowest().stream())
            .mapToDouble(one -> requireNonNull(one.usage()).time().toMillis() / 1000.0)
            .reduce(LEAST_TELLING_SECONDS, Math::max);
    Collection<String> languages =
        graderLanguages.isEmpty() ? problem.sources().solutions().languages() : graderLanguages;
    boolean least = problem.judging().objective() == JudgingRules.Objective.MINIMISE;
    files.write(
        "problem.yaml",
        "name: "
            + YamlText.quoted(problem.title())
            + "\nuuid: "
            + UUID.randomUUID()
            + "\n"
            + (problem.scoring()
                ? "type: scoring\ngrading: {objective: "
                    + (least ? "min" : "max")
                    + ", show_test_data_groups: true}\n"
                : "")
            + new IcpcStatement(files).credits()
            + validation
            + "limits: {memory: "
            + mebibytes(limits.memory())
            + ", output: "
            + mebibytes(limits.output())
            + ", validation_memory: "
            + mebibytes(ScriptedProgram.MEMORY)
            + ", time_multiplier: "
            + Units.decimal(Math.max(1, 0.8 * seconds / slowest), 1)
            + "}\n");
    if (!languages.isEmpty()) {
      files.notes.add(
          "the format cannot say that solutions must be in "
              + String.join(" or ", languages)
              + ", so allow no other language on the judge");
    }
  }

  private static long mebibytes(long bytes) {
    return (bytes + Units.MIB - 1) / Units.MIB;
  }

  private void writeGraders() {
    SourceRules.Solutions rules = problem.sources().solutions();
    rules
        .includes()
        .forEach(
            (language, paths) ->
                paths.forEach(
                    path ->
                        ProgramFiles.under(path)
                            .forEach(
                                (file, name) ->
                                    files.copy(
                                        file,
                                        "include/" + language + "/" + name,
                                        /* raw= */ true))));
    for (Path grader :
        rules.graders().stream().filter(file -> !Languages.isHeader(file)).toList()) {
      ProgramFiles added = files.grader(grader).definingMacros(List.of());
      Language language = added.language;
      // The format starts a program at the file called main.
      files.refuse(
          !language.family().hasHeaders()
              && rules.graders().stream()
                  .filter(language::hasExtensionOf)
                  .noneMatch(EntryPoint::isCalledMain),
          "a grader that is not in C or C++, nor called main, " + FileNames.base(grader));
      graderLanguages.add(language.family().packageCode(language));
      files.copy(added, "include/" + language.family().packageCode(language));
    }
  }
}
