package judge.command.export;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.CompileCommand;
import judge.engine.compile.Program;
import judge.engine.compile.Source;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Toolchain;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.JudgingRules;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.text.ShellWords;

/** Writes a problem's checkers, interactor and validators as programs in the ICPC protocol. */
final class IcpcTools {
  private static final String JUDGE = "output_validators/judge";

  // Stands for a tool's folder, which is known only when its script runs.
  private static final String HERE = "@here@";

  private final PackageWriter files;
  private final Problem problem;
  private final Tools tools;
  private final CaseRules rules;
  private final StringBuilder build = new StringBuilder();
  private int programs;

  IcpcTools(PackageWriter files) {
    this.files = files;
    problem = files.problem;
    tools = problem.tools();
    rules = files.rules();
  }

  /**
   * How outputs are judged.
   *
   * @param validation the value of that key in problem.yaml
   * @param takesScores whether each group must tell the adapter what its cases are worth
   */
  record Validation(String validation, List<String> flags, boolean takesScores) {}

  Validation writeOutputValidator() {
    List<Tools.Helper> judges =
        Stream.concat(Stream.ofNullable(tools.interactor()), tools.checkers().stream()).toList();
    Comparison comparison = rules.comparison();
    files.refuse(problem.comparesNothing(), "no way to tell a right output");
    if (judges.isEmpty()
        && (comparison.mode() == Comparison.Mode.TOKENS
            || comparison.mode() == Comparison.Mode.EXACT)
        && (!comparison.tolerant() || comparison.arithmetic() == Comparison.Arithmetic.DOUBLES)) {
      return new Validation("default", defaultFlags(comparison), /* takesScores= */ false);
    }
    String kind = "custom" + (tools.interactor() == null ? "" : " interactive");
    if (judges.size() == 1
        && judges.get(0).protocol() == Tools.Protocol.ICPC
        && judges.get(0).arguments().isEmpty()) {
      Path source = judges.get(0).source();
      files.copyTool(source, Files.isDirectory(source) ? "output_validators" : JUDGE);
      return new Validation(
          kind + (problem.judging().has(JudgingRules.Rule.SCORE_REQUIRED) ? " score" : ""),
          rules.checker().of(source),
          /* takesScores= */ false);
    }
    StringBuilder run = new StringBuilder(TextFiles.resource("/judge/export/adapter.sh"));
    run.append(tools.interactor() == null ? "cat >\"$output\"" : interact(tools.interactor()))
        .append('\n');
    for (Tools.Helper checker : tools.checkers()) {
      run.append(check(checker)).append('\n');
    }
    if (tools.checkers().isEmpty()
        && (tools.interactor() == null
            || !problem.judging().has(JudgingRules.Rule.INTERACTOR_DECIDES_ALONE))) {
      files.refuse(
          !Objects.equals(comparison.absolute(), comparison.relative()),
          "two different tolerances");
      files.write(JUDGE + "/compare.py", TextFiles.resource("/judge/export/compare.py"));
      run.append(tools.interactor() == null ? "" : "[ -s \"$output\" ] && [ -s \"$answer\" ] && ")
          .append(
              "testlib python3 \"$here/compare.py\" "
                  + comparison.mode().name().toLowerCase(Locale.ROOT)
                  + (comparison.ignoreCase() ? " ignore-case " : " keep-case ")
                  + Objects.requireNonNullElse(comparison.absolute(), BigDecimal.ZERO)
                      .toPlainString()
                  + " \"$input\" \"$output\" \"$answer\"\n");
    }
    finish(JUDGE, run + "accept\n");
    return new Validation(kind + (problem.scoring() ? " score" : ""), List.of(), problem.scoring());
  }

  private static List<String> defaultFlags(Comparison comparison) {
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
        .toList();
  }

  private String interact(Tools.Helper interactor) {
    files.refuse(
        interactor.startsSolution() || interactor.selfContained(),
        "a testing tool in place of an interactor");
    if (interactor.protocol() != Tools.Protocol.CMS) {
      return ": >\"$output\"\n" + call(interactor, "");
    }
    files.refuse(
        tools.pipes().processes() > 1 || tools.pipes().asArguments() || tools.pipes().numbered(),
        "a manager that talks to several processes, or through named pipes");
    String manager = program(interactor, JUDGE) + " /dev/fd/3 /dev/fd/4 3<&0 4>&1 <\"$input\"";
    return tools.pipes().printsOutput() ? manager + " >\"$output\" || exit 1" : "cms " + manager;
  }

  private String check(Tools.Helper checker) {
    return call(checker, checker.protocol() == Tools.Protocol.ICPC ? " <\"$output\"" : "");
  }

  private String call(Tools.Helper tool, String redirection) {
    String caseFiles =
        tool.namesFiles()
            ? ""
            : switch (tool.protocol()) {
              case TESTLIB -> " \"$input\" \"$output\" \"$answer\"";
              case CMS -> " \"$input\" \"$answer\" \"$output\"";
              case ICPC -> " \"$input\" \"$answer\" \"$feedback\"";
            };
    return tool.protocol().name().toLowerCase(Locale.ROOT)
        + " "
        + program(tool, JUDGE)
        + caseFiles
        + arguments(rules.checker().of(tool.source()))
        + redirection;
  }

  /** Returns whether the problem has a validator of its own. */
  boolean writeInputValidators() {
    for (Tools.Helper validator : tools.validators()) {
      Path source = validator.source();
      String folder = "input_validators/validator" + (tools.validators().indexOf(validator) + 1);
      if (validator.protocol() == Tools.Protocol.ICPC && validator.arguments().isEmpty()) {
        files.copyTool(
            source,
            Files.isDirectory(source)
                    || files.language(source).isEmpty()
                    || FileNames.extension(source).matches("ctd|viva")
                ? "input_validators"
                : folder);
      } else {
        finish(
            folder,
            "#!/bin/sh\nhere=$(dirname \"$0\")\n"
                + program(validator, folder)
                + " \"$@\"\n[ $? = "
                + validator.protocol().accepting()
                + " ] && exit 42\nexit 43\n");
      }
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
    }
    return !tools.validators().isEmpty();
  }

  /**
   * Copies a tool, adds its line to the build script, and returns the shell words that start it.
   */
  private String program(Tools.Helper tool, String folder) {
    String own = "tool" + ++programs;
    files.refuse(
        Files.isDirectory(tool.source()),
        "a tool of several files that needs an adapter, " + FileNames.base(tool.source()));
    files.copyTool(tool.source(), folder + "/" + own);
    Program program = files.build(tool.source());
    Language language = program.language();
    String source = FileNames.base(tool.source());
    String main = language.family().startsAtClass() ? program.entryPoint() : source;
    CompileCommand compile = CompileCommand.of(language);
    if (language.family().hasHeaders()) {
      String standard = Source.ofTool(problem, tool.source()).overrides(language).standard();
      compile = (standard == null ? compile : compile.withStandard(standard)).plus(List.of("-I."));
    }
    // With no paths of this machine, the table's commands serve on another.
    Toolchain anywhere = new Toolchain(Map.of(), "", null);
    List<String> compiling =
        anywhere.command(compile.words(), Path.of("."), main, List.of(source), ".");
    build.append(compiling.isEmpty() ? "" : "(cd " + own + " &&" + arguments(compiling) + ")\n");
    String start =
        anywhere
            .command(
                program.sized(language.run(), Limits.FOR_TOOLS),
                Path.of(HERE),
                main,
                List.of(source),
                HERE)
            .stream()
            .map(
                word ->
                    Stream.of(word.split(HERE, -1))
                        .map(part -> part.isEmpty() ? "" : arguments(List.of(part)).substring(1))
                        .collect(Collectors.joining("\"$here\"/" + own)))
            .collect(Collectors.joining(" "));
    return start
        + arguments(tool.arguments())
            .replaceAll("'([^' ]*)\\{(input|output|answer)}([^' ]*)'", "'$1'\"\\$$2\"'$3'");
  }

  private static String arguments(List<String> words) {
    return words.isEmpty() ? "" : " " + ShellWords.join(words, ShellWords.Shell.POSIX);
  }

  private void finish(String folder, String run) {
    files.writeScript(folder + "/build", "#!/bin/sh\nset -e\ncd \"$(dirname \"$0\")\"\n" + build);
    files.writeScript(folder + "/run", run);
    build.setLength(0);
  }
}
