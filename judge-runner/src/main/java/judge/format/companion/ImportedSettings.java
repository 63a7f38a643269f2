package judge.format.companion;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import judge.model.problem.NamedFiles;
import judge.support.files.YamlText;

/** The settings in cases.yaml that give a problem from the browser the verdict of its site. */
public final class ImportedSettings {
  // What the extension sends for a page from which it read no limits.
  private static final long UNREAD_MILLIS = 1000;
  private static final long UNREAD_MEGABYTES = 1024;

  private final List<String> lines = new ArrayList<>();
  private final List<String> caveats = new ArrayList<>();

  public ImportedSettings(CompanionProblem problem) {
    ProblemPage site = ProblemPage.of(problem);
    addLimits(problem, site);
    if (problem.interactive()) {
      lines.add("interactive: true");
      caveats.add(
          "it is interactive, so its samples are dialogues and not cases; 'judge run' on it says how to go on");
    } else if (site.comparesTokens()) {
      lines.add("compare: tokens");
    }
    if (!problem.interactive() && site == ProblemPage.KATTIS) {
      lines.add("ignore-case: true");
    }
    addFiles(problem);
    site.id(problem)
        .ifPresent(id -> lines.add("submit: {" + site.judge() + ": " + YamlText.scalar(id) + "}"));
    if (site != ProblemPage.OTHER) {
      // Left to the user: it warns on every run of what cannot be matched, and submit checks
      // anyway.
      lines.add("# as: " + site.judge() + "  # to build and run as that judge does");
    }
  }

  /** Lines of YAML. */
  public List<String> lines() {
    return lines;
  }

  /** What could not be set up as the site has it. */
  public List<String> caveats() {
    return caveats;
  }

  private void addLimits(CompanionProblem problem, ProblemPage site) {
    long millis = problem.millis();
    if (millis == UNREAD_MILLIS
        && problem.megabytes() == UNREAD_MEGABYTES
        && !site.alwaysSendsLimits()) {
      caveats.add("the extension sent only its default limits, so the judge's own defaults apply");
      return;
    }
    StringJoiner limits = new StringJoiner(", ", "{", "}").setEmptyValue("");
    if (millis > 0) {
      limits.add("time: " + (millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms"));
    }
    // For UVa the extension sends a fixed 32 MB, which is not the judge's limit.
    if (problem.megabytes() > 0 && site != ProblemPage.UVA) {
      limits.add("memory: " + problem.megabytes() + "MiB");
    }
    if (limits.length() > 0 && site.sendsJavaLimits(problem)) {
      lines.add("languages: {java: " + limits + "}");
      caveats.add(
          "the extension sent HDU's limits for Java only; for another language, copy 'limits' from the page");
    } else if (limits.length() > 0) {
      lines.add("limits: " + limits);
    }
  }

  private void addFiles(CompanionProblem problem) {
    String input = problem.inputFile();
    String output = problem.outputFile();
    try {
      if (new NamedFiles(input.isEmpty() ? null : input, output.isEmpty() ? null : output).any()) {
        StringJoiner files = new StringJoiner(", ", "files: {", "}");
        if (!input.isEmpty()) {
          files.add("input: " + YamlText.scalar(input));
        }
        if (!output.isEmpty()) {
          files.add("output: " + YamlText.scalar(output));
        }
        lines.add(files.toString());
      }
    } catch (IllegalArgumentException e) {
      caveats.add(
          "the real judge uses files that have no plain name; here it is run on standard input and output");
    }
  }
}
