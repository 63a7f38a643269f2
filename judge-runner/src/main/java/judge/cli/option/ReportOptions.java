package judge.cli.option;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import judge.command.common.OverwriteGuard;
import judge.model.grade.Gradebook;
import judge.model.result.Results;
import judge.report.Report;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** An option for each report format. Write while the session is open: a page quotes its files. */
public final class ReportOptions {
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

  boolean wanted() {
    return !given().isEmpty();
  }

  /**
   * Refuses, before any time is spent on judging, a file that cannot be written or may not be
   * replaced.
   */
  public OverwriteGuard check(Environment environment, Terminal terminal) {
    OverwriteGuard claims = new OverwriteGuard(environment, terminal);
    Set<Path> taken = new HashSet<>();
    given()
        .forEach(
            (kind, file) -> {
              claims.claimReport(kind.option(), file, start -> kind.format.get().recognises(start));
              if (!taken.add(Folders.real(file))) {
                throw new BadInputException(
                    file, "is named for two reports; give each its own file");
              }
            });
    guard = claims;
    return claims;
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

  public void write(Gradebook gradebook) {
    given()
        .forEach(
            (kind, file) ->
                requireNonNull(guard).write(file, out -> kind.format.get().write(gradebook, out)));
  }

  public void write(Report report) {
    given()
        .forEach(
            (kind, file) ->
                requireNonNull(guard).write(file, out -> kind.format.get().write(report, out)));
  }
}
