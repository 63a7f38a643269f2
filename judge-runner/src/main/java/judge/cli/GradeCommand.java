package judge.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.cli.option.BuildFlags;
import judge.cli.option.CaseFilterOptions;
import judge.cli.option.HandBackOptions;
import judge.cli.option.JudgingOptions;
import judge.cli.option.ReportOptions;
import judge.cli.option.SourcePathOption;
import judge.command.common.OverwriteGuard;
import judge.command.grade.ClassGrader;
import judge.command.grade.FeedbackPages;
import judge.command.grade.GradeSettings;
import judge.command.grade.Roster;
import judge.command.grade.StudentView;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.model.grade.Gradebook;
import judge.model.problem.BuildOptions;
import judge.model.problem.Solution;
import judge.report.terminal.GradeView;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code judge grade}. */
@Command(
    description = "Mark a class: judge every student's file for every problem.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge grade villa --submissions homework1",
      "  judge grade contest/ --submissions class.zip --csv marks.csv --html marks.html"
    })
final class GradeCommand implements Action {
  @Parameters(
      paramLabel = "PROBLEM",
      description =
          "A folder, a zip, a folder of problems, or a name under ./cases. They are A, B, C in this order.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--submissions",
      paramLabel = "DIR",
      required = true,
      description =
          "A folder or zip with a file for each student on one problem, or a folder for each student.")
  private Path submissions = Path.of("");

  @Option(
      names = "--fail-fast",
      description =
          "Stop each submission once its verdict and score are settled. Cases not run do not count as passed.")
  private boolean failFast;

  @Option(
      names = "--partial",
      description = "Give credit for each case passed on a problem that has no scores of its own.")
  private boolean partial;

  @Option(
      names = "--starter",
      paramLabel = "DIR",
      description = "The files that the students were given. One that is unchanged is not judged.")
  private @Nullable Path starter;

  @Option(
      names = "--student",
      paramLabel = "NAME",
      description = "Mark only this student. May be repeated.")
  private List<String> students = new ArrayList<>();

  @Option(
      names = "--weight",
      paramLabel = "PROBLEM=N",
      description = "What a problem counts for in the final mark (default: 1). May be repeated.")
  private List<String> weights = new ArrayList<>();

  @Option(
      names = "--settle",
      paramLabel = "FILE",
      description =
          "Your decisions, as a CSV with the columns student, problem, file, share and note.")
  private @Nullable Path settle;

  @Mixin private HandBackOptions handBack = new HandBackOptions();
  @Mixin private SourcePathOption sourcePath = new SourcePathOption();

  @Mixin private CaseFilterOptions cases = new CaseFilterOptions();
  @Mixin private BuildFlags building = new BuildFlags();
  @Mixin private JudgingOptions judging = new JudgingOptions();
  @Mixin private ReportOptions reports = new ReportOptions();

  @Override
  public int execute(Terminal terminal, Environment environment) {
    OverwriteGuard guard = reports.check(environment, terminal);
    judging.sandbox().preferSandbox();
    BuildOptions build =
        building
            .apply(Solution.of(submissions, sourcePath.typed()), environment)
            .options()
            .with(BuildOptions.Mode.NO_USERS_LIBRARY);
    if (partial && failFast) {
      throw new BadInputException("--partial counts every case, so it cannot go with --fail-fast");
    }
    Roster roster = handBack.prepare(guard, build.encoding());
    JudgingMode mode =
        JudgingMode.of(
            failFast ? JudgingMode.Reach.FIRST_FAILURE : JudgingMode.Reach.ALL_CASES,
            JudgingMode.Option.KEEP_NO_FILES);
    try (Session session = open(terminal, environment)) {
      GradeSettings settings =
          new GradeSettings(
              names,
              cases.filter(),
              submissions.normalize(),
              build,
              handBack.adapt(reports.adapt(mode)),
              judging.rerun(environment),
              partial,
              weights,
              starter,
              roster,
              settle,
              students,
              Stream.of(
                      handBack.files().stream(),
                      reports.files().stream()
                          .filter(
                              file ->
                                  FileNames.isSameFile(
                                      file.toAbsolutePath().resolveSibling(""), submissions)),
                      Stream.ofNullable(starter),
                      Stream.ofNullable(settle))
                  .flatMap(files -> files)
                  .toList());
      ClassGrader grader =
          new ClassGrader(
              session, judging.loader(session, terminal).guardedBy(guard), settings, terminal);
      Optional<FeedbackPages> pages = handBack.pages(grader.students(), guard);
      guard.protect(Stream.ofNullable(settle).toList());
      Gradebook gradebook = grader.grade(handBack.gradebook());
      // The files come first, so that a closed pipe cannot cost an hour's marking.
      try {
        handBack.writeGradebook(guard);
        reports.write(gradebook, terminal);
        pages.ifPresent(
            folder ->
                folder.write(gradebook, new StudentView(session, submissions, grader.problems())));
      } finally {
        GradeView.show(terminal, gradebook);
      }
      return gradebook.exitStatus();
    }
  }

  private Session open(Terminal terminal, Environment environment) {
    try {
      return judging.open(terminal, environment);
    } catch (JudgeFaultException e) {
      throw new BadInputException(
          e.getMessage()
              + "\ngrade runs other people's code, so it needs the sandbox. If you trust that code with your files, add --no-sandbox.");
    }
  }
}
