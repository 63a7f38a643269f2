package judge.command.common;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import judge.engine.cache.CacheKey;
import judge.engine.compile.language.Languages;
import judge.format.folder.CaseFiles;
import judge.report.terminal.Terminal;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.Descriptors;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.files.TextFiles;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * Writes the files that options name, and keeps those options from replacing anything of the
 * user's. A file is judged by what it is, so it does not matter whether this command would have
 * read it.
 */
public final class OverwriteGuard {
  private static final int HEAD_BYTES = 2048;
  private final Environment environment;
  private final Terminal terminal;
  private final Map<Path, String> options = new LinkedHashMap<>();
  private final Map<Path, String> taken = new HashMap<>();

  public OverwriteGuard(Environment environment, Terminal terminal) {
    this.environment = environment;
    this.terminal = terminal;
  }

  /**
   * Refuses a file that a report may not replace: anything but an empty file or an earlier report.
   *
   * @param isEarlierReport tells a report of the same kind by its start
   */
  public void claimReport(String option, Path file, Predicate<String> isEarlierReport) {
    if (claim(option, file)
        && !(file.toFile().length() == 0
            ? !isCaseOrSource(file)
            : isEarlierReport.test(TextFiles.start(file, HEAD_BYTES)))) {
      throw refusal(
          option,
          file,
          isCaseOrSource(file) ? "is a case or a source" : "is not an earlier report of this kind");
    }
  }

  /**
   * Refuses a file that is neither an earlier output of the judge's, nor plain text that is no
   * case.
   */
  public void claimOutput(String option, Path file) {
    if (!claim(option, file)) {
      return;
    }
    if (CaseFiles.isCaseFile(Folders.real(file))) {
      throw refusal(option, file, "is a case");
    }
    boolean plain =
        FileNames.extension(Folders.real(file)).matches("(?i)txt|out|log")
            || (file.toFile().length() == 0 && !isCaseOrSource(file));
    if (!plain && !FileStates.checksum(file).equals(TextFiles.start(receipt(file), HEAD_BYTES))) {
      throw refusal(option, file, "is not as an earlier command wrote it, and would be lost");
    }
  }

  /** Returns whether writing the file would replace one. */
  private boolean claim(String option, Path file) {
    AtomicFile.requireWritable(file);
    reserve(option, file);
    boolean replaces = wouldReplace(file);
    if (replaces) {
      options.put(file, option);
    }
    return replaces;
  }

  /** Whether writing there replaces a file, as writing to /dev/stdout does not. */
  public static boolean wouldReplace(Path file) {
    return Files.isRegularFile(file) && Descriptors.of(file).isEmpty();
  }

  /** Refuses a file or folder that another option writes too. */
  public void reserve(String option, Path path) {
    String other = taken.putIfAbsent(Folders.real(path), option);
    if (other != null && !other.equals(option)) {
      throw new BadInputException(
          path,
          "is named for two reports, by " + other + " and " + option + "; give each its own file");
    }
  }

  private boolean isCaseOrSource(Path file) {
    Path real = Folders.real(file);
    return CaseFiles.isCaseFile(real) || new Languages(environment).isCode(real);
  }

  /** Refuses to replace one of these files, which the command reads, whatever they look like. */
  public void protect(Collection<Path> files) {
    options.forEach(
        (output, option) -> {
          if (files.stream().anyMatch(file -> FileNames.isSameFile(file, output))) {
            throw refusal(option, output, "is read by this command");
          }
        });
  }

  private static BadInputException refusal(String option, Path file, String what) {
    return new BadInputException(
        file,
        what + ", so " + option + " may not replace it; name another file, or remove this one");
  }

  /** Writes a file that has been claimed. */
  public void write(Path file, AtomicFile.Content content) {
    int descriptor = Files.exists(file) ? Descriptors.of(file).orElse(-1) : -1;
    if (descriptor != 1 && descriptor != 2) {
      AtomicFile.write(file, content);
      return;
    }
    // Opening it again would give a second position in a file that the stream is redirected to.
    try (OutputStream out =
        new BufferedOutputStream(CloseShieldOutputStream.wrap(terminal.stream(descriptor)))) {
      content.writeTo(CloseShieldOutputStream.wrap(out));
    } catch (IOException e) {
      throw new JudgeFaultException("cannot write " + FileNames.shown(file), e);
    }
  }

  /**
   * Writes an output that holds no sign of its origin, and notes in the cache that it is the
   * judge's own.
   */
  public void writeOutput(Path file, AtomicFile.Content content) {
    write(file, content);
    if (Files.isRegularFile(file) && Files.isWritable(environment.cache())) {
      AtomicFile.write(receipt(file), FileStates.checksum(file));
    }
  }

  private Path receipt(Path file) {
    return environment
        .cache()
        .resolve("written")
        .resolve(new CacheKey().add(Folders.real(file).toString()).finish());
  }
}
