package judge.judging;

import judge.build.Key;
import judge.build.Languages;
import judge.process.Runner;

/**
 * Loads the slow-starting libraries on a second core, while the command line is still being read.
 */
public final class Preload {
  private Preload() {}

  public static void start() {
    Thread thread =
        new Thread("judge-preload") {
          @Override
          public void run() {
            Runner.canMeasure();
            Languages.preload();
            new Key().add("");
          }
        };
    thread.setDaemon(true);
    thread.start();
  }
}
