package judge.engine.process.windows;

import static java.util.Objects.requireNonNull;

import com.sun.jna.Pointer;
import com.sun.jna.platform.win32.BaseTSD.ULONG_PTRByReference;
import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.WinBase;
import com.sun.jna.platform.win32.WinNT;
import com.sun.jna.platform.win32.WinNT.HANDLE;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.PointerByReference;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A Windows job object: a process and all that it starts. Only the judge holds its handle, so
 * Windows kills them when the judge ends in any way.
 */
public final class JobObject implements AutoCloseable {
  private static final int BASIC_ACCOUNTING = 1;
  private static final int PROCESS_IDS = 3;
  private static final int COMPLETION_PORT = 7;
  private static final int EXTENDED_LIMITS = 9;
  // JOB_TIME, JOB_MEMORY, DIE_ON_UNHANDLED_EXCEPTION and KILL_ON_JOB_CLOSE.
  private static final int LIMIT_FLAGS = 0x4 | 0x200 | 0x400 | 0x2000;
  private static final int MESSAGE_JOB_MEMORY_LIMIT = 10;
  // Positions in JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
  private static final int JOB_TIME_LIMIT = 1;
  private static final int FLAGS = 2;
  private static final int JOB_MEMORY_LIMIT = 15;
  private static final int PEAK_JOB_MEMORY = 17;
  private static final int EXTENDED_LONGS = 18;
  private static final int MAX_LISTED_PROCESSES = 256;
  private static final int KILLED = 1;

  private final HANDLE handle;
  private final HANDLE messages;

  /** Windows itself ends the processes at this user time, and lets them commit no more bytes. */
  public JobObject(Duration time, long committed) throws IOException {
    HANDLE created = Win32.API.createJobObjectW(null, null);
    Win32.require(created != null);
    handle = requireNonNull(created);
    messages =
        Kernel32.INSTANCE.CreateIoCompletionPort(WinBase.INVALID_HANDLE_VALUE, null, null, 1);
    long[] limits = new long[EXTENDED_LONGS];
    limits[JOB_TIME_LIMIT] = time.toNanos() / WindowsProcess.NANOS_PER_TICK;
    limits[FLAGS] = LIMIT_FLAGS;
    limits[JOB_MEMORY_LIMIT] = committed;
    try {
      Win32.require(messages != null);
      set(EXTENDED_LIMITS, limits);
      set(COMPLETION_PORT, new long[] {0, Pointer.nativeValue(messages.getPointer())});
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  private void set(int kind, long[] information) throws IOException {
    Win32.require(
        Win32.API.setInformationJobObject(
            handle, kind, information, Long.BYTES * information.length));
  }

  /** What the system says, with zeros for whatever it does not. */
  private long[] query(int kind, int longs) {
    long[] information = new long[longs];
    Win32.API.queryInformationJobObject(handle, kind, information, Long.BYTES * longs, null);
    return information;
  }

  void add(HANDLE process) throws IOException {
    Win32.require(Win32.API.assignProcessToJobObject(handle, process));
  }

  /** The user and kernel time of its processes, living and ended. */
  public long cpuNanos() {
    long[] accounting = query(BASIC_ACCOUNTING, 6);
    return (accounting[0] + accounting[1]) * WindowsProcess.NANOS_PER_TICK;
  }

  /** The most bytes that its processes had committed at once. */
  public long peakCommitted() {
    return query(EXTENDED_LIMITS, EXTENDED_LONGS)[PEAK_JOB_MEMORY];
  }

  /** The working set of each living process. */
  public List<WorkingSet> workingSets() {
    List<WorkingSet> sets = new ArrayList<>();
    for (long id : processIds()) {
      HANDLE process =
          Kernel32.INSTANCE.OpenProcess(
              WinNT.PROCESS_QUERY_INFORMATION | WinNT.PROCESS_VM_READ, false, (int) id);
      if (process != null) {
        sets.add(WorkingSet.of(process));
        Kernel32.INSTANCE.CloseHandle(process);
      }
    }
    return sets;
  }

  private long[] processIds() {
    // Two counts, of which the second says how many ids follow.
    long[] list = query(PROCESS_IDS, 1 + MAX_LISTED_PROCESSES);
    return Arrays.copyOfRange(list, 1, 1 + (int) (list[0] >>> 32));
  }

  /** Whether the job's limit has made a request for memory fail, since this was last asked. */
  public boolean refusedMemory() {
    IntByReference message = new IntByReference();
    while (Kernel32.INSTANCE.GetQueuedCompletionStatus(
        messages, message, new ULONG_PTRByReference(), new PointerByReference(), 0)) {
      if (message.getValue() == MESSAGE_JOB_MEMORY_LIMIT) {
        return true;
      }
    }
    return false;
  }

  /** Starts to end every process. */
  public void kill() {
    Win32.API.terminateJobObject(handle, KILLED);
  }

  public boolean isEmpty() {
    return processIds().length == 0;
  }

  @Override
  public void close() {
    Kernel32.INSTANCE.CloseHandle(handle);
    Kernel32.INSTANCE.CloseHandle(messages);
  }
}
