package judge.engine.judging;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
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
@RecordBuilder
public record DraftCase(byte[] input, byte @Nullable [] answer, CaseRules rules)
    implements DraftCaseBuilder.With {
  /** The most that an input or an answer may hold. */
  public static final long MAX_BYTES = 256 * Units.MIB;

  /** A file as programs would get it: unless raw, without byte-order mark and CRLF. */
  public static byte[] read(Path file, boolean raw) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file, "is a folder; name a file");
    }
    try (InputStream in = raw ? Files.newInputStream(file) : new LfStream(TextFiles.open(file))) {
      byte[] bytes = in.readNBytes((int) MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BadInputException(file, "is larger than the limit of " + Units.size(MAX_BYTES));
      }
      return bytes;
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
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
