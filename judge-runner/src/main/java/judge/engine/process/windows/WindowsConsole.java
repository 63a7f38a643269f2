package judge.engine.process.windows;

import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.WinNT.HANDLE;
import com.sun.jna.platform.win32.Wincon;
import com.sun.jna.ptr.IntByReference;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import judge.support.files.Environment;
import judge.support.files.Invocation;

/** Makes the judge's own arguments, variables and console behave as they do elsewhere. */
public final class WindowsConsole {
  private static final int CODE_PAGE_UTF_8 = 65001;
  private static final int[] STREAMS = {
    Wincon.STD_INPUT_HANDLE, Wincon.STD_OUTPUT_HANDLE, Wincon.STD_ERROR_HANDLE
  };

  private WindowsConsole() {}

  /**
   * The arguments as they were typed. Java has expanded the wildcards in those that it gives, and
   * lost the characters that the system's code page lacks.
   */
  public static String[] arguments(String mainClass, String[] given) {
    List<String> words = CommandLines.split(Win32.API.getCommandLineW().toString());
    for (int i = 1; i < words.size(); i++) {
      if (words.get(i).equals(mainClass) || words.get(i - 1).equals("-jar")) {
        return words.subList(i + 1, words.size()).toArray(new String[0]);
      }
    }
    return given;
  }

  /** Turns on colour and UTF-8, and gives variables whose names ignore letter case. */
  public static Invocation prepare(Invocation process) {
    Map<String, String> variables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    variables.putAll(process.environment().variables());
    Set<Integer> terminals = new HashSet<>();
    for (int descriptor = 0; descriptor < STREAMS.length; descriptor++) {
      HANDLE stream = Kernel32.INSTANCE.GetStdHandle(STREAMS[descriptor]);
      IntByReference mode = new IntByReference();
      if (Kernel32.INSTANCE.GetConsoleMode(stream, mode)) {
        terminals.add(descriptor);
        if (descriptor > 0
            && !Kernel32.INSTANCE.SetConsoleMode(
                stream, mode.getValue() | Wincon.ENABLE_VIRTUAL_TERMINAL_PROCESSING)) {
          // A console from before Windows 10 would print the escape sequences.
          variables.put("TERM", "dumb");
        }
      }
    }
    int codePage = Kernel32.INSTANCE.GetConsoleOutputCP();
    if (codePage != 0 && Kernel32.INSTANCE.SetConsoleOutputCP(CODE_PAGE_UTF_8)) {
      // The code page belongs to the console, and outlives the judge.
      Runtime.getRuntime()
          .addShutdownHook(new Thread(() -> Kernel32.INSTANCE.SetConsoleOutputCP(codePage)));
    }
    return new Invocation(
        process.in(),
        process.out(),
        process.err(),
        terminals,
        new Environment(variables, process.environment().folder()));
  }
}
