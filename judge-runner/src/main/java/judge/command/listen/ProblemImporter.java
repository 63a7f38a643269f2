package judge.command.listen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import judge.command.newproblem.ProblemSkeleton;
import judge.command.newproblem.StarterSource;
import judge.engine.judging.DraftCase;
import judge.format.companion.CompanionProblem;
import judge.format.companion.ImportedSettings;
import judge.format.folder.CasesYaml;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.FileNames;
import judge.support.files.WindowsNames;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Gives each problem that arrives a folder of its own, and leaves all other files alone. */
final class ProblemImporter {
  // In code points, of which 60 fit the 255 bytes that a file system allows.
  private static final int MAX_NAME_LENGTH = 60;

  private final Path home;
  private final StarterSource starter;
  private final Terminal terminal;

  /** The folders that have been made, for whoever wants to take them. */
  final Queue<Path> made = new ConcurrentLinkedQueue<>();

  ProblemImporter(Path home, StarterSource starter, Terminal terminal) {
    this.home = home;
    this.starter = starter;
    this.terminal = terminal;
  }

  synchronized void save(CompanionProblem problem) {
    String name = folderName(problem.title());
    Path folder = home.resolve(name);
    for (int n = 2; !ProblemSkeleton.isFree(folder); n++) {
      if (wasMadeFor(folder, problem)) {
        terminal.line(FileNames.shown(folder) + ": is already there, and was left as it is");
        return;
      }
      folder = home.resolve(name + "-" + n);
    }
    ImportedSettings settings = new ImportedSettings(problem);
    skeleton(problem, settings).create(folder);
    made.add(folder);
    terminal.line(
        Style.BOLD.of(FileNames.shown(folder)),
        Style.PLAIN.of(
            ": "
                + SafeText.line(problem.title())
                + ", "
                + Units.count(problem.samples().size(), "sample")));
    for (String caveat : settings.caveats()) {
      terminal.note("judge: " + FileNames.shown(folder) + ": " + caveat);
    }
  }

  /** Letters and digits of any script, in lower case, with dashes between the words. */
  static String folderName(String title) {
    String words =
        Normalizer.normalize(title, Normalizer.Form.NFKC)
            .toLowerCase(Locale.ROOT)
            .replaceAll("['’]", "")
            .replaceAll("[^\\p{L}\\p{Nd}]+", " ")
            .strip();
    String name = SafeText.clip(words, MAX_NAME_LENGTH).replace("…", "").strip().replace(' ', '-');
    return name.isEmpty() ? "problem" : WindowsNames.isDevice(name) ? name + "-problem" : name;
  }

  private static boolean wasMadeFor(Path folder, CompanionProblem problem) {
    Path settings = folder.resolve(CasesYaml.NAME);
    return Files.isRegularFile(settings)
        && settings.toFile().length() < Units.MIB
        && new String(DraftCase.read(settings, /* raw= */ true), UTF_8)
            .lines()
            .anyMatch(("# " + SafeText.line(origin(problem)))::equals);
  }

  private static String origin(CompanionProblem problem) {
    return "From "
        + (problem.url().isBlank() ? "the browser: " + problem.title() : problem.url().strip());
  }

  private ProblemSkeleton skeleton(CompanionProblem problem, ImportedSettings settings) {
    ProblemSkeleton skeleton =
        new ProblemSkeleton(problem.title(), problem.url().strip(), starter)
            .comment(origin(problem));
    settings.lines().forEach(line -> skeleton.setting(line, ""));
    settings.caveats().forEach(skeleton::comment);
    for (int i = 0; i < problem.samples().size(); i++) {
      CompanionProblem.Sample sample = problem.samples().get(i);
      String name = "sample-" + (i + 1);
      if (problem.interactive()) {
        skeleton.file(name + ".txt", "Input:\n" + sample.input() + "\nOutput:\n" + sample.output());
      } else {
        skeleton.sample(name, sample.input(), sample.output());
      }
    }
    return skeleton;
  }
}
