package judge.cli;

import judge.engine.cache.CacheKey;
import judge.engine.process.Runner;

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
            Runner.preload();
            new CacheKey().add("");
          }
        };
    thread.setDaemon(true);
    thread.start();
  }
}
