package judge.engine.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A dialogue is stopped early only when nothing can wake either side. */
class StuckIT {
  // It waits in the way that the input names, until that says "awake", and then expects a reply.
  private static final String WAITER =
      """
      import ctypes, os, select, signal, sys, threading, time
      libc = ctypes.CDLL(None)
      soon = (ctypes.c_long * 4)(0, 0, 0, 300_000_000)
      def wake(*ignored: object) -> None: os.write(1, b"awake\\n")
      exec(open(sys.argv[1]).read() if sys.argv[1:] else input())
      sys.exit(input() != "awake")
      """;
  private static final Map<String, String> WAKERS =
      Map.of(
          "alarm", "signal.signal(signal.SIGALRM, wake); signal.alarm(1)",
          "interval", "signal.signal(signal.SIGALRM, wake); signal.setitimer(0, 0.3)",
          "posix-timer",
              "signal.signal(signal.SIGUSR1, wake); timer = ctypes.c_void_p();"
                  + " event = (ctypes.c_int * 16)(0, 0, signal.SIGUSR1);"
                  + " libc.timer_create(1, event, ctypes.byref(timer));"
                  + " libc.timer_settime(timer, 0, soon, None)",
          "timerfd",
              "timer = libc.timerfd_create(1, 0); libc.timerfd_settime(timer, 0, soon, None);"
                  + " wake(os.read(timer, 8))",
          "select", "wake(select.select([0], [], [], 0.3))",
          "poll", "poll = select.poll(); poll.register(0, select.POLLIN); wake(poll.poll(300))",
          "thread", "threading.Timer(0.3, wake).start()",
          "named-thread",
              "threading.Thread(target=lambda: wake(libc.prctl(15, b'Notifications'),"
                  + " time.sleep(0.3))).start()",
          "child", "os.system('(sleep 0.3; echo awake) &')",
          "signal-from-child",
              "signal.signal(signal.SIGUSR1, wake);"
                  + " os.system('(sleep 0.3; kill -USR1 %d) &' % os.getpid())");

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void needLinux() {
    Hosts.needsLinux();
    user = new UserFolder(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-s echo.sh --interactor wait.py", "-s wait.py --interactor echo.sh"})
  void aSideThatSomethingWillWakeIsNotStuck(String sides) {
    UserFolder.needs("python3");
    WAKERS.forEach((name, waker) -> user.write("p/" + name + ".in", waker + "\n"));
    user.write("wait.py", WAITER).write("echo.sh", "[ $# = 0 ] || cat $1; read a; echo $a\n");

    Judged run = Judged.by(user, ("run p --time 20s -j 4 " + sides).split(" "));
    assertThat(run.verdicts().values()).as("%s", run.outcome()).hasSize(10).containsOnly("AC");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          g++     | a.cpp  | '#include <cstdio>\nint main() { getchar(); }'
          python3 | a.py   | input()
          javac   | A.java | class A { public static void main(String[] a) throws Exception { System.in.read(); } }
          """)
  void sidesThatOnlyWaitForEachOtherAreStopped(String tool, String source, String text) {
    UserFolder.needs(tool);
    assertStuck(source, text, "--no-sandbox");
  }

  @Test
  void theSandboxHidesNeitherAWaitNorATimer() {
    Hosts.needsSandbox();
    assertStuck("a.sh", "read a", "--sandbox");
    aSideThatSomethingWillWakeIsNotStuck("-s wait.py --interactor echo.sh --sandbox");
  }

  private void assertStuck(String source, String text, String sandbox) {
    user.write("stuck/1.in", "").write(source, text);
    Judged run =
        Judged.by(
            user, "run", "stuck", "-s", source, "--interactor", source, "--time", "30s", sandbox);
    assertThat(run.said("1")).startsWith("TLE").contains("every side of the dialogue waited");
  }
}
