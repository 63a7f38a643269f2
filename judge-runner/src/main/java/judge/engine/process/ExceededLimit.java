package judge.engine.process;

/** The part of its {@link ResourceLimits} for which a run was ended early. */
public enum ExceededLimit {
  NONE,
  CPU,
  WALL,
  /**
   * It waited for programs that all waited too, so it could only have reached its wall-clock cap.
   */
  STUCK,
  MEMORY,
  OUTPUT,
  FILES
}
