package judge.engine.process;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import judge.support.text.Units;

/** Tells the host's limits and a lack of memory from a program's own failure. */
final class FailureDiagnosis implements Diagnosis {
  // The system's words for SIGXFSZ and EFBIG, as a compiler's driver or a runtime passes them on.
  private static final List<String> FILE_TOO_LARGE =
      List.of("File size limit exceeded", "File too large");

  private final ResourceLimits limits;
  private final Run run;
  private final HostLimits host;
  private final LongSupplier trace;
  private long refusedBytes = -1;

  FailureDiagnosis(ResourceLimits limits, Run run, HostLimits host, LongSupplier trace) {
    this.limits = limits;
    this.run = run;
    this.host = host;
    this.trace = trace;
  }

  @Override
  public Optional<String> hostLimit() {
    if (host.cpuSeconds() <= limits.cpu().toSeconds()
        && run.usage().time().toMillis() >= host.cpuSeconds() * 900) {
      return capped("CPU time", Units.time(Duration.ofSeconds(host.cpuSeconds())), "-t");
    } else if (host.fileSize() < limits.files() && wroteTooLargeFile()) {
      return capped("the size of a file", Units.size(host.fileSize()), "-f");
    } else if (run.exit().signal() == Exit.SIGXFSZ) {
      return Optional.empty();
    }
    long memory = Math.min(host.addressSpace(), host.data());
    if (memory != HostLimits.UNLIMITED && (memory < limits.memory() || refusedBytes() > 0)) {
      return capped("memory", Units.size(memory), memory == host.addressSpace() ? "-v" : "-d");
    }
    return Optional.empty();
  }

  private boolean wroteTooLargeFile() {
    return run.exit().signal() == Exit.SIGXFSZ
        || Exit.ofShell(run.exit().status()).signal() == Exit.SIGXFSZ
        || FILE_TOO_LARGE.stream().anyMatch(run.errors()::contains);
  }

  private static Optional<String> capped(String what, String amount, String option) {
    return Optional.of(
        "this host caps "
            + what
            + " at "
            + amount
            + " (ulimit "
            + option
            + "), which is less than the program may use and may be why it failed");
  }

  @Override
  public boolean memoryRefused() {
    return run.diagnosis().memoryRefused() || refusedBytes() > limits.memory();
  }

  private synchronized long refusedBytes() {
    if (refusedBytes < 0) {
      refusedBytes = trace.getAsLong();
    }
    return refusedBytes;
  }
}
