// Mistake: relaxes every step once for every state, even when nothing changes any more.

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

class BellmanFord {
  private static final StreamTokenizer IN = new StreamTokenizer(new InputStreamReader(System.in));

  /** A state, and the words for the step that led to it. */
  private record Step(int room, int lights, Step before, String action, int target, int length) {}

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
    Step[][] best = new Step[rooms + 1][2 << rooms];
    best[1][1 << 1] = new Step(1, 1 << 1, null, "", 0, 0);
    for (int round = 0; round < rooms << rooms - 1; round++) {
      for (int room = 1; room <= rooms; room++) {
        for (int other = 1; other <= rooms; other++) {
          if (doors[room][other] || doors[other][room]) {
            relaxMoves(best, room, other);
          }
          if (switches[room][other] && other != room) {
            relaxSwitches(best, room, other);
          }
        }
      }
    }
    return best[rooms][1 << rooms];
  }

  private static void relaxMoves(Step[][] best, int room, int to) {
    for (Step from : best[room]) {
      if (from != null && (from.lights >> to & 1) != 0) {
        relax(best, from, to, from.lights, "Move to", to);
      }
    }
  }

  private static void relaxSwitches(Step[][] best, int room, int light) {
    for (Step from : best[room]) {
      if (from != null) {
        String action =
            (from.lights >> light & 1) != 0 ? "Switch off light in" : "Switch on light in";
        relax(best, from, room, from.lights ^ 1 << light, action, light);
      }
    }
  }

  private static void relax(
      Step[][] best, Step from, int room, int lights, String action, int target) {
    if (best[room][lights] == null || from.length + 1 < best[room][lights].length) {
      best[room][lights] = new Step(room, lights, from, action, target, from.length + 1);
    }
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
