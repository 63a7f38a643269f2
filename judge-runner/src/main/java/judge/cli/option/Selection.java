package judge.cli.option;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import judge.command.common.CaseFilter;
import judge.command.run.Shard;
import judge.engine.judging.JudgingMode;
import judge.support.files.BadInputException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What run and verify share: which problems and cases, how far to go, and this machine's part. */
public final class Selection {
  @Parameters(
      paramLabel = "PROBLEM",
      description =
          "A folder, a zip, a name under ./cases, or the start of a subfolder's name. Default: this folder, or all the problems in it.")
  public List<String> names = new ArrayList<>();

  @Mixin private CaseFilterOptions filter = new CaseFilterOptions();

  @Option(names = "--fail-fast", description = "Stop at the first failure.")
  public boolean failFast;

  @Option(
      names = "--all-cases",
      description = "Also run the cases that can no longer change a verdict.")
  private boolean allCases;

  @Option(names = "--transcript", description = "Show who said what in a failed interactive case.")
  private boolean transcript;

  @Option(names = "--shard", paramLabel = "I/N", description = "Do the Ith of N parts of the work.")
  private String shard = "1/1";

  public CaseFilter cases() {
    return filter.filter();
  }

  public Shard shard() {
    return requireNonNull(JudgingOptions.parse("--shard", shard, Shard::parse));
  }

  public JudgingMode options(boolean stopAtFailure) {
    if (failFast && allCases) {
      throw new BadInputException("--fail-fast and --all-cases cannot go together");
    }
    JudgingMode.Reach usual =
        allCases ? JudgingMode.Reach.ALL_CASES : JudgingMode.Reach.AS_THE_PROBLEM_SAYS;
    JudgingMode mode = JudgingMode.of(stopAtFailure ? JudgingMode.Reach.FIRST_FAILURE : usual);
    return transcript ? mode.with(JudgingMode.Option.TRANSCRIPT) : mode;
  }
}
