package judge.command.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.language.Family;
import judge.engine.compile.language.Languages;
import judge.format.folder.CasesYaml;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.JurySolution;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Subtask;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.SolutionResult;
import judge.model.spec.Spec;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import judge.support.files.YamlText;
import judge.support.text.NaturalOrder;
import judge.support.text.ShellWords;
import judge.support.text.Units;

/** Writes a problem as a folder with a cases.yaml, in which every case is stored. */
final class FolderExport implements FormatWriter {
  private final PackageWriter files;
  private final Problem problem;
  private final CaseRules rules;
  private final StringBuilder yaml = new StringBuilder("version: 1\n");
  private int tools;

  FolderExport(PackageWriter files) {
    this.files = files;
    problem = files.problem;
    rules = files.rules();
    files.refuse(
        !problem.sources().solutions().includes().isEmpty(),
        "files that are included with each solution");
    files.refuse(
        problem.tools().groupScorer() != null
            || problem.judging().objective() == JudgingRules.Objective.MINIMISE
            || problem.judging().has(JudgingRules.Rule.SCORE_REQUIRED),
        "scores that are not those of subtasks");
    files.refuse(
        !Objects.equals(rules.comparison().absolute(), rules.comparison().relative()),
        "a tolerance that is only absolute or only relative");
  }

  @Override
  public Map<String, Claim> write(List<Claim> claims) {
    line("title", YamlText.scalar(problem.title()));
    if (problem.confinement() != null) {
      line("sandbox", "true  # its programs came with a package");
    }
    Stream.ofNullable(problem.as()).forEach(judge -> line("as", YamlText.scalar(judge)));
    line("limits", limits(problem.limits().general()));
    problem.limits().byLanguage().entrySet().stream()
        .map(own -> own.getKey() + ": " + limits(own.getValue()))
        .sorted()
        .reduce((a, b) -> a + ", " + b)
        .ifPresent(all -> line("languages", "{" + all + "}"));
    problem.submit().entrySet().stream()
        .map(id -> id.getKey() + ": " + YamlText.quoted(id.getValue()))
        .sorted()
        .reduce((a, b) -> a + ", " + b)
        .ifPresent(all -> line("submit", "{" + all + "}"));
    if (problem.namedFiles().any()) {
      line(
          "files",
          Stream.concat(
                  Stream.ofNullable(problem.namedFiles().input())
                      .map(name -> "input: " + YamlText.quoted(name)),
                  Stream.ofNullable(problem.namedFiles().output())
                      .map(name -> "output: " + YamlText.quoted(name)))
              .collect(Collectors.joining(", ", "{", "}")));
    }
    line("compare", rules.comparison().mode().name().toLowerCase(Locale.ROOT));
    if (rules.comparison().ignoreCase()) {
      line("ignore-case", "true");
    }
    Stream.ofNullable(rules.comparison().absolute())
        .forEach(gap -> line("tolerance", gap.toPlainString()));
    if (problem.judging().passes() > 1) {
      line("passes", "" + problem.judging().passes());
    }
    Stream.ofNullable(problem.spec())
        .forEach(spec -> files.write(Spec.FILE_NAME, spec.wholeText()));
    Stream.ofNullable(problem.statement()).forEach(file -> line("statement", copied(file)));
    writeTools(problem.tools());
    List<Subtask> subtasks =
        problem.subtasks().isEmpty() && problem.scoring()
            ? subtasks(problem.root())
            : problem.subtasks();
    items("subtasks", subtasks.stream().map(this::subtask));
    Map<String, Claim> filed = writeSolutions(claims, !subtasks.isEmpty());
    problem.cases().forEach(one -> files.copyCase(one, one.name()));
    files.refuse(
        problem.cases().stream().anyMatch(one -> toleratesAnotherInteger(one.name() + ".ans")),
        "a tolerance that lets an integer differ");
    items(
        "cases",
        problem.cases().stream()
            .map(
                one ->
                    "{name: "
                        + YamlText.quoted(one.name())
                        + (one.note().isEmpty() ? "" : ", note: " + YamlText.quoted(one.note()))
                        + (one.rules().raw() ? ", raw: true" : "")
                        + "}"));
    files.write(CasesYaml.NAME, yaml.toString());
    return filed;
  }

  private Map<String, Claim> writeSolutions(List<Claim> claims, boolean scored) {
    Map<String, Claim> filed = new LinkedHashMap<>();
    claims.forEach(claim -> filed.put(copySolution(claim.listed()), claim));
    filed.entrySet().stream()
        .filter(
            one ->
                one.getValue().result().outcome().isFull()
                    && one.getValue().nearTheLimit().isEmpty())
        .min(
            Comparator.comparing(
                one -> !one.getValue().listed().source().equals(problem.tools().solution())))
        .ifPresent(one -> line("solution", YamlText.quoted(one.getKey())));
    items(
        "solutions",
        filed.entrySet().stream()
            .map(
                one ->
                    "{source: "
                        + YamlText.quoted(one.getKey())
                        + ", "
                        + expectation(one.getValue(), scored)
                        + "}"));
    return filed;
  }

  private static String expectation(Claim claim, boolean scored) {
    SolutionResult result = claim.result();
    if (!claim.nearTheLimit().isEmpty()) {
      Set<Verdict> verdicts = new TreeSet<>(claim.nearTheLimit());
      verdicts.add(result.verdict());
      return "expect: " + verdicts;
    }
    return scored && result.score() != null && result.verdict() != Verdict.CE
        ? "score: " + Units.decimal(result.score(), 7)
        : "expect: "
            + result.cases().stream()
                .map(CaseResult::verdict)
                .filter(Verdict::failed)
                .findFirst()
                .orElse(result.verdict());
  }

  /** A solution of one file keeps its name where that is free, and any other gets a folder. */
  private String copySolution(JurySolution listed) {
    ProgramFiles program =
        files.solution(listed, /* withAdded= */ false).definingMacros(List.of(Family.ONLINE_JUDGE));
    String name = FileNames.base(listed.source());
    boolean whole = Files.isDirectory(listed.source());
    String folder =
        !whole && program.texts.size() == 1 && !files.has("solutions/" + name)
            ? "solutions"
            : "solutions/"
                + IcpcNames.unused(
                    FileNames.stem(listed.source()), one -> files.has("solutions/" + one));
    files.copy(program, folder);
    return whole ? folder : folder + "/" + name;
  }

  private String copyTool(Path source) {
    String folder = "tools/" + ++tools;
    files.copy(files.tool(source), folder);
    return Files.isDirectory(source) ? folder : folder + "/" + FileNames.base(source);
  }

  /** Whether a validator reads no variable or file that cases.yaml has no way to give it. */
  private boolean standsAlone(Tools.Helper validator) {
    String needs =
        Stream.concat(
                validator.variables().keySet().stream(),
                problem.tools().dataFiles().stream().map(FileNames::base))
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    boolean alone =
        needs.isEmpty() || !files.tool(validator.source()).mentions(Pattern.compile(needs));
    if (!alone) {
      files.notes.add(
          FileNames.base(validator.source())
              + " is not exported: it needs the variables or files of its own format");
    }
    return alone;
  }

  private void writeTools(Tools own) {
    items("checker", own.checkers().stream().map(checker -> helper(checker, rules.checker())));
    Tools.Helper interactor = own.interactor();
    if (interactor != null && interactor.protocol() == Tools.Protocol.CMS) {
      line(
          "manager",
          "{source: "
              + call(interactor.source(), interactor.arguments())
              + ", processes: "
              + own.pipes().processes()
              + ", io: "
              + (own.pipes().asArguments() ? "fifo" : "stdio")
              + ", numbered: "
              + own.pipes().numbered()
              + "}");
    } else if (interactor != null) {
      line("interactor", helper(interactor, rules.checker()));
      if (own.checkers().isEmpty()
          && problem.judging().has(JudgingRules.Rule.INTERACTOR_DECIDES_ALONE)) {
        line("checker", "none");
      }
    }
    items(
        "validator",
        own.validators().stream().map(validator -> helper(validator, CaseRules.Arguments.NONE)));
    Stream.ofNullable(own.generatorCall())
        .forEach(generator -> line("generator", call(generator.source(), generator.arguments())));
    Stream.ofNullable(own.reference())
        .forEach(reference -> line("reference", call(reference, List.of())));
    Set<String> graders = new LinkedHashSet<>();
    for (Path grader :
        problem.sources().solutions().graders().stream()
            .filter(file -> !Languages.isHeader(file))
            .toList()) {
      ProgramFiles added = files.grader(grader).definingMacros(List.of(Family.ONLINE_JUDGE));
      String folder = "grader/" + added.language.extension();
      files.copy(added, folder);
      added.texts.keySet().forEach(name -> graders.add(YamlText.quoted(folder + "/" + name)));
    }
    items("grader", graders.stream());
  }

  /**
   * A group that earns all of its points or the least of its cases' is a subtask, and a sum of such
   * is several.
   */
  private List<Subtask> subtasks(CaseGroup group) {
    Grading grading = group.grading();
    if (grading.scores() == Grading.Scores.SUM && grading.requires().isEmpty()) {
      return group.parts().stream()
          .flatMap(
              part ->
                  part instanceof CaseGroup inner
                      ? grading.ignored().contains(inner.name())
                          ? Stream.<Subtask>empty()
                          : subtasks(inner).stream()
                      : part.cases().stream()
                          .map(
                              one ->
                                  new Subtask(
                                      "test " + one.name(),
                                      Objects.requireNonNullElse(
                                          one.points(), grading.points().accepted()),
                                      Set.of(one.name()))))
          .toList();
    }
    files.refuse(
        (grading.scores() != Grading.Scores.MIN
                && grading.scores() != Grading.Scores.ALL_OR_NOTHING)
            || !group.parts().stream().allMatch(Case.class::isInstance),
        "the group '" + group.name() + "', whose score is not that of a subtask");
    double points =
        grading.scores() == Grading.Scores.MIN
            ? grading.points().accepted()
            : grading.points().highest();
    return List.of(
        new Subtask(
            group.name(),
            points,
            needed(group).stream()
                .map(Case::name)
                .collect(Collectors.toCollection(LinkedHashSet::new))));
  }

  /** A group's cases, and those of the groups that it requires. */
  private List<Case> needed(CaseGroup group) {
    return Stream.concat(
            groups(problem.root())
                .filter(other -> group.grading().requires().contains(other.name()))
                .flatMap(other -> needed(other).stream()),
            group.cases().stream())
        .toList();
  }

  private static Stream<CaseGroup> groups(CaseGroup group) {
    return Stream.concat(
        Stream.of(group),
        group.parts().stream()
            .flatMap(part -> part instanceof CaseGroup inner ? groups(inner) : Stream.empty()));
  }

  private String subtask(Subtask subtask) {
    List<Tools.Helper> validators =
        subtask.validators().stream().filter(this::standsAlone).toList();
    return "{name: "
        + YamlText.quoted(subtask.name())
        + ", points: "
        + Units.decimal(subtask.points(), 6)
        + (subtask.combination() == Subtask.Combination.LEAST
            ? ""
            : ", combine: " + subtask.combination().name().toLowerCase(Locale.ROOT))
        + (subtask.constraints() == null
            ? ""
            : ", spec: " + YamlText.quoted(subtask.constraints().text()))
        + (validators.isEmpty()
            ? ""
            : validators.stream()
                .map(validator -> helper(validator, CaseRules.Arguments.NONE))
                .collect(Collectors.joining(", ", ", validator: [", "]")))
        + subtask.cases().stream()
            .sorted(new NaturalOrder())
            .map(YamlText::quoted)
            .collect(Collectors.joining(", ", ", cases: [", "]}"));
  }

  private String helper(Tools.Helper tool, CaseRules.Arguments more) {
    return "{source: "
        + call(
            tool.source(),
            Stream.concat(tool.arguments().stream(), more.of(tool.source()).stream()).toList())
        + ", protocol: "
        + tool.protocol().name().toLowerCase(Locale.ROOT)
        + "}";
  }

  private String call(Path source, List<String> arguments) {
    return YamlText.quoted(
        ShellWords.join(Stream.concat(Stream.of(copyTool(source)), arguments.stream()).toList()));
  }

  private String copied(Path file) {
    new StatementFiles(files).copy(file, "", FileNames.base(file));
    return YamlText.quoted(FileNames.base(file));
  }

  private static String limits(Limits limits) {
    return "{time: "
        + limits.time().toMillis()
        + "ms, memory: "
        + size(limits.memory())
        + ", output: "
        + size(limits.output())
        + (limits.stack() == null ? "" : ", stack: " + size(limits.stack()))
        + ", compile: "
        + limits.compile().toSeconds()
        + "s}";
  }

  private static String size(long bytes) {
    return bytes % Units.MIB == 0 ? bytes / Units.MIB + "MiB" : bytes / Units.KIB + "KiB";
  }

  private void line(String key, String value) {
    yaml.append(key).append(": ").append(value).append('\n');
  }

  private void items(String key, Stream<String> values) {
    String all = values.map(value -> "  - " + value + "\n").collect(Collectors.joining());
    yaml.append(all.isEmpty() ? "" : key + ":\n" + all);
  }

  /** In a folder two integers must be the same, while a package's tolerance holds for them too. */
  private boolean toleratesAnotherInteger(String answer) {
    BigDecimal tolerance = rules.comparison().relative();
    if (tolerance == null
        || rules.comparison().arithmetic() != Comparison.Arithmetic.DOUBLES
        || !problem.tools().checkers().isEmpty()) {
      return false;
    }
    try (Scanner words = new Scanner(files.root.resolve(answer), ISO_8859_1)) {
      return words
          .tokens()
          .filter(word -> word.matches("-?\\d{1,300}"))
          .anyMatch(
              word ->
                  Math.max(1, Math.abs(Double.parseDouble(word))) * tolerance.doubleValue() >= 1);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read " + answer, e);
    }
  }
}
