package judge.engine.tools;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import judge.engine.judging.Session;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Invocation;
import judge.support.files.JudgeFaultException;
import judge.support.files.LfStream;
import judge.support.files.Scratch;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A case that is in no problem's folder yet.
 *
 * @param answer null until it is known, and where a dialogue takes its place
 */
public record DraftCase(byte[] input, byte @Nullable [] answer, CaseRules rules) {
  /** The most that an input or an answer may hold. */
  public static final long MAX_BYTES = 256 * Units.MIB;

  private static final String STANDARD_INPUT = "standard input";

  /** A file as programs would get it: unless raw, without byte-order mark and CRLF. */
  public static byte[] read(Path file, boolean raw) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file, "is a folder; name a file");
    } else if (file.toFile().length() > MAX_BYTES) {
      throw tooLarge(FileNames.shown(file));
    }
    try (InputStream in = raw ? Files.newInputStream(file) : new LfStream(TextFiles.open(file))) {
      return read(in, FileNames.shown(file));
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
  }

  /** Standard input, as {@link #read} gives a file. */
  public static byte[] readStandardInput(Session session, boolean raw) {
    FutureTask<byte[]> reading =
        new FutureTask<>(() -> read(Invocation.current().in(), STANDARD_INPUT));
    // Ctrl-C cannot wake a thread that reads a terminal, so this one only waits.
    Thread reader = new Thread(reading);
    reader.setDaemon(true);
    reader.start();
    while (!reading.isDone()) {
      Interruption.pause(10);
    }
    Path copy = session.scratch().newPath();
    AtomicFile.write(copy, Tasks.await(reading));
    try {
      return read(copy, raw);
    } catch (BadInputException e) {
      throw new BadInputException(
          String.valueOf(e.getMessage()).replace(FileNames.shown(copy), STANDARD_INPUT));
    }
  }

  private static byte[] read(InputStream in, String name) throws IOException {
    byte[] bytes = in.readNBytes((int) MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw tooLarge(name);
    }
    return bytes;
  }

  private static BadInputException tooLarge(String name) {
    return new BadInputException(name + ": is larger than the limit of " + Units.size(MAX_BYTES));
  }

  public DraftCase with(byte @Nullable [] other) {
    return new DraftCase(input, other, rules);
  }

  /** Does the work on the draft, written to temporary files that are deleted afterwards. */
  public <T> T asCase(Session session, Function<Case, T> work) {
    try (Scratch.Folder folder = session.scratch().newFolder()) {
      Path in = Files.write(folder.path().resolve("case.in"), input);
      Path ans = answer == null ? null : Files.write(folder.path().resolve("case.ans"), answer);
      return work.apply(new Case("case", in, ans, "", rules));
    } catch (IOException e) {
      throw new JudgeFaultException("cannot write a case to the scratch folder", e);
    }
  }
}
