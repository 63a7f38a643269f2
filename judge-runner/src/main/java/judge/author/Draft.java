package judge.author;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import judge.files.AtomicFile;
import judge.files.BadInput;
import judge.files.JudgeFault;
import judge.files.LfStream;
import judge.files.Names;
import judge.files.TextFiles;
import judge.judging.Session;
import judge.problem.Case;
import judge.problem.CaseRules;
import judge.process.Interruption;
import judge.process.Scratch;
import judge.process.Tasks;
import judge.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A case that is in no problem's folder yet.
 *
 * @param answer null until it is known, and where a dialogue takes its place
 */
public record Draft(byte[] input, byte @Nullable [] answer, CaseRules rules) {
  /** The most that an input or an answer may hold. */
  public static final long MOST_BYTES = 256 * Units.MIB;

  private static final String STANDARD_INPUT = "standard input";

  /** A file as programs would get it: unless raw, without byte-order mark and CRLF. */
  public static byte[] read(Path file, boolean raw) {
    if (Files.isDirectory(file)) {
      throw new BadInput(file, "is a folder; name a file");
    } else if (file.toFile().length() > MOST_BYTES) {
      throw tooLarge(Names.shown(file));
    }
    try (InputStream in = raw ? Files.newInputStream(file) : new LfStream(TextFiles.open(file))) {
      return read(in, Names.shown(file));
    } catch (IOException e) {
      throw new BadInput(file, Names.reason(e));
    }
  }

  /** Standard input, as {@link #read} gives a file. */
  public static byte[] readStandardInput(Session session, boolean raw) {
    FutureTask<byte[]> reading = new FutureTask<>(() -> read(System.in, STANDARD_INPUT));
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
    } catch (BadInput e) {
      throw new BadInput(String.valueOf(e.getMessage()).replace(Names.shown(copy), STANDARD_INPUT));
    }
  }

  private static byte[] read(InputStream in, String name) throws IOException {
    byte[] bytes = in.readNBytes((int) MOST_BYTES + 1);
    if (bytes.length > MOST_BYTES) {
      throw tooLarge(name);
    }
    return bytes;
  }

  private static BadInput tooLarge(String name) {
    return new BadInput(name + ": is larger than the limit of " + Units.size(MOST_BYTES));
  }

  public Draft with(byte @Nullable [] other) {
    return new Draft(input, other, rules);
  }

  /** Lends the draft out as a case whose files last until the work is done. */
  public <T> T asCase(Session session, Function<Case, T> work) {
    try (Scratch.Folder folder = session.scratch().newFolder()) {
      Path in = Files.write(folder.path().resolve("case.in"), input);
      Path ans = answer == null ? null : Files.write(folder.path().resolve("case.ans"), answer);
      return work.apply(new Case("case", in, ans, "", rules));
    } catch (IOException e) {
      throw new JudgeFault("cannot write a case to the scratch folder", e);
    }
  }
}
