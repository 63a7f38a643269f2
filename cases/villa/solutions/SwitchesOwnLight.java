// Mistake: switches off the light of the room that it stands in.

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Deque;

class SwitchesOwnLight {
  private static final StreamTokenizer IN = new StreamTokenizer(new InputStreamReader(System.in));

  /** A state, and the words for the step that led to it. */
  private record Step(int room, int lights, Step before, String action, int target) {}

  public static void main(String[] args) throws IOException {
    StringBuilder out = new StringBuilder();
    int number = 0;
    for (int rooms = read(); rooms > 0; rooms = read()) {
      int doorCount = read();
      int switchCount = read();
      boolean[][] doors = readPairs(doorCount);
      boolean[][] switches = readPairs(switchCount);
      out.append("Villa #").append(++number).append('\n');
      Step last = search(rooms, doors, switches);
      if (last == null) {
        out.append("The problem cannot be solved.\n");
      } else {
        describe(last, 0, out);
      }
      out.append('\n');
    }
    System.out.print(out);
  }

  private static Step search(int rooms, boolean[][] doors, boolean[][] switches) {
    boolean[][] seen = new boolean[rooms + 1][2 << rooms];
    Deque<Step> queue = new ArrayDeque<>();
    queue.add(new Step(1, 1 << 1, null, "", 0));
    while (!queue.isEmpty()) {
      Step at = queue.remove();
      if (seen[at.room][at.lights]) {
        continue;
      }
      seen[at.room][at.lights] = true;
      if (at.room == rooms && at.lights == 1 << rooms) {
        return at;
      }
      for (int other = 1; other <= rooms; other++) {
        boolean lit = (at.lights >> other & 1) != 0;
        if (lit && (doors[at.room][other] || doors[other][at.room])) {
          queue.add(new Step(other, at.lights, at, "Move to", other));
        }
        if (switches[at.room][other]) {
          String action = lit ? "Switch off light in" : "Switch on light in";
          queue.add(new Step(at.room, at.lights ^ 1 << other, at, action, other));
        }
      }
    }
    return null;
  }

  private static void describe(Step step, int stepsAfter, StringBuilder out) {
    if (step.before == null) {
      out.append("The problem can be solved in ").append(stepsAfter).append(" steps:\n");
    } else {
      describe(step.before, stepsAfter + 1, out);
      out.append("- ").append(step.action).append(" room ").append(step.target).append(".\n");
    }
  }

  private static boolean[][] readPairs(int count) throws IOException {
    boolean[][] pairs = new boolean[11][11];
    for (int i = 0; i < count; i++) {
      pairs[read()][read()] = true;
    }
    return pairs;
  }

  private static int read() throws IOException {
    return IN.nextToken() == StreamTokenizer.TT_EOF ? 0 : (int) IN.nval;
  }
}
