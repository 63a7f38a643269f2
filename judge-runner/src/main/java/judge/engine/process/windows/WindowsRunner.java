package judge.engine.process.windows;

import judge.engine.process.HostLimits;
import judge.engine.process.Job;
import judge.engine.process.Runner;
import judge.engine.process.portable.ProcessGroup;
import judge.engine.process.portable.PumpingRunner;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;

/** Runs each job in a Windows job object. */
public final class WindowsRunner extends PumpingRunner {
  public WindowsRunner(Scratch scratch) {
    super(scratch);
    if (!System.getProperty("os.arch").contains("64")) {
      throw new JudgeFaultException("on Windows the judge needs a 64-bit JDK");
    }
  }

  @Override
  protected ProcessGroup newGroup(Job job) {
    return new WindowsProcessGroup(job, this);
  }

  @Override
  protected HostLimits hostLimits() {
    return HostLimits.NONE;
  }

  @Override
  public boolean measures() {
    return !Runner.wallTimeRequested();
  }
}
