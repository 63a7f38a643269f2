package judge.command.newproblem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import judge.format.folder.CasesYaml;
import judge.format.folder.StarterMark;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.files.YamlText;
import judge.support.text.SafeText;

/** The files of a new problem, which appear all at once or not at all. */
public final class ProblemSkeleton {
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final StringBuilder head = new StringBuilder();
  private final StringBuilder cases = new StringBuilder();

  public ProblemSkeleton(String title, String url, StarterSource starter) {
    StarterSource named = starter.naming(title, url);
    files.put(named.name(), named.content());
    file(StarterMark.NAME, StarterMark.of(named.name(), named.content()));
    setting("title: " + YamlText.scalar(title), "");
    setting("solution: " + YamlText.scalar(starter.name()), "runs without -s");
  }

  /** Where a problem with a bare name goes: under ./cases if that holds problems, or else here. */
  public static Path home(Environment environment) {
    Path cases = environment.path("cases");
    boolean holdsProblems =
        Files.isDirectory(cases)
            && CasesYaml.in(cases) == null
            && Folders.list(cases).stream().noneMatch(file -> FileNames.hasExtension(file, "in"));
    return holdsProblems ? cases : environment.folder();
  }

  /** Whether {@link #create} would find nothing in its way. */
  public static boolean isFree(Path folder) {
    return !Files.exists(folder, LinkOption.NOFOLLOW_LINKS)
        || (Files.isDirectory(folder) && Folders.list(folder).isEmpty());
  }

  /** Adds a line of YAML to cases.yaml, with a comment unless that is empty. */
  public ProblemSkeleton setting(String yaml, String comment) {
    head.append(yaml).append(comment.isEmpty() ? "" : "  # " + comment).append('\n');
    return this;
  }

  public ProblemSkeleton comment(String text) {
    return setting("# " + SafeText.line(text), "");
  }

  public ProblemSkeleton file(String name, String content) {
    files.put(name, content.getBytes(UTF_8));
    return this;
  }

  public ProblemSkeleton sample(String name, String input, String answer) {
    cases.append("  - name: ").append(name).append('\n');
    return file(name + ".ans", answer).file(name + ".in", input);
  }

  public void create(Path folder) {
    file(CasesYaml.NAME, "version: 1\n" + head + unusedSettings() + cases);
    create(folder, files);
  }

  static void create(Path folder, Map<String, byte[]> files) {
    if (!isFree(folder)) {
      throw new BadInputException(folder, "is already there; choose another name");
    }
    AtomicFile.requireWritable(folder.resolve(CasesYaml.NAME));
    if (Files.exists(folder)) {
      // It may be some shell's own folder, which must not be replaced under it.
      write(folder, files);
    } else {
      AtomicFile.publish(folder, draft -> write(draft, files));
    }
  }

  /** The commented examples, less those of settings that are already made. */
  private String unusedSettings() {
    return TextFiles.resource("/judge/newproblem/options.txt")
        .lines()
        .filter(line -> head.indexOf("\n" + line.replaceAll("^# |(?<=:).*", "")) < 0)
        .collect(Collectors.joining("\n", "", "\n"));
  }

  private static void write(Path folder, Map<String, byte[]> files) {
    files.forEach((name, content) -> AtomicFile.write(folder.resolve(name), content));
  }
}
