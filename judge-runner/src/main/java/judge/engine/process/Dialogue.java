package judge.engine.process;

import java.util.ArrayList;
import java.util.List;

/** Jobs that talk to each other, and whether any of them can still move. Safe for many threads. */
public final class Dialogue {
  // Longer than the judge takes to pass on what one side has written.
  private static final long MIN_STILL_NANOS = 30_000_000;

  private final List<Side> sides = new ArrayList<>();

  /** One job's part. */
  public final class Side {
    private final boolean solution;
    private boolean ended;
    private boolean working = true;
    private String state = "";
    private long since;
    private long confirmed;

    private Side(boolean solution) {
      this.solution = solution;
    }

    /**
     * Takes a sample of the job, and says whether it should be stopped because no side can move.
     * The solutions are stopped first.
     *
     * @param waitingState empty unless it waits for another side; it differs once the job has run
     *     again
     */
    public boolean isStuck(boolean works, String waitingState) {
      synchronized (Dialogue.this) {
        confirmed = System.nanoTime();
        since = waitingState.equals(state) ? since : confirmed;
        state = waitingState;
        working = works;
        List<Side> living = sides.stream().filter(side -> !side.ended).toList();
        // Each side is sampled at another moment, so all must have stood still over one stretch of
        // time.
        return living.stream()
            .allMatch(
                side ->
                    !side.state.isEmpty()
                        && (solution || !side.solution)
                        && living.stream()
                            .allMatch(other -> side.confirmed - other.since > MIN_STILL_NANOS));
      }
    }

    public boolean othersWork() {
      synchronized (Dialogue.this) {
        return sides.stream().anyMatch(side -> side != this && !side.ended && side.working);
      }
    }

    public void end() {
      synchronized (Dialogue.this) {
        ended = true;
        sides.forEach(side -> side.state = "");
      }
    }
  }

  public synchronized Job join(Job job, boolean solution) {
    sides.add(new Side(solution));
    return job.withSide(sides.get(sides.size() - 1));
  }
}
