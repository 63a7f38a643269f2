package judge.cli.option;

import judge.command.common.PackageTrust;
import judge.engine.compile.Sandboxing;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which programs run in the sandbox. */
public final class SandboxOptions {
  @Option(
      names = "--sandbox",
      description =
          "Keep all programs and compilers from your files and the network, not only a package's.")
  private boolean sandbox;

  @Option(
      names = "--no-sandbox",
      description =
          "Run other people's programs as you, with your access to files and the network.")
  private boolean noSandbox;

  private @Nullable PackageTrust trust;

  /**
   * Sandboxes everything unless --no-sandbox was given, for a command that runs other people's
   * solutions.
   */
  public void preferSandbox() {
    sandbox |= !noSandbox;
  }

  public boolean everything() {
    return sandbox;
  }

  /** False once a package has met a machine that has no sandbox. */
  boolean works() {
    return trust == null || !trust.wasNeeded();
  }

  public Sandboxing sandboxing(Terminal terminal, Environment environment) {
    if (sandbox && noSandbox) {
      throw new BadInputException("--sandbox and --no-sandbox cannot go together");
    } else if (sandbox || noSandbox) {
      return sandbox ? Sandboxing.EVERYTHING : Sandboxing.NONE;
    }
    trust = new PackageTrust(environment, terminal);
    return trust.sandboxing();
  }
}
