package judge.engine.judging;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.compile.Program;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;

/** Adds to a failed case the likely cause that its verdict alone does not show. */
final class Hints {
  static final Detail FLUSH =
      Detail.hint(
          "the solution and the interactor were both waiting: did you flush the output after each line?");
  static final Detail LINE_END =
      Detail.hint(
          "the solution flushed a line with no line end, and the interactor was waiting for the rest of it");
  static final Detail CHECKER_NONE =
      Detail.hint(
          "the interactor accepted, and what it wrote to its OUTPUT file was compared with the answer; --checker none --remember turns this off");

  private static final Pattern OPENS_FILES =
      Pattern.compile(
          "\\b(freopen|fopen|[io]fstream|FileReader|FileWriter|ReadAllText|ReadAllLines)\\b"
              + "|\\b([Oo]pen|Create|File\\w*|PrintWriter|Stream(Reader|Writer)|Paths\\.get|Path\\.of|\\w+FileSync)\\s*\\(\\s*[\"'](?!/dev/)");
  // Comments, and what a template does only on its owner's machine.
  private static final Pattern MAY_NOT_RUN =
      Pattern.compile(
          "(?m)//.*|^\\h*# .*|\\b(ONLINE_JUDGE|LOCAL|exists|isfile|if\\s*\\(\\s*fopen)\\b(?s:(?!#\\s*endif).){0,300}");
  private static final Pattern INPUT_NAME =
      Pattern.compile("[\"']([\\w-]+\\.inp?|in(put)?\\.txt)[\"']", Pattern.CASE_INSENSITIVE);
  private static final Pattern OUTPUT_NAME =
      Pattern.compile("[\"']([\\w-]+\\.out|out(put)?\\.txt)[\"']", Pattern.CASE_INSENSITIVE);
  private static final int MAX_READ = 1 << 18;

  private final Problem problem;
  private final Program program;
  private @Nullable String sourceText;

  Hints(Problem problem, Program program) {
    this.problem = problem;
    this.program = program;
  }

  /** The start of the program's own file; empty for a ready command. */
  synchronized String sourceText() {
    if (sourceText == null) {
      sourceText =
          program
              .entryFile()
              .or(() -> program.files().stream().findFirst())
              .map(Hints::start)
              .orElse("");
    }
    return sourceText;
  }

  /**
   * For a solution that printed nothing. Its text is only searched for a hint, never for a verdict.
   */
  List<Detail> forEmptyOutput(Verdict verdict, boolean wroteFile) {
    String whole = problem.namedFiles().any() ? "" : sourceText();
    String text = wroteFile ? whole : MAY_NOT_RUN.matcher(whole).replaceAll("");
    // A stopped program has rarely printed yet, so its source must also name an input file.
    boolean stopped = verdict == Verdict.TLE || verdict == Verdict.MLE || verdict == Verdict.OLE;
    if (!OPENS_FILES.matcher(text).find() || (stopped && !INPUT_NAME.matcher(text).find())) {
      return List.of();
    }
    return List.of(
        Detail.hint(
            "the solution printed nothing, and it opens files; if the problem uses named files, put 'files: {input: "
                + named(INPUT_NAME, text, "NAME.in")
                + ", output: "
                + named(OUTPUT_NAME, text, "NAME.out")
                + "}' in "
                + problem.caseStore().settingsName()));
  }

  private static String named(Pattern pattern, String text, String otherwise) {
    Matcher name = pattern.matcher(text);
    return name.find() ? name.group(1) : otherwise;
  }

  /** The failure, naming any of the case's files in which a program meets a CR. */
  static CheckResult withLineEnds(CheckResult failure, Case testCase) {
    List<String> files =
        testCase.files().stream()
            .filter(file -> endsLinesWithCr(start(file)))
            .map(FileNames::shown)
            .toList();
    if (files.isEmpty() && testCase.rules().raw() && start(testCase.input()).contains("\r\n")) {
      return failure.withMessage(
          failure.message()
              + "; the lines of "
              + FileNames.base(testCase.input())
              + " end in CRLF, and the solution is given the CR, as on the real judge");
    }
    return files.isEmpty()
        ? failure
        : failure.withMessage(
            failure.message()
                + "; the lines of "
                + String.join(" and ", files)
                + " end in CR alone, which programs do not read as a line end: save with LF or CRLF");
  }

  private static boolean endsLinesWithCr(String text) {
    return text.indexOf('\r') >= 0 && text.indexOf('\n') < 0 && text.indexOf('\r') < MAX_READ - 1;
  }

  private static String start(Path file) {
    return TextFiles.start(file, MAX_READ);
  }
}
