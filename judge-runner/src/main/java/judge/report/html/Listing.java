package judge.report.html;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import judge.model.problem.Case;
import judge.support.files.FileNames;
import judge.support.files.LfStream;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A text with its lines numbered: whole up to a size, and beyond that the part around one line.
 *
 * @param about its size and file, and which part this is
 */
record Listing(String title, String about, String numbers, String text) {
  private static final int MAX_WHOLE_BYTES = 128 * 1024;
  private static final int PART_LINES = 200;

  static Listing of(String title, String about, long first, List<String> lines) {
    return new Listing(
        title,
        about,
        LongStream.range(first, first + lines.size())
            .mapToObj(Long::toString)
            .collect(Collectors.joining("\n")),
        SafeText.text(String.join("\n", lines)));
  }

  /**
   * Null if the input is not there to be read.
   *
   * @param named whether its file is named
   * @param answerLine the line of the answer that is wrong; 0 if none is known to be
   */
  static @Nullable Listing ofInput(
      Case testCase, boolean named, long answerLine, WholeFile.Budget budget) {
    Path file = testCase.input();
    try {
      long size = Files.size(file);
      String about =
          Units.size(size) + (named ? " in " + TextLines.line(FileNames.shown(file)) : "");
      if (isSmall(testCase) && budget.takeForInput(size)) {
        try (InputStream in = TextFiles.open(file)) {
          return of("Input", about, 1, SafeText.decode(in.readAllBytes()).lines().toList());
        }
      }
      int count = budget.takeForInput(PART_LINES * 20) ? PART_LINES : PART_LINES / 10;
      long first = Math.max(1, inputLine(testCase, answerLine) - count / 2);
      List<String> lines =
          Window.read(
                  () -> new LfStream(TextFiles.open(file)),
                  first,
                  count,
                  new TextScanner.Place(0, 0))
              .lines()
              .stream()
              .map(line -> line.text().stripTrailing())
              .toList();
      return of(
          "Input",
          "lines "
              + first
              + " to "
              + (first + lines.size() - 1)
              + " of "
              + about
              + (answerLine > 1
                  ? ", a guess at the part behind line " + answerLine + " of the output"
                  : ""),
          first,
          lines);
    } catch (IOException e) {
      return null;
    }
  }

  static boolean isSmall(Case testCase) {
    return testCase.input().toFile().length() <= MAX_WHOLE_BYTES;
  }

  static @Nullable Listing ofDialogue(String transcript) {
    Listing whole = of("Dialogue", "> solution, < interactor", 1, transcript.lines().toList());
    // Past the gap in a very long one, the numbers are not known.
    long known = transcript.lines().takeWhile(line -> !line.startsWith("…")).count();
    return transcript.isBlank()
        ? null
        : new Listing(
            whole.title,
            whole.about,
            whole.numbers.lines().limit(known).collect(Collectors.joining("\n")),
            whole.text);
  }

  /**
   * Where the input behind a line of the answer probably is, since queries and sub-tests follow the
   * rest in order.
   */
  private static long inputLine(Case testCase, long answerLine) throws IOException {
    Path answer = testCase.answer();
    if (answer == null || answerLine <= 1) {
      return 1;
    }
    long inputs = TextScanner.countLines(() -> TextFiles.open(testCase.input()));
    long answers = Math.max(answerLine, TextScanner.countLines(() -> TextFiles.open(answer)));
    return inputs % answers + inputs / answers * answerLine;
  }
}
