package judge.engine.process;

/** The part of its {@link ResourceLimits} for which a run was ended early. */
public enum ExceededLimit {
  NONE,
  CPU,
  WALL,
  MEMORY,
  OUTPUT,
  FILES
}
