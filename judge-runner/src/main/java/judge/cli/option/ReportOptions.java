package judge.cli.option;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.command.common.OverwriteGuard;
import judge.engine.judging.JudgingMode;
import judge.model.grade.Gradebook;
import judge.model.result.Results;
import judge.report.Report;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** An option for each report format. Write while the session is open: a page quotes its files. */
public final class ReportOptions {
  private static final int MAX_SEARCHED_BYTES = 16 << 20;

  private final Map<ReportFormats, OptionSpec> options = new EnumMap<>(ReportFormats.class);
  private @Nullable OverwriteGuard guard;

  @Spec
  void addOptions(CommandSpec mixin) {
    for (ReportFormats format : ReportFormats.values()) {
      OptionSpec option =
          OptionSpec.builder(format.option())
              .type(Path.class)
              .paramLabel("FILE")
              .description(format.description)
              .build();
      options.put(format, option);
      mixin.addOption(option);
    }
  }

  /** The file of each format that was asked for. */
  private Map<ReportFormats, Path> given() {
    Map<ReportFormats, Path> given = new EnumMap<>(ReportFormats.class);
    options.forEach(
        (format, option) -> {
          Path file = option.getValue();
          if (file != null) {
            given.put(format, file);
          }
        });
    return given;
  }

  /** The mode, with what a page needs if one is to be written. */
  public JudgingMode adapt(JudgingMode mode) {
    return given().containsKey(ReportFormats.HTML)
        ? mode.with(JudgingMode.Option.REPLAY_FAILURES)
        : mode;
  }

  public Collection<Path> files() {
    return given().values();
  }

  boolean wanted() {
    return !given().isEmpty();
  }

  /**
   * Refuses, before any time is spent on judging, a file that cannot be written or may not be
   * replaced.
   */
  public OverwriteGuard check(Environment environment, Terminal terminal) {
    OverwriteGuard claims = new OverwriteGuard(environment, terminal);
    given().forEach((kind, file) -> claim(claims, kind, file));
    guard = claims;
    return claims;
  }

  private static void claim(OverwriteGuard claims, ReportFormats kind, Path file) {
    claims.claimReport(kind.option(), file, start -> kind.format.get().recognises(start));
  }

  /** Drops --json if it names this file, and returns whether it did. */
  public boolean dropJsonTo(Path file) {
    Path json = given().get(ReportFormats.JSON);
    return json != null
        && FileNames.isSameFile(json, file)
        && options.remove(ReportFormats.JSON) != null;
  }

  public void write(String command, Results results, RerunCommand rerun) {
    if (wanted()) {
      write(Report.of(command, results, rerun));
    }
  }

  /**
   * An earlier report with students whom this run did not mark stays, and the new one goes beside
   * it.
   */
  public void write(Gradebook gradebook, Terminal terminal) {
    given()
        .forEach(
            (kind, named) -> {
              Path file = named;
              if (namesAny(named, gradebook.leftOut())) {
                file =
                    named.resolveSibling(
                        FileNames.base(named).replaceFirst("(\\.[^.]+)?$", ".partial$1"));
                claim(requireNonNull(guard), kind, file);
                terminal.note(
                    "judge: "
                        + FileNames.shown(named)
                        + " has marks that this run did not make, so it is kept; the new report is "
                        + FileNames.shown(file));
              }
              requireNonNull(guard).write(file, out -> kind.format.get().write(gradebook, out));
            });
  }

  private static boolean namesAny(Path report, List<String> students) {
    if (students.isEmpty() || !OverwriteGuard.wouldReplace(report)) {
      return false;
    }
    // Each format escapes punctuation in a way of its own.
    String names =
        students.stream()
            .map(name -> name.replaceAll("[^\\p{L}\\d_ ]", ".{1,6}"))
            .collect(Collectors.joining("|"));
    return Pattern.compile("[\">]'?(" + names + ")( \\(late\\))?[\"<]")
        .matcher(TextFiles.start(report, MAX_SEARCHED_BYTES))
        .find();
  }

  public void write(Report report) {
    given()
        .forEach(
            (kind, file) ->
                requireNonNull(guard).write(file, out -> kind.format.get().write(report, out)));
  }
}
