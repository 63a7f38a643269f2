package judge.engine.process.linux;

import java.lang.reflect.Proxy;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Passes Ctrl-Z on to running programs. They have process groups of their own, so the terminal
 * stops only the judge.
 */
final class Suspension {
  private static final long SIG_IGN = 1;
  // Room for a struct sigaction.
  private static final int ACTION_LONGS = 32;
  private static final Set<ProcessTree> RUNNING = new HashSet<>();
  private static final AtomicBoolean INSTALLED = new AtomicBoolean();

  private Suspension() {}

  static synchronized void add(ProcessTree tree) {
    RUNNING.add(tree);
  }

  static synchronized void remove(ProcessTree tree) {
    RUNNING.remove(tree);
  }

  /** Called once a program has run for a while: setting up takes longer than a small case. */
  static void handleCtrlZ() {
    if (!INSTALLED.getAndSet(true)) {
      Thread thread = new Thread(Suspension::install, "judge-signals");
      thread.setDaemon(true);
      thread.start();
    }
  }

  private static void install() {
    long[] inherited = new long[ACTION_LONGS];
    Libc.sigaction(Libc.SIGTSTP, null, inherited);
    if (inherited[0] == SIG_IGN) {
      return;
    }
    // The JDK's only way to handle a signal. The compiler warns of any direct use of it.
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      Object suspending =
          Proxy.newProxyInstance(
              Suspension.class.getClassLoader(),
              new Class<?>[] {handler},
              (proxy, method, arguments) -> {
                suspend();
                return null;
              });
      signal
          .getMethod("handle", signal, handler)
          .invoke(null, signal.getConstructor(String.class).newInstance("TSTP"), suspending);
    } catch (ReflectiveOperationException e) {
      // Programs then run on while the judge is stopped, and that time is still not counted.
      return;
    }
  }

  /** Stops the programs and then the judge, and returns when the judge is continued. */
  private static synchronized void suspend() {
    RUNNING.forEach(tree -> tree.signal(Libc.SIGSTOP));
    long[] handler = new long[ACTION_LONGS];
    Libc.sigaction(Libc.SIGTSTP, new long[ACTION_LONGS], handler);
    Libc.raise(Libc.SIGTSTP);
    Libc.sigaction(Libc.SIGTSTP, handler, null);
    RUNNING.forEach(tree -> tree.signal(Libc.SIGCONT));
  }
}
