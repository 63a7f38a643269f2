package judge.engine.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import judge.model.problem.SourceRules;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** The files of one build, read into memory so that what is hashed is what is compiled. */
final class Staging {
  static final long MAX_BYTES = 32 * Units.MIB;
  static final String LIBRARY = "judge-library";
  private static final int MAX_FILES = 10_000;
  private static final String HEADERS = "h|hh|hpp|hxx|inc|ipp|tcc";

  /** A file's content and where it came from. A unit is a file that the compiler is given. */
  record Staged(Path origin, byte[] content, boolean unit) {}

  private final Map<String, Staged> files = new TreeMap<>();
  private final Source source;
  private final Language language;
  private final long ownBytes;
  private long bytes;

  /** With {@code confined}, a source cannot pull in files from outside its own folder. */
  Staging(Source source, Language language, Languages languages, boolean confined) {
    this.source = source;
    this.language = language;
    Path path = source.path().toAbsolutePath().normalize();
    Predicate<Path> ofLanguage =
        file ->
            language.extensions().contains(FileNames.extension(file))
                || languages.of(file).filter(language::equals).isPresent();
    if (Files.isDirectory(path)) {
      for (Path file : filesUnder(path)) {
        if (!confined
            || Folders.real(file)
                .startsWith(Folders.real(source.tool() ? path.resolve("../..") : path))) {
          add(path.relativize(file).toString(), file, ofLanguage.test(file));
        }
      }
    } else {
      addWithImports(path, confined);
    }
    ownBytes = bytes;
    Path includes = includes();
    for (Path file : filesUnder(includes)) {
      add(requireNonNull(includes).relativize(file).toString(), file, ofLanguage.test(file));
    }
    // Backwards, so that the first folder to hold a class wins.
    for (int i = source.sourcePath().size() - 1; i >= 0; i--) {
      Path folder = source.sourcePath().get(i);
      for (Path file : filesUnder(folder)) {
        if (FileNames.hasExtension(file, "java")
            && !Folders.real(file).equals(Folders.real(path))) {
          add(LIBRARY + "/" + folder.relativize(file), file, false);
        }
      }
    }
  }

  /** Every plain file under a folder, leaving out hidden ones and links to folders. */
  static List<Path> filesUnder(@Nullable Path folder) {
    List<Path> found = new ArrayList<>();
    for (Path entry : folder == null ? List.<Path>of() : Folders.list(folder)) {
      if (!FileNames.base(entry).startsWith(".") && Files.isRegularFile(entry)) {
        found.add(entry);
      } else if (!FileNames.base(entry).startsWith(".") && !Files.isSymbolicLink(entry)) {
        found.addAll(filesUnder(entry));
      }
      if (found.size() > MAX_FILES) {
        throw new BadInputException(
            requireNonNull(folder),
            "holds more than " + MAX_FILES + " files, the limit for one program");
      }
    }
    return found;
  }

  private @Nullable Path includes() {

    List<String> codes = new ArrayList<>(language.codes());
    codes.addAll(List.of(language.id(), SourceRules.ANY_LANGUAGE));
    return codes.stream()
        .map(source.rules().solutions().includes()::get)
        .filter(Objects::nonNull)
        .map(all -> all.get(0))
        .findFirst()
        .orElse(null);
  }

  /** Adds a file with the local headers or modules that it names, laid out as they lie. */
  private void addWithImports(Path main, boolean confined) {
    Path home = requireNonNull(main.getParent());
    List<Path> found =
        Imports.closure(
            main,
            language,
            file -> !confined || isOwnSource(Folders.real(file), Folders.real(home)));
    Path top = home;
    for (Path file : found) {
      while (!file.startsWith(top)) {
        top = requireNonNull(top.getParent());
      }
    }
    for (Path file : found) {
      add(top.relativize(file).toString(), file, file.equals(main));
    }
  }

  private boolean isOwnSource(Path file, Path home) {
    return file.startsWith(home)
        && (FileNames.extension(file).matches(HEADERS)
            || language.extensions().contains(FileNames.extension(file)));
  }

  private void add(String name, Path file, boolean unit) {
    byte[] content = content(file);
    SourceRules.OwnPrograms rules = source.rules().own();
    if (!rules.constants().isEmpty() && rules.hold(file)) {
      content =
          SourceRules.fill(new String(content, ISO_8859_1), rules.constants()).getBytes(ISO_8859_1);
    }
    String staged = name;
    if (language.isJava() && FileNames.hasExtension(file, "java")) {
      // javac refuses bytes that are not UTF-8, even in a comment.
      content = new String(content, UTF_8).getBytes(UTF_8);
    }
    if (unit && !language.extensions().contains(FileNames.extension(file))) {
      staged =
          Path.of(name)
              .resolveSibling(FileNames.stem(file) + "." + language.extensions().get(0))
              .toString();
    }
    bytes += content.length;
    if (bytes > MAX_BYTES) {
      throw new BadInputException(
          source.path(),
          "has more than " + Units.size(MAX_BYTES) + " of source, the limit for one program");
    }
    files.put(staged, new Staged(file, content, unit));
  }

  private byte[] content(Path file) {
    if (language.extensions().contains(FileNames.extension(file))
        || file.equals(source.path().toAbsolutePath().normalize())) {
      return TextFiles.bytes(file, MAX_BYTES);
    }
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes((int) MAX_BYTES + 1);
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
  }

  /** The size of the solution itself, before anything was added to it. */
  long ownBytes() {
    return ownBytes;
  }

  /** The files by their names in the build folder. */
  Map<String, Staged> files() {
    return files;
  }
}
