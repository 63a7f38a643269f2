package judge.command.listen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.command.newproblem.ProblemSkeleton;
import judge.command.newproblem.StarterSource;
import judge.engine.tools.DraftCase;
import judge.format.folder.CasesYaml;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.FileNames;
import judge.support.files.YamlText;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Gives each problem that arrives a folder of its own, and leaves all other files alone. */
public final class ProblemImporter {
  // In code points, of which 60 fit the 255 bytes that a file system allows.
  private static final int MAX_NAME_LENGTH = 60;
  private static final Pattern UVA = Pattern.compile("https?://(\\w+\\.)?onlinejudge\\.org/.*");
  private static final Map<String, Pattern> IDS =
      Map.of(
          "kattis",
          Pattern.compile("https?://[\\w.-]+\\.kattis\\.com/(?:.*/)?problems/([\\w.]+)/?"),
          "hdu",
          Pattern.compile("https?://acm\\.hdu\\.edu\\.cn/showproblem\\.php\\?pid=(\\d+)"));

  private final Path home;
  private final StarterSource starter;
  private final Terminal terminal;

  public ProblemImporter(Path home, StarterSource starter, Terminal terminal) {
    this.home = home;
    this.starter = starter;
    this.terminal = terminal;
  }

  synchronized void file(CompanionProblem task) {
    String name = folderName(task.title());
    Path folder = home.resolve(name);
    for (int n = 2; !ProblemSkeleton.isFree(folder); n++) {
      if (holds(folder, task)) {
        terminal.line(FileNames.shown(folder) + ": is already there, and was left as it is");
        return;
      }
      folder = home.resolve(name + "-" + n);
    }
    skeleton(task).create(folder);
    terminal.line(
        Style.BOLD.of(FileNames.shown(folder)),
        Style.PLAIN.of(
            ": "
                + SafeText.line(task.title())
                + ", "
                + Units.count(task.samples().size(), "sample")));
    for (String caveat : caveats(task)) {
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
    return name.isEmpty() ? "problem" : name;
  }

  /** Whether the folder was made for this very problem. */
  private static boolean holds(Path folder, CompanionProblem task) {
    Path index = folder.resolve(CasesYaml.NAME);
    return Files.isRegularFile(index)
        && index.toFile().length() < Units.MIB
        && new String(DraftCase.read(index, true), UTF_8)
            .lines()
            .anyMatch(("# " + SafeText.line(origin(task)))::equals);
  }

  private static String origin(CompanionProblem task) {
    return "From " + (task.url().isBlank() ? "the browser: " + task.title() : task.url().strip());
  }

  private ProblemSkeleton skeleton(CompanionProblem task) {
    ProblemSkeleton skeleton = new ProblemSkeleton(task.title(), starter).comment(origin(task));
    StringJoiner limits = new StringJoiner(", ", "limits: {", "}");
    if (task.millis() > 0) {
      limits.add(
          "time: "
              + (task.millis() % 1000 == 0 ? task.millis() / 1000 + "s" : task.millis() + "ms"));
    }
    // For UVa the extension sends a fixed 32 MB, which is not the judge's limit.
    if (task.megabytes() > 0 && !UVA.matcher(task.url()).matches()) {
      limits.add("memory: " + task.megabytes() + "MiB");
    }
    skeleton.setting(limits.toString(), "");
    IDS.forEach(
        (judge, address) -> {
          Matcher id = address.matcher(task.url());
          if (id.matches()) {
            skeleton.setting("submit: {" + judge + ": " + YamlText.scalar(id.group(1)) + "}", "");
          }
        });
    caveats(task).forEach(skeleton::comment);
    for (int i = 0; i < task.samples().size(); i++) {
      CompanionProblem.Sample sample = task.samples().get(i);
      String name = "sample-" + (i + 1);
      if (task.interactive()) {
        skeleton.file(name + ".txt", "Input:\n" + sample.input() + "\nOutput:\n" + sample.output());
      } else {
        skeleton.sample(name, sample.input(), sample.output());
      }
    }
    return skeleton;
  }

  private static List<String> caveats(CompanionProblem task) {
    List<String> caveats = new ArrayList<>();
    if (task.interactive()) {
      caveats.add(
          "it is interactive, so its samples are dialogues and not cases; name an 'interactor' to judge it");
    }
    if (task.usesFiles()) {
      caveats.add("the real judge uses files for it; here it is run on standard input and output");
    }
    return caveats;
  }
}
