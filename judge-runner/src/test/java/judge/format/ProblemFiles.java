package judge.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import judge.engine.compile.language.Languages;
import judge.model.problem.Problem;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.testing.UserFolder;
import org.assertj.core.api.AbstractThrowableAssert;

/**
 * Files in a temporary folder, from which tests find and load problems without running anything.
 */
public final class ProblemFiles {
  private final Path folder;
  private int unpacked;

  public ProblemFiles(Path folder) {
    this.folder = folder;
  }

  public Path path(String name) {
    return folder.resolve(name);
  }

  public ProblemFiles write(String name, String text) {
    AtomicFile.write(path(name), text);
    return this;
  }

  /** Writes each of these files, whose names have spaces between them, with its name as content. */
  public ProblemFiles touch(String prefix, String names) {
    for (String name : names.split(" ")) {
      write(prefix + name, name + "\n");
    }
    return this;
  }

  /** As {@link #touch}, into a zip. */
  public ProblemFiles zip(String zip, String names) {
    Map<String, String> entries = new LinkedHashMap<>();
    Stream.of(names.split(" ")).forEach(name -> entries.put(name, name + "\n"));
    return zip(zip, entries);
  }

  public ProblemFiles zip(String zip, Map<String, String> entries) {
    AtomicFile.write(
        path(zip),
        file -> {
          ZipOutputStream out = new ZipOutputStream(file);
          for (Map.Entry<String, String> entry : entries.entrySet()) {
            out.putNextEntry(new ZipEntry(entry.getKey()));
            out.write(entry.getValue().getBytes(UTF_8));
          }
          out.finish();
        });
    return this;
  }

  public Problem load(String name, LoadOption... options) {
    return asUser(
        () ->
            Formats.load(
                path(name),
                environment(),
                new Languages(environment()),
                () -> path(".unpacked/" + ++unpacked),
                Set.of(options)));
  }

  /** Expects that loading the problem is the user's error. */
  public AbstractThrowableAssert<?, ?> refusal(String name) {
    return assertThatThrownBy(() -> load(name)).isInstanceOf(BadInputException.class);
  }

  /** The problems that these arguments mean, as the user would name them. */
  public List<String> locate(String... names) {
    return asUser(
        () ->
            new ProblemLocator(environment())
                .locate(List.of(names)).stream().map(FileNames::shown).toList());
  }

  public List<String> locateForSource() {
    return asUser(
        () ->
            new ProblemLocator(environment())
                .forSource(null).stream().map(FileNames::shown).toList());
  }

  /** Each case as NAME=INPUT>ANSWER, for files that were written by {@link #touch}. */
  public static List<String> pairs(Problem problem) {
    return problem.cases().stream()
        .map(
            one ->
                one.name()
                    + "="
                    + content(one.input())
                    + ">"
                    + (one.answer() == null ? "" : content(one.answer())))
        .toList();
  }

  private static String content(Path file) {
    return TextFiles.read(file, 1000).strip();
  }

  private <T> T asUser(Supplier<T> work) {
    return UserFolder.workingIn(folder, work);
  }

  private Environment environment() {
    return new Environment(Map.of(), folder);
  }
}
