package judge.engine.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import judge.engine.process.Job;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/**
 * A job as a host takes it.
 *
 * @param files what the job's folder holds before it runs
 */
record HostRequest(Job job, List<String> arguments, byte[] input, FolderContent files) {
  /** Empty if the job is too large for a host. */
  static Optional<HostRequest> of(Job job, List<String> arguments) {
    Optional<FolderContent> files =
        job.use() == Job.Use.SHARED
            ? FolderContent.read(job.folder())
            : Optional.of(FolderContent.EMPTY);
    return files.flatMap(
        content -> read(job.input()).map(input -> new HostRequest(job, arguments, input, content)));
  }

  private static Optional<byte[]> read(@Nullable Path input) {
    if (input == null) {
      return Optional.of(new byte[0]);
    }
    try (InputStream in = new FileInputStream(input.toFile())) {
      int size = in.available();
      return size > Host.MAX_BYTES ? Optional.empty() : Optional.of(in.readNBytes(size));
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read " + input, e);
    }
  }

  /** The arguments as they are sent. A path into the job's folder leads into the host's. */
  byte[] encodeArguments(Path hostFolder) {
    StringBuilder text = new StringBuilder();
    for (String word : arguments) {
      text.append(word.replace(job.folder() + File.separator, hostFolder + File.separator));
      text.append('\0');
    }
    return text.toString().getBytes(UTF_8);
  }

  /** The most that may be printed in a host, which is well within the job's own limits. */
  int maxOutput() {
    return (int)
        Math.min(Host.MAX_BYTES, Math.min(job.limits().output(), job.limits().errors()) / 2);
  }
}
