package judge.engine.process.portable;

import java.util.List;
import judge.engine.process.HostLimits;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.support.files.Scratch;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on any system with a POSIX shell, such as macOS. Wall time stands in for CPU time, and
 * memory is not measured.
 */
public final class PortableRunner extends PumpingRunner {
  private @Nullable PortableOrphanKiller orphanKiller;
  private volatile @Nullable HostLimits hostLimits;

  public PortableRunner(Scratch scratch) {
    super(scratch);
  }

  @Override
  protected synchronized ProcessGroup newGroup(Job job) {
    if (orphanKiller == null) {
      orphanKiller = new PortableOrphanKiller();
      scratch.onClose(orphanKiller::close);
    }
    return new PortableProcessGroup(job, orphanKiller);
  }

  @Override
  protected HostLimits hostLimits() {
    HostLimits known = hostLimits;
    if (known == null) {
      try (Run run =
          execute(Job.ofShell("for o in -t -f -v -d -Hs; do ulimit $o || echo -; done"))) {
        List<String> lines = run.output().text(1024).lines().toList();
        known =
            lines.size() != 5
                ? HostLimits.NONE
                : new HostLimits(
                    amount(lines.get(0), 1),
                    amount(lines.get(1), 512),
                    amount(lines.get(2), Units.KIB),
                    amount(lines.get(3), Units.KIB),
                    amount(lines.get(4), Units.KIB));
      }
      hostLimits = known;
    }
    return known;
  }

  private static long amount(String printed, long unit) {
    return printed.matches("\\d{1,15}") ? Long.parseLong(printed) * unit : HostLimits.UNLIMITED;
  }

  @Override
  public boolean measures() {
    return false;
  }
}
