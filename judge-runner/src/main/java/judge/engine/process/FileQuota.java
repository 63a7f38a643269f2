package judge.engine.process;

import judge.support.files.Folders;

/**
 * The limit on what a run adds to its scratch folder. The verdict rests on what is there when the
 * run ends, so that it does not depend on when the judge happened to look.
 */
public final class FileQuota {
  // A running program is stopped only at this many times the limit, to save the disk.
  private static final int MAX_FACTOR_WHILE_RUNNING = 4;
  private static final long NANOS_BETWEEN_CHECKS = 250_000_000;

  private final Job job;
  private final long before;
  private long lastCheck = System.nanoTime();

  public FileQuota(Job job) {
    this.job = job;
    before = job.use() == Job.Use.SHARED ? Folders.size(job.folder()) : Folders.BLOCK;
  }

  /** Whether a running job must be stopped. Most calls do not look at the disk. */
  public boolean farExceeded() {
    if (System.nanoTime() - lastCheck < NANOS_BETWEEN_CHECKS) {
      return false;
    }
    long added = added();
    lastCheck = System.nanoTime();
    return added / MAX_FACTOR_WHILE_RUNNING > job.limits().files();
  }

  /** Whether a job that has ended left too much. */
  public boolean exceeded() {
    return added() > job.limits().files();
  }

  private long added() {
    return job.use() == Job.Use.CALLERS || Folders.isEmpty(job.folder())
        ? 0
        : Folders.size(job.folder()) - before;
  }
}
