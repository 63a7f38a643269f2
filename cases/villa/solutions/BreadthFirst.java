// The plain solution, to read first: a breadth-first search over (room, lights on).
// It takes O(r^2 2^r) time for each villa.

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

class BreadthFirst {
  /** Rooms count from 0, and bit i of lights is set if room i is lit. */
  private record State(int room, int lights, int steps, State previous) {}

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int number = 1, rooms = in.nextInt(); rooms > 0; number++, rooms = in.nextInt()) {
      int doorCount = in.nextInt();
      int switchCount = in.nextInt();
      boolean[][] doors = readPairs(in, rooms, doorCount);
      State end = search(rooms, doors, readPairs(in, rooms, switchCount));
      String result =
          end == null
              ? "cannot be solved.\n"
              : "can be solved in " + end.steps() + " steps:\n" + plan(end);
      System.out.print("Villa #" + number + "\nThe problem " + result + "\n");
    }
  }

  private static boolean[][] readPairs(Scanner in, int rooms, int count) {
    boolean[][] pairs = new boolean[rooms][rooms];
    for (int i = 0; i < count; i++) {
      pairs[in.nextInt() - 1][in.nextInt() - 1] = true;
    }
    return pairs;
  }

  /** Returns the end of a shortest plan, or null if there is none. */
  private static State search(int rooms, boolean[][] doors, boolean[][] switches) {
    boolean[][] seen = new boolean[rooms][1 << rooms];
    Queue<State> queue = new ArrayDeque<>();
    queue.add(new State(0, 1, 0, null));
    while (!queue.isEmpty()) {
      State state = queue.remove();
      int room = state.room();
      boolean dark = (state.lights() & (1 << room)) == 0;
      if (room == rooms - 1 && state.lights() == (1 << room)) {
        return state;
      } else if (!dark && !seen[room][state.lights()]) {
        seen[room][state.lights()] = true;
        for (int other = 0; other < rooms; other++) {
          if (doors[room][other] || doors[other][room]) {
            queue.add(new State(other, state.lights(), state.steps() + 1, state));
          }
          if (switches[room][other]) {
            queue.add(new State(room, state.lights() ^ (1 << other), state.steps() + 1, state));
          }
        }
      }
    }
    return null;
  }

  /** The steps that lead to a state, one on each line. */
  private static String plan(State state) {
    State before = state.previous();
    if (before == null) {
      return "";
    } else if (before.room() != state.room()) {
      return plan(before) + "- Move to room " + (state.room() + 1) + ".\n";
    }
    int light = Integer.numberOfTrailingZeros(state.lights() ^ before.lights()) + 1;
    String action = state.lights() > before.lights() ? "on" : "off";
    return plan(before) + "- Switch " + action + " light in room " + light + ".\n";
  }
}
