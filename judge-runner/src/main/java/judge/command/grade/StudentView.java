package judge.command.grade;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.judging.Session;
import judge.model.grade.Mark;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.support.files.AtomicFile;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Scratch;
import judge.support.files.TextFiles;

/**
 * Takes from a mark all that its student may not see: hidden cases, the teacher's folders, and what
 * is said to the teacher.
 */
public final class StudentView {
  private static final int MAX_OUTPUT_BYTES = 1 << 20;
  private static final String FOLDERS = "(?:[^\\s\"'():/\\\\]*+[/\\\\]){0,40}";
  private static final Pattern FULL_PATH =
      Pattern.compile("(?<![\\w/.)\\]])(?:file://)?(/[^\\s\"'():/]+/|[A-Z]:\\\\)" + FOLDERS);
  private static final Pattern FOR_THE_TEACHER =
      Pattern.compile("; it ran in the sandbox.*|;[^;]*? --\\w.*");

  private final Scratch scratch;
  private final Pattern teachers;
  private final Pattern teachersInFull;

  public StudentView(Session session, Path submissions, List<Problem> problems) {
    scratch = session.scratch();
    Environment environment = session.environment();
    List<Path> folders =
        new ArrayList<>(
            List.of(
                environment.home(),
                environment.folder(),
                session.cache().folder(),
                scratch.newPath().resolveSibling(""),
                submissions));
    problems.forEach(problem -> folders.add(problem.folder()));
    // A folder's own name may hold spaces, which the rest of the pattern stops at.
    teachers = Pattern.compile("(?:file://)?" + startOfPathsIn(folders) + FOLDERS);
    // In data, 1/2 is no file of the problem 1.
    teachersInFull = Pattern.compile("(?=/|[A-Z]:|file:)" + teachers);
  }

  /** Matches the folders, with the separator after them, however a message spells them. */
  static Pattern startOfPathsIn(List<Path> folders) {
    return Pattern.compile(
        folders.stream()
            .flatMap(folder -> Stream.of(folder.toAbsolutePath().normalize(), Folders.real(folder)))
            .flatMap(folder -> Stream.of(folder.toString(), FileNames.shown(folder)))
            .filter(name -> name.length() > 1 || name.matches("\\w"))
            .sorted(Comparator.comparing(name -> -name.length()))
            .map(Pattern::quote)
            .collect(Collectors.joining("|", "(?<![\\w.-])(?<!\\w[/\\\\])(?:(?!)|", ")[/\\\\]")));
  }

  /**
   * A program can print a hidden input, and a message can quote an answer, so only a sample keeps
   * either.
   */
  public Mark of(Mark mark) {
    if (mark.verdict() == null || !mark.settled()) {
      return Mark.unjudged(mark.status(), mark.score(), "")
          .withShare(mark.share())
          .withOutcome(mark.outcome());
    }
    List<CaseResult> lost =
        mark.lost().stream()
            .map(
                one ->
                    one.testCase().isSample()
                        ? sample(one)
                        : new CaseResult(
                            one.testCase(),
                            CheckResult.of(one.verdict(), "", List.of())
                                .withScore(one.check().score()),
                            null,
                            null,
                            one.score()))
            .toList();
    CheckResult compiler =
        mark.verdict() == Verdict.CE
            ? check(CheckResult.of(Verdict.CE, mark.message(), mark.details()))
            : CheckResult.ACCEPTED;
    return mark.withFile(ownName(mark.file()))
        .withRerun("")
        .withLost(lost)
        .withMessage(compiler.message())
        .withDetails(compiler.details())
        .withFailedCase(
            lost.stream()
                .filter(one -> one.testCase().isSample())
                .findFirst()
                .map(CaseResult::name)
                .orElse(mark.failedCase()));
  }

  /** Without what the site or the teacher has put before it. */
  private static String ownName(String shown) {
    return shown.contains("/")
        ? shown.substring(shown.indexOf('/') + 1)
        : SiteName.moodle(shown).or(() -> SiteName.canvas(shown)).map(SiteName::file).orElse(shown);
  }

  private CaseResult sample(CaseResult one) {
    Path output = one.output();
    if (output != null) {
      // It may have printed where its own file lies.
      String printed = TextFiles.start(output, MAX_OUTPUT_BYTES);
      boolean cut = output.toFile().length() > MAX_OUTPUT_BYTES;
      if (cut || teachersInFull.matcher(printed).find()) {
        output = Path.of(scratch.newPath() + (cut ? ".start" : ""));
        AtomicFile.write(output, text(printed));
      }
    }
    return one.withCheck(check(one.check())).withOutput(output).withDialogue(text(one.dialogue()));
  }

  private CheckResult check(CheckResult check) {
    boolean quotesData = check.verdict().coarse() == Verdict.WA;
    String message =
        text(FOR_THE_TEACHER.matcher(check.message()).replaceFirst(quotesData ? "$0" : ""));
    return check
        .withMessage(quotesData ? message : withoutFolders(message))
        .withDetails(
            check.details().stream()
                .filter(
                    detail -> !(detail.kind() == Detail.Kind.HINT && detail.text().contains("--")))
                .map(
                    detail ->
                        new Detail(
                            detail.kind(),
                            withoutFolders(detail.title().replaceFirst(" \\(more in .*", "")),
                            detail.kind() == Detail.Kind.DIFFERENCE
                                ? text(detail.text())
                                : withoutFolders(detail.text())))
                .toList());
  }

  private String text(String text) {
    return teachersInFull.matcher(text).replaceAll("");
  }

  /**
   * Leaves the last name of each path on this machine, such as that of a library's file in a
   * traceback.
   */
  private String withoutFolders(String text) {
    return FULL_PATH
        .matcher(teachers.matcher(text).replaceAll(""))
        .replaceAll(path -> new File(path.group(1)).isDirectory() ? "" : "$0");
  }
}
