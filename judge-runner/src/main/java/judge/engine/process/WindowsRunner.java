package judge.engine.process;

import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;

/** Runs each job in a Windows job object. */
final class WindowsRunner extends PumpingRunner {
  WindowsRunner(Scratch scratch) {
    super(scratch);
    if (!System.getProperty("os.arch").contains("64")) {
      throw new JudgeFaultException("on Windows the judge needs a 64-bit JDK");
    }
  }

  @Override
  ProcessGroup newGroup(Job job) {
    return new WindowsProcessGroup(job, this);
  }

  @Override
  HostLimits hostLimits() {
    return HostLimits.NONE;
  }

  @Override
  public boolean measures() {
    return !Runner.wallTimeRequested();
  }
}
