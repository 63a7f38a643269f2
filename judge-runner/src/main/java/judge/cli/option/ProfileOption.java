package judge.cli.option;

import judge.command.profile.JudgeProfile;
import judge.model.problem.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names the real judge to build and run as. */
final class ProfileOption {
  @Option(
      names = "--as",
      paramLabel = "JUDGE",
      description = "Build and run as this judge does: " + BundleFlags.JUDGES)
  private @Nullable String judge;

  /** The problem with the named judge's profile; unchanged if none was named. */
  Problem apply(Problem problem) {
    return JudgeProfile.apply(judge, problem);
  }
}
