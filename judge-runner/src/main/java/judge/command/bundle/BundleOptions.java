package judge.command.bundle;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import judge.command.common.OverwriteGuard;
import judge.command.common.SolutionChoice;
import judge.command.profile.JudgeProfile;
import judge.command.profile.JudgeSettings;
import judge.engine.compile.staging.SourceText;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.report.terminal.Terminal;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * What the user chose for a bundle, in {@code bundle} and in {@code submit}.
 *
 * @param javaLevel null leaves it to the judge
 * @param output the file that -o names; null for none
 */
public record BundleOptions(
    SolutionChoice choice, Charset encoding, @Nullable Integer javaLevel, @Nullable Path output) {
  public BundleOptions {
    if (output != null) {
      AtomicFile.requireWritable(output);
    }
  }

  /** The judge's profile, with the Java level that the user chose. */
  public JudgeProfile profile(String judge) {
    return new JudgeProfile(JudgeSettings.load(judge, environment()), javaLevel);
  }

  public Environment environment() {
    return choice.environment();
  }

  /** The chosen solution. */
  public Solution solution(Problem problem) {
    Solution solution = choice.of(problem);
    return solution.withOptions(
        solution.options().withEncoding(encoding).withSourcePath(choice.sourcePath()));
  }

  /** Bundles the solution, and shows the notes on it. */
  public Bundle bundle(Bundler bundler, @Nullable JudgeProfile judge, Terminal terminal) {
    SubmissionRules rules =
        judge == null ? SubmissionRules.ANY_JUDGE : SubmissionRules.of(judge.settings());
    terminal.progress("bundling");
    Bundle bundle = bundler.bundle(judge, javaLevel == null ? rules : rules.atLevel(javaLevel));
    bundle.notes().forEach(note -> terminal.note("judge: " + note));
    return bundle;
  }

  /** Writes the file that -o names, if it names one. */
  public void write(Bundle bundle, Terminal terminal) {
    if (output == null
        || (Files.isRegularFile(output)
            && output.toFile().length() == bundle.bytes().length
            && Arrays.equals(bundle.bytes(), SourceText.rawBytes(output)))) {
      return;
    }
    if (bundle.sources().stream().anyMatch(source -> FileNames.isSameFile(source, output))) {
      throw new BadInputException(
          output, "is a source of the bundle, and would be lost; write it elsewhere");
    }
    OverwriteGuard guard = new OverwriteGuard(environment(), terminal);
    guard.claimOutput("-o", output);
    guard.writeOutput(output, out -> out.write(bundle.bytes()));
  }
}
