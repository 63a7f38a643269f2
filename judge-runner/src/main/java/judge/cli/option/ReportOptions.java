package judge.cli.option;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import judge.model.grade.Gradebook;
import judge.model.result.Results;
import judge.report.Report;
import judge.report.RerunCommand;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.OverwriteGuard;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** An option for each report format. Write while the session is open: a page quotes its files. */
public final class ReportOptions {
  private final Map<ReportFormats, OptionSpec> options = new EnumMap<>(ReportFormats.class);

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
   * Refuses, before any time is spent on judging, a file that cannot be written or that is read.
   */
  public void check() {
    check(null);
  }

  /** As {@link #check()}, but --json may replace the baseline that it is compared with. */
  public void check(@Nullable Path baseline) {
    Set<Path> taken = new HashSet<>();
    given()
        .forEach(
            (format, file) -> {
              if (format == ReportFormats.JSON
                  && baseline != null
                  && FileNames.isSameFile(file, baseline)) {
                AtomicFile.requireWritable(file);
              } else {
                OverwriteGuard.claim(format.option(), file);
              }
              if (!taken.add(Folders.real(file))) {
                throw new BadInputException(
                    file, "is named for two reports; give each its own file");
              }
            });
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
            (kind, file) -> AtomicFile.write(file, out -> kind.format.get().write(gradebook, out)));
  }

  public void write(Report report) {
    given()
        .forEach(
            (kind, file) -> AtomicFile.write(file, out -> kind.format.get().write(report, out)));
  }
}
