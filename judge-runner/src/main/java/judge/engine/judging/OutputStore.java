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
import judge.engine.cache.Cache;
import judge.engine.cache.CacheKey;
import judge.model.result.Detail;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/** Keeps what programs printed, in the cache, so that a report can name a file with all of it. */
final class OutputStore {
  // What is kept of each output once one command has taken half the cache.
  private static final int MAX_BYTES_WHEN_FULL = 16384;

  private final Cache cache;

  private final AtomicLong used = new AtomicLong();
  private final AtomicInteger files = new AtomicInteger();
  private @Nullable Path folder;

  OutputStore(Cache cache) {
    this.cache = cache;
  }

  /** The file; its name ends in .start if there was no room for all of it. */
  Path keep(String name, String extension, Output output) {
    long size = output.size();
    boolean whole = size <= MAX_BYTES_WHEN_FULL || used.addAndGet(size) <= cache.bound() / 2;
    String safe = name.replaceAll("[^\\w.-]", "_");
    Path file =
        folder()
            .resolve(
                files.incrementAndGet()
                    + "-"
                    + safe.substring(Math.max(0, safe.length() - 80))
                    + extension
                    + (whole ? "" : ".start"));
    try (InputStream in = output.content().open()) {
      Files.copy(whole ? in : new ByteArrayInputStream(in.readNBytes(MAX_BYTES_WHEN_FULL)), file);
      return file;
    } catch (IOException e) {
      throw new JudgeFaultException("cannot write " + file, e);
    }
  }

  /** The text, clipped if it is long, under a title that then names a file with all of it. */
  List<Detail> detail(Detail.Kind kind, String title, String name, String text) {
    return detail(kind, title, name, text, text);
  }

  /** The same, showing a shorter form of the text. */
  List<Detail> detail(Detail.Kind kind, String title, String name, String text, String shown) {
    List<Detail> clipped = Detail.clipped(kind, title, shown);
    if (clipped.isEmpty() || clipped.get(0).text().equals(text.stripTrailing())) {
      return clipped;
    }

    return Detail.clipped(
        kind,
        title + " (more in " + keep(name, ".txt", Output.of(text.getBytes(UTF_8))) + ")",
        shown);
  }

  private synchronized Path folder() {
    if (folder == null) {
      String unique = System.nanoTime() + " " + ThreadLocalRandom.current().nextLong();
      folder = cache.get(new CacheKey().add(unique), empty -> "").folder();
    }
    return folder;
  }
}
