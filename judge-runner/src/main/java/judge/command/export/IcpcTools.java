package judge.command.export;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.files.YamlText;

/** Writes a problem's checkers, interactor and validators as programs in the ICPC protocol. */
final class IcpcTools {
  private static final String JUDGE = "output_validators/judge";

  // What a tool's source holds if it can give a part of the points. For CMS that is any way to make
  // a fraction.
  private static final Map<Tools.Protocol, Pattern> SIGNS_OF_PARTIAL =
      Map.of(
          Tools.Protocol.TESTLIB,
              Pattern.compile("\\b(quitp|_pc|_points)\\b|[\"']points |partially correct"),
          Tools.Protocol.ICPC,
              Pattern.compile("score(_multiplier)?\\.txt|\\b\\w*[aA]ccept_?[wW]ith_?[sS]core"),
          Tools.Protocol.CMS,
              Pattern.compile(
                  "(?m)^(?![ \\t]*(#|//|/?\\*)).*?((?i:partial)|\\bquitp\\b|(?<![\\w.])0?\\.\\d*[1-9]|%[.\\d]*l?[fg]|[\\w)] ?/ ?[\\d(]|[\\w)] / \\w|\\)/\\w|\\b\\w/\\w\\b)"));

  private final PackageWriter files;
  private final Problem problem;
  private final Tools tools;
  private final CaseRules rules;
  private final List<Tools.Helper> judges;

  /**
   * Whether a case can earn a part of its points. If that is misjudged, the adapter fails rather
   * than give a wrong score.
   */
  final boolean partial;

  IcpcTools(PackageWriter files, List<Claim> claims) {
    this.files = files;
    problem = files.problem;
    tools = problem.tools();
    rules = files.rules();
    judges =
        Stream.concat(Stream.ofNullable(tools.interactor()), tools.checkers().stream()).toList();
    files.refuse(problem.comparesNothing(), "no way to tell a right output");
    partial =
        problem.scoring()
            && (problem.judging().has(JudgingRules.Rule.SCORE_REQUIRED)
                || claims.stream()
                    .flatMap(claim -> claim.result().cases().stream())
                    .anyMatch(IcpcTools::earnedAPart)
                || judges.stream()
                    .filter(tool -> SIGNS_OF_PARTIAL.containsKey(tool.protocol()))
                    .anyMatch(
                        tool ->
                            files
                                .tool(tool.source())
                                .mentions(requireNonNull(SIGNS_OF_PARTIAL.get(tool.protocol())))));
  }

  private static boolean earnedAPart(CaseResult result) {
    CheckResult.Score score = result.check().score();
    return score != null && score.value() > 0 && !(score.share() && score.value() >= 1);
  }

  /** Returns the lines of problem.yaml that say how outputs are judged. */
  String writeOutputValidator() {
    Comparison comparison = rules.comparison();
    if (judges.isEmpty()
        && (comparison.mode() == Comparison.Mode.TOKENS
            || comparison.mode() == Comparison.Mode.EXACT)
        && (!comparison.tolerant() || comparison.arithmetic() == Comparison.Arithmetic.DOUBLES)) {
      String flags = defaultFlags(comparison);
      return flags.isEmpty() ? "" : "validator_flags: " + YamlText.quoted(flags) + "\n";
    }
    ScriptedProgram program = new ScriptedProgram(files, JUDGE);
    List<String> run = new ArrayList<>();
    run.add(
        "scores="
            + (partial ? "partial" : problem.scoring() ? "whole" : "none")
            + " points="
            + pointsRule());
    run.add(
        tools.interactor() != null
            ? interact(program, tools.interactor())
            : rules.raw()
                ? "cat >\"$output\""
                : "LC_ALL=C sed \"s/$(printf '\\r')\\$//\" >\"$output\"");
    tools
        .checkers()
        .forEach(
            checker ->
                run.add(
                    call(program, checker)
                        + (checker.protocol() == Tools.Protocol.ICPC
                            ? " <\"$output\""
                            : " </dev/null")));
    if (tools.checkers().isEmpty()
        && (tools.interactor() == null || leavesAnOutput(tools.interactor()))) {
      files.refuse(
          !Objects.equals(comparison.absolute(), comparison.relative()),
          "two different tolerances");
      files.write(JUDGE + "/compare.py", TextFiles.resource("/judge/export/compare.py"));
      run.add(
          (tools.interactor() == null
                  ? ""
                  : "grep -aq '[^[:space:]]' \"$output\" && grep -aq '[^[:space:]]' \"$answer\" && ")
              + "testlib python3 \"$here/compare.py\" "
              + comparison.mode().name().toLowerCase(Locale.ROOT)
              + (comparison.ignoreCase() ? " ignore-case " : " keep-case ")
              + Objects.requireNonNullElse(comparison.absolute(), BigDecimal.ZERO).toPlainString()
              + " \"$input\" \"$output\" \"$answer\"");
    }
    program.finish(
        TextFiles.resource("/judge/export/adapter.sh") + String.join("\n", run) + "\naccept\n");
    if (problem.scoring() && !partial && !judges.isEmpty()) {
      files.notes.add(
          "each case is taken to earn all of its points or none, and a partial outcome is a judge error there; if one can happen, list a solution that gets it");
    }
    return "validation: custom"
        + (tools.interactor() == null ? "" : " interactive")
        + (partial ? " score" : "")
        + "\n";
  }

  private String pointsRule() {
    JudgingRules judging = problem.judging();
    return judging.has(JudgingRules.Rule.CHECKER_POINTS_ARE_SHARES)
        ? "shares"
        : judging.has(JudgingRules.Rule.POINTS_ARE_CAPPED)
                && Double.isFinite(problem.scoreRange().highest())
            ? "capped"
            : "free";
  }

  private boolean leavesAnOutput(Tools.Helper interactor) {
    return interactor.protocol() == Tools.Protocol.TESTLIB
        && !problem.judging().has(JudgingRules.Rule.INTERACTOR_DECIDES_ALONE);
  }

  private static String defaultFlags(Comparison comparison) {
    return Stream.of(
            comparison.ignoreCase() ? "" : "case_sensitive",
            comparison.mode() == Comparison.Mode.EXACT ? "space_change_sensitive" : "",
            comparison.absolute() == null
                ? ""
                : "float_absolute_tolerance " + comparison.absolute().toPlainString(),
            comparison.relative() == null
                ? ""
                : "float_relative_tolerance " + comparison.relative().toPlainString())
        .filter(flag -> !flag.isEmpty())
        .collect(Collectors.joining(" "));
  }

  private String interact(ScriptedProgram program, Tools.Helper interactor) {
    files.refuse(
        interactor.startsSolution() || interactor.selfContained(),
        "a testing tool in place of an interactor");
    if (interactor.protocol() != Tools.Protocol.CMS) {
      return ": >\"$output\"\n" + call(program, interactor);
    }
    files.refuse(
        tools.pipes().processes() > 1 || tools.pipes().asArguments() || tools.pipes().numbered(),
        "a manager that talks to several processes, or through named pipes");
    String manager = program.add(interactor.source()) + arguments(interactor);
    return tools.pipes().printsOutput()
        ? "manager \"$output\" " + manager + "\n[ \"$status\" = 0 ] || exit 1"
        : "manager \"$outcome\" " + manager + "\ncms_outcome";
  }

  /** Arguments are written into the script, since DOMjudge gives an interactor none. */
  private String call(ScriptedProgram program, Tools.Helper tool) {
    String start = program.add(tool.source());
    String words =
        switch (tool.protocol()) {
          case TESTLIB ->
              arguments(tool) + (tool.namesFiles() ? "" : " \"$input\" \"$output\" \"$answer\"");
          case CMS ->
              arguments(tool) + (tool.namesFiles() ? "" : " \"$input\" \"$answer\" \"$output\"");
          case CPH -> arguments(tool) + (tool.namesFiles() ? "" : " \"$input\" \"$output\"");
          case ICPC -> " \"$input\" \"$answer\" \"$feedback\"" + arguments(tool);
        };
    return amongOwnFiles(program, tool)
        + tool.protocol().name().toLowerCase(Locale.ROOT)
        + " "
        + start
        + words
        + ScriptedProgram.words(rules.checker().of(tool.source()));
  }

  private String amongOwnFiles(ScriptedProgram program, Tools.Helper tool) {
    return Files.isDirectory(tool.source())
            && problem.judging().has(JudgingRules.Rule.OWN_FILES_IN_WORKING_FOLDER)
        ? "cd " + program.lastFolder() + " || exit 1\n"
        : "";
  }

  private static String arguments(Tools.Helper tool) {
    return ScriptedProgram.words(tool.arguments())
        .replaceAll("'([^' ]*)\\{(input|output|answer)}([^' ]*)'", "'$1'\"\\$$2\"'$3'");
  }

  void writeInputValidators() {
    for (Tools.Helper validator : tools.validators()) {
      ScriptedProgram program =
          new ScriptedProgram(
              files, "input_validators/validator" + (tools.validators().indexOf(validator) + 1));
      String start = program.add(validator.source());
      program.finish(
          "#!/bin/sh\nhere=$(cd \"$(dirname \"$0\")\" && pwd)\n"
              + amongOwnFiles(program, validator)
              + (validator.namesFiles()
                  ? "input=$(mktemp) && trap 'rm -f \"$input\"' EXIT && cat >\"$input\" && exec <\"$input\"\n"
                  : "")
              + start
              + arguments(validator)
              + " \"$@\"\n[ $? = "
              + validator.protocol().accepting()
              + " ] && exit 42\nexit 43\n");
    }
    if (tools.validators().isEmpty()) {
      String checksums =
          Folders.filesUnder(files.root.resolve("data")).stream()
              .filter(file -> FileNames.hasExtension(file, "in"))
              .map(FileStates::sha256)
              .distinct()
              .collect(Collectors.joining("\n"));
      files.write(
          "input_validators/known_inputs.py",
          TextFiles.resource("/judge/export/known_inputs.py").replace("{checksums}", checksums));
      boolean bySubtask = problem.subtasks().stream().anyMatch(one -> !one.validators().isEmpty());
      files.notes.add(
          (bySubtask
                  ? "validators that are told a subtask stay with the original"
                  : "the format needs an input validator")
              + ", so the package has one that accepts only these inputs");
    }
  }
}
