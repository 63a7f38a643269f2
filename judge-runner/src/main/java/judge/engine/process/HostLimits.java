package judge.engine.process;

/**
 * The limits that the host puts on every process (ulimit) and that the judge cannot raise. Each is
 * {@link #UNLIMITED} or a number of bytes or seconds.
 */
record HostLimits(long cpuSeconds, long fileSize, long addressSpace, long data, long stack) {
  static final long UNLIMITED = Long.MAX_VALUE;
  static final HostLimits NONE =
      new HostLimits(UNLIMITED, UNLIMITED, UNLIMITED, UNLIMITED, UNLIMITED);
}
