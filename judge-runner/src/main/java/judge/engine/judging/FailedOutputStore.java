package judge.engine.judging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import judge.engine.build.Cache;
import judge.engine.build.CacheKey;
import judge.engine.check.Content;
import judge.model.result.Detail;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what failed programs printed, in the cache, so that a report can name a file with all of
 * it.
 */
final class FailedOutputStore {
  // What is kept of each output once one command has taken half the cache.
  private static final int START = 16384;

  private final Cache cache;
  private final CacheKey key =
      new CacheKey().add(System.nanoTime() + " " + ThreadLocalRandom.current().nextLong());
  private final AtomicLong used = new AtomicLong();
  private final AtomicInteger files = new AtomicInteger();
  private @Nullable Path folder;

  FailedOutputStore(Cache cache) {
    this.cache = cache;
  }

  /** The file; its name ends in .start if there was no room for all of it. */
  Path keep(String name, String extension, Content content, long size) {
    boolean whole = size <= START || used.addAndGet(size) <= cache.bound() / 2;
    String safe = name.replaceAll("[^\\w.-]", "_");
    Path file =
        folder()
            .resolve(
                files.incrementAndGet()
                    + "-"
                    + safe.substring(Math.max(0, safe.length() - 80))
                    + extension
                    + (whole ? "" : ".start"));
    try (InputStream in = content.open()) {
      Files.copy(whole ? in : new ByteArrayInputStream(in.readNBytes(START)), file);
      return file;
    } catch (IOException e) {
      throw new JudgeFaultException("cannot write " + file, e);
    }
  }

  /** The text, clipped if it is long, under a title that then names a file with all of it. */
  List<Detail> detail(String title, String name, String text) {
    List<Detail> clipped = Detail.clipped(title, text);
    if (clipped.isEmpty() || clipped.get(0).text().equals(text.stripTrailing())) {
      return clipped;
    }
    byte[] bytes = text.getBytes(UTF_8);
    return Detail.clipped(
        title
            + " (more in "
            + keep(name, ".txt", () -> new ByteArrayInputStream(bytes), bytes.length)
            + ")",
        text);
  }

  private synchronized Path folder() {
    if (folder == null) {
      folder = cache.get(key, empty -> "").folder();
    }
    return folder;
  }
}
