package judge.engine.process.windows;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.platform.win32.Advapi32Util;
import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.WinBase;
import com.sun.jna.platform.win32.WinDef.DWORD;
import com.sun.jna.platform.win32.WinNT;
import com.sun.jna.platform.win32.WinNT.HANDLE;
import com.sun.jna.ptr.IntByReference;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import judge.support.files.LfStream;
import org.jspecify.annotations.Nullable;

/**
 * A process that is in a job object before it runs. The JDK cannot start one that is suspended, so
 * a child of the process could escape the job, and it quotes arguments by rules of its own.
 */
public final class WindowsProcess extends Process implements AutoCloseable {
  static final long NANOS_PER_TICK = 100;
  // A group of its own keeps the console's Ctrl-C from it.
  private static final int FLAGS =
      WinBase.CREATE_SUSPENDED
          | WinBase.CREATE_UNICODE_ENVIRONMENT
          | WinBase.CREATE_NEW_PROCESS_GROUP;
  // SEM_FAILCRITICALERRORS and SEM_NOGPFAULTERRORBOX, which children inherit.
  private static final int NO_ERROR_DIALOGS = 0x3;
  // A child inherits every handle that is inheritable at that moment, also another child's.
  private static final Object STARTING = new Object();

  private final JobObject job;
  private final List<AnonymousPipe> pipes = new ArrayList<>();
  private final InputStream output;
  private final InputStream errors;
  private final OutputStream input;
  private final HANDLE handle;
  private final boolean timesAreItsOwn;

  /** Starts the command. Its standard input is the file, or with null a pipe. */
  public WindowsProcess(
      JobObject job,
      List<String> command,
      Map<String, String> environment,
      Path folder,
      @Nullable Path inputFile)
      throws IOException {
    this.job = job;
    List<HANDLE> streams = new ArrayList<>();
    WinBase.PROCESS_INFORMATION started;
    synchronized (STARTING) {
      try {
        if (inputFile == null) {
          input = pipe(AnonymousPipe.Writer.JUDGE, streams).output();
        } else {
          input = OutputStream.nullOutputStream();
          streams.add(open(inputFile));
        }
        output = new LfStream(pipe(AnonymousPipe.Writer.CHILD, streams).input());
        errors = new LfStream(pipe(AnonymousPipe.Writer.CHILD, streams).input());
        started = create(command, environment, folder, streams);
      } catch (IOException e) {
        pipes.forEach(AnonymousPipe::close);
        throw e;
      } finally {
        streams.forEach(Kernel32.INSTANCE::CloseHandle);
      }
    }
    handle = started.hProcess;
    // A process that has not run has used less time than the judge. Wine 8 gives the judge's own.
    timesAreItsOwn = cpuNanos(Kernel32.INSTANCE.GetCurrentProcess()) > cpuNanos(handle);
    try {
      job.add(handle);
      Win32.require(Win32.API.resumeThread(started.hThread) >= 0);
    } catch (IOException e) {
      Kernel32.INSTANCE.TerminateProcess(handle, 1);
      close();
      throw e;
    } finally {
      Kernel32.INSTANCE.CloseHandle(started.hThread);
    }
  }

  private AnonymousPipe pipe(AnonymousPipe.Writer writer, List<HANDLE> streams) throws IOException {
    AnonymousPipe pipe = new AnonymousPipe(writer);
    pipes.add(pipe);
    streams.add(pipe.childsEnd());
    return pipe;
  }

  private static HANDLE open(Path file) throws IOException {
    int sharing = WinNT.FILE_SHARE_READ | WinNT.FILE_SHARE_DELETE;
    HANDLE opened =
        Kernel32.INSTANCE.CreateFile(
            file.toString(), WinNT.GENERIC_READ, sharing, null, WinNT.OPEN_EXISTING, 0, null);
    Win32.require(!WinBase.INVALID_HANDLE_VALUE.equals(opened));
    return opened;
  }

  private static WinBase.PROCESS_INFORMATION create(
      List<String> command, Map<String, String> environment, Path folder, List<HANDLE> streams)
      throws IOException {
    for (HANDLE stream : streams) {
      Kernel32.INSTANCE.SetHandleInformation(
          stream, WinBase.HANDLE_FLAG_INHERIT, WinBase.HANDLE_FLAG_INHERIT);
    }
    WinBase.STARTUPINFO startup = new WinBase.STARTUPINFO();
    startup.dwFlags = WinBase.STARTF_USESTDHANDLES;
    startup.hStdInput = streams.get(0);
    startup.hStdOutput = streams.get(1);
    startup.hStdError = streams.get(2);
    Map<String, String> sorted = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    sorted.putAll(environment);
    String variables = Advapi32Util.getEnvironmentBlock(sorted);
    WinBase.PROCESS_INFORMATION started = new WinBase.PROCESS_INFORMATION();
    try (Memory block = new Memory(2L * variables.length() + 2)) {
      block.setWideString(0, variables);
      char[] line =
          Native.toCharArray(
              CommandLines.join(
                  command.stream().map(WindowsProcess::withinCodePage).toList(), environment));
      Kernel32.INSTANCE.SetErrorMode(NO_ERROR_DIALOGS);
      Win32.require(
          Kernel32.INSTANCE.CreateProcessW(
              null,
              line,
              null,
              null,
              true,
              new DWORD(FLAGS),
              block,
              withinCodePage(folder.toString()),
              startup,
              started));
    }
    return started;
  }

  /**
   * Java, MinGW and most C programs read arguments in the system's code page. A path with other
   * characters reaches them only by its short name.
   */
  private static String withinCodePage(String word) {
    if (Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode(word)) {
      return word;
    }
    char[] name = new char[Short.MAX_VALUE];
    int length = Kernel32.INSTANCE.GetShortPathName(word, name, name.length);
    return length == 0 ? word : new String(name, 0, length);
  }

  /** Its own user and kernel time, if the system gives that. */
  public OptionalLong cpuNanos() {
    return timesAreItsOwn ? OptionalLong.of(cpuNanos(handle)) : OptionalLong.empty();
  }

  private static long cpuNanos(HANDLE process) {
    WinBase.FILETIME unused = new WinBase.FILETIME();
    WinBase.FILETIME kernel = new WinBase.FILETIME();
    WinBase.FILETIME user = new WinBase.FILETIME();
    Kernel32.INSTANCE.GetProcessTimes(process, unused, unused, kernel, user);
    return (kernel.toDWordLong().longValue() + user.toDWordLong().longValue()) * NANOS_PER_TICK;
  }

  /** Windows gives the peak also after the process has ended. */
  public WorkingSet workingSet() {
    return WorkingSet.of(handle);
  }

  @Override
  public OutputStream getOutputStream() {
    return input;
  }

  @Override
  public InputStream getInputStream() {
    return output;
  }

  @Override
  public InputStream getErrorStream() {
    return errors;
  }

  /** Not interruptible: cancelled work ends it by killing the job. */
  @Override
  public int waitFor() {
    Kernel32.INSTANCE.WaitForSingleObject(handle, WinBase.INFINITE);
    return exitValue();
  }

  @Override
  public int exitValue() {
    if (Kernel32.INSTANCE.WaitForSingleObject(handle, 0) != WinBase.WAIT_OBJECT_0) {
      throw new IllegalThreadStateException("the process has not ended");
    }
    IntByReference status = new IntByReference();
    Kernel32.INSTANCE.GetExitCodeProcess(handle, status);
    return status.getValue();
  }

  @Override
  public void destroy() {
    job.kill();
  }

  @Override
  public void close() {
    pipes.forEach(AnonymousPipe::close);
    Kernel32.INSTANCE.CloseHandle(handle);
  }
}
