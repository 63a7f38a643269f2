package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.engine.cache.CacheKey;
import judge.engine.process.Job;
import org.jspecify.annotations.Nullable;

/**
 * A language's programs as they are installed here.
 *
 * @param programs the full path for each name that the language's commands start with
 * @param homes what the sandbox must show for them to run; null if they run outside it
 */
public record Toolchain(Map<String, Path> programs, String version, @Nullable List<Path> homes) {
  public boolean sandboxed() {
    return homes != null;
  }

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
    for (String word : template.isEmpty() ? template : resolve(template)) {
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

  /** The job, to be run where this toolchain is, and able to read these folders too. */
  public Job place(Job job, List<Path> reads) {
    return homes == null
        ? job
        : job.withSandboxed(true).withReads(Stream.concat(homes.stream(), reads.stream()).toList());
  }
}
