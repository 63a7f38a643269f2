package judge.command.bundle;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import judge.command.common.ProblemLoader;
import judge.command.profile.JudgeProfile;
import judge.engine.compile.Sandboxing;
import judge.engine.judging.Session;
import judge.format.ProblemLocator;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/** The work of {@code judge bundle}: finds the solution, bundles it and writes the result. */
public record BundleWriter(BundleOptions options, Sandboxing sandboxing, Terminal terminal) {
  /**
   * @param problemName null for the problem in this folder, which a named source does not need
   * @param judgeName null for the problem's own judge, if it has one
   */
  public void write(@Nullable String problemName, @Nullable String judgeName) {
    JudgeProfile named = judgeName == null ? null : options.profile(judgeName);
    try (Session session = new Session(options.environment(), /* jobs= */ 1, sandboxing)) {
      Problem problem =
          load(
              new ProblemLoader(session, same -> same, Set.of(), terminal)
                  .forSource(options.choice().source()),
              problemName);
      JudgeProfile judge =
          named == null && problem.as() != null ? options.profile(problem.as()) : named;
      write(
          options.bundle(
              new Bundler(
                  session,
                  judge == null ? problem : judge.applyTo(problem),
                  options.solution(problem)),
              judge,
              terminal));
    }
  }

  private Problem load(ProblemLoader loader, @Nullable String name) {
    if (name != null || !options.choice().given()) {
      return loader.loadOne(name);
    }
    Path here = options.environment().folder();
    try {
      if (new ProblemLocator(options.environment())
          .locate(List.of()).stream().anyMatch(found -> FileNames.isSameFile(found, here))) {
        return loader.load(here);
      }
    } catch (BadInputException e) {
      // A named source can be bundled in any folder.
    }
    return Problem.builder(here, here).build();
  }

  private void write(Bundle bundle) {
    Path output = options.output();
    if (output != null) {
      options.write(bundle, terminal);
      terminal.note("judge: wrote " + FileNames.shown(output) + " (" + bundle.summary() + ")");
    } else if (terminal.isTerminal(1)) {
      SafeText.decode(bundle.bytes()).lines().forEach(terminal::line);
    } else {
      terminal.bytes(bundle.bytes());
    }
  }
}
