package judge.engine.search;

import java.nio.file.Path;
import judge.engine.cache.CacheKey;
import judge.engine.judging.Session;
import judge.support.files.AtomicFile;
import org.jspecify.annotations.Nullable;

/** An input and its answer in the cache, where they outlast the command. */
public record CachedCase(Path input, @Nullable Path answer) {
  public static CachedCase of(Session session, byte[] input, byte @Nullable [] answer) {
    CacheKey key = new CacheKey().add("stress").add(input);
    Path folder =
        session
            .cache()
            .get(
                answer == null ? key : key.add(answer),
                empty -> {
                  AtomicFile.write(empty.resolve("failing.in"), input);
                  if (answer != null) {
                    AtomicFile.write(empty.resolve("failing.ans"), answer);
                  }
                  return "";
                })
            .folder();
    return new CachedCase(
        folder.resolve("failing.in"), answer == null ? null : folder.resolve("failing.ans"));
  }
}
