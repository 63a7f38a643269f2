package judge.process;

/** The part of its {@link Budget} for which a run was ended early. */
public enum Stop {
  NONE,
  CPU,
  WALL,
  MEMORY,
  OUTPUT,
  FILES
}
