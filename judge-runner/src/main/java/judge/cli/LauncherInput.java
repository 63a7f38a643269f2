package judge.cli;

import judge.engine.process.JnaLibrary;
import judge.engine.process.OperatingSystem;
import judge.engine.process.windows.WindowsConsole;
import judge.support.files.Invocation;

/** The arguments and invocation that this process was started with. */
record LauncherInput(String[] arguments, Invocation invocation) {
  /** On Windows, Java's own view of both needs correcting. */
  static LauncherInput of(String[] arguments) {
    Invocation process = Invocation.ofThisProcess();
    if (OperatingSystem.current() != OperatingSystem.WINDOWS) {
      return new LauncherInput(arguments, process);
    }
    JnaLibrary.loadFromCache(process.environment());
    return new LauncherInput(
        WindowsConsole.arguments(Judge.class.getName(), arguments),
        WindowsConsole.prepare(process));
  }
}
