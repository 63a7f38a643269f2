package judge.engine.process.windows;

import judge.engine.process.HostLimits;
import judge.engine.process.Job;
import judge.engine.process.portable.ProcessGroup;
import judge.engine.process.portable.PumpingRunner;
import judge.support.files.Environment;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;

/** Runs each job in a Windows job object. */
public final class WindowsRunner extends PumpingRunner {
  private final Environment environment;
  private final boolean measures;

  public WindowsRunner(Scratch scratch, Environment environment, boolean measures) {
    super(scratch);
    this.environment = environment;
    this.measures = measures;
    if (!System.getProperty("os.arch").contains("64")) {
      throw new JudgeFaultException("on Windows the judge needs a 64-bit JDK");
    }
  }

  @Override
  protected ProcessGroup newGroup(Job job) {
    return new WindowsProcessGroup(job, measures, environment);
  }

  @Override
  protected HostLimits hostLimits() {
    return HostLimits.NONE;
  }

  @Override
  public boolean measures() {
    return measures;
  }
}
