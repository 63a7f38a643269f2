package judge.engine.process;

import judge.engine.process.linux.Libc;
import judge.engine.process.linux.LinuxRunner;

/** The terminal that standard output goes to. */
public final class Screen {
  private Screen() {}

  /** Its height in lines; 0 if that is not known. */
  public static int rows() {
    return LinuxRunner.available() ? Libc.terminalRows() : 0;
  }
}
