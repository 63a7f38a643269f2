package judge.engine.judging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import judge.model.problem.Case;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import judge.support.files.Folders;

/** Finds the cases that have the same content, as happens when subtasks share tests. */
final class DuplicateCases {
  private final Map<Path, Path> firsts = new HashMap<>();
  private final Map<String, Path> byChecksum = new HashMap<>();

  /** Equal for two cases if a solution must get the same result on both. */
  synchronized List<Object> identity(Case testCase) {
    return List.of(
        first(testCase.input()),
        testCase.answer() == null ? "" : first(testCase.answer()),
        testCase.rules());
  }

  /** The first file seen with this one's content. */
  private Path first(Path file) {
    return firsts.computeIfAbsent(
        file,
        any -> {
          Path real = Folders.real(file);
          try {
            Path first = byChecksum.computeIfAbsent(FileStates.checksum(real), key -> real);
            return Files.mismatch(first, real) < 0 ? first : real;
          } catch (IOException e) {
            throw new BadInputException(file, FileNames.reason(e));
          }
        });
  }
}
