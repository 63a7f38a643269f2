package judge.command.bundle;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.command.common.SolutionChoice;
import judge.command.profile.JudgeProfile;
import judge.command.profile.JudgeSettings;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * What the user chose for a bundle, in {@code bundle} and in {@code submit}.
 *
 * @param javaLevel null leaves it to the judge
 * @param output the file that -o names; null for none
 */
public record BundleOptions(
    SolutionChoice solution, Charset encoding, @Nullable Integer javaLevel, @Nullable Path output) {
  public BundleOptions {
    if (output != null) {
      AtomicFile.requireWritable(output);
    }
  }

  /** The judge's profile, with the Java level that the user chose. */
  public JudgeProfile profile(String judge) {
    return new JudgeProfile(JudgeSettings.load(judge), javaLevel);
  }

  /** Bundles the chosen solution, and shows the notes on it. */
  public Bundle bundle(
      Bundler bundler, Problem problem, @Nullable JudgeProfile judge, Terminal terminal) {
    Path source =
        solution.source() != null && Files.exists(solution.source())
            ? solution.source()
            : requireNonNull(solution.of(problem).source());
    SubmissionRules rules =
        judge == null ? SubmissionRules.ANY_JUDGE : SubmissionRules.of(judge.settings());
    terminal.progress("bundling " + FileNames.shown(source));
    Bundle bundle =
        bundler.bundle(
            new BundleRequest(
                source,
                solution.sourcePath(),
                encoding,
                judge,
                javaLevel == null ? rules : rules.atLevel(javaLevel)));
    bundle.notes().forEach(note -> terminal.note("judge: " + note));
    return bundle;
  }
}
