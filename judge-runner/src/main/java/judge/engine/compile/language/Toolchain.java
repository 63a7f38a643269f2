package judge.engine.compile.language;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.engine.cache.CacheKey;
import judge.support.files.Folders;
import judge.support.files.UserFolders;

/**
 * A language's programs as they are installed here.
 *
 * @param programs the full path for each name that the language's commands start with
 */
public record Toolchain(Map<String, Path> programs, String version) {

  /** The start of a key in the cache, which changes when the toolchain does. */
  public CacheKey key() {
    // A record's own toString would add 10 ms to every start.
    CacheKey key = new CacheKey().add(programs.toString()).add(version);
    programs.values().forEach(key::addStamp);
    return key;
  }

  /** The command with its program's full path. */
  public List<String> resolve(List<String> command) {
    List<String> words = new ArrayList<>(command);
    Path program = programs.get(words.get(0));
    words.set(0, program == null ? words.get(0) : program.toString());
    return words;
  }

  /** A command from the table of languages, with the files of one build filled in. */
  public List<String> command(
      List<String> template, Path folder, String main, List<String> sources, String library) {
    List<String> words = new ArrayList<>();
    for (String word : resolve(template)) {
      if (word.equals("{sources}")) {
        words.addAll(sources);
      } else {
        words.add(
            word.replace("{library}", library)
                .replace("{main}", main)
                .replace("{dir}", folder.toString()));
      }
    }
    return words;
  }

  /** What a sandbox must show for these programs to run: the folder that each was installed in. */
  public List<Path> homes() {
    Set<Path> homes = new LinkedHashSet<>();
    for (Path program : programs.values()) {
      Path real = Folders.real(program);
      Path bin = real.getParent();
      Path home = bin != null && bin.endsWith("bin") ? bin.getParent() : null;
      // ~/bin and ~/.local/bin belong to the user, not to a toolchain.
      boolean own =
          home != null
              && !Folders.real(UserFolders.home()).startsWith(home)
              && !home.endsWith(".local")
              && Files.isDirectory(home.resolve("lib"));
      homes.add(own ? requireNonNull(home) : real);
    }
    return List.copyOf(homes);
  }
}
