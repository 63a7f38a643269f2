package judge.engine.process.windows;

import com.sun.jna.platform.win32.WinNT.HANDLE;

/** A process's resident bytes, now and at their peak. Both are 0 if the system does not say. */
public record WorkingSet(long now, long peak) {
  static WorkingSet of(HANDLE process) {
    // PROCESS_MEMORY_COUNTERS: its size and the page faults, then the peak and the present size.
    long[] counters = new long[9];
    Win32.API.k32GetProcessMemoryInfo(process, counters, Long.BYTES * counters.length);
    return new WorkingSet(counters[2], counters[1]);
  }
}
