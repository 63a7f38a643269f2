package judge.engine.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import judge.support.files.FileStates;
import judge.support.files.Folders;

/** The name of a cache entry: a hash of everything that its content depends on. */
public final class CacheKey {
  private final MessageDigest digest = FileStates.newSha256();

  public CacheKey add(String text) {
    return add(text.getBytes(UTF_8));
  }

  public CacheKey add(byte[] bytes) {
    digest.update(ByteBuffer.allocate(4).putInt(bytes.length).array());
    digest.update(bytes);
    return this;
  }

  /** Adds what tells one state of a file from another without reading it. */
  public CacheKey addStamp(Path file) {
    return add(Folders.real(file) + " " + FileStates.stamp(file));
  }

  public String finish() {
    return HexFormat.of().formatHex(digest.digest(), 0, 16);
  }
}
