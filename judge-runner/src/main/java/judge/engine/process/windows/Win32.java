package judge.engine.process.windows;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import com.sun.jna.platform.win32.Kernel32Util;
import com.sun.jna.platform.win32.WinNT.HANDLE;
import com.sun.jna.win32.StdCallLibrary;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The calls of kernel32 that jna-platform lacks. Structures are arrays of longs, as on 64 bits. */
interface Win32 extends StdCallLibrary {
  /** Names a function as its method is named, but with a capital. */
  FunctionMapper CAPITALISED =
      (library, method) ->
          Character.toUpperCase(method.getName().charAt(0)) + method.getName().substring(1);

  Win32 API =
      Native.load("kernel32", Win32.class, Map.of(Library.OPTION_FUNCTION_MAPPER, CAPITALISED));

  @Nullable HANDLE createJobObjectW(@Nullable Pointer security, @Nullable Pointer name);

  boolean setInformationJobObject(HANDLE job, int kind, long[] information, int bytes);

  boolean queryInformationJobObject(
      HANDLE job, int kind, long[] into, int bytes, @Nullable Pointer written);

  boolean assignProcessToJobObject(HANDLE job, HANDLE process);

  boolean terminateJobObject(HANDLE job, int status);

  int resumeThread(HANDLE thread);

  boolean k32GetProcessMemoryInfo(HANDLE process, long[] into, int bytes);

  WString getCommandLineW();

  /** Throws, with the system's reason, if the call that was just made failed. */
  static void require(boolean succeeded) throws IOException {
    if (!succeeded) {
      throw new IOException(Kernel32Util.formatMessage(Native.getLastError()).strip());
    }
  }
}
