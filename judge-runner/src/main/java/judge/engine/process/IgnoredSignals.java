package judge.engine.process;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * A signal that the judge was started to ignore, as under nohup or in the background of a script,
 * would be ignored by every program too, so that one which raises it would not end.
 */
final class IgnoredSignals {
  private static final long SIG_IGN = 1;
  // Those that end a process, on Linux and on macOS.
  private static final int[] FATAL = {
    1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 30, 31
  };

  private IgnoredSignals() {}

  /**
   * Gives each a handler that does nothing. Unlike ignoring, a handler is not inherited by a
   * program.
   */
  static void keepFromPrograms() {
    try {
      System.setProperty("jna.platform.library.path", "");
      Native.register(IgnoredSignals.class, NativeLibrary.getProcess());
      for (int number : FATAL) {
        // Room for a struct sigaction, which starts with the handler.
        long[] action = new long[32];
        if (sigaction(number, null, action) == 0 && action[0] == SIG_IGN) {
          signal(number, NativeLibrary.getProcess().getFunction("getpid"));
        }
      }
    } catch (LinkageError e) {
      // Without native calls, nothing can be done about them.
      return;
    }
  }

  private static native int sigaction(int signal, long @Nullable [] set, long[] get);

  private static native Pointer signal(int signal, Pointer handler);
}
