package judge.engine.compile.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Platform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.compile.Source;
import judge.engine.compile.staging.GeneratedFiles;
import judge.engine.compile.staging.Workspace;
import judge.model.problem.BuildOverrides;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;

/** CPython and PyPy. */
final class PythonFamily extends ScriptFamily {
  private static final Pattern CODING =
      Pattern.compile("\\A((?:.*\\R)?[ \t]*#.*?coding[:=][ \t]*)[-\\w.]+");
  private static final String THREAD_EXIT = "thread_exit.py";

  private static final String START_GRADER = "start_grader.py";

  private final boolean isPython3;

  PythonFamily(boolean isPython3) {
    this.isPython3 = isPython3;
  }

  @Override
  public Platform platform() {
    return isPython3 ? Platform.PYTHON : Platform.OTHER;
  }

  @Override
  public String packageCode(Language language) {
    return isPython3 ? "python3" : language.id();
  }

  /** The copy of a file in another character set is UTF-8, whatever its first lines say. */
  @Override
  public byte[] prepare(Path file, byte[] content, Source source) {
    return withLf(
        source.options().encoding().equals(UTF_8)
            ? content
            : CODING.matcher(new String(content, UTF_8)).replaceFirst("$1utf-8").getBytes(UTF_8));
  }

  /** Python drops the status of a thread that calls sys.exit, which for a tool is its verdict. */
  @Override
  public Map<String, String> generatedFiles(
      Source source, Language language, Predicate<String> named) {
    Optional<Path> grader =
        source.graders(language).stream().filter(language::hasExtensionOf).findFirst();
    if (grader.isPresent() && isPython3) {
      // A build keeps any extension of the language, and gives other files the usual one.
      String own = FileNames.extension(source.path());
      String solution =
          FileNames.stem(source.path())
              + "."
              + (language.extensions().contains(own) ? own : language.extension());
      return Map.of(
          START_GRADER, GeneratedFiles.graderLauncher(FileNames.base(grader.get()), solution));
    }
    return source.isTool() && named.test("threading.py")
        ? Map.of(THREAD_EXIT, TextFiles.resource("/judge/compile/" + THREAD_EXIT))
        : Map.of();
  }

  @Override
  public List<String> runCommand(List<String> table, Path folder, Workspace workspace) {
    List<String> words = new ArrayList<>(table);
    Stream.of(THREAD_EXIT, START_GRADER)
        .map(name -> GeneratedFiles.FOLDER + "/" + name)
        .filter(workspace.files()::containsKey)
        .forEach(launcher -> words.add(words.size() - 1, folder.resolve(launcher).toString()));
    return words;
  }

  @Override
  public List<String> unmatched(BuildOverrides judge, Language language, Toolchain toolchain) {
    List<String> found = new ArrayList<>();
    if (judge.standard() != null
        && !toolchain.version().contains("Python " + judge.standard() + ".")) {
      found.add("Python " + judge.standard() + ", whose syntax and library differ");
    }
    if (judge.runtime() != null && !language.id().equals(judge.runtime())) {
      found.add("PyPy, whose speed differs");
    }
    return found;
  }
}
