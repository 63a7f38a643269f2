package judge.command.newproblem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import judge.format.companion.CompanionProblem;
import judge.format.companion.ImportedSettings;
import judge.format.folder.CasesYaml;
import judge.format.folder.StarterMark;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.files.WindowsNames;
import judge.support.files.YamlText;
import judge.support.text.SafeText;
import judge.support.text.ShellWords;

/** {@code judge new}: makes a problem's folder with a cases.yaml, a sample and a solution. */
public final class NewProblem {
  private NewProblem() {}

  public static void create(
      String name, StarterSource starter, Terminal terminal, Environment environment) {
    boolean address = name.matches("(?i)https?://.*");
    CompanionProblem page = CompanionProblem.at(name);
    Path folder = folder(address ? page.title() : name, terminal, environment);
    ProblemSkeleton skeleton =
        new ProblemSkeleton(FileNames.base(folder), address ? name : "", starter)
            .setting("limits: {time: 2s, memory: 256MiB}", "the time is CPU time");
    if (address) {
      skeleton.comment("From " + name);
      new ImportedSettings(page).lines().forEach(line -> skeleton.setting(line, ""));
      terminal.note(
          "judge: the page was not fetched, so there are no samples; paste one with 'judge add', or use 'judge listen'");
    }
    (address ? skeleton : skeleton.sample("sample", "1 2\n", "3\n")).create(folder);
    made(folder, terminal, environment);
  }

  public static void createWithSubtasks(String name, Terminal terminal, Environment environment) {
    Path folder = folder(name, terminal, environment);
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (String file :
        List.of(
            CasesYaml.NAME,
            "input.spec",
            "statement.tex",
            "sum.h",
            "grader.cpp",
            "solution.cpp",
            "overflow.cpp",
            "sample.in",
            "sample.ans")) {
      String head =
          file.equals(CasesYaml.NAME)
              ? "version: 1\ntitle: " + YamlText.scalar(FileNames.base(folder)) + "\n"
              : "";
      files.put(
          file, (head + TextFiles.resource("/judge/newproblem/subtasks/" + file)).getBytes(UTF_8));
    }
    ProblemSkeleton.create(folder, files);
    made(folder, terminal, environment);
  }

  private static void made(Path folder, Terminal terminal, Environment environment) {
    terminal.line(
        Style.GOOD.of("made"),
        Style.PLAIN.of(
            " "
                + FileNames.shown(folder)
                + ": "
                + Folders.list(folder).stream()
                    .map(FileNames::base)
                    .filter(file -> !file.equals(StarterMark.NAME))
                    .sorted(
                        Comparator.comparing(
                            file ->
                                !file.equals(CasesYaml.NAME)
                                    ? file.startsWith("sample") ? file.endsWith(".in") ? 1 : 2 : 3
                                    : 0))
                    .collect(Collectors.joining(", "))));
    List<String> next =
        List.of(RerunCommand.launcher(environment), "run", FileNames.argument(folder), "--watch");
    terminal.line(Style.FAINT.of("next: "), Style.PLAIN.of(ShellWords.join(next)));
  }

  private static Path folder(String name, Terminal terminal, Environment environment) {
    if (name.isBlank() || !SafeText.line(name).equals(name)) {
      throw new BadInputException(
          "the name '" + SafeText.line(name) + "' is empty or has invisible characters");
    } else if (name.contains("/") || name.contains(File.separator) || name.matches("\\.\\.?")) {
      Path folder = environment.path(name).normalize();
      WindowsNames.check(
          "name", FileNames.base(folder), warning -> terminal.note("judge: " + warning));
      return folder;
    }
    WindowsNames.check("name", name, warning -> terminal.note("judge: " + warning));
    return ProblemSkeleton.home(environment).resolve(name);
  }
}
