package judge.cli.option;

import java.util.ArrayList;
import java.util.List;
import judge.command.common.CaseFilter;
import judge.support.files.BadInputException;
import picocli.CommandLine.Option;

/** The options that choose cases. */
public final class CaseFilterOptions {
  @Option(
      names = "--case",
      paramLabel = "GLOB",
      description = "Only the cases, or groups, whose names match. May be repeated.")
  private List<String> patterns = new ArrayList<>();

  @Option(
      names = "--exact",
      description = "Read --case as one case's whole name, not as a pattern.")
  private boolean exact;

  public CaseFilter filter() {
    if (exact && patterns.isEmpty()) {
      throw new BadInputException("--exact needs --case NAME");
    }
    try {
      return exact ? CaseFilter.named(patterns) : CaseFilter.matching(patterns);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--case: " + e.getMessage());
    }
  }
}
