package judge.format.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import judge.format.FolderEntries;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;

/** Refuses a stored input or answer that could not be judged as it is, before anything runs. */
final class ReadableCases {
  private static final int HEAD_BYTES = 4096;
  // Below this, starting threads takes longer than opening the files.
  private static final int WORTH_THREADS = 100;

  private ReadableCases() {}

  /** Throws for the first case that has such a file. */
  static void require(List<Case> cases) {
    (cases.size() < WORTH_THREADS ? cases.stream() : cases.parallelStream())
        .map(ReadableCases::fault)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(
            fault -> {
              throw fault;
            });
  }

  private static @Nullable BadInputException fault(Case one) {
    try {
      if (one.recipe() == null) {
        check(one.input(), one.rules());
      }
      if (one.answer() != null) {
        check(one.answer(), one.rules());
      }
      return null;
    } catch (BadInputException e) {
      return e;
    }
  }

  private static void check(Path file, CaseRules rules) {
    FolderEntries.requireTextName(file);
    if (!file.toFile().isFile()) {
      throw new BadInputException(file, "is not a plain file, or is a link to nothing");
    } else if (!Files.isReadable(file)) {
      throw new BadInputException(file, "permission denied");
    } else if (!rules.raw() && endsLinesWithReturnAlone(file)) {
      throw new BadInputException(
          file,
          "its lines end in CR alone (a carriage return with no line feed); save it with LF or CRLF line ends, or give its case 'raw: true' in cases.yaml");
    }
  }

  /**
   * Judges by the file's start or, after a long first line, by its last byte. Refuses UTF-16 too.
   */
  private static boolean endsLinesWithReturnAlone(Path file) {
    try (RandomAccessFile whole = new RandomAccessFile(file.toFile(), "r")) {
      long size = whole.length();
      byte[] start = new byte[(int) Math.min(size, HEAD_BYTES)];
      whole.readFully(start);
      if (size > 0 && TextFiles.mayStartMark(start[0])) {
        TextFiles.inspect(file);
      }
      String head = new String(start, ISO_8859_1);
      if (head.indexOf('\n') >= 0 || size < HEAD_BYTES) {
        return head.indexOf('\n') < 0 && head.indexOf('\r') >= 0;
      }
      whole.seek(size - 1);
      return whole.read() == '\r' || head.lastIndexOf('\r', HEAD_BYTES - 2) >= 0;
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
  }
}
