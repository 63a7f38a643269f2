package judge.engine.compile.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Platform;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.engine.compile.Compilation;
import judge.engine.compile.CompileCommand;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.Compiler;
import judge.engine.compile.EntryPoint;
import judge.engine.compile.Source;
import judge.engine.compile.staging.ImportedNames;
import judge.engine.compile.staging.SourceText;
import judge.engine.compile.staging.StagedFile;
import judge.model.problem.BuildOverrides;
import judge.support.files.FileNames;
import judge.support.files.Folders;

/**
 * Java, whose file names follow from its classes, and whose entry point is read from the compiled
 * ones.
 */
final class JavacFamily extends Family {
  private static final int NEWEST = Runtime.version().feature();
  private static final int OLDEST = NEWEST < 20 ? 7 : 8;
  private static final Pattern LOADED = Pattern.compile("(?m)^\\[loading (.*\\.java)]$");
  private static final Pattern PROGRESS =
      Pattern.compile("(?m)^\\[(parsing|search path|loading|checking|wrote|total) .*]\\R?");

  private final boolean direct;

  /**
   * @param direct whether the compile line starts javac itself, and not a script that may refuse
   *     flags
   */
  JavacFamily(boolean direct) {
    this.direct = direct;
  }

  @Override
  public boolean startsAtClass() {
    return true;
  }

  @Override
  public Platform platform() {
    return Platform.JVM;
  }

  private static int level(BuildOverrides overrides) {
    return overrides.standard() != null && overrides.standard().matches("\\d{1,3}")
        ? Integer.parseInt(overrides.standard())
        : NEWEST;
  }

  @Override
  public CompileCommand configure(CompileCommand table, Source source) {
    int level = Math.max(OLDEST, level(source.overrides(table.language())));
    // Naming the JDK's own level would only slow the compiler down.
    return level >= NEWEST
            || table.words().stream()
                .anyMatch(word -> word.matches("--release.*|--?source|--?target"))
        ? table
        : table.plus(List.of("--release", "" + level, "-Xlint:-options"));
  }

  /**
   * javac refuses a byte-order mark, and bytes that are not UTF-8 even in a comment, where they do
   * no harm.
   */
  @Override
  public byte[] prepare(Path file, byte[] content, Source source) {
    String text = new String(content, UTF_8);
    byte[] valid = text.getBytes(UTF_8);
    if (source.isUsers()
        && !Arrays.equals(valid, content)
        && JavaOutline.hasOutsideComments(text, '\uFFFD')
        && file.startsWith(Folders.real(source.path()))) {
      throw new CompileErrorException(
          FileNames.shown(file)
              + ":"
              + SourceText.lineAt(text, text.indexOf('\uFFFD'))
              + ": "
              + SourceText.notIn(UTF_8),
          "");
    }
    return valid;
  }

  @Override
  public String unitStem(String stem, StagedFile unit) {
    return Objects.requireNonNullElse(
        JavaOutline.of(unit.text()).publicType(), stem.matches("[A-Za-z_]\\w*") ? stem : "Main");
  }

  @Override
  public List<Path> importRoots(StagedFile file, Path folder, ImportedNames names) {
    return file.kind() == StagedFile.Kind.OWN && file.unit()
        ? JavaOutline.of(file.text()).packageRoot(folder).stream().toList()
        : List.of();
  }

  @Override
  public EntryPoint compile(Compilation compilation) {
    CompileCommand command = compilation.command();
    Optional<Path> archive = direct ? JavacArchive.of(compilation) : Optional.empty();
    // javac reads only copies, and is slower when verbose, so it is asked only if some are in
    // doubt.
    boolean asked = direct && compilation.workspace().has(StagedFile.Kind.NAMED);
    Compiler.Outcome outcome =
        compilation.run(
            command
                .plus(archive.map(JavacArchive::flags).orElse(List.of()))
                .plus(asked ? List.of("-verbose") : List.of()),
            List.of(),
            archive.stream().toList(),
            Map.of());
    if (asked && PROGRESS.matcher(outcome.text()).find()) {
      compilation.read(
          Optional.of(
              LOADED.matcher(outcome.text()).results().map(line -> line.group(1)).toList()));
    }
    compilation.requireSuccess(
        command,
        outcome.withText(PROGRESS.matcher(outcome.text()).replaceAll("")),
        Optional::empty);
    int level = level(compilation.source().overrides(compilation.compiler().language()));
    return new JavaMainClass(compilation, Math.min(NEWEST, level)).choose();
  }

  @Override
  public List<String> unmatched(BuildOverrides judge, Language language, Toolchain toolchain) {
    int level = level(judge);
    if (level < OLDEST) {
      return List.of(
          "Java " + level + ", which javac has dropped, so only bundle and submit check it");
    }
    return level > NEWEST ? List.of("Java " + level + ", which is newer than this JDK") : List.of();
  }
}
