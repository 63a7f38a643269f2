package judge.engine.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;

/**
 * Lays a build's files out in its folder, and says which the compiler takes and where the program
 * starts.
 */
final class Workspace {
  private final Map<String, Path> origins = new LinkedHashMap<>();
  private final List<String> units = new ArrayList<>();
  private final List<String> mains = new ArrayList<>();
  private final Path source;

  Workspace(Path folder, Staging staging, Language language, Path source) {
    this.source = source;
    staging
        .files()
        .forEach(
            (name, file) -> {
              String placed = file.unit() && language.isJava() ? placeJava(name, file) : name;
              if (file.unit() && !language.isJava()) {
                mains.add(name);
              }
              if (file.unit()) {
                units.add("./" + placed);
              }
              origins.put(placed, file.origin());
              write(folder.resolve(placed), file);
            });
  }

  /** A public class must be in a file of its own name, whatever the user called it. */
  private String placeJava(String name, Staging.Staged file) {
    String stem =
        FileNames.stem(Path.of(name)).matches("[A-Za-z_]\\w*")
            ? FileNames.stem(Path.of(name))
            : "Main";
    JavaOutline outline = JavaOutline.of(new String(file.content(), UTF_8), stem);
    for (String main : outline.mainClasses()) {
      boolean isPublic = ("." + main).endsWith("." + outline.publicType());
      mains.add(isPublic ? 0 : mains.size(), main);
    }
    String placed =
        Path.of(name)
            .resolveSibling(Objects.requireNonNullElse(outline.publicType(), stem) + ".java")
            .toString();
    return origins.containsKey(placed) ? origins.size() + "/" + placed : placed;
  }

  private static void write(Path to, Staging.Staged file) {
    try {
      Files.createDirectories(requireNonNull(to.getParent()));
      // A zip loses the mark that makes a script runnable.
      Files.write(to, file.content()).toFile().setExecutable(!file.unit());
    } catch (IOException e) {
      throw new JudgeFaultException("cannot write " + to, e);
    }
  }

  List<String> units() {
    return units;
  }

  /** The class or file at which the program starts: one called main, or named as the source is. */
  Optional<String> main() {
    for (String wanted : List.of("main", "__main__", FileNames.stem(source))) {
      for (String main : mains) {
        if (main.matches("(?is)(.*[./])?" + Pattern.quote(wanted) + "(\\.[a-z0-9+]+)?")
            && !main.matches("(?i)(.*\\.)?main\\.(?-i)[A-Z].*")) {
          return Optional.of(main);
        }
      }
    }
    return mains.stream().findFirst();
  }

  /** A compiler's text with the user's own paths in place of the build folder's. */
  String translate(String text) {
    Matcher names =
        Pattern.compile(
                "(?<![\\w/.])(?:\\./)?("
                    + origins.keySet().stream()
                        .sorted(Comparator.reverseOrder())
                        .map(Pattern::quote)
                        .collect(Collectors.joining("|"))
                    + ")(?=[:\"])")
            .matcher(text);
    return names.replaceAll(
        name ->
            Matcher.quoteReplacement(FileNames.shown(requireNonNull(origins.get(name.group(1))))));
  }
}
